#pragma once

#include "core/analysis/simulator.h"

#include <QString>

namespace rw {

/// Throws Error if something is there that is neither empty nor such a log.
void requireRoomForLog(const QString &path);

/// As simulate(), and writes each round as a line of JSON. If the job is cancelled before the last round, or it throws
/// Error, nothing is written.
SimulationTotals writeRoundLog(const Game &game, const SimulationOptions &options, const QString &path, Job &job);

} // namespace rw
