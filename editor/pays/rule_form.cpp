#include "editor/pays/rule_form.h"

#include "core/machine/edits.h"
#include "core/machine/keywords.h"
#include "editor/widgets/part_fields.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QGridLayout>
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
    case RuleKind::Special:
        return RuleForm::tr("Special symbol");
    case RuleKind::Collect:
        return RuleForm::tr("Collect");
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
    const PartFields fields(*this, m_document);
    switch (rule().kind) {
    case RuleKind::Pattern:
        addPattern();
        break;
    case RuleKind::Run:
    case RuleKind::Ways:
    case RuleKind::Cluster:
    case RuleKind::Scatter:
        addCountedFields();
        break;
    case RuleKind::Special:
        addRow({}, {},
               hintLabel(tr("The round draws one of these. It then pays its run rule on every line, on any reels.")));
        fields.addDrawnSymbols("special", tr("Symbol"), member(&Rule::specials));
        break;
    case RuleKind::Collect:
        fields.addSymbols("collect", tr("The values of"), member(&Rule::symbols));
        fields.addSymbols("by", tr("Are collected by"), member(&Rule::collectors));
        break;
    }
    if (rule().traits().hasPays)
        addTrigger();
    if (rule().kind == RuleKind::Scatter) {
        addFlag("tumbles", tr("Counts after every cascade, and bursts"), member(&Rule::tumbles));
        fields.addCounting(member(&Rule::counting), [] { return true; });
    }
    if (rule().kind != RuleKind::Special)
        addEnum("per", tr("Pays multiply"), member(&Rule::per),
                {tr("the bet"), tr("the whole stake"), tr("one credit (a flat amount)")});
    addDecimal("min_bet", tr("Only from a bet of"), member(&Rule::minBet));
    addFlag("boosted", tr("Boosts and the meter multiply its wins"), member(&Rule::boosted));
}

void RuleForm::addCountedFields()
{
    const PartFields fields(*this, m_document);
    fields.addSymbols(qs(keyword(rule().kind)), tr("Symbols"), member(&Rule::symbols));
    if (rule().kind == RuleKind::Run)
        addEnum("from", tr("Starts"), member(&Rule::from),
                {tr("from the left"), tr("from the right"), tr("side by side, on any reel"), tr("on any reels")});
    fields.addCountTable("pays", tr("Pays"), tr("Pay"), member(&Rule::pays));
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
    const auto start = [this](const std::optional<std::string> &name, const EditTag &tag) {
        m_document.editSpin(tag, [&](SpinDesign &spin) {
            const Machine &machine = m_document.machine();
            Rule &edited = spin.pays[size_t(m_index)];
            const std::int64_t count = edited.traits().byPosition ? 1 : edited.pays.empty() ? 3 : edited.pays[0].count;
            edited.feature = name;
            if (!name)
                edited.times.clear();
            else if (edited.times.empty())
                edited.times = {{count, machine.freeSpin(machine.findFeature(*name)) ? 10 : 1}};
        });
    };
    const PartFields fields(*this, m_document);
    fields.addFeature(tr("nothing"), {[this] { return rule().feature; }, start});
    const Binding<CountTable> times = member(&Rule::times);
    const Binding<std::int64_t> once{
        [times] { return valueAt(times.get(), 1).toWhole().value_or(0); },
        [times](std::int64_t count, const EditTag &tag) { times.set(CountTable{CountRow{1, count}}, tag); }};
    showWhile(rule().traits().byPosition ? fields.addCount("times", tr("How often"), once)
                                         : fields.addCountTable("times", tr("How often"), tr("Times"), times),
              [this] { return rule().feature || !rule().times.empty(); });
}

} // namespace rw
