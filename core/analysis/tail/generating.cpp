#include "core/analysis/tail/generating.h"

namespace rw {
namespace {

TopWin::Kind kindOfBoth(const TopWin &one, const TopWin &other)
{
    if (one.kind == TopWin::Unbounded || other.kind == TopWin::Unbounded)
        return TopWin::Unbounded;
    return one.kind == TopWin::Known ? other.kind : one.kind;
}

} // namespace

void raiseTop(TopWin &top, const TopWin &other)
{
    const double chance = other.win == top.win  ? top.chance + other.chance
                          : other.win > top.win ? other.chance
                                                : top.chance;
    top = {kindOfBoth(top, other), std::max(top.win, other.win), chance};
}

TopWin chainedTop(const TopWin &first, const TopWin &second, std::int64_t times)
{
    // What a double cannot hold with its digits is too rare to tell.
    const double product = first.chance * std::pow(second.chance, double(times)),
                 chance = product < 1e-300 ? 0 : product;
    const __int128_t win = first.win + __int128_t(second.win) * times;
    if (win > INT64_MAX)
        return {kindOfBoth({kindOfBoth(first, second)}, {}), INT64_MAX};
    return {kindOfBoth(first, second), Money(win), chance};
}

} // namespace rw
