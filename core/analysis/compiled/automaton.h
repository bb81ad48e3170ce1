#pragma once

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/compiled/reading.h"
#include "core/analysis/work/budget.h"

namespace rw {

/// One win that an automaton can find.
struct Award {
    int combination = 0;
    Factor factor = 1;
    /// Without a cascade multiplier.
    Money amount = 0;
    /// The reels whose cells a line win uses.
    ReelMask reels = 0;
};

/// Judges one line, or one ways rule, by reading a Code from each reel, left to right. It starts in state 0.
struct Automaton {
    static constexpr int none = -1;

    struct Step {
        /// The state on the next reel, or `none` if nothing more can win.
        int next = none;
        /// The wins that this step settles, as indexes of `awards`: from the left, and from the right.
        std::array<int, 2> awards{none, none};
    };

    struct Layer {
        /// The codes that this reel can give, rising.
        std::vector<Code> codes;
        /// By state, then by code.
        std::vector<Step> steps;

        size_t stateCount() const { return steps.size() / codes.size(); }
        size_t indexOf(Code code) const { return size_t(std::ranges::lower_bound(codes, code) - codes.begin()); }
        const Step &step(size_t state, size_t codeIndex) const { return steps[state * codes.size() + codeIndex]; }
    };

    std::vector<Layer> layers;
    std::vector<Award> awards;

    size_t bytes() const
    {
        size_t total = awards.capacity() * sizeof(Award);
        for (const Layer &layer : layers)
            total += layer.steps.capacity() * sizeof(Step);
        return total;
    }
};

/// All the pattern and run rules at once, over the codes of lineReading(), for any symbol that can show.
Automaton lineAutomaton(const SpinRules &spin, const Combinations &combinations, Budget &budget);

/// One side of a ways rule, with the odds of the codes that it reads from each reel.
struct WaysAutomaton {
    Automaton automaton;
    Reading reading;
    std::vector<CodeWeights> weights;
};

/// For the rule at this position in SpinRules::rules, over the codes that `weights` lists for each reel.
Automaton waysAutomaton(const SpinRules &spin, const Combinations &combinations, int rule,
                        const std::vector<CodeWeights> &weights, bool fromRight, Budget &budget);
/// One for each ways rule, or two under `both_ways`, for the windows that can land.
std::vector<WaysAutomaton> waysAutomata(const SpinRules &spin, const Combinations &combinations,
                                        const std::vector<ReelOdds> &odds, Budget &budget);

inline bool hasLineWins(const SpinRules &spin)
{
    return !spin.lines.empty() && !spin.patterns.empty();
}

/// A pattern's positions as reels, when it is read from the right.
inline ReelMask mirrored(ReelMask positions, int reels)
{
    unsigned mask = 0;
    for (int position = 0; position < reels; ++position)
        mask |= (positions >> position & 1U) << (reels - 1 - position);
    return ReelMask(mask);
}

} // namespace rw
