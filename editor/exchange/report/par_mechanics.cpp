#include "core/base/text.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

namespace rw {
namespace {

ReportTable partsTable(const std::string &title, const std::string &note)
{
    return {qs(title), qs(note), {{qs(tr("Part")), ReportColumn::Name}, {qs(tr("Meaning")), ReportColumn::Prose}}};
}

void addPartRow(ReportTable &table, const std::string &name, const std::string &words)
{
    if (!words.empty())
        table.rows.push_back({qs(name), qs(words)});
}

std::string ownKeyWords(const OwnKeys &keys)
{
    std::vector<std::string> titles;
    titles.reserve(keys.ownKeys.size());
    for (const SpinKey key : keys.ownKeys)
        titles.push_back(spinKeyTitle(key));
    std::string words = titles.empty() ? std::string() : ' ' + tr("Its own: %1.").arg(joined(titles, ", "));
    if (keys.ownKeys.contains(SpinKey::Multiplier))
        words += ' ' + tr("Multipliers: %1.").arg(localDecimal(keys.own.multiplier.text()));
    return words;
}

ReportTable spinPartsTable(const Machine &machine, const SpinId &id)
{
    const SpinDesign &spin = machine.storedSpin(id);
    ReportTable table =
        partsTable(spinTitle(machine, id), id == SpinId() ? std::string() : tr("Only what it does not inherit."));
    std::vector<std::string> values;
    for (const Symbol &symbol : spin.symbols) {
        if (symbol.value != 0)
            values.push_back(symbol.id + " = " + localDecimal(symbol.value.text()));
    }
    addPartRow(table, tr("Values"), joined(values, "; "));
    for (int index = 0; const Variant &variant : spin.variants)
        addPartRow(table, variantTitle(variant.name, index++),
                   tr("Weight: %1.").arg(variant.weight) + ownKeyWords(variant.keys));
    if (!spin.heights.empty())
        addPartRow(table, spinKeyTitle(SpinKey::Heights), partWords(spin.heights));
    if (spin.sticky)
        addPartRow(table, spinKeyTitle(SpinKey::Sticky), partWords(*spin.sticky));
    for (const Modifier &modifier : spin.modifiers)
        addPartRow(table, spinKeyTitle(SpinKey::Modifiers), partWords(modifier));
    for (const Boost &boost : spin.boosts)
        addPartRow(table, spinKeyTitle(SpinKey::Boosts), partWords(boost));
    if (spin.meter)
        addPartRow(table, spinKeyTitle(SpinKey::Meter), partWords(*spin.meter));
    for (int index = 0; const Rule &rule : spin.pays)
        addPartRow(table, tr("Rule %1").arg(index++), partWords(rule));
    const std::pair<SpinKey, bool> unused[] = {{SpinKey::Heights, spin.heights.empty()},
                                               {SpinKey::Sticky, !spin.sticky},
                                               {SpinKey::Modifiers, spin.modifiers.empty()},
                                               {SpinKey::Boosts, spin.boosts.empty()},
                                               {SpinKey::Meter, !spin.meter}};
    for (const auto &[key, isUnused] : unused) {
        if (isUnused && id != SpinId() && machine.gives(id, key))
            addPartRow(table, spinKeyTitle(key), tr("Switched off."));
    }
    return table;
}

ReportTable roundPartsTable(const Machine &machine)
{
    ReportTable table = partsTable(tr("The whole round"), {});
    for (const Feature &feature : machine.features)
        addPartRow(table, tr("Feature “%1”").arg(feature.name), partWords(feature));
    for (const BetMode &mode : machine.modes) {
        addPartRow(table, modeTitle(mode),
                   tr("Its price is the stake times %1.").arg(localDecimal(mode.cost.text()))
                       + (mode.feature
                              ? ' ' + tr("It starts %1 × %2 in place of the paid spin.").arg(mode.times, *mode.feature)
                              : ownKeyWords(mode.keys)));
    }
    if (machine.winCap)
        addPartRow(table, tr("Win cap"),
                   tr("A round ends once it has won the stake times %1. Pots are paid on top.")
                       .arg(localDecimal(machine.winCap->text())));
    return table;
}

} // namespace

ReportSection parMechanics(const ParFacts &facts)
{
    ReportSection section{qs(tr("Mechanics"))};
    for (const SpinId &id : facts.machine.storedSpins())
        section.tables.push_back(spinPartsTable(facts.machine, id));
    section.tables.push_back(roundPartsTable(facts.machine));
    std::erase_if(section.tables, [](const ReportTable &table) { return table.rows.empty(); });
    return section;
}

} // namespace rw
