#include "core/machine/denominations.h"

#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace rw {
namespace {

/// In a 1-2-5 series, the best handful has as many of the largest note as fit, or one fewer.
Notes fullestFrom(const Notes::const_reverse_iterator &largest, const Notes::const_reverse_iterator &end, Money room)
{
    Money step = 0;
    for (auto each = largest; each != end; ++each)
        step = std::gcd(step, each->first);
    if (step == 0 || room < step)
        return {};
    const auto [note, held] = *largest;
    const std::int64_t most = std::min(held, room / note);
    const auto taking = [&, value = note](std::int64_t count) {
        Notes taken = fullestFrom(std::next(largest), end, room - count * value);
        if (count > 0)
            taken[value] = count;
        return taken;
    };
    Notes greedy = taking(most);
    if (most == 0 || room - valueOf(greedy) < step || std::equal(largest, end, greedy.rbegin(), greedy.rend()))
        return greedy;
    Notes sparing = taking(most - 1);
    return valueOf(sparing) > valueOf(greedy) ? sparing : greedy;
}

} // namespace

const std::vector<Money> &denominations()
{
    static const std::vector<Money> all{1,   2,     5,     10,    20,     50,     100,    200,
                                        500, 1'000, 2'000, 5'000, 10'000, 20'000, 50'000, 100'000};
    return all;
}

bool isCoin(Money denomination)
{
    return denomination < 5 * oneCredit;
}

Money valueOf(const Notes &notes)
{
    Money total = 0;
    for (const auto &[note, count] : notes) {
        Money worth = 0;
        if (__builtin_mul_overflow(note, count, &worth))
            throw Error(tr("There is more cash here than can be counted."));
        total = addMoney(total, worth);
    }
    return total;
}

Notes fewestNotes(Money amount)
{
    return fullestHandful(denominations().front(), denominations().back(), amount);
}

Notes fullestHandful(const Notes &notes, Money room)
{
    return fullestFrom(notes.rbegin(), notes.rend(), room);
}

Notes fullestHandful(Money least, Money largest, Money room)
{
    Notes supply;
    for (const Money note : denominations()) {
        if (note >= least && note <= std::min(largest, room))
            supply[note] = room / note;
    }
    return fullestHandful(supply, room);
}

} // namespace rw
