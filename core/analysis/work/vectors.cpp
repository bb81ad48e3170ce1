#include "core/analysis/work/vectors.h"

#include <algorithm>

// Highway includes this file again for each instruction set.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/work/vectors.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef REELWRIGHT_PLAIN_TWINS
#define REELWRIGHT_PLAIN_TWINS
namespace rw::plain {

constexpr std::uint32_t biased = UINT32_MAX;

/// Lemire's mapping. It marks the draws that would be biased, and says whether there were any.
static bool drawOrMark(std::uint32_t bound, LaneRandom &random, std::span<std::uint32_t> numbers)
{
    const std::uint32_t surplus = -bound % bound;
    bool anyBiased = false;
    for (size_t lane = 0; lane < LaneRandom::lanes; ++lane) {
        std::uint64_t a = random.state[0][lane], b = random.state[1][lane];
        std::uint64_t c = random.state[2][lane], d = random.state[3][lane];
        for (size_t at = 2 * lane; at < numbers.size(); at += LaneRandom::numbersPerStep) {
            const std::uint64_t bits = std::rotl(a + d, 23) + a;
            const std::uint64_t shifted = b << 17;
            c ^= a;
            d ^= b;
            b ^= c;
            a ^= d;
            c ^= shifted;
            d = std::rotl(d, 45);
            const std::uint64_t even = (bits & UINT32_MAX) * bound, odd = (bits >> 32) * bound;
            numbers[at] = std::uint32_t(even) < surplus ? biased : std::uint32_t(even >> 32);
            numbers[at + 1] = std::uint32_t(odd) < surplus ? biased : std::uint32_t(odd >> 32);
            anyBiased |= std::min(std::uint32_t(even), std::uint32_t(odd)) < surplus;
        }
        random.state[0][lane] = a;
        random.state[1][lane] = b;
        random.state[2][lane] = c;
        random.state[3][lane] = d;
    }
    return anyBiased;
}

static WinSums addWins(WinSums sums, std::span<const Money> wins)
{
    for (const Money win : wins) {
        sums.largest = std::max(sums.largest, win);
        sums.wins += std::uint64_t(win);
        sums.squares += (std::uint64_t(win) & UINT32_MAX) * (std::uint64_t(win) & UINT32_MAX);
        sums.hits += win != 0 ? 1 : 0;
    }
    return sums;
}

static void addRows(const std::uint64_t *table, std::span<const std::uint32_t> chosen, std::span<std::uint64_t> sums)
{
    for (size_t first = 0; first < sums.size(); first += rowMultiple / 2) {
        std::array<std::uint64_t, rowMultiple / 2> own{};
        for (const size_t row : chosen) {
#pragma GCC unroll 8
            for (size_t at = 0; at < rowMultiple / 2; ++at)
                own[at] += table[row * sums.size() + first + at];
        }
        std::ranges::copy(own, &sums[first]);
    }
}

} // namespace rw::plain
#endif

HWY_BEFORE_NAMESPACE();
namespace rw::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR

using namespace hwy::HWY_NAMESPACE;

/// At most 256 bits, since some processors lower their clock for wider vectors.
using Words = CappedTag<std::uint64_t, 4>;
using Halves = Repartition<std::uint32_t, Words>;

inline bool drawOrMark(std::uint32_t bound, LaneRandom &random, std::span<std::uint32_t> numbers)
{
    const Words words;
    const Halves halves;
    const auto bounds = Set(halves, bound);
    const auto surplus = Set(halves, -bound % bound);
    auto anyBiased = Zero(halves);
    for (size_t lane = 0; lane < LaneRandom::lanes; lane += Lanes(words)) {
        auto a = LoadU(words, &random.state[0][lane]), b = LoadU(words, &random.state[1][lane]);
        auto c = LoadU(words, &random.state[2][lane]), d = LoadU(words, &random.state[3][lane]);
        for (size_t at = 2 * lane; at < numbers.size(); at += LaneRandom::numbersPerStep) {
            const auto bits = Add(RotateRight<64 - 23>(Add(a, d)), a);
            const auto shifted = ShiftLeft<17>(b);
            c = Xor(c, a);
            d = Xor(d, b);
            b = Xor(b, c);
            a = Xor(a, d);
            c = Xor(c, shifted);
            d = RotateRight<64 - 45>(d);
            const auto even = MulEven(BitCast(halves, bits), bounds);
            const auto odd = MulEven(BitCast(halves, ShiftRight<32>(bits)), bounds);
            const auto tops = OddEven(BitCast(halves, odd), BitCast(halves, ShiftRight<32>(even)));
            const auto bottoms = OddEven(BitCast(halves, ShiftLeft<32>(odd)), BitCast(halves, even));
            const auto marks = VecFromMask(halves, Lt(bottoms, surplus));
            anyBiased = Or(anyBiased, marks);
            StoreU(Or(tops, marks), halves, numbers.data() + at);
        }
        StoreU(a, words, &random.state[0][lane]);
        StoreU(b, words, &random.state[1][lane]);
        StoreU(c, words, &random.state[2][lane]);
        StoreU(d, words, &random.state[3][lane]);
    }
    return !AllTrue(halves, Eq(anyBiased, Zero(halves)));
}

inline WinSums addWins(WinSums sums, std::span<const Money> wins)
{
    const Words words;
    const Halves halves;
    const RebindToSigned<Words> amounts;
    auto largest = Zero(amounts);
    auto total = Zero(words), squares = Zero(words), losses = Zero(words);
    size_t at = 0;
    for (; at + Lanes(words) <= wins.size(); at += Lanes(words)) {
        const auto amount = LoadU(amounts, wins.data() + at);
        const auto win = BitCast(words, amount);
        largest = Max(largest, amount);
        total = Add(total, win);
        squares = Add(squares, MulEven(BitCast(halves, win), BitCast(halves, win)));
        losses = Sub(losses, VecFromMask(words, Eq(win, Zero(words))));
    }
    sums.largest = std::max(sums.largest, GetLane(MaxOfLanes(amounts, largest)));
    sums.wins += GetLane(SumOfLanes(words, total));
    sums.squares += GetLane(SumOfLanes(words, squares));
    sums.hits += at - GetLane(SumOfLanes(words, losses));
    return plain::addWins(sums, wins.subspan(at));
}

inline void addRows(const std::uint64_t *table, std::span<const std::uint32_t> chosen, std::span<std::uint64_t> sums)
{
    const Words words;
    const size_t lanes = Lanes(words);
    for (size_t first = 0; first < sums.size(); first += 4 * lanes) {
        auto a = Zero(words), b = Zero(words), c = Zero(words), d = Zero(words);
        for (const size_t row : chosen) {
            const std::uint64_t *cells = table + row * sums.size() + first;
            a = Add(a, LoadU(words, cells));
            b = Add(b, LoadU(words, cells + lanes));
            c = Add(c, LoadU(words, cells + 2 * lanes));
            d = Add(d, LoadU(words, cells + 3 * lanes));
        }
        StoreU(a, words, &sums[first]);
        StoreU(b, words, &sums[first + lanes]);
        StoreU(c, words, &sums[first + 2 * lanes]);
        StoreU(d, words, &sums[first + 3 * lanes]);
    }
}

#endif

} // namespace rw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rw {
namespace {

struct Loops {
    std::string name;
    decltype(&plain::drawOrMark) drawOrMark;
    decltype(&plain::addWins) addWins;
    decltype(&plain::addRows) addRows;
};

/// Highway's own dispatch is not used: its shared library times the clock for some milliseconds at every start.
const std::vector<Loops> &supportedLoops()
{
    static const std::vector<Loops> supported = [] {
        std::vector<Loops> loops;
#if HWY_TARGETS & HWY_AVX3
        if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq")
            && __builtin_cpu_supports("avx512bw"))
            loops.push_back({"avx512", N_AVX3::drawOrMark, N_AVX3::addWins, N_AVX3::addRows});
#endif
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma"))
            loops.push_back({"avx2", N_AVX2::drawOrMark, N_AVX2::addWins, N_AVX2::addRows});
#endif
        loops.push_back({"none", plain::drawOrMark, plain::addWins, plain::addRows});
        return loops;
    }();
    return supported;
}

size_t chosenLoops = 0;

const Loops &loops()
{
    return supportedLoops()[chosenLoops];
}

} // namespace

LaneRandom::LaneRandom(Random &seeder)
{
    for (std::array<std::uint64_t, lanes> &word : state)
        std::ranges::generate(word, [&] { return seeder.next(); });
}

void drawBelow(std::uint32_t bound, LaneRandom &random, Random &spare, std::span<std::uint32_t> numbers)
{
    if (!loops().drawOrMark(bound, random, numbers))
        return;
    for (std::uint32_t &number : numbers) {
        if (number == plain::biased)
            number = std::uint32_t(spare.below(bound));
    }
}

WinSums sumWins(std::span<const Money> wins)
{
    return loops().addWins({}, wins);
}

void sumRows(const std::uint64_t *table, std::span<const std::uint32_t> chosen, std::span<std::uint64_t> sums)
{
    loops().addRows(table, chosen, sums);
}

std::vector<std::string> vectorSets()
{
    std::vector<std::string> names;
    for (const Loops &each : supportedLoops())
        names.push_back(each.name);
    return names;
}

void useVectorSet(const std::string &name)
{
    const std::vector<std::string> names = vectorSets();
    chosenLoops = size_t(std::find(names.begin(), names.end() - 1, name) - names.begin());
}

} // namespace rw
#endif
