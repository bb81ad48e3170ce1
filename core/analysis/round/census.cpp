#include "core/analysis/round/census.h"

namespace rw {

void CensusTaker::playRound(Random &random, const Job &job)
{
    m_startedByPaidSpin.clear();
    if (!m_game.bought.empty()) {
        noteOpening(0, m_game.bought);
        noteStarts(-1, m_game.bought);
    }
    playPlainRound(m_game, random, job, census.totals, [this](const RoundEvent &event) {
        census.nanos += std::int64_t(plainNanos(m_game, event));
        std::visit([this](const auto &step) { note(step); }, event);
    });
}

void CensusTaker::noteOpening(Money win, const std::map<int, std::int64_t> &starts)
{
    census.paidSpins[win].add(1, 0);
    std::set<int> origins;
    for (const auto &[feature, times] : starts) {
        m_startedByPaidSpin.insert(feature);
        if (origins.insert(originOf(feature)).second)
            census.starts[originOf(feature)].add(1, 0);
    }
}

void CensusTaker::noteStarts(int from, const std::map<int, std::int64_t> &starts)
{
    for (const auto &[feature, times] : starts)
        census.flows[{originOf(from), originOf(feature)}].add(1, Wide(times));
}

void CensusTaker::note(const ReelsSpun &spun)
{
    const SpinResult &result = spun.result;
    const int variant = spun.rules(m_game).hasOwnRules ? result.variant : -1;
    census.plays[spun.feature].add(1, Wide(result.win));
    for (const JudgedWindow &window : result.windows) {
        for (const Win &win : window.wins)
            census.rows[{spun.feature, variant, win.rule, win.count}].add(1, Wide(win.amount));
    }
    noteStarts(spun.feature, result.starts);
    if (spun.feature < 0)
        noteOpening(result.win, result.starts);
}

void CensusTaker::note(const BonusStepped &stepped)
{
    census.plays[originOf(stepped.feature)].add(stepped.first, Wide(stepped.step.win));
    noteStarts(stepped.feature, stepped.step.starts);
}

void CensusTaker::note(const FeatureEnded &ended)
{
    if (m_startedByPaidSpin.erase(ended.run.feature) > 0)
        census.runs[originOf(ended.run.feature)].add(ended.run.played, Wide(ended.run.win));
}

} // namespace rw
