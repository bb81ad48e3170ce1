#include "core/analysis/round/retelling.h"

#include "core/features/choice/choice.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/unattended.h"
#include "core/features/wheel/wheel.h"

namespace rw {
namespace {

/// The feature of which the next step begins a play, with -1 for the paid spin.
std::optional<int> playThatBegins(const Game &game, const RoundState &state)
{
    if (!state.spun)
        return game.bought.empty() ? std::optional(-1) : std::nullopt;
    if (state.capToAnnounce || state.bonus)
        return std::nullopt;
    const FeatureRun &run = state.runs.back();
    return run.announced && run.played < run.total ? std::optional(run.feature) : std::nullopt;
}

/// Makes the steps of a bonus go as its simulate() goes from the same generator. Only two kinds draw otherwise there.
class SimulatedBonusDraws final : public Draws
{
public:
    SimulatedBonusDraws(const BonusRules &rules, const Random &before)
        : m_wheel(dynamic_cast<const WheelRules *>(&rules))
        , m_hold(dynamic_cast<const HoldRules *>(&rules))
        , m_random(before)
        , m_coins(before)
    {
        if (!m_hold)
            return;
        // It draws the values of the coins after all the respins.
        for (int held = m_hold->triggerCount, left = m_hold->respins; left > 0 && held < m_hold->cells;) {
            const int earlier = held;
            for (int cell = earlier; cell < m_hold->cells; ++cell)
                held += m_coins.below(HoldRules::chanceScale) < m_hold->chance;
            left = held > earlier ? m_hold->respins : left - 1;
        }
    }

    std::uint64_t below(std::uint64_t bound) override { return m_random.below(bound); }

    int among(std::span<const std::uint64_t> weights) override
    {
        if (m_wheel)
            return WeightedDraw(m_wheel->weights).draw(m_random);
        return (m_hold && weights.data() == m_hold->weights.data() ? m_coins : m_random).among(weights);
    }

private:
    const WheelRules *m_wheel;
    const HoldRules *m_hold;
    Random m_random;
    Random m_coins;
};

template <typename Entry>
Entry takeTraced(std::deque<Entry> &entries)
{
    if (entries.empty())
        throw std::logic_error("a round has more plays than the simulator gave it");
    Entry first = std::move(entries.front());
    entries.pop_front();
    return first;
}

} // namespace

ToldRound tellRound(const Game &game, PlayLuck &luck, const Job &job)
{
    ToldRound told;
    RoundState state;
    Random unused(0);
    Draws *draws = &unused;
    while (!state.finished()) {
        job.throwIfCancelled();
        StepInput input{state.awaitsChoice() ? usualChoice(game, state) : -1};
        if (const std::optional<int> feature = playThatBegins(game, state))
            draws = &luck.beginPlay(*feature, input.stops);
        told.events.push_back(advanceRound(game, state, *draws, input));
    }
    told.win = state.win;
    told.cutShort = state.cutShort;
    return told;
}

SimulatedLuck::SimulatedLuck(const Game &game, Player player, const Random &random, PlayTrace trace)
    : m_game(game)
    , m_player(player)
    , m_random(random)
    , m_trace(std::move(trace))
{
}

Draws &SimulatedLuck::beginPlay(int feature, std::optional<Stops> &stops)
{
    const BonusRules *bonus = feature < 0 ? nullptr : m_game.features[size_t(feature)].bonus();
    if (!bonus && m_player == Player::Judges) {
        stops = takeTraced(m_trace.spins[feature]);
        if (const SpinRules &spin = m_game.spinOf(feature); sgn(spin.halfStop) != 0) {
            // Where a reel stands between two symbols changes no win, so the judges never drew it.
            const Stops places = drawStops(spin, m_random);
            for (size_t dial = 0; Stop & stop : *stops) {
                stop.index = stop.half ? places[dial].index : stop.index;
                ++dial;
            }
        }
    }
    if (!bonus || m_player == Player::Plain || dynamic_cast<const ChoiceRules *>(bonus))
        return m_random;
    if (m_player == Player::Judges) {
        m_bonus = std::make_unique<SimulatedBonusDraws>(*bonus, takeTraced(m_trace.bonuses[feature]));
    } else {
        m_bonus = std::make_unique<SimulatedBonusDraws>(*bonus, m_random);
        bonus->simulate(m_random);
    }
    return *m_bonus;
}

} // namespace rw
