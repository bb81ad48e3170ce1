#include "editor/features/feature_form.h"

#include "core/formats/bonus_format.h"
#include "core/machine/edits.h"
#include "core/machine/keywords.h"
#include "editor/features/bonus_editor.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QPushButton>

namespace rw {
namespace {

constexpr int mostPrizeRows = 13;

/// A table with a row for each prize and a spare one; typing there adds a prize, and emptying a cell removes one.
template <typename Prize>
Grid *prizeTable(Form &form, const Binding<std::vector<Prize>> &binding, const QStringList &titles, const Prize &fresh,
                 const std::function<GridCell(const std::vector<Prize> &, size_t row, int column)> &show,
                 const std::function<bool(Prize &, int column, const QString &)> &read)
{
    auto *grid = new Grid("prizes");
    const auto shown = std::make_shared<std::vector<Prize>>();
    grid->contents().rowTitle = [shown](int row) { return row < std::ssize(*shown) ? QString::number(row + 1) : "+"; };
    grid->contents().cell = [shown, show](int row, int column) {
        return row < std::ssize(*shown) ? show(*shown, size_t(row), column) : GridCell{.editable = column == 0};
    };
    grid->contents().enter = [binding, fresh, read](int row, int column, const QString &text, int gesture) {
        std::vector<Prize> prizes = binding.get();
        prizes.resize(std::max(prizes.size(), size_t(row) + 1), fresh);
        if (text.isEmpty())
            prizes.erase(prizes.begin() + row);
        else if (!read(prizes[size_t(row)], column, text))
            return false;
        binding.set(prizes, {FeatureForm::tr("Change the prizes"), gesture});
        return true;
    };
    grid->fitHeight(mostPrizeRows);
    form.onRefresh([grid, binding, shown, titles] {
        *shown = binding.get();
        grid->contents().reshape(int(shown->size()) + 1, titles);
    });
    return grid;
}

} // namespace

FeatureForm::FeatureForm(Document &document, const Analyst &analyst)
    : m_document(document)
    , m_analyst(analyst)
{
}

template <typename Kind, typename Value>
Binding<Value> FeatureForm::member(Value Kind::*pointer)
{
    return m_document.machineValue([this, pointer](auto &machine) -> auto & {
        return std::get<Kind>(machine.features[size_t(m_index)].kind).*pointer;
    });
}

void FeatureForm::showFeature(int index)
{
    index = index < std::ssize(m_document.machine().features) ? index : -1;
    const bool same = std::exchange(m_index, index) == index;
    const Bonus *bonus = m_document.machine().bonus(index);
    const size_t bonusKind = bonus ? size_t(bonusKindOf((*bonus)->keyword())) : 0;
    const size_t kind = index < 0 ? 0 : feature().kind.index() + bonusKind;
    if (std::exchange(m_kind, kind) != kind || !same) {
        clear();
        if (index < 0) {
            addRow({}, {},
                   hintLabel(tr("Add free spins or a bonus round. Each comes with a scatter rule that starts it.")));
            return;
        }
        addCommonFields();
        if (std::holds_alternative<FreeSpin>(feature().kind))
            addFreeSpinFields();
        else if (std::holds_alternative<Wheel>(feature().kind))
            addWheelFields();
        else if (bonus)
            bonusEditors()[bonusKind].addFields(*this);
        else
            addPickFields();
    }
    refresh();
}

QString FeatureForm::summary() const
{
    const std::optional<Figures> &figures = m_analyst.findings().figures;
    if (!figures || m_index >= std::ssize(figures->features))
        return m_analyst.findings().working ? tr("Working out its figures…") : m_analyst.findings().refusal;
    const FeatureFigures &own = figures->features[size_t(m_index)];
    const auto credits = [](double amount) { return QLocale().toString(amount, 'f', 2); };
    const auto method = [](bool exact) { return exact ? tr("exact") : tr("simulated"); };
    const bool isBonus = m_document.machine().bonus(m_index);
    const bool exact = isBonus && figures->exact ? !own.simulated : figures->exact;
    QStringList lines{
        tr("Starts %1 paid spins, is played %2 times on average, and then wins %3 credits (%4).")
            .arg(oddsText(own.startChance), credits(own.meanLength), credits(own.meanWin), method(exact))};
    if (isBonus)
        lines
            << tr("One play wins %1 credits on average (%2).").arg(credits(own.meanWinPerPlay), method(!own.simulated));
    for (const StyleFigures &style : own.styles) {
        lines << tr("%1: %2 credits (%3), for an RTP of %4.")
                     .arg(qs(style.label), credits(style.meanWinPerPlay), method(style.exact), percentText(style.rtp));
    }
    return lines.join('\n');
}

void FeatureForm::addCommonFields()
{
    const auto rename = [this](const std::string &name, const EditTag &tag) {
        m_document.editMachine(tag, [&](Machine &machine) { renameFeature(machine, m_index, name); });
    };
    const auto unused = [this](const QString &text) {
        const std::string name = text.trimmed().toStdString();
        return !name.empty() && (name == feature().name || m_document.machine().findFeature(name) < 0)
                   ? std::optional(name)
                   : std::nullopt;
    };
    addParsed<std::string>("name", tr("Name"), {[this] { return feature().name; }, rename}, qs, unused, false);
    QLabel *figures = hintLabel();
    addRow("summary", {}, figures);
    onRefresh([this, figures] { figures->setText(summary()); });
    auto *trigger = new QPushButton(icon("pays"), tr("Show the rule that starts it"));
    connect(trigger, &QPushButton::clicked, this, [this] {
        const std::vector<Rule> &rules = m_document.machine().spin.pays;
        emit placeWanted(-1, {"pays",
                              std::to_string(std::ranges::find(rules, feature().name, &Rule::feature) - rules.begin()),
                              "times"});
    });
    addRow("trigger", {}, trigger);
}

void FeatureForm::addFreeSpinFields()
{
    addDecimal("multiplier", tr("Multiplier"),
               {[this] { return m_document.machine().spinOf(m_index).multiplier; },
                [this](const Decimal &value, const EditTag &tag) {
                    m_document.editMachine(tag, [&](Machine &machine) {
                        SpinDesign spin = machine.spinOf(m_index);
                        spin.multiplier = value;
                        setSpin(machine, m_index, spin);
                    });
                }});
    addHeading(tr("What it has of its own"));
    const QStringList labels{tr("Symbols"),
                             tr("Strips"),
                             tr("Half stops"),
                             tr("Independent cells"),
                             tr("Pay table, with its retriggers"),
                             tr("Matching"),
                             tr("Multiplier"),
                             tr("Cascades")};
    for (int index = 0; index < labels.size(); ++index) {
        const auto key = SpinKey(index);
        addFlag("own_" + qs(keyword(key)), labels[index],
                {[this, key] { return m_document.machine().freeSpin(m_index)->ownKeys.contains(key); },
                 [this, key](bool own, const EditTag &tag) {
                     m_document.editMachine(tag, [&](Machine &machine) { setOwnKey(machine, m_index, key, own); });
                 }});
    }
    auto *open = new QPushButton(icon("strips"), tr("Edit its strips, pays and symbols"));
    connect(open, &QPushButton::clicked, this, [this] { emit placeWanted(m_index, {"reels"}); });
    addRow("editOwn", {}, open);
}

void FeatureForm::addPer(const Binding<Per> &binding)
{
    addEnum("per", tr("Prizes multiply"), binding,
            {tr("the bet"), tr("the whole stake"), tr("one credit (a flat amount)")});
}

void FeatureForm::addWedgeTable(const QString &key, const Binding<std::vector<Wedge>> &binding)
{
    const auto show = [](const std::vector<Wedge> &wedges, size_t row, int column) -> GridCell {
        double total = 0;
        for (const Wedge &wedge : wedges)
            total += double(wedge.weight);
        if (column == 2)
            return {.text = total > 0 ? percentText(double(wedges[row].weight) / total) : QString(),
                    .colour = quietColour()};
        return {.text = decimalText(column == 0 ? wedges[row].pay : wedges[row].weight), .editable = true};
    };
    const auto read = [](Wedge &wedge, int column, const QString &text) {
        if (column == 0)
            wedge.pay = typedDecimal(text).value_or(0);
        else
            wedge.weight = typedWhole(text).value_or(0);
        return column == 0 ? typedDecimal(text).has_value() : typedWhole(text).has_value();
    };
    addRow(key, {}, prizeTable<Wedge>(*this, binding, {tr("Pay"), tr("Weight"), tr("Chance")}, {1}, show, read));
}

void FeatureForm::addWheelFields()
{
    addPer(member(&Wheel::per));
    addWedgeTable("prizes", member(&Wheel::prizes));
    addRow({}, {}, hintLabel(tr("Type in the last row to add a wedge; empty a cell to remove one.")));
}

void FeatureForm::addPickFields()
{
    using Prize = std::optional<Decimal>;
    using Picks = std::optional<std::int64_t>;
    addPer(member(&Pick::per));
    addParsed(
        "picks", tr("Picks"), member(&Pick::picks),
        [](const Picks &picks) { return picks ? QString::number(*picks) : QString(); },
        [](const QString &text) {
            return text.isEmpty() || typedWhole(text) ? std::optional<Picks>(std::in_place, typedWhole(text))
                                                      : std::nullopt;
        })
        ->setPlaceholderText(tr("until a box ends it"));
    const auto show = [](const std::vector<Prize> &prizes, size_t row, int /*column*/) {
        return GridCell{.text = prizes[row] ? decimalText(*prizes[row]) : tr("end"), .editable = true};
    };
    const auto read = [](Prize &prize, int /*column*/, const QString &text) {
        prize = typedDecimal(text);
        return prize || tr("end").startsWith(text.trimmed(), Qt::CaseInsensitive);
    };
    addRow("prizes", {},
           prizeTable<Prize>(*this, member(&Pick::prizes), {tr("The box holds")}, Decimal(1), show, read));
    addRow({}, {}, hintLabel(tr("Type a prize, or “end”, in the last row to add a box; empty a cell to remove one.")));
}

} // namespace rw
