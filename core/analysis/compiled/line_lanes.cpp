#include "core/analysis/compiled/line_lanes.h"

#include <bit>

namespace rw {
namespace {

/// By reel and symbol. The top bit of a lane is left free for liveLanes().
using Sieve = std::vector<std::array<std::uint16_t, 256>>;
constexpr unsigned sieveBits = 15;

void addToSieve(const SpinRules &spin, const LinePattern &pattern, bool fromRight, unsigned bit, Sieve &sieve)
{
    for (int position = 0; position < spin.reelCount(); ++position) {
        const int reel = fromRight ? spin.reelCount() - 1 - position : position;
        for (size_t symbol = 0; symbol < spin.symbols.size(); ++symbol) {
            if ((pattern.used >> position & 1) == 0
                || spin.rules[pattern.rule].matchAt(position).fits(SymbolIndex(symbol)))
                sieve[reel][symbol] |= std::uint16_t(1U << bit);
        }
    }
}

} // namespace

LineLanes::LineLanes(const SpinRules &spin, const std::vector<Tumbles> &reels)
    : words((spin.lines.size() + 3) / 4)
{
    Sieve sieve(reels.size());
    unsigned patterns = 0;
    for (const LinePattern &pattern : spin.patterns) {
        for (int side = 0; pattern.tier == 0 && side < (spin.matching.bothWays ? 2 : 1); ++side) {
            addToSieve(spin, pattern, side == 1, patterns++ % sieveBits, sieve);
            const unsigned used = side == 1 ? mirrored(pattern.used, spin.reelCount()) : pattern.used;
            sievedReels = std::max<size_t>(sievedReels, std::bit_width(used));
        }
    }
    for (const Tumbles &reel : reels)
        lanes.emplace_back(reel.faces.size() * words);
    for (size_t line = 0; line < spin.lines.size(); ++line) {
        const size_t word = line / 4, shift = line % 4 * 16;
        Path &path = lineOfBit[shift + word];
        for (size_t reel = 0; reel < reels.size(); ++reel) {
            const auto row = path.rows[reel] = std::uint8_t(spin.lines[line][reel]);
            path.cells |= CellMask(1) << (reel * Tumbles::mostRows + row);
            for (size_t face = 0; face < reels[reel].faces.size(); ++face)
                lanes[reel][face * words + word] |= std::uint64_t(sieve[reel][reels[reel].faces[face][row]]) << shift;
        }
    }
}

FlatAutomaton::FlatAutomaton(const SpinRules &spin, const Automaton &automaton)
    : empty(std::uint32_t(spin.symbols.size()))
    , start(empty + 1)
    , steps(start)
{
    constexpr size_t mostSteps = 1 << 20;
    const size_t symbols = start;
    for (const Automaton::Layer &layer : automaton.layers) {
        const size_t first = steps.size(), following = first + layer.stateCount() * symbols;
        if (following > mostSteps || automaton.awards.size() >= UINT16_MAX)
            throw OutOfReach();
        steps.resize(following);
        for (size_t state = 0; state < layer.stateCount(); ++state) {
            for (size_t code = 0; code < layer.codes.size(); ++code) {
                const Automaton::Step &step = layer.step(state, code);
                steps[first + state * symbols + std::min<Code>(layer.codes[code] - 1, empty)] = {
                    step.next == Automaton::none ? 0 : std::uint32_t(following + size_t(step.next) * symbols),
                    std::uint32_t(step.awards[0] + 1) | std::uint32_t(step.awards[1] + 1) << 16};
            }
        }
    }
}

} // namespace rw
