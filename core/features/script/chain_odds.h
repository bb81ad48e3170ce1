#pragma once

#include "core/features/bonus.h"
#include "core/features/script/chain_solver.h"

namespace rw {

/// What a complete chain wins under a strategy. Nothing if that takes more than about two seconds. Throws Cancelled.
std::optional<BonusOdds> chainOdds(const ScriptChain &chain, const ChainStrategy &strategy, const Job &job);

} // namespace rw
