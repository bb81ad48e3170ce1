#pragma once

#include "core/base/job.h"
#include "core/machine/machine.h"

#include <QString>

namespace rw {

struct StakeRequest {
    static constexpr std::int64_t fewestRounds = 100, mostRounds = 10'000'000;

    /// Its mode is passed over: every mode is written.
    Wager wager;
    /// In each mode.
    std::int64_t rounds = 100'000;
    std::uint64_t seed = 1;
    /// 0 uses every core.
    int threads = 0;
};

/// What was written for one mode.
struct StakeMode {
    std::string name;
    /// In stakes.
    double cost = 1;
    /// The names of its two files.
    std::string events;
    std::string weights;

    /// These four are worked out from the table's whole numbers. The largest win is in stakes.
    double rtp = 0;
    double hitRate = 0;
    double largestWin = 0;
    double largestWinChance = 0;

    /// As Figures::rtp and Figures::rtpError.
    double gameRtp = 0;
    double gameRtpError = 0;
    /// Translated: what is sampled, and the bands that have no round.
    std::vector<std::string> notes;
};

/// Fills a new or empty folder with index.json, and a look-up table and books for each mode. `machine` must be free of
/// errors. Throws FaultsError for what the format cannot hold, Cancelled or Error; nothing is written then.
std::vector<StakeMode> exportToStakeEngine(const Machine &machine, const StakeRequest &request, const QString &folder,
                                           Job &job);

} // namespace rw
