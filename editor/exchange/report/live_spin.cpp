#include "editor/exchange/report/live_spin.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {

int LiveSpin::reached(const PayRule &rule, std::int64_t count) const
{
    int index = int(combinations.size()) - 1;
    while (index >= 0 && (combinations[size_t(index)].rule != &rule || combinations[size_t(index)].count > count))
        --index;
    return index;
}

Formula LiveSpin::weightOf(int reel, int row, const SymbolMask &symbols) const
{
    const auto &rows = weights[size_t(reel)];
    const std::vector<Formula> &bySymbol = rows[rows.size() == 1 ? 0 : size_t(row)];
    Formula within, without;
    size_t named = 0;
    for (size_t symbol = 0; symbol < bySymbol.size(); ++symbol) {
        Formula &side = symbols[symbol] ? within : without;
        side = side + bySymbol[symbol];
        named += symbols[symbol] ? 1 : 0;
    }
    return 2 * named > bySymbol.size() + 1 ? totalWeights[size_t(reel)] - without : within;
}

double LiveSpin::wholeStops() const
{
    return rules.halfStop.get_den().get_d() - halfStops();
}

Formula LiveSpin::otherCells(int reel) const
{
    return powerOf(totalWeights[size_t(reel)], rules.independentCells ? rules.reels[size_t(reel)].rows - 1 : 0);
}

QString LiveSpin::namesOf(const SymbolMask &symbols) const
{
    std::vector<std::string> names;
    for (size_t symbol = 0; symbol < rules.symbols.size(); ++symbol) {
        if (symbols[symbol])
            names.push_back(rules.symbols[symbol].id);
    }
    if (symbols[emptyCell])
        names.push_back(tr("half stop"));
    return qs(joined(names, "|"));
}

ReportTable LiveSpin::reelTable(const std::string &what, const std::string &note, const std::string &firstColumn) const
{
    ReportTable table{title + " › " + qs(what), qs(note), {{qs(firstColumn), ReportColumn::Name}}};
    for (int reel = 0; reel < rules.reelCount(); ++reel)
        table.columns.push_back({qs(tr("Reel %1").arg(reel + 1))});
    return table;
}

} // namespace rw
