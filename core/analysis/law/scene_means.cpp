#include "core/analysis/law/scene_laws.h"
#include "core/analysis/law/window_tally.h"

namespace rw {
namespace {

template <typename Number>
void addMeanWin(PlayMeans<Number> &means, const SceneSubject &subject, int index, const Rational &exact,
                const Number &chance)
{
    const Combination &combination = subject.compiled.combinations[index];
    const Money amount = roundedWin(exact);
    if (amount == 0 && combination.times == 0)
        return;
    means.hits[size_t(index)] += chance;
    means.wins[size_t(index)] += chance * Number(amount);
    if (combination.times > 0)
        means.starts[combination.feature()] += chance * Number(combination.times);
}

/// Walks lines or ways across a scene, together with the tally of what multiplies them.
template <typename Number>
class StrandWalk
{
public:
    /// The weight of the columns that give one code and are of one kind.
    struct Reach {
        size_t code = 0;
        std::uint32_t kind = 0;
        Number weight;
        bool operator==(const Reach &) const = default;
    };
    using Reaches = std::vector<Reach>;

    StrandWalk(const SceneSubject &subject, const ReelScene<Number> &scene, const WindowTally &tally,
               const Automaton &automaton, Budget &budget)
        : m_subject(subject)
        , m_scene(scene)
        , m_tally(tally)
        , m_automaton(automaton)
        , m_budget(budget)
    {
        for (size_t reel = 0; reel < scene.reels.size(); ++reel)
            m_settled.push_back(zeros(automaton.awards.size() * tally.statesAt(reel + 1)));
    }

    Reaches reaches(size_t reel, const Reading &reading) const
    {
        const SpinRules &spin = m_subject.compiled.spin;
        const Automaton::Layer &layer = m_automaton.layers[reel];
        const ScatterTable::Layer &kinds = m_tally.layers()[reel];
        m_budget.spend((20 + nanosPerTerm<Number>)*double(kinds.kindOfColumn.size()));
        std::vector<Number> weights = zeros(layer.codes.size() * kinds.kinds);
        for (size_t column = 0; column < kinds.kindOfColumn.size(); ++column) {
            const Code code = reading.of(expandedCells(spin, reel, m_scene.reels[reel][column]), spin.reels[reel].rows);
            weights[layer.indexOf(code) * kinds.kinds + kinds.kindOfColumn[column]] += m_scene.weights[reel][column];
        }
        Reaches found;
        for (size_t at = 0; at < weights.size(); ++at) {
            if (weights[at] != 0)
                found.push_back({at / kinds.kinds, std::uint32_t(at % kinds.kinds), weights[at]});
        }
        return found;
    }

    void walk(const std::vector<const Reaches *> &byReel, int copies)
    {
        std::vector<Number> alive{m_scene.weight * Number(copies)};
        for (size_t reel = 0; reel < byReel.size(); ++reel) {
            const size_t from = m_tally.statesAt(reel), to = m_tally.statesAt(reel + 1);
            std::vector<Number> following =
                zeros(reel + 1 < byReel.size() ? m_automaton.layers[reel + 1].stateCount() * to : 0);
            for (size_t at = 0; at < alive.size(); ++at) {
                if (alive[at] != 0)
                    follow(reel, at / from, ScatterState(at % from), alive[at], *byReel[reel], following);
            }
            alive = std::move(following);
        }
    }

    void addTo(PlayMeans<Number> &means)
    {
        std::vector<Number> settled = std::move(m_settled[0]);
        for (size_t reel = 1; reel < m_settled.size(); ++reel) {
            settled = m_tally.crossed(settled, reel, m_scene, m_budget);
            for (size_t at = 0; at < settled.size(); ++at)
                settled[at] += m_settled[reel][at];
        }
        for (ScatterState end = 0; end < m_tally.ends(); ++end) {
            m_budget.spend(500 + 400 * double(m_automaton.awards.size()));
            const Rational factor = m_tally.factor(end);
            const auto thrown = numberFrom<Number>(m_tally.thrownChance(end));
            for (size_t index = 0; thrown != 0 && index < m_automaton.awards.size(); ++index) {
                if (const Number &weight = settled[index * m_tally.ends() + end]; weight != 0) {
                    const Award &award = m_automaton.awards[index];
                    addMeanWin<Number>(means, m_subject, award.combination,
                                       exactPayOf(m_subject.compiled, award, factor), weight * thrown);
                }
            }
        }
    }

private:
    std::vector<Number> zeros(size_t count) const
    {
        m_budget.hold(count * 16 * sizeof(Number));
        m_budget.spend(nanosPerTerm<Number> / 3 * double(count));
        return std::vector<Number>(count);
    }

    void follow(size_t reel, size_t state, ScatterState counted, const Number &weight, const Reaches &reaches,
                std::vector<Number> &following)
    {
        m_budget.spend(1.5 * nanosPerTerm<Number> * double(reaches.size()));
        const size_t to = m_tally.statesAt(reel + 1);
        for (const Reach &reach : reaches) {
            const Automaton::Step &step = m_automaton.layers[reel].step(state, reach.code);
            const ScatterState after = m_tally.layers()[reel].after(counted, reach.kind);
            if (step.next != Automaton::none)
                following[size_t(step.next) * to + after] += weight * reach.weight;
            for (const int award : step.awards) {
                if (award != Automaton::none)
                    m_settled[reel][size_t(award) * to + after] += weight * reach.weight;
            }
        }
    }

    const SceneSubject &m_subject;
    const ReelScene<Number> &m_scene;
    const WindowTally &m_tally;
    const Automaton &m_automaton;
    Budget &m_budget;
    /// By reel, then by award and the tally's state after that reel: the weight of the wins that it settled.
    std::vector<std::vector<Number>> m_settled;
};

/// Rows with the same odds are one, so lines that differ only in those are walked once.
template <typename Number>
void walkEveryLine(StrandWalk<Number> &walk, const SpinRules &spin)
{
    using Reaches = typename StrandWalk<Number>::Reaches;
    Reading reading = lineReading(spin, 0);
    std::vector<std::vector<Reaches>> rows(spin.reels.size());
    std::vector<std::vector<size_t>> firstAlike(rows.size());
    for (size_t reel = 0; reel < rows.size(); ++reel) {
        for (reading.row = 0; reading.row < spin.reels[reel].rows; ++reading.row) {
            const Reaches &own = rows[reel].emplace_back(walk.reaches(reel, reading));
            firstAlike[reel].push_back(size_t(std::ranges::find(rows[reel], own) - rows[reel].begin()));
        }
    }
    std::map<std::vector<const Reaches *>, int> copies;
    std::vector<const Reaches *> byReel(rows.size());
    for (const Line &line : spin.lines) {
        for (size_t reel = 0; reel < rows.size(); ++reel)
            byReel[reel] = &rows[reel][firstAlike[reel][size_t(line[reel])]];
        ++copies[byReel];
    }
    for (const auto &[reaches, count] : copies)
        walk.walk(reaches, count);
}

template <typename Number>
void addStrandMeans(PlayMeans<Number> &means, const SceneSubject &subject, const ReelScene<Number> &scene,
                    Budget &budget)
{
    const std::vector<WaysAutomaton> allWays = waysOver(subject.compiled, scene.reels, budget);
    if (!subject.compiled.lines && allWays.empty())
        return;
    const WindowTally tally(subject, {.boosts = true}, scene.reels, budget);
    if (subject.compiled.lines) {
        StrandWalk<Number> walk(subject, scene, tally, *subject.compiled.lines, budget);
        walkEveryLine(walk, subject.compiled.spin);
        walk.addTo(means);
    }
    for (const WaysAutomaton &ways : allWays) {
        StrandWalk<Number> walk(subject, scene, tally, ways.automaton, budget);
        std::vector<typename StrandWalk<Number>::Reaches> reaches(scene.reels.size());
        std::vector<const typename StrandWalk<Number>::Reaches *> byReel;
        for (size_t reel = 0; reel < reaches.size(); ++reel)
            byReel.push_back(&(reaches[reel] = walk.reaches(reel, ways.reading)));
        walk.walk(byReel, 1);
        walk.addTo(means);
    }
}

template <typename Number>
void addCountedMeans(PlayMeans<Number> &means, const SceneSubject &subject, const ReelScene<Number> &scene,
                     Budget &budget)
{
    for (const int position : countingRules(subject.compiled.spin)) {
        const bool isBoosted = subject.compiled.spin.rules[size_t(position)].boosted;
        const WindowTally tally(subject, {{position}, isBoosted}, scene.reels, budget);
        const std::vector<Number> chances = tally.chances(scene, budget);
        for (ScatterState end = 0; end < tally.ends(); ++end) {
            budget.spend(500);
            if (const int index = tally.combination(end, 0); index >= 0 && chances[end] != 0)
                addMeanWin(means, subject, index, tally.pay(end, 0) * (isBoosted ? tally.factor(end) : 1),
                           chances[end]);
        }
    }
}

} // namespace

template <typename Number>
PlayMeans<Number> sceneMeans(const SceneSubject &subject, Budget &budget)
{
    PlayMeans<Number> means;
    means.wins = means.hits = std::vector<Number>(size_t(subject.compiled.combinations.size()));
    forEachScene<Number>(subject, budget, [&](const ReelScene<Number> &scene) {
        addStrandMeans(means, subject, scene, budget);
        addCountedMeans(means, subject, scene, budget);
    });
    for (const Number &win : means.wins)
        means.win += win;
    return means;
}

template PlayMeans<double> sceneMeans(const SceneSubject &, Budget &);
template PlayMeans<Rational> sceneMeans(const SceneSubject &, Budget &);

} // namespace rw
