#pragma once

#include "core/review/odds_view.h"

#include <QString>

namespace rw {

/// Simulated figures are marked wherever they stand.
QString markedFigure(const QString &figure, bool exact);
/// Odds, of which 0 is "never" only if they are exact.
QString seenOddsText(double chance, bool exact);
/// The odds of a win that can happen, however small its chance is told to be.
QString rareOddsText(double chance, bool exact);
/// "60,000", "60,000 or more" or "Unbounded".
QString topWinText(const TopWin &top);
/// A sentence with the top win and its odds, or one that says why there is no view.
QString topWinSentence(const std::optional<OddsView> &odds, const Game &game, int view);

} // namespace rw
