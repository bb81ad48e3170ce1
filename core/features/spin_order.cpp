#include "core/features/spin_order.h"

namespace rw {

SpinOrder::SpinOrder(const Game &game, RoundState from)
    : m_game(game)
    , m_state{.spun = true, .runs = std::move(from.runs)}
{
    passOverBonuses();
}

ReelsSpun SpinOrder::take(const Stops &stops)
{
    Random unused(0);
    ReelsSpun spun = std::get<ReelsSpun>(stepRound(m_game, m_state, unused, {.stops = stops}));
    passOverBonuses();
    return spun;
}

void SpinOrder::passOverBonuses()
{
    const auto hasSpinsLeft = [this](const FeatureRun &run) {
        return run.played < run.total && m_game.features[size_t(run.feature)].spin();
    };
    while (!m_state.runs.empty() && !hasSpinsLeft(m_state.runs.back()))
        m_state.runs.pop_back();
    if (m_state.runs.empty())
        m_state = {};
    else
        m_state.runs.back().announced = true;
}

} // namespace rw
