#pragma once

#include "core/analysis/balance/balance.h"
#include "core/features/game.h"

#include <mutex>

namespace rw::balancing {

/// Measures variants of one machine, working out no more than the request aims at. Threads may share it.
class Gauge
{
public:
    Gauge(const BalanceRequest &request, Job &job);

    /// What analyse() would give for the RTP, the combinations and the targets; nothing if the machine cannot be
    /// played.
    std::optional<Figures> read(const Machine &machine, int threads) const;
    /// The same from a sample of `spins`, as far as exact means do not serve. Every variant is given the same luck, so
    /// the difference between two is known better than either.
    std::optional<Figures> sample(const Machine &machine, std::int64_t spins) const;
    /// Whether read() takes no longer than this, in modelled time.
    bool readsWithin(const Machine &machine, double seconds) const;

private:
    Game compile(const Machine &machine) const;
    /// Exact if `spins` is 0. Throws OutOfReach or Error.
    Figures measure(const Game &game, std::int64_t spins, double seconds, int threads) const;

    const BalanceRequest &m_request;
    Job &m_job;
    mutable std::mutex m_mutex;
    /// By feature and trigger count. A bonus remembers its worth, on which strips and pays have no bearing.
    mutable std::map<std::pair<int, int>, BonusRulesRef> m_bonuses;
};

} // namespace rw::balancing
