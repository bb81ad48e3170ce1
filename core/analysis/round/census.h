#pragma once

#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/work/numbers.h"

#include <set>

namespace rw {

/// How often something happened, and what it won.
struct CensusCount {
    std::int64_t times = 0;
    Wide won = 0;

    void add(std::int64_t moreTimes, Wide moreWon)
    {
        times += moreTimes;
        won += moreWon;
    }
};

/// What rounds did, in whole numbers, so that the order in which threads hand them in changes nothing.
struct Census {
    SimulationTotals totals;
    std::int64_t nanos = 0;
    /// By the paid spin's win.
    std::map<Money, CensusCount> paidSpins;
    /// By spin, the variant whose own rule it is or -1, rule and count.
    std::map<std::tuple<int, int, int, std::int64_t>, CensusCount> rows;
    /// By the machine's feature: its plays and their own wins. The paid spin is under -1.
    std::map<int, CensusCount> plays;
    /// Likewise: the paid spins that started it, and the plays and whole wins of those runs.
    std::map<int, CensusCount> starts;
    std::map<int, CensusCount> runs;
    /// By the feature that started plays, and the one that it started.
    std::map<std::pair<int, int>, CensusCount> flows;
    Wide cutByCap = 0;

    void add(const Census &other)
    {
        const auto merge = [](auto &into, const auto &from) {
            for (const auto &[key, counted] : from)
                into[key].add(counted.times, counted.won);
        };
        totals.add(other.totals);
        nanos += other.nanos;
        merge(paidSpins, other.paidSpins);
        merge(rows, other.rows);
        merge(plays, other.plays);
        merge(starts, other.starts);
        merge(runs, other.runs);
        merge(flows, other.flows);
        cutByCap += other.cutByCap;
    }
};

class CensusTaker
{
public:
    explicit CensusTaker(const Game &game)
        : m_game(game)
    {
    }

    /// Plays one round into the census. Throws Cancelled or Error.
    void playRound(Random &random, const Job &job);

    Census census;

private:
    int originOf(int feature) const { return feature < 0 ? -1 : m_game.features[size_t(feature)].origin; }
    void noteOpening(Money win, const std::map<int, std::int64_t> &starts);
    void noteStarts(int from, const std::map<int, std::int64_t> &starts);
    void note(const ReelsSpun &spun);
    void note(const BonusStepped &stepped);
    void note(const FeatureBegan & /*began*/) {}
    void note(const FeatureEnded &ended);
    void note(const CapReached &cap) { census.cutByCap += Wide(cap.cut); }

    const Game &m_game;
    std::set<int> m_startedByPaidSpin;
};

} // namespace rw
