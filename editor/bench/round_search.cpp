#include "editor/bench/round_search.h"

#include "core/analysis/round/plain_rounds.h"
#include "core/features/choice/choice.h"
#include "core/features/unattended.h"

#include <deque>
#include <numeric>

namespace rw {
namespace {

Scenario playedScenario(const Game &game, const RoundRecord &record, std::uint64_t seed)
{
    Random random(seed);
    const RoundProgress played = playOut(game, record, &random).progress;
    return {{}, played.record, played.win};
}

/// Plays one round, and makes the draws that are named as they are named.
class Steering final : public Draws
{
public:
    Steering(const Game &game, const NamedChoices &choices, std::uint64_t seed)
        : m_game(game)
        , m_choices(choices)
        , m_unmade(choices)
        , m_random(seed)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        const std::uint64_t drawn = m_planned.empty() ? m_random.below(bound) : m_planned.front();
        if (!m_planned.empty())
            m_planned.pop_front();
        record.draws.push_back(drawn);
        return drawn;
    }

    /// Gives the modelled time that it took.
    double play(std::optional<Stops> stops, const Job &job)
    {
        double nanos = 0;
        record.wager = m_game.wager;
        if (stops)
            record.forcedStops[0] = *stops;
        for (RoundState state; !state.finished();) {
            job.throwIfCancelled();
            StepInput input;
            if (spinsNext(m_game, state)) {
                planSpin(state.runs.empty() ? -1 : state.runs.back().feature, state.carried);
                input.stops = std::exchange(stops, std::nullopt);
            } else if (!state.runs.empty() && !state.capToAnnounce) {
                input.choice = planBonus(state);
            }
            nanos += plainNanos(m_game, advanceRound(m_game, state, *this, input));
        }
        return nanos;
    }

    bool madeAll() const
    {
        return m_unmade.variants.empty() && m_unmade.heights.empty() && m_unmade.special.empty()
               && m_unmade.options.empty();
    }

    RoundRecord record;

private:
    /// Plans a draw for entry `wanted` or, if that cannot be drawn, for any. Gives the entry.
    int plan(const std::vector<std::uint64_t> &weights, std::ptrdiff_t wanted)
    {
        const bool possible = wanted >= 0 && wanted < std::ssize(weights) && weights[size_t(wanted)] > 0;
        const int index = possible ? int(wanted) : drawWeighted(weights, m_random);
        m_planned.push_back(std::accumulate(weights.begin(), weights.begin() + index, std::uint64_t(0)));
        return index;
    }

    /// Whether the plan is for `wanted`.
    template <typename Value>
    bool plan(const Lottery<Value> &lottery, Value wanted)
    {
        size_t index = 0;
        while (index < lottery.values.size() && (lottery.values[index] != wanted || lottery.weights[index] == 0))
            ++index;
        return lottery.values[size_t(plan(lottery.weights, std::ptrdiff_t(index)))] == wanted;
    }

    static int named(const std::map<int, int> &choices, int key)
    {
        return choices.contains(key) ? choices.at(key) : -1;
    }

    /// In the order in which playSpin() draws.
    void planSpin(int feature, const Carried &carried)
    {
        const SpinRules &whole = m_game.spinOf(feature);
        const int wanted = named(m_choices.variants, feature);
        const int variant = whole.variants.values.empty() ? -1 : plan(whole.variants.weights, wanted);
        if (variant == wanted)
            m_unmade.variants.erase(feature);
        const SpinRules &spin = whole.variant(variant);
        const auto rule = std::ranges::find(spin.rules, RuleKind::Special, &PayRule::kind);
        if (!carried.special && rule != spin.rules.end() && plan(rule->specials, spin.indexOf(m_choices.special)))
            m_unmade.special.clear();
        for (int reel = 0; reel < std::ssize(spin.parts.heights); ++reel) {
            if (plan(spin.parts.heights[size_t(reel)], named(m_choices.heights, reel)))
                m_unmade.heights.erase(reel);
        }
    }

    /// Gives the step's choice, if it awaits one.
    int planBonus(const RoundState &state)
    {
        const FeatureRun &run = state.runs.back();
        const auto *choice = dynamic_cast<const ChoiceRules *>(m_game.features[size_t(run.feature)].bonus());
        const int wanted = choice ? named(m_choices.options, run.feature) : -1;
        if (state.awaitsChoice()) {
            m_unmade.options.erase(run.feature);
            return record.choices.emplace_back(wanted >= 0 ? wanted : usualChoice(m_game, state));
        }
        if (choice && choice->by == Chooser::Chance && run.announced && run.played < run.total
            && plan(choice->weights, wanted) == wanted)
            m_unmade.options.erase(run.feature);
        return -1;
    }

    const Game &m_game;
    const NamedChoices &m_choices;
    NamedChoices m_unmade;
    Random m_random;
    std::deque<std::uint64_t> m_planned;
};

} // namespace

std::optional<Scenario> roundShowing(const Game &game, const EventTest &test, const Job &job, double seconds)
{
    double nanos = 0;
    for (std::uint64_t seed = 1; nanos < seconds * 1e9; ++seed) {
        Random random(seed);
        RoundState state;
        bool shows = false;
        finishRound(game, state, random, job, [&](const RoundEvent &event) {
            nanos += plainNanos(game, event);
            shows = shows || test(event);
        });
        if (shows)
            return playedScenario(game, {game.wager}, seed);
    }
    return std::nullopt;
}

std::optional<Scenario> stagedRound(const Game &game, const Sight &sight, const Staging &staging, const Job &job,
                                    double seconds)
{
    if (staging.spins.empty())
        return std::nullopt;
    // The finder's seed is for a round's first spin. Later ones draw, and are carried, what it does not know.
    if (game.bought.empty() && (game.mechanics.areWithin(searchedMechanics) || staging.spins.size() == 1)) {
        RoundRecord record{game.wager};
        for (const Stops &stops : staging.spins)
            record.forcedStops.emplace(std::ssize(record.forcedStops), stops);
        return playedScenario(game, record, staging.found.seed);
    }
    const auto isIt = [&](const RoundEvent &event) {
        if (const auto *began = std::get_if<FeatureBegan>(&event))
            return game.features[size_t(began->run.feature)].origin == sight.goal.feature;
        const auto *spun = std::get_if<ReelsSpun>(&event);
        return spun && spun->feature == sight.spinFeature && meets(game, spun->result, sight.goal);
    };
    return sight.draws.empty() ? roundShowing(game, isIt, job, seconds) : std::nullopt;
}

std::optional<Scenario> roundChoosing(const Game &game, const NamedChoices &choices, const std::optional<Stops> &stops,
                                      std::uint64_t seed, const Job &job)
{
    for (double nanos = 0; nanos < usualSearchSeconds * 1e9; ++seed) {
        Steering steering(game, choices, seed);
        nanos += steering.play(stops, job);
        if (steering.madeAll())
            return playedScenario(game, steering.record, seed);
    }
    return std::nullopt;
}

} // namespace rw
