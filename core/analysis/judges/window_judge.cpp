#include "core/analysis/compiled/tumbles.h"
#include "core/analysis/judges/finder.h"

namespace rw {
namespace {

class WindowJudge final : public Judge
{
public:
    WindowJudge(const SpinRules &spin, Budget &budget)
        : m_spin(spin)
        , m_combinations(spin)
        , m_expands(hasExpandingWilds(spin))
        , m_plainPays(m_combinations.pays(1))
        , m_tumbling(scatterFinder(spin, m_combinations, true))
        , m_lastScatters(scatterFinder(spin, m_combinations, false))
    {
        m_finders.push_back(lineFinder(spin, m_combinations, budget));
        m_finders.push_back(waysFinder(spin, m_combinations));
        m_finders.push_back(clusterFinder(spin, m_combinations));
        std::erase(m_finders, nullptr);
        for (size_t level = 0; level < std::min<size_t>(spin.cascadeMultipliers.size(), limits::refills + 1); ++level) {
            budget.spend(100.0 * m_combinations.size());
            m_cascadePays.push_back(m_combinations.pays(spin.cascadeMultipliers[level]));
        }
        for (const ReelRules &reel : spin.reels) {
            std::vector<ReelLanding> &landings = m_landings.emplace_back();
            for (int stop = 0; stop < reel.length(); ++stop)
                landings.push_back({landedColumn(reel, stop), landedTop(reel, stop)});
        }
    }

    void judge(std::span<const Stop> stops, Verdict &verdict) const override
    {
        verdict.reset(0);
        Grid grid;
        Tops tops;
        land(stops, grid, tops);
        for (size_t refills = 0;; ++refills, ++verdict.windows) {
            WindowFindings findings{
                verdict, m_spin.cascades() ? m_cascadePays[std::min(refills, m_cascadePays.size() - 1)] : m_plainPays};
            findWins(grid, findings);
            if (!m_spin.cascades() || !findings.anyWin || refills == limits::refills)
                break;
            for (int reel = 0; reel < m_spin.reelCount(); ++reel) {
                if (findings.winning[reel] == 0)
                    continue;
                refill(m_spin.reels[reel], findings.winning[reel], grid[reel], tops[reel]);
                findings.charge(15 + 3 * m_spin.reels[reel].rows);
            }
        }
        if (m_lastScatters) {
            WindowFindings findings{verdict, m_plainPays};
            m_lastScatters->find(grid, findings);
        }
    }

    void judgeBatch(const StopBatch &batch, BatchVerdict &verdicts) const override
    {
        judgeOneByOne(*this, m_spin, batch, verdicts);
    }

    double nanosPerWindow() const override
    {
        double nanos = 20 + (m_spin.independentCells ? 3.0 * cellCount(m_spin) : 3.0 * m_spin.reelCount());
        for (const std::unique_ptr<Finder> &finder : m_finders)
            nanos += finder->nanosPerWindow();
        for (const Finder *finder : {m_tumbling.get(), m_lastScatters.get()})
            nanos += finder ? finder->nanosPerWindow() : 0;
        return nanos;
    }

private:
    /// By reel: the strip position that last came in.
    using Tops = std::array<int, limits::reels>;

    struct ReelLanding {
        Column column;
        int top = 0;
    };

    void land(std::span<const Stop> stops, Grid &grid, Tops &tops) const
    {
        const Stop *stop = stops.data();
        for (int reel = 0; reel < m_spin.reelCount(); ++reel) {
            if (m_spin.independentCells) {
                for (int row = 0; row < m_spin.reels[reel].rows; ++row)
                    grid[reel][row] = m_spin.reels[reel].symbols[stop++->index];
                continue;
            }
            grid[reel] = m_landings[reel][stop->index].column;
            tops[reel] = m_landings[reel][stop->index].top;
            if (stop++->half)
                grid[reel].fill(emptyCell);
        }
    }

    /// Scatters come last: the more reels the others have read, the fewer they need to rule out.
    void findWins(const Grid &grid, WindowFindings &findings) const
    {
        Grid expanded;
        for (int reel = 0; m_expands && reel < m_spin.reelCount(); ++reel) {
            expanded[reel] = grid[reel];
            expandWilds(m_spin, expanded[reel], m_spin.reels[reel].rows);
        }
        for (const std::unique_ptr<Finder> &finder : m_finders)
            finder->find(m_expands ? expanded : grid, findings);
        if (m_tumbling)
            m_tumbling->find(grid, findings);
    }

    const SpinRules &m_spin;
    Combinations m_combinations;
    bool m_expands;
    std::vector<ExactPay> m_plainPays;
    std::vector<std::vector<ExactPay>> m_cascadePays;
    std::vector<std::unique_ptr<Finder>> m_finders;
    std::unique_ptr<Finder> m_tumbling;
    std::unique_ptr<Finder> m_lastScatters;
    /// By reel and stop.
    std::vector<std::vector<ReelLanding>> m_landings;
};

} // namespace

std::unique_ptr<Judge> makeWindowJudge(const SpinRules &spin, Budget &budget)
{
    if (!spin.mechanics().areWithin(formatOneSpin) || !factorsMayStopGrowing(spin))
        throw OutOfReach();
    return std::make_unique<WindowJudge>(spin, budget);
}

} // namespace rw
