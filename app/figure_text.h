#pragma once

#include "app/output.h"
#include "core/features/game.h"

namespace rw {

/// With thousands grouped: "1,234.568".
std::string fixedText(double number, int places);
/// 0.95 gives "95.0000%".
std::string percentText(double share);
/// 0.25 gives "1 in 4.00", and 0 gives "never".
std::string oddsText(double chance);
/// "95.0000% ± 0.1000 points (95% interval)".
std::string estimateText(double share, double error);
/// In stakes, or in prices where a mode makes those differ.
std::string deviationText(const Game &game, double deviation);
/// The line that goes with an analysis whose interval is not reliable.
std::string unmeasuredPrizeText();
/// A table of labels and values that starts with the machine's name and the wager.
Table summaryTable(const Machine &machine, const Game &game);
/// Adds `lines`, `bet` and `stake`.
void addWager(Json &object, const Game &game);

/// For figures that the limit on plays has changed.
std::string cutShortText();

} // namespace rw
