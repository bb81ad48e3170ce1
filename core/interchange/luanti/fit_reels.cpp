// The strip, the window and the lines.

#include "core/base/text.h"
#include "core/interchange/luanti/luanti_fit.h"
#include "core/machine/edits.h"

#include <algorithm>
#include <numeric>

namespace rw {
namespace {

constexpr int linesForALinelessMachine = 5;
constexpr int heaviestHalfStops = 100;

std::vector<std::string> idsOf(const Strip &strip)
{
    std::vector<std::string> ids;
    for (const StripEntry &entry : strip)
        ids.push_back(entry.symbol);
    return ids;
}

bool isWeighted(const Strip &strip)
{
    return std::ranges::any_of(strip, [&](const StripEntry &entry) { return entry.weight != strip[0].weight; });
}

/// A strip is a ring, so where it starts makes no difference.
bool isSameRing(const Strip &first, const Strip &second)
{
    if (first.size() != second.size())
        return false;
    const std::vector<std::string> once = idsOf(first), wanted = idsOf(second);
    std::vector<std::string> twice = once;
    twice.insert(twice.end(), once.begin(), once.end());
    return !std::ranges::search(twice, wanted).empty();
}

size_t variety(const Strip &strip)
{
    const std::vector<std::string> ids = idsOf(strip);
    return std::set(ids.begin(), ids.end()).size();
}

/// Each stop as often as its weight says, or as near to that as the longest strip allows.
std::vector<std::string> evenStrip(const Strip &strip)
{
    std::int64_t divisor = 0, total = 0;
    for (const StripEntry &entry : strip) {
        divisor = std::gcd(divisor, entry.weight);
        total += entry.weight;
    }
    const std::int64_t length = std::min<std::int64_t>(total / divisor, luantiMostStops);
    std::vector<std::string> ids;
    std::int64_t passed = 0;
    for (const StripEntry &entry : strip) {
        passed += entry.weight;
        ids.resize(size_t((2 * passed * length + total) / (2 * total)), entry.symbol);
    }
    return ids;
}

void fitStrip(LuantiFitting &fitting)
{
    const std::vector<Strip> &reels = fitting.design.spin.reels;
    const auto chosen = std::ranges::max_element(reels, {}, variety);
    const auto reel = size_t(chosen - reels.begin());
    fitting.machine.strip = evenStrip(*chosen);

    std::vector<std::string> others, weighted;
    for (size_t index = 0; index < reels.size(); ++index) {
        if (!isSameRing(*chosen, reels[index]))
            others.push_back(std::to_string(index + 1));
        if (isWeighted(reels[index]))
            weighted.push_back(std::to_string(index + 1));
    }
    if (!others.empty()) {
        fitting.differ("reels",
                       tr("the engine has one strip for every reel, so that of reel %1 is used for reel(s) %2 too",
                          nullptr, std::ssize(others))
                           .arg(reel + 1, joined(others, ", ")));
    }
    if (!weighted.empty()) {
        fitting.differ("reels", tr("the engine has no weights, so a weighted stop is repeated along the strip; these "
                                   "reels have weights: %1")
                                    .arg(joined(weighted, ", ")));
    }
    if (chosen->size() > luantiMostStops) {
        fitting.differ(indexPath("reels", reel),
                       tr("Luanti can show a strip of %1 stops, not of %2; an even spread of them is kept")
                           .arg(luantiMostStops, grouped(std::ssize(*chosen))));
    }
}

void fitHalfStops(LuantiFitting &fitting)
{
    const Decimal &chance = fitting.design.spin.halfStop;
    const Rational weight = toRational(chance) * 200 + 1;
    const int nearest = int(std::min<std::int64_t>(luantiAmount(weight), heaviestHalfStops));
    fitting.machine.halfStopsWeight = nearest;
    if (weight != nearest) {
        const Decimal there = Decimal::scaled(std::int64_t(5) * (nearest - 1), 3);
        fitting.differ("half_stop", tr("the engine's chance of a half stop goes in steps of 1/200, up to 99/200; %1 "
                                       "becomes %2")
                                        .arg(localDecimal(chance.text()), localDecimal(there.text())));
    }
}

void fitWindow(LuantiFitting &fitting)
{
    const Machine &design = fitting.design;
    if (std::ranges::any_of(design.rows, [](int rows) { return rows != 3; }))
        fitting.differ("rows", tr("the engine always shows 3 rows; each line keeps to the nearest of them"));
    fitting.machine.lines = design.lines;
    for (Line &line : fitting.machine.lines) {
        for (size_t reel = 0; reel < line.size(); ++reel)
            line[reel] = std::clamp(line[reel] - (design.rows[reel] - 1) / 2 + 1, 0, 2);
    }
    if (!design.lines.empty())
        return;
    // One line keeps the stake as it is, where nothing is paid on lines.
    const bool onlyScatters =
        std::ranges::all_of(design.spin.pays, [](const Rule &rule) { return rule.kind == RuleKind::Scatter; });
    fitting.machine.lines =
        usualLines(std::vector<int>(design.rows.size(), 3), onlyScatters ? 1 : linesForALinelessMachine);
    fitting.differ(
        "lines",
        tr("the engine needs pay lines, and this machine has none; lines added: %1").arg(fitting.machine.lines.size()));
}

} // namespace

void fitReels(LuantiFitting &fitting)
{
    fitStrip(fitting);
    fitHalfStops(fitting);
    fitWindow(fitting);
    if (fitting.design.spin.independentCells)
        fitting.differ("independent_cells", tr("the engine draws one stop for each reel, not one for each cell"));
    if (fitting.design.spin.cascade)
        fitting.differ("cascade", tr("the engine has no cascades; only the first window is paid"));
}

} // namespace rw
