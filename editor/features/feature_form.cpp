#include "editor/features/feature_form.h"

#include "core/features/bonus_kinds.h"
#include "core/formats/editions.h"
#include "core/machine/edits.h"
#include "core/theme/motion_edits.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/prize_table.h"
#include "editor/shared/odds_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/part_fields.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QPushButton>

namespace rw {

FeatureForm::FeatureForm(Document &document, const Analyst &analyst)
    : m_document(document)
    , m_analyst(analyst)
{
}

void FeatureForm::showFeature(int index)
{
    index = index < std::ssize(m_document.machine().features) ? index : -1;
    const bool same = std::exchange(m_index, index) == index;
    const Bonus *bonus = m_document.machine().bonus(index);
    const int kind = bonus ? bonusKindOf((*bonus)->keyword()) : -1;
    if (std::exchange(m_kind, kind) != kind || !same) {
        clear();
        if (index < 0) {
            addRow({}, {},
                   hintLabel(tr("Add free spins or a bonus round. Each comes with a scatter rule that starts it.")));
            return;
        }
        addCommonFields();
        if (bonus)
            bonusEditors()[size_t(kind)].addFields(*this);
        else
            addFreeSpinFields();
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
    QStringList lines{tr("Starts %1 paid spins, is played %2 times on average, and then wins %3 credits (%4).")
                          .arg(own.startChance > 0 ? oddsText(own.startChance) : seenOddsText(0, figures->exact),
                               credits(own.meanLength), credits(own.meanWin), method(exact))};
    for (const RtpPart &part : figures->parts) {
        if (part.feature == m_index)
            lines << tr("Its own pays return %1.").arg((figures->exact ? "" : "≈") + percentText(part.rtp));
    }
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
        m_document.edit(tag, [&](Package &package) {
            const std::string old = package.machine.features[size_t(m_index)].name;
            for (Theme &theme : package.themes)
                renameSubject(theme, MomentKind::Subject::Feature, old, name);
            changeEveryEdition(package, [&](Package &each) {
                if (const int index = each.machine.findFeature(old); index >= 0)
                    renameFeature(each.machine, index, name);
            });
        });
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
    connect(trigger, &QPushButton::clicked, this, &FeatureForm::showTrigger);
    addRow("trigger", {}, trigger);
    using Limit = std::optional<std::int64_t>;
    addParsed(
        "most_plays", tr("Most plays in a round"), m_document.machineValue([this](auto &machine) -> auto & {
            return machine.features[size_t(m_index)].mostPlays;
        }),
        [](const Limit &limit) { return limit ? QString::number(*limit) : QString(); },
        [](const QString &text) {
            return text.isEmpty() || typedWhole(text) ? std::optional<Limit>(std::in_place, typedWhole(text))
                                                      : std::nullopt;
        })
        ->setPlaceholderText(tr("no limit"));
}

void FeatureForm::showTrigger()
{
    const Machine &machine = m_document.machine();
    const std::string name = feature().name;
    for (const SpinId &id : machine.storedSpins()) {
        const SpinDesign &spin = machine.storedSpin(id);
        if (const auto rule = std::ranges::find(spin.pays, name, &Rule::feature); rule != spin.pays.end()) {
            emit placeWanted(id, {"pays", std::to_string(rule - spin.pays.begin()), "times"});
            return;
        }
        if (spin.meter && spin.meter->feature == name) {
            emit placeWanted(id, {"meter", "times"});
            return;
        }
    }
    emit m_document.notice(tr("No rule starts this feature."));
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
    auto *open = new QPushButton(icon("strips"), tr("Edit its strips, pays and symbols"));
    connect(open, &QPushButton::clicked, this, [this] { emit placeWanted(m_index, {"reels"}); });
    addRow("editOwn", {}, open);
    PartFields(*this, m_document).addOwnKeys(m_index);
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

} // namespace rw
