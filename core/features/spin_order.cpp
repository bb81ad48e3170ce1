#include "core/features/spin_order.h"

#include "core/base/text.h"
#include "core/features/pinned_round.h"

namespace rw {

SpinOrder::SpinOrder(const Game &game, RoundState from)
    : m_game(game)
    , m_state(std::move(from))
{
    passOverBonuses();
}

ReelsSpun SpinOrder::take(const Stops &stops)
{
    if (!spinsNext(m_game, m_state))
        throw Error(tr("this mode starts a bonus, so no spin is sure to follow"));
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
    m_state.bonus = nullptr;
    if (m_state.runs.empty()) {
        m_state = {};
        for (const auto &[feature, times] : m_game.bought)
            m_state = {.spun = true, .runs = {{.feature = feature, .total = times}}};
    }
    if (!m_state.runs.empty())
        m_state.runs.back().announced = true;
}

} // namespace rw
