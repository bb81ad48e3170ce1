#include "core/machine/keywords.h"

namespace rw {
namespace {

using Words = std::vector<std::string>;

const Words perWords{"bet", "stake", "credit"};
const Words ruleWords{"pattern", "run", "ways", "cluster", "scatter", "special", "collect"};
const Words runStartWords{"left", "right", "adjacent", "anywhere"};
const Words wildMultiplierWords{"product", "sum", "max"};
const Words countWildWords{"helping", "all"};
const Words chooseWords{"best_win", "best_pay", "last"};
const Words spinKeyWords{"symbols",  "reels",      "half_stop", "independent_cells", "pays",
                         "matching", "multiplier", "cascade",   "heights",           "modifiers",
                         "sticky",   "boosts",     "meter",     "variants"};
const Words countByWords{"cells", "reels", "full_reels"};
const Words countFromWords{"anywhere", "left", "adjacent"};
const Words drawEachWords{"spin", "reel", "cell"};
const Words spreadToWords{"reel", "row"};
const Words boostValuesWords{"sum", "product"};
const Words boostOnWords{"window", "last"};
const Words meterCountsWords{"spins", "wins"};

} // namespace

template <>
const Words &keywords<Per>()
{
    return perWords;
}
template <>
const Words &keywords<RuleKind>()
{
    return ruleWords;
}
template <>
const Words &keywords<RunStart>()
{
    return runStartWords;
}
template <>
const Words &keywords<WildMultipliers>()
{
    return wildMultiplierWords;
}
template <>
const Words &keywords<CountWilds>()
{
    return countWildWords;
}
template <>
const Words &keywords<Choose>()
{
    return chooseWords;
}
template <>
const Words &keywords<SpinKey>()
{
    return spinKeyWords;
}
template <>
const Words &keywords<CountBy>()
{
    return countByWords;
}
template <>
const Words &keywords<CountFrom>()
{
    return countFromWords;
}
template <>
const Words &keywords<DrawEach>()
{
    return drawEachWords;
}
template <>
const Words &keywords<SpreadTo>()
{
    return spreadToWords;
}
template <>
const Words &keywords<BoostValues>()
{
    return boostValuesWords;
}
template <>
const Words &keywords<BoostOn>()
{
    return boostOnWords;
}
template <>
const Words &keywords<MeterCounts>()
{
    return meterCountsWords;
}

} // namespace rw
