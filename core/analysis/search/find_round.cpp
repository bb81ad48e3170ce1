#include "core/analysis/search/find_round.h"

#include "core/analysis/round/plain_rounds.h"
#include "core/analysis/search/lures.h"
#include "core/analysis/search/step_trial.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/pinned_round.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

/// Plays rounds in which each step that matters is the best of some tries, by simulated annealing.
class RoundSteering
{
public:
    RoundSteering(const Game &game, const RoundGoal &goal, const Job &job, double seconds)
        : m_game(game)
        , m_goal(goal)
        , m_job(job)
        , m_seconds(seconds)
    {
        if (goal.kind == RoundGoal::Kind::Cap && game.cap)
            m_goal = {.minWin = std::max(goal.minWin, *game.cap), .maxWin = goal.maxWin};
    }

    FoundRound run()
    {
        // A large win may lie in any feature, so each is tried in turn.
        std::vector<RoundGoal> routes{m_goal};
        for (int feature = 0; m_goal.kind == RoundGoal::Kind::AnyRound && feature < m_game.designedFeatures();
             ++feature) {
            if (m_goal.minWin > 0 && FeatureDistances(m_game, feature).from(-1) < FeatureDistances::unreachable)
                routes.push_back({RoundGoal::Kind::Feature, feature});
        }
        for (size_t level = 0; hasTime();) {
            m_effort = efforts[std::min(level, efforts.size() - 1)];
            if (isImpossible(routes.size() > 1))
                return {Found::Outcome::Impossible};
            for (const RoundGoal &route : routes) {
                if (const std::optional<RoundRecord> record = attempt(route))
                    return {Found::Outcome::Met, playOut(m_game, *record).progress};
            }
            // More effort would only overshoot a narrow range of wins.
            level = std::exchange(m_hasOvershot, false) ? level / 2 : level + 1;
        }
        return {};
    }

private:
    /// The tries at each step.
    static constexpr std::array efforts{1, 1, 4, 16, 64, 256, 256, 1024};
    /// From this one on, the search for single spins gives a start.
    static constexpr int hintedEffort = 256;
    static constexpr int mostSteps = 20'000, mostGentleSteps = 60;
    static constexpr double reached = INFINITY;

    bool hasTime() const { return m_nanos < m_seconds * 1e9; }

    /// Null where the search for single spins could only try at random.
    const Found *hint(int spin, const Goal &goal)
    {
        if (m_effort < hintedEffort || !m_game.spinOf(spin).mechanics().areWithin(searchedMechanics))
            return nullptr;
        const auto [entry, isNew] = m_hints.try_emplace({spin, goal.rule, goal.feature});
        if (Job brief; isNew)
            entry->second = findSpin(m_game, spin, goal, brief, std::min(m_seconds / 4, 0.5));
        return &entry->second;
    }

    bool isImpossible(bool hasFeatures)
    {
        if (m_goal.kind == RoundGoal::Kind::Cap
            || m_goal.minWin > std::min(m_goal.maxWin, m_game.cap.value_or(INT64_MAX))
            || FeatureDistances(m_game, m_goal.feature).from(-1) == FeatureDistances::unreachable)
            return true;
        if (m_goal.kind == RoundGoal::Kind::Row && m_goal.entry < 0) {
            const Found *row = hint(m_goal.feature, {.rule = m_goal.rule, .count = m_goal.count});
            return row && row->outcome == Found::Outcome::Impossible;
        }
        const Found *top = m_goal.kind == RoundGoal::Kind::AnyRound && !hasFeatures ? hint(-1, {.top = true}) : nullptr;
        return top && top->outcome == Found::Outcome::Met && top->certain && top->result.win < m_goal.minWin;
    }

    /// A round that shows `sight`, and then wins enough.
    std::optional<RoundRecord> attempt(const RoundGoal &sight)
    {
        const FeatureDistances distances(m_game, sight.feature);
        RoundRecord record{m_game.wager};
        RoundState state;
        bool isSeen = sight.kind == RoundGoal::Kind::AnyRound;
        m_lastSpins.clear();
        m_steered = 0;
        for (int steps = 0; !state.finished(); ++steps) {
            const bool isMet = isSeen && state.win >= m_goal.minWin;
            if (steps == mostSteps
                || (!isMet && (!hasTime() || (m_effort < hintedEffort && m_steered > mostGentleSteps))))
                return std::nullopt;
            const StepTrials trials(m_game, state, m_random);
            StepTrial step = charged(trials.fair());
            if (!isMet && m_effort > 1 && trials.canVary(step))
                step = isSeen ? towardsWin(trials, state, step) : towardsSight(trials, state, step, sight, distances);
            isSeen = isSeen || isShownBy(sight, m_game, step.event, step.after);
            record.draws.insert(record.draws.end(), step.draws.begin(), step.draws.end());
            if (step.input.stops)
                record.forcedStops.emplace(std::ssize(record.forcedStops), *step.input.stops);
            if (state.awaitsChoice())
                record.choices.push_back(step.input.choice);
            state = std::move(step.after);
        }
        m_hasOvershot = m_hasOvershot || (isSeen && state.win > m_goal.maxWin);
        return isSeen && state.win >= m_goal.minWin && state.win <= m_goal.maxWin ? std::optional(record)
                                                                                  : std::nullopt;
    }

    StepTrial charged(StepTrial trial)
    {
        m_job.throwIfCancelled();
        m_nanos += 1000 + 1.5 * plainNanos(m_game, trial.event);
        return trial;
    }

    using Scoring = std::function<double(const StepTrial &)>;

    /// From the best of `starts`.
    StepTrial best(const StepTrials &trials, const std::vector<StepTrial> &starts, const Scoring &scoreOf)
    {
        constexpr double hottest = 0.4, coldest = 0.05;
        ++m_steered;
        StepTrial current = *std::ranges::max_element(starts, {}, scoreOf), found = current;
        double score = scoreOf(current), highest = score;
        for (int tried = 1; tried < m_effort && highest < reached && hasTime(); ++tried) {
            StepTrial next = charged(trials.varied(current));
            const double nextScore = scoreOf(next), heat = hottest + (coldest - hottest) * tried / m_effort;
            if (std::ldexp(double(m_random.next()), -64) >= std::exp((nextScore - score) / heat))
                continue;
            current = std::move(next);
            score = nextScore;
            if (score > highest) {
                highest = score;
                found = current;
            }
        }
        return found;
    }

    /// How near the step came to starting a feature that is wanted.
    double nearnessToStart(const StepTrial &trial, const std::function<bool(int)> &isWanted) const
    {
        const auto *spun = std::get_if<ReelsSpun>(&trial.event);
        if (!spun)
            return 0;
        const SpinRules &spin = spun->rules(m_game);
        double nearest = -20;
        for (const PayRule &rule : spin.rules) {
            if (rule.feature >= 0 && !rule.times.empty() && isWanted(rule.feature))
                nearest = std::max(nearest, nearnessToRow(spin, spun->result, rule, rule.times.front().count));
        }
        const bool isMetered =
            spin.parts.meter && spin.parts.meter->feature >= 0 && isWanted(spin.parts.meter->feature);
        return nearest + (isMetered ? double(spun->result.counter) : 0);
    }

    /// For a step in the sight's own spin or bonus.
    double nearnessToSight(const StepTrial &trial, const RoundGoal &sight) const
    {
        if (const auto *stepped = std::get_if<BonusStepped>(&trial.event)) {
            const auto *hold = std::any_cast<HoldStep>(&stepped->step.shown);
            return hold ? double(hold->landed.size()) : 0;
        }
        if (sight.kind == RoundGoal::Kind::Retrigger)
            return nearnessToStart(trial, [&](int feature) { return feature == sight.feature; });
        const auto &spun = std::get<ReelsSpun>(trial.event);
        const SpinRules &spin = spun.rules(m_game);
        const auto rule = std::ranges::find(spin.rules, sight.rule, &PayRule::index);
        if (rule == spin.rules.end() || (spin.hasOwnRules ? spun.result.variant : -1) != sight.entry)
            return -1000;
        return nearnessToRow(spin, spun.result, *rule, sight.count);
    }

    StepTrial towardsSight(const StepTrials &trials, const RoundState &state, const StepTrial &fair,
                           const RoundGoal &sight, const FeatureDistances &distances)
    {
        const int feature = state.runs.empty() ? -1 : state.runs.back().feature, here = distances.from(feature);
        if (here == FeatureDistances::unreachable || distances.ahead(state) < here)
            return fair;
        const auto isNearer = [&](int next) { return distances.from(next) < here; };
        std::vector<Goal> goals;
        for (const int next : featuresNamedBy(m_game, feature)) {
            if (isNearer(next) || (here == 0 && next == feature && sight.kind == RoundGoal::Kind::Retrigger))
                goals.push_back({.feature = next});
        }
        if (here == 0 && sight.kind == RoundGoal::Kind::Row)
            goals.push_back({.rule = sight.rule, .count = sight.count});
        std::vector<StepTrial> starts{fair};
        for (const Goal &goal : goals) {
            if (const Found *found = fair.input.stops ? hint(feature, goal) : nullptr;
                found && found->outcome == Found::Outcome::Met)
                starts.push_back(trials.given(found->result.stops));
        }
        return best(trials, starts, [&](const StepTrial &trial) {
            if (here > 0)
                return distances.ahead(trial.after) < here ? reached : nearnessToStart(trial, isNearer);
            return isShownBy(sight, m_game, trial.event, trial.after) ? reached : nearnessToSight(trial, sight);
        });
    }

    /// What the step wins, or lays by for the end of its bonus.
    double promiseOf(const StepTrial &trial, const RoundState &before)
    {
        const auto *stepped = std::get_if<BonusStepped>(&trial.event);
        if (const auto *hold = stepped ? std::any_cast<HoldStep>(&stepped->step.shown) : nullptr) {
            const auto &rules = static_cast<const HoldRules &>(*m_game.features[size_t(stepped->feature)].bonus());
            double promise = 0;
            for (const HeldCell &coin : hold->landed)
                promise += double(coin.value) + double(rules.fullPrize) / rules.cells;
            return promise;
        }
        RoundState later = trial.after;
        Random sameLuck(1);
        for (int steps = 0; later.bonus && steps < mostGentleSteps; ++steps)
            later = charged(StepTrials(m_game, later, sameLuck).fair()).after;
        return double(later.win - before.win);
    }

    StepTrial towardsWin(const StepTrials &trials, const RoundState &state, const StepTrial &fair)
    {
        const int feature = state.runs.empty() ? -1 : state.runs.back().feature;
        const bool reusesSpins = fair.input.stops && m_effort >= hintedEffort;
        std::vector<StepTrial> starts{fair};
        if (const Found *top = reusesSpins ? hint(feature, {.top = true}) : nullptr;
            top && top->outcome == Found::Outcome::Met)
            starts.push_back(trials.given(top->result.stops));
        if (const auto last = m_lastSpins.find(feature); reusesSpins && last != m_lastSpins.end())
            starts.push_back(trials.given(*last->second.input.stops, last->second.entries));
        StepTrial found = best(trials, starts, [&](const StepTrial &trial) {
            if (trial.after.win >= m_goal.minWin)
                return trial.after.win > m_goal.maxWin ? -1000 : reached;
            const double size = std::log1p(promiseOf(trial, state) / double(m_game.stake));
            // A free spin that would be the last is worth more if it keeps the round going.
            if (feature < 0 || hasPlaysAhead(trial.after))
                return size;
            return size - 20 + 3 * nearnessToStart(trial, [](int) { return true; });
        });
        if (reusesSpins)
            m_lastSpins.insert_or_assign(feature, found);
        return found;
    }

    const Game &m_game;
    RoundGoal m_goal;
    const Job &m_job;
    double m_seconds;
    double m_nanos = 0;
    int m_effort = 1;
    bool m_hasOvershot = false;
    Random m_random{1};
    /// By spin, rule and feature.
    std::map<std::array<int, 3>, Found> m_hints;

    /// These are of the attempt in hand.
    int m_steered = 0;
    std::map<int, StepTrial> m_lastSpins;
};

} // namespace

FoundRound findRound(const Game &game, const RoundGoal &goal, const Job &job, double seconds)
{
    // Whoever asks for 100× would rather see 130× than the top win.
    if (goal.kind != RoundGoal::Kind::Cap && goal.minWin > 0 && goal.minWin < goal.maxWin / 2) {
        RoundGoal modest = goal;
        modest.maxWin = 2 * goal.minWin;
        const double share = std::min(seconds / 8, 0.5);
        if (FoundRound found = RoundSteering(game, modest, job, share).run(); found.outcome != Found::Outcome::GaveUp)
            return found;
        seconds -= share;
    }
    return RoundSteering(game, goal, job, seconds).run();
}

} // namespace rw
