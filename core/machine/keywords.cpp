#include "core/machine/keywords.h"

namespace rw {
namespace {

using Words = std::vector<std::string>;

const Words perWords{"bet", "stake", "credit"};
const Words ruleWords{"pattern", "run", "ways", "cluster", "scatter"};
const Words runStartWords{"left", "right", "adjacent", "anywhere"};
const Words wildMultiplierWords{"product", "sum", "max"};
const Words countWildWords{"helping", "all"};
const Words chooseWords{"best_win", "best_pay", "last"};
const Words spinKeyWords{"symbols", "reels",    "half_stop",  "independent_cells",
                         "pays",    "matching", "multiplier", "cascade"};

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

} // namespace rw
