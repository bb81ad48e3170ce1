#include "core/analysis/breakdown.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace rw {
namespace {

SymbolSet symbolsOf(const Rule &rule)
{
    SymbolSet all;
    for (const SymbolSet &position : rule.positions())
        all.insert(all.end(), position.begin(), position.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

} // namespace

std::vector<WinBand> winBands(const Figures &figures, Money stake)
{
    static constexpr std::array limits{0, 1, 2, 5, 10, 20, 50, 100, 1000};
    std::vector<WinBand> bands;
    for (const WinChance &win : figures.distribution) {
        const double stakes = double(win.win) / double(stake);
        const auto limit = std::ranges::lower_bound(limits, stakes);
        const std::optional<int> upTo = limit == limits.end() ? std::nullopt : std::optional(*limit);
        if (bands.empty() || bands.back().upTo != upTo)
            bands.push_back({limit == limits.begin() ? std::nullopt : std::optional(*(limit - 1)), upTo});
        bands.back().chance += win.probability;
        bands.back().rtp += win.probability * stakes;
    }
    return bands;
}

std::vector<RtpSource> rtpSources(const Machine &machine, const Figures &figures, int mode)
{
    std::vector<RtpSource> sources;
    std::map<SymbolSet, double> bySymbols;
    for (const RtpPart &part : figures.parts) {
        if (part.isCap())
            sources.push_back({tr("Taken by the cap"), {}, part.rtp});
        else if (part.rule < 0)
            sources.push_back({machine.features[size_t(part.feature)].name, {}, part.rtp});
        else if (const Rule &rule = machine.rulesOf({-1, mode, part.variant})[size_t(part.rule)];
                 part.rtp > 0 || !rule.feature)
            bySymbols[symbolsOf(rule)] += part.rtp;
    }
    for (const auto &[symbols, rtp] : bySymbols)
        sources.push_back({joined(symbols, ", "), symbols, rtp});
    std::ranges::stable_sort(sources, {},
                             [](const RtpSource &each) { return std::pair(each.symbols.empty(), -each.rtp); });
    return sources;
}

std::string namedSymbols(const Rule &rule)
{
    std::vector<std::string> words;
    for (const SymbolSet &symbols : rule.positions())
        words.push_back(symbols.empty() ? "*" : joined(symbols, "|"));
    return joined(words, " ");
}

} // namespace rw
