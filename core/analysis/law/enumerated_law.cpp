#include "core/analysis/law/enumerated_law.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/engine/spin_engine.h"
#include "core/analysis/work/parallel.h"

#include <numeric>

namespace rw {
namespace {

/// An odometer over all the draws of a spin, however many it makes. Each turn leads the spin down another path.
class PathGuide final : public Draws
{
public:
    /// With a generator it takes a path at random each time.
    explicit PathGuide(Random *random = nullptr)
        : m_random(random)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        chance /= double(bound);
        return fork(bound);
    }

    int among(std::span<const std::uint64_t> weights) override
    {
        std::uint64_t skipped = fork(weights.size() - size_t(std::ranges::count(weights, 0U)));
        size_t index = 0;
        while (weights[index] == 0 || skipped-- > 0)
            ++index;
        chance *= double(weights[index]) / double(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
        return int(index);
    }

    /// The number of a way out of so many, whose chance the caller accounts for.
    std::uint64_t fork(std::uint64_t ways)
    {
        paths *= double(ways);
        if (m_random)
            return m_random->below(ways);
        if (m_depth == m_forks.size())
            m_forks.push_back({0, ways});
        return m_forks[m_depth++].first;
    }

    /// False after the last path.
    bool turn()
    {
        while (!m_forks.empty() && ++m_forks.back().first == m_forks.back().second)
            m_forks.pop_back();
        m_depth = 0;
        chance = paths = 1;
        return !m_forks.empty();
    }

    /// Of the path so far: its chance, and how many there would be if all forked like it.
    double chance = 1;
    double paths = 1;

private:
    Random *m_random;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_forks;
    size_t m_depth = 0;
};

/// For each stop that is drawn: the distinct things that it can be, with their chances.
using StopChoices = std::vector<std::vector<std::pair<Stop, double>>>;

StopChoices stopChoices(const SpinRules &spin)
{
    StopChoices all;
    for (const ReelRules &reel : spin.reels) {
        const double whole = toDouble(1 - spin.halfStop) / double(reel.totalWeight);
        std::map<int, std::pair<Stop, double>> distinct;
        for (int stop = 0; stop < reel.length(); ++stop) {
            if (reel.weights[size_t(stop)] > 0) {
                distinct.try_emplace(spin.independentCells ? reel.at(stop) : stop, Stop{stop}, 0)
                    .first->second.second += whole * double(reel.weights[size_t(stop)]);
            }
        }
        if (spin.halfStop != 0)
            distinct[-1] = {{0, true}, toDouble(spin.halfStop)};
        StopChoices::value_type choices;
        for (const auto &[key, choice] : distinct)
            choices.push_back(choice);
        all.insert(all.end(), spin.independentCells ? size_t(reel.rows) : 1, choices);
    }
    return all;
}

class Enumerator
{
public:
    Enumerator(const SpinEngine &engine, const StopChoices &choices, const Carry &carry, size_t combinations)
        : hits(combinations)
        , wins(combinations)
        , chances(combinations)
        , m_engine(engine)
        , m_choices(choices)
        , m_carry(carry)
        , m_lastSeen(combinations, -1)
    {
        m_play.areStopsGiven = true;
        m_play.stops.resize(choices.size());
    }

    /// Plays the guide's path, with the first stop given, and gives the modelled time.
    double play(size_t first, PathGuide &guide)
    {
        for (size_t dial = 0; dial < m_choices.size(); ++dial) {
            const auto &[stop, chance] = m_choices[dial][dial == 0 ? first : guide.fork(m_choices[dial].size())];
            m_play.stops[dial] = stop;
            guide.chance *= chance;
        }
        m_luck.guide = &guide;
        m_engine.play(m_after = m_carry, m_luck, m_play);
        return m_play.nanos + 90;
    }

    void note(double chance)
    {
        turns.add(turns.turnAt(m_play.starts, m_after.counter - m_carry.counter, m_after.stuck), m_play.win, chance);
        ++m_spins;
        for (const auto &[combination, amount] : m_play.payments) {
            hits[size_t(combination)] += chance;
            wins[size_t(combination)] += chance * double(amount);
            if (std::exchange(m_lastSeen[size_t(combination)], m_spins) != m_spins)
                chances[size_t(combination)] += chance;
        }
    }

    TurnCollector turns;
    std::vector<long double> hits;
    std::vector<long double> wins;
    std::vector<long double> chances;

private:
    const SpinEngine &m_engine;
    const StopChoices &m_choices;
    const Carry &m_carry;
    Luck m_luck;
    Carry m_after;
    SpinPlay m_play;
    std::int64_t m_spins = 0;
    std::vector<std::int64_t> m_lastSeen;
};

/// Knuth's estimate of the size of a tree, from paths at random.
double enumerationNanos(Enumerator trial, size_t firstStops, const Job &job)
{
    constexpr int paths = 100;
    Random random(0);
    PathGuide guide(&random);
    double nanos = 0;
    for (int path = 0; path < paths; ++path, guide.turn()) {
        job.throwIfCancelled();
        const double own = trial.play(random.below(firstStops), guide);
        nanos += own * guide.paths * double(firstStops) / paths;
    }
    return nanos;
}

SpinLaw lawFrom(const std::vector<Enumerator> &parts, StuckSets &stuckSets)
{
    const std::vector<double> none(parts[0].hits.size());
    SpinLaw law{.detail = LawDetail::Wins, .means = {.hits = none, .wins = none}, .chances = none};
    TurnCollector turns;
    for (const Enumerator &part : parts) {
        turns.add(part.turns);
        for (size_t index = 0; index < none.size(); ++index) {
            law.means.hits[index] += double(part.hits[index]);
            law.means.wins[index] += double(part.wins[index]);
            (*law.chances)[index] += double(part.chances[index]);
        }
    }
    law.turns = turns.turns(stuckSets, true);
    for (const Turn &turn : law.turns) {
        law.means.win += turn.win;
        for (const auto &[feature, times] : turn.starts)
            law.means.starts[feature] += turn.chance * double(times);
    }
    return law;
}

} // namespace

SpinLaw enumeratedLaw(const SpinRules &spin, const GameSymbols &symbols, const Carry &carry, StuckSets &stuckSets,
                      int threads, Budget &budget)
{
    constexpr double worthThreads = 2e7, aYear = 3e16;
    const StopChoices choices = stopChoices(spin);
    double stops = 1;
    for (const auto &dial : choices)
        stops *= double(dial.size());
    budget.expect(100 * stops);

    SpinRules withoutLevels = spin;
    if (withoutLevels.parts.meter)
        withoutLevels.parts.meter->times.clear();
    const std::unique_ptr<SpinEngine> engine = makeEngine(withoutLevels, symbols, budget.job());
    const Enumerator blank(*engine, choices, carry, size_t(Combinations(spin).size()));
    const double nanos = 1e5 + enumerationNanos(blank, choices[0].size(), budget.job());
    if (nanos > aYear)
        throw OutOfReach();
    budget.spend(nanos);

    std::vector<Enumerator> parts(nanos < worthThreads ? 1 : std::min<size_t>(choices[0].size(), 16), blank);
    runWorkers(threads, std::ssize(parts), [&](Tasks &tasks) {
        while (const std::optional<std::int64_t> task = tasks.take()) {
            Enumerator &own = parts[size_t(*task)];
            budget.report(double(*task) / double(parts.size()));
            // A tree can be far larger than it looked.
            Budget share(budget.job(), budget.isPatient() ? INFINITY : (4 * nanos + 1e8) / 1e9 / double(parts.size()),
                         budget.bytes() / parts.size());
            PathGuide guide;
            for (size_t first = size_t(*task), played = 0; first < choices[0].size(); first += parts.size()) {
                do {
                    share.spend(own.play(first, guide));
                    own.note(guide.chance);
                    if (++played % (1 << 16) == 0)
                        share.hold(own.turns.bytes());
                } while (guide.turn() && !tasks.isAbandoned());
            }
        }
    });
    return lawFrom(parts, stuckSets);
}

} // namespace rw
