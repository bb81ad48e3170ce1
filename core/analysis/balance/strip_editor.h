#pragma once

#include "core/analysis/balance/constraints.h"
#include "core/analysis/balance/weight_lists.h"
#include "core/base/job.h"
#include "core/base/random.h"

namespace rw::balancing {

/// One small edit to a strip or a list of weights. It finds its stops by their symbols, so it outlasts other edits that
/// shift them.
struct Move {
    enum Kind { Replace, Swap, Insert, Erase, Reweigh, Transfer, Tune };

    Kind kind = Replace;
    /// Counts the strips that are not locked or, to tune, the lists of weights that may be.
    size_t strip = 0;
    size_t at = 0;
    std::string symbol;
    /// The other stop of a swap or a transfer, and its symbol or the one that is put in.
    size_t other = 0;
    std::string otherSymbol;
    /// The weight that is added, or how many stops in a row are edited.
    std::int64_t amount = 1;
    auto operator<=>(const Move &) const = default;
};

/// Invents and makes the edits that the constraints allow. A reel keeps the symbols that it has, and gets no others.
/// It begins with the edits that show least, and takes more freedom only when asked to.
class StripEditor
{
public:
    /// What belongs to a mode that is not among `modes` is mended, but gets no moves.
    StripEditor(const Machine &machine, const StripConstraints &constraints, std::uint64_t seed,
                const std::set<std::string> &modes = {});

    /// Edits the strips until they keep the constraints. Gives a sentence for each that it could not mend.
    std::vector<std::string> mend(Machine &machine, int firstReel, const Job &job);
    /// Up to `count` different moves that can be made.
    std::vector<Move> invent(const Machine &machine, size_t count);
    /// False, with the machine spoilt, if the move cannot be made.
    bool apply(const Move &move, Machine &machine) const;
    /// Allows other lengths, then weights, then finer ones. The odds stay as they are. False if nothing is left.
    bool takeFreedom(Machine &machine);
    /// Takes back the finer weights where they were not used.
    void tidy(Machine &machine) const;

private:
    enum Freedom { SameLength, AnyLength, Weights, FineWeights, FinestWeights };
    struct Reel {
        StripPlace place;
        StripLimits rules;
        /// Those that may be put in.
        std::vector<std::string> symbols;
        bool weighted = false;
        bool isAimedAt = true;
        /// What its weights have been multiplied by.
        std::int64_t refinement = 1;
    };

    struct Tuned {
        WeightList list;
        std::int64_t refinement = 1;
    };

    /// Up to `weight`. Small amounts are as likely as large ones, by order of size.
    std::int64_t someOf(std::int64_t weight);
    Move inventTuning(size_t index, const Machine &machine);
    std::vector<Move::Kind> kindsFor(const Reel &reel) const;
    Move inventOn(size_t index, const Strip &strip, Move::Kind kind);

    std::vector<Reel> m_reels;
    std::vector<Tuned> m_tuned;
    bool m_mayChangeWeights;
    int m_freedom = SameLength;
    Random m_random;
};

} // namespace rw::balancing
