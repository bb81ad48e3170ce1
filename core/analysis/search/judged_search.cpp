#include "core/analysis/judges/finder.h"
#include "core/analysis/search/searchers.h"

#include <bit>
#include <numeric>
#include <utility>

namespace rw {
namespace {

class Judging
{
public:
    Judging(const Quest &quest, double seconds, Job &job)
        : m_quest(quest)
        , m_job(job)
        , m_combinations(quest.spin)
        , m_judge(makeJudge(quest.spin, Detail::Itemised, job, std::max(seconds / 8, 0.05)))
        , m_nanos(seconds * 1e9)
    {
        for (const ReelRules &reel : quest.spin.reels) {
            std::vector<Stop> possible;
            for (int stop = 0; stop < reel.length(); ++stop) {
                if (reel.weights[size_t(stop)] > 0)
                    possible.push_back({stop});
            }
            if (quest.spin.halfStop != 0)
                possible.push_back({possible.front().index, true});
            m_options.insert(m_options.end(), quest.spin.independentCells ? size_t(reel.rows) : 1, possible);
        }
        for (int index = m_combinations.size() - 1; index >= 0; --index) {
            const Combination &row = m_combinations[index];
            if (quest.goal.rule >= 0 ? quest.isWanted(row) : row.rule->feature == quest.goal.feature && row.times > 0)
                m_lure = &row;
        }
    }

    Sighting run(const std::optional<Stops> &toBeat)
    {
        if (toBeat) {
            m_stops = *toBeat;
            tryStops();
            m_stops.clear();
        }
        double cycle = 1;
        for (const std::vector<Stop> &possible : m_options) {
            cycle *= double(possible.size());
            m_stops.push_back(possible.front());
        }
        m_best.exhaustive = cycle * m_judge->nanosPerWindow() <= m_nanos && cycle * usualNanos() <= m_nanos;
        if (m_best.exhaustive)
            walk(0);
        if (!m_best.exhaustive)
            anneal();
        return m_best;
    }

private:
    static constexpr double nanosPerTry = 40, nanosPerStep = 25;
    static constexpr int rememberedBits = 16;

    /// Nothing beats a win over the limit.
    bool isDone() const { return m_best.meetsGoal && (!m_quest.goal.top || std::get<Money>(m_bestRank) >= overLimit); }

    /// What a try takes on average, from a few.
    double usualNanos()
    {
        constexpr int mostSamples = 16;
        Random random(2);
        Stops stops = m_stops;
        double total = 0;
        int samples = 0;
        for (; samples == 0 || (samples < mostSamples && total < m_nanos / 8); ++samples) {
            for (size_t place = 0; place < stops.size(); ++place)
                stops[place] = m_options[place][random.below(m_options[place].size())];
            m_judge->judge(stops, m_verdict);
            total += nanosPerTry + m_judge->nanosOf(m_verdict);
        }
        return total / samples;
    }

    /// How far the landed window is from showing the wanted row, in cells.
    double distanceToLure()
    {
        const SpinRules &spin = m_quest.spin;
        m_spent += (m_lure->rule->kind == RuleKind::Cluster ? 50 : 8) * cellCount(spin) + 40 * spin.reelCount();
        const Window window = landedWindow(spin, m_stops);
        const PayRule &rule = *m_lure->rule;
        std::int64_t shown = 0;
        if (rule.kind == RuleKind::Cluster) {
            const PayRule any{.kind = rule.kind, .matches = rule.matches, .pays = {{1, 0}}};
            for (const Win &group : clusterWins(spin, any, expandedWindow(spin, window)))
                shown = std::max<std::int64_t>(shown, std::ssize(group.cells));
            return double(std::abs(shown - m_lure->count));
        }
        for (int reel = 0; reel < spin.reelCount(); ++reel) {
            const auto fitting = std::ranges::count_if(window[size_t(reel)],
                                                       [&](SymbolIndex cell) { return rule.matchAt(reel).fits(cell); });
            shown += rule.traits().countsReels ? std::min<std::int64_t>(fitting, 1) : fitting;
        }
        return double(std::abs(shown - m_lure->count));
    }

    /// Higher is nearer to the goal.
    double tryStops()
    {
        m_job.throwIfCancelled();
        if (++m_tried % 256 == 0)
            m_job.setProgress(std::min(m_spent / m_nanos, 1.0));
        m_judge->judge(m_stops, m_verdict);
        m_spent += nanosPerTry + m_judge->nanosOf(m_verdict);
        const Goal &goal = m_quest.goal;
        const bool qualifies =
            m_quest.allows(m_verdict.starts)
            && (goal.rule < 0
                || std::ranges::any_of(
                    m_verdict.payments,
                    [&](const Payment &payment) { return m_quest.isWanted(m_combinations[payment.combination]); }));
        const double size = std::log1p(double(m_verdict.win));
        const double score = goal.losing ? -size - double(m_verdict.starts.size())
                             : qualifies ? size
                                         : -1 - (m_lure && !m_best.exhaustive ? distanceToLure() : 0);
        const bool met = qualifies && m_verdict.win >= goal.minWin && !(goal.losing && m_verdict.win > 0);
        if (const std::tuple rank(met, score, m_verdict.win); m_best.stops.empty() || rank > m_bestRank) {
            m_bestRank = rank;
            m_best.stops = m_stops;
            m_best.meetsGoal = met;
        }
        return score;
    }

    /// Annealing keeps coming back to the same stops, most of all near the dearest spins.
    double scoreOfStops()
    {
        std::uint64_t mark = 1;
        for (const Stop &stop : m_stops)
            mark = (std::rotl(mark, 26) ^ std::uint64_t(2 * stop.index + stop.half)) * 0x9E3779B97F4A7C15;
        m_spent += nanosPerStep + 2 * double(m_stops.size());
        auto &[known, score] = m_scores[mark >> (64 - rememberedBits)];
        if (std::exchange(known, mark) != mark)
            score = tryStops();
        return score;
    }

    void walk(size_t place)
    {
        if (place == m_stops.size()) {
            tryStops();
            return;
        }
        for (auto stop = m_options[place].begin(); stop != m_options[place].end() && !isDone(); ++stop) {
            // A few spins may be far dearer than those that were sampled.
            if (m_spent > 1.5 * m_nanos) {
                m_best.exhaustive = false;
                return;
            }
            m_stops[place] = *stop;
            walk(place + 1);
        }
    }

    void anneal()
    {
        constexpr int stepsARun = 20'000;
        constexpr double hottest = 0.9, coldest = 0.1;
        m_scores.resize(size_t(1) << rememberedBits);
        Random random(1);
        const auto shake = [&](size_t place) {
            m_stops[place] = m_options[place][random.below(m_options[place].size())];
        };
        double score = 0;
        for (std::int64_t step = 0; (step == 0 || m_spent < m_nanos) && !isDone(); ++step) {
            if (step % stepsARun == 0) {
                m_job.throwIfCancelled();
                for (size_t place = 0; place < m_stops.size(); ++place)
                    shake(place);
                score = scoreOfStops();
            }
            const size_t place = random.below(m_stops.size());
            const Stop before = m_stops[place];
            shake(place);
            const double heat = hottest + (coldest - hottest) * double(step % stepsARun) / stepsARun;
            const double next = scoreOfStops();
            if (std::ldexp(double(random.next()), -64) < std::exp((next - score) / heat))
                score = next;
            else
                m_stops[place] = before;
        }
    }

    const Quest &m_quest;
    Job &m_job;
    Combinations m_combinations;
    std::unique_ptr<Judge> m_judge;
    /// The modelled time that is allowed.
    double m_nanos;
    /// By place in the stops.
    std::vector<std::vector<Stop>> m_options;
    /// The shortest row that would meet the goal's rule or feature.
    const Combination *m_lure = nullptr;

    Stops m_stops;
    Verdict m_verdict;
    std::int64_t m_tried = 0;
    double m_spent = 0;
    /// The latest scores, under a hash of their stops.
    std::vector<std::pair<std::uint64_t, double>> m_scores;
    Sighting m_best;
    std::tuple<bool, double, Money> m_bestRank;
};

} // namespace

Sighting searchByJudging(const Quest &quest, double seconds, const std::optional<Stops> &toBeat, Job &job)
{
    return Judging(quest, seconds, job).run(toBeat);
}

} // namespace rw
