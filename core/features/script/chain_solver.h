#pragma once

#include "core/features/script/script_chain.h"

namespace rw {

enum class PlayAim { Worst = -1, Best = 1 };

/// A way of playing that ends for certain.
struct ChainStrategy {
    /// For each node that chooses, the index of its edge.
    std::vector<int> edges;
    /// In hundredths; known only if it is `exact`, and the variance only for best play.
    Rational mean;
    Rational variance;
    bool exact = false;
};

/// Of equally good options it takes the first, unless play would then never end. Gives nothing if the chain is not
/// complete or the effort does not suffice. Throws Cancelled.
std::optional<ChainStrategy> exactStrategy(const ScriptChain &chain, PlayAim aim, const ScriptEffort &effort,
                                           const Job &job);
/// That one or, where there is none, an estimate. Throws Cancelled.
ChainStrategy strategyFor(const ScriptChain &chain, PlayAim aim, const ScriptEffort &effort, const Job &job);
/// For best play. Its figures know nothing of the limit of actions, so it throws ScriptError if that is in the way.
ChainStrategy bestStrategy(const ScriptProgram &program, const ScriptChain &chain, const ScriptEffort &effort,
                           const Job &job);

} // namespace rw
