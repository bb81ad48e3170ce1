#include "core/base/text.h"
#include "editor/exchange/report/par_tables.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

namespace rw {
namespace {

/// The first reel of each table and the one after its last. More than six would not fit across a page.
std::vector<std::pair<int, int>> reelGroups(const SpinRules &spin)
{
    constexpr int reelsPerTable = 6;
    std::vector<std::pair<int, int>> groups;
    for (int first = 0; first < spin.reelCount(); first += reelsPerTable)
        groups.emplace_back(first, std::min(first + reelsPerTable, spin.reelCount()));
    return groups;
}

bool isWeighted(const SpinRules &spin)
{
    return std::ranges::any_of(
        spin.reels, [](const ReelRules &reel) { return std::ranges::count(reel.weights, 1U) != reel.length(); });
}

QString reelTitle(int reel)
{
    return qs(tr("Reel %1").arg(reel + 1));
}

/// The paid spin, and each mode, free spin and variant that gives any of these keys itself, with its strips compiled.
std::vector<std::pair<SpinId, SpinRules>> spinsOwning(const Machine &machine, std::initializer_list<SpinKey> keys)
{
    std::vector<std::pair<SpinId, SpinRules>> spins;
    for (const SpinId &id : machine.storedSpins()) {
        if (std::ranges::any_of(keys, [&](SpinKey key) { return machine.gives(id, key); }))
            spins.emplace_back(id, compileSpin(machine, machine.spinOf(id), machine.defaultWager()));
    }
    return spins;
}

ReportTable countsTable(const SpinRules &spin, const SpinId &id, const QString &title, bool weighed, int first, int end)
{
    const bool decidesOdds = weighed || !isWeighted(spin);
    ReportTable table{title,
                      noteWithBasis(weighed ? tr("The total weight of each symbol's stops on each strip.")
                                            : tr("How many stops of each strip hold each symbol."),
                                    true),
                      {{qs(tr("Symbol")), ReportColumn::Name}, {qs(tr("Wild")), ReportColumn::Name}}};
    for (const SymbolRules &symbol : spin.symbols) {
        const Text wild = symbol.expands ? tr("× %1, expands") : tr("× %1");
        table.rows.push_back({qs(symbol.id), symbol.wild ? qs(wild.arg(symbol.multiplier)) : QString()});
    }
    for (int index = first; index < end; ++index) {
        const ReelRules &reel = spin.reels[size_t(index)];
        table.columns.push_back({reelTitle(index), ReportColumn::Summed});
        std::vector<double> counts(spin.symbols.size());
        for (size_t stop = 0; stop < reel.symbols.size(); ++stop)
            counts[reel.symbols[stop]] += weighed ? double(reel.weights[stop]) : 1;
        for (size_t symbol = 0; symbol < counts.size(); ++symbol)
            table.rows[symbol].push_back(
                ReportCell::number(counts[symbol])
                    .named(decidesOdds ? cellName("count", id, index, std::int64_t(symbol)) : QString()));
    }
    return table;
}

ReportTable stripsTable(const SpinRules &spin, const QString &title, int first, int end)
{
    const bool weighted = isWeighted(spin);
    ReportTable table{title,
                      qs(weighted ? tr("Each strip from top to bottom. A stop is drawn in proportion to its weight.")
                                  : tr("Each strip from top to bottom. Its stops are equally likely.")),
                      {{qs(tr("Stop", "a place on a strip")), ReportColumn::Name}}};
    int longest = 0;
    for (int reel = first; reel < end; ++reel) {
        longest = std::max(longest, spin.reels[size_t(reel)].length());
        table.columns.push_back({reelTitle(reel), ReportColumn::Name});
        if (weighted)
            table.columns.push_back({qs(tr("Weight")), ReportColumn::Summed});
    }
    for (size_t stop = 0; stop < size_t(longest); ++stop) {
        ReportRow &row = table.rows.emplace_back(1, ReportCell::number(double(stop)));
        for (int index = first; index < end; ++index) {
            const ReelRules &reel = spin.reels[size_t(index)];
            const bool exists = stop < reel.symbols.size();
            row.emplace_back(exists ? qs(spin.symbols[reel.symbols[stop]].id) : QString());
            if (weighted)
                row.push_back(exists ? ReportCell::number(double(reel.weights[stop])) : ReportCell());
        }
    }
    return table;
}

ReportTable linesTable(const Machine &machine)
{
    ReportTable table{qs(tr("Lines")),
                      qs(tr("The row that each line takes on each reel; 0 is the top. A line button plays so many of "
                            "them, from the first.")),
                      {{qs(tr("Line")), ReportColumn::Name}}};
    for (int reel = 0; reel < machine.reelCount(); ++reel)
        table.columns.push_back({reelTitle(reel), ReportColumn::Name});
    for (int number = 1; const Line &line : machine.lines) {
        ReportRow &cells = table.rows.emplace_back(1, ReportCell::number(number++));
        for (const int row : line)
            cells.push_back(ReportCell::number(row));
    }
    return table;
}

} // namespace

ReportSection parSymbolCounts(const Machine &machine)
{
    ReportSection section{qs(tr("Symbol counts"))};
    for (const auto &[id, spin] : spinsOwning(machine, {SpinKey::Reels, SpinKey::Symbols})) {
        const QString title = qs(spinTitle(machine, id));
        for (const auto &[first, end] : reelGroups(spin)) {
            section.tables.push_back(countsTable(spin, id, title, false, first, end));
            if (isWeighted(spin))
                section.tables.push_back(countsTable(spin, id, qs(tr("%1, by weight")).arg(title), true, first, end));
        }
    }
    return section;
}

ReportSection parStrips(const Machine &machine)
{
    ReportSection section{qs(tr("Strips"))};
    for (const auto &[id, spin] : spinsOwning(machine, {SpinKey::Reels})) {
        for (const auto &[first, end] : reelGroups(spin))
            section.tables.push_back(stripsTable(spin, qs(spinTitle(machine, id)), first, end));
    }
    if (!machine.lines.empty())
        section.tables.push_back(linesTable(machine));
    return section;
}

} // namespace rw
