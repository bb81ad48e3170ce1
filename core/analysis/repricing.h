#pragma once

#include "core/analysis/results/figures.h"
#include "core/base/job.h"
#include "core/features/game.h"

namespace rw {

/// The RTP of the game `to`, with its error and combinations, from the figures of a game that differs from it only in
/// what it pays: by bet, scale or pay table. Each combination's return follows its pay. What that leaves out, which is
/// mostly rounding, is measured in `seconds` of modelled time by giving both games the same spins.
/// Nothing if the games have other rules or start other features. Throws Cancelled, or Error over the limit of a win.
std::optional<Figures> repriced(const Game &from, const Figures &known, const Game &to, double seconds, Job &job);

} // namespace rw
