#include "editor/pays/rule_form.h"

#include "core/machine/edits.h"
#include "core/machine/keywords.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/grid.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>

namespace rw {
namespace {

QString ruleKindName(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Pattern:
        return RuleForm::tr("Pattern");
    case RuleKind::Run:
        return RuleForm::tr("Run", "a kind of rule");
    case RuleKind::Ways:
        return RuleForm::tr("Ways");
    case RuleKind::Cluster:
        return RuleForm::tr("Cluster");
    case RuleKind::Scatter:
        return RuleForm::tr("Scatter");
    }
    return {};
}

} // namespace

QStringList ruleKindNames()
{
    QStringList names;
    for (size_t kind = 0; kind < keywords<RuleKind>().size(); ++kind)
        names << ruleKindName(RuleKind(kind));
    return names;
}

void setCountValue(CountTable &table, std::int64_t count, const std::optional<Decimal> &value)
{
    if (const auto row = std::ranges::find(table, count, &CountRow::count); row != table.end() && value)
        row->value = *value;
    else if (row != table.end())
        table.erase(row);
    else if (value)
        table.insert(std::ranges::find_if(table, [&](const CountRow &other) { return other.count > count; }),
                     {count, *value});
}

RuleForm::RuleForm(Document &document)
    : m_document(document)
{
}

template <typename Value>
Binding<Value> RuleForm::member(Value Rule::*pointer)
{
    return m_document.spinValue([this, pointer](auto &spin) -> auto & { return spin.pays[size_t(m_index)].*pointer; });
}

void RuleForm::showRule(int index)
{
    index = index < std::ssize(m_document.spin().pays) ? index : -1;
    const bool sameRule = std::exchange(m_index, index) == index;
    const auto shape = index < 0 ? m_shape : std::pair(rule().kind, rule().pattern.size());
    if (std::exchange(m_shape, shape) != shape || !sameRule) {
        clear();
        if (index < 0)
            addRow({}, {}, hintLabel(tr("Add a rule, or select one to see all its settings.")));
        else
            build();
    }
    refresh();
}

void RuleForm::build()
{
    addEnum<RuleKind>("kind", tr("Kind"),
                      {[this] { return rule().kind; },
                       [this](RuleKind kind, const EditTag &tag) {
                           m_document.editSpin(tag, [&](SpinDesign &spin) {
                               spin.pays[size_t(m_index)] = convertedRule(rule(), kind, int(spin.reels.size()));
                           });
                       }},
                      ruleKindNames());
    if (rule().traits().byPosition) {
        addPattern();
    } else {
        auto *picker = new SymbolPicker(m_document, member(&Rule::symbols));
        picker->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addRow(qs(keyword(rule().kind)), tr("Symbols"), picker);
        onRefresh([picker] { picker->refresh(); });
        if (rule().kind == RuleKind::Run)
            addEnum("from", tr("Starts"), member(&Rule::from),
                    {tr("from the left"), tr("from the right"), tr("side by side, on any reel"), tr("on any reels")});
        addCountTable("pays", tr("Pays"), tr("Pay"), &Rule::pays);
    }
    if (rule().traits().startsFeatures)
        addTrigger();
    addEnum("per", tr("Pays multiply"), member(&Rule::per),
            {tr("the bet"), tr("the whole stake"), tr("one credit (a flat amount)")});
    addDecimal("min_bet", tr("Only from a bet of"), member(&Rule::minBet));
}

void RuleForm::addPattern()
{
    constexpr int perRow = 6;
    auto *positions = new QWidget;
    auto *grid = new QGridLayout(positions);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(perRow, 1);
    for (size_t reel = 0; reel < rule().pattern.size(); ++reel) {
        const auto position = m_document.spinValue(
            [this, reel](auto &spin) -> auto & { return spin.pays[size_t(m_index)].pattern[reel]; });
        auto *picker = new SymbolPicker(m_document, position, tr("Any symbol"));
        picker->setObjectName(QString("position-%1").arg(reel));
        grid->addWidget(picker, int(reel) / perRow, int(reel) % perRow);
        onRefresh([picker] { picker->refresh(); });
    }
    addRow("pattern", tr("On each reel"), positions);
    addDecimal("pay", tr("Pay"), member(&Rule::pay));
}

void RuleForm::addTrigger()
{
    const auto features = [this] {
        QStringList names{tr("nothing")};
        for (const Feature &feature : m_document.machine().features)
            names << qs(feature.name);
        return names;
    };
    const auto start = [this](int choice, const EditTag &tag) {
        m_document.editSpin(tag, [&](SpinDesign &spin) {
            Rule &edited = spin.pays[size_t(m_index)];
            edited.feature =
                choice > 0 ? std::optional(m_document.machine().features[size_t(choice - 1)].name) : std::nullopt;
            if (choice == 0)
                edited.times.clear();
            else if (edited.times.empty())
                edited.times = {{edited.pays.empty() ? 3 : edited.pays[0].count,
                                 m_document.machine().freeSpin(choice - 1) ? 10 : 1}};
        });
    };
    addChoice("feature", tr("Starts"),
              {[this] { return rule().feature ? m_document.machine().findFeature(*rule().feature) + 1 : 0; }, start},
              features);
    showWhile(addCountTable("times", tr("How often"), tr("Times"), &Rule::times),
              [this] { return rule().feature || !rule().times.empty(); });
    addFlag("tumbles", tr("Counts after every cascade, and bursts"), member(&Rule::tumbles));
}

QWidget *RuleForm::addCountTable(const QString &key, const QString &label, const QString &valueTitle,
                                 CountTable Rule::*table)
{
    // A column for each count, and a spare one at the end that makes a new count when it is typed in.
    const Binding<CountTable> binding = member(table);
    const auto shown = std::make_shared<CountTable>();
    auto *grid = new Grid(key);
    grid->horizontalHeader()->hide();
    grid->horizontalHeader()->setMinimumSectionSize(30);
    grid->setToolTip(tr("Type under + to add a count; empty a value to remove its count"));
    grid->contents().rowTitle = [valueTitle](int row) { return row == 0 ? tr("Count") : valueTitle; };
    grid->contents().cell = [shown](int row, int column) -> GridCell {
        if (column >= std::ssize(*shown))
            return {.text = row == 0 ? "+" : "", .colour = quietColour(), .editable = true, .align = Qt::AlignHCenter};
        const CountRow &entry = (*shown)[size_t(column)];
        return {.text = decimalText(row == 0 ? entry.count : entry.value), .editable = true, .align = Qt::AlignHCenter};
    };
    grid->contents().enter = [binding, label](int row, int column, const QString &text, int gesture) {
        CountTable edited = binding.get();
        if (column >= std::ssize(edited))
            edited.push_back(edited.empty() ? CountRow{3, 1}
                                            : CountRow{std::ranges::max(edited, {}, &CountRow::count).count + 1,
                                                       edited.back().value});
        CountRow &entry = edited[std::min(size_t(column), edited.size() - 1)];
        const std::optional<std::int64_t> count = typedWhole(text);
        if (text.isEmpty() || text == "+")
            edited.erase(edited.begin() + (&entry - edited.data()));
        else if (row == 1 && typedDecimal(text))
            entry.value = *typedDecimal(text);
        else if (row == 0 && count
                 && (entry.count == count || std::ranges::count(edited, *count, &CountRow::count) == 0))
            entry.count = *count;
        else
            return false;
        binding.set(edited, {changeLabel(label), gesture});
        return true;
    };
    grid->fitHeight(2);
    onRefresh([grid, binding, shown] {
        *shown = binding.get();
        grid->contents().reshape(2, QStringList(std::ssize(*shown) + 1, QString()));
    });
    return addRow(key, label, grid);
}

} // namespace rw
