#include "core/rules/counting.h"
#include "core/rules/evaluator.h"

#include <algorithm>

namespace rw {
namespace {

class LandingJudge
{
public:
    LandingJudge(const SpinRules &spin, Landing landing, const Carried &carried, Modifying &modifying)
        : m_spin(spin)
        , m_meter(spin.parts.meter)
        , m_modifying(modifying)
        , m_tops(landing.tops)
        , m_result{.stops = std::move(landing.stops), .stuck = landing.stuck, .counter = carried.counter}
    {
        if (carried.special && std::ranges::count(spin.rules, RuleKind::Special, &PayRule::kind) > 0)
            m_result.special = spin.indexOf(*carried.special);
        m_result.windows.emplace_back().window = std::move(landing.window);
    }

    SpinResult run()
    {
        const std::int64_t counterBefore = m_result.counter;
        while (judgeWindow())
            refill();
        JudgedWindow &last = m_result.windows.back();
        const size_t cascading = last.wins.size();
        addWins(last.window, last.window, false, last.wins);
        if (std::ranges::any_of(m_result.windows, [](const JudgedWindow &judged) { return !judged.wins.empty(); }))
            addBoosts(BoostOn::Last, last.window, m_result.lastBoosts);
        for (JudgedWindow &judged : m_result.windows)
            pay(judged, &judged == &last ? cascading : judged.wins.size());
        if (m_meter)
            advanceMeter(counterBefore, last.window);
        return std::move(m_result);
    }

private:
    /// The wins of one rule, unless it competes for lines.
    std::vector<Win> winsOf(const PayRule &rule, const Window &window) const
    {
        switch (rule.kind) {
        case RuleKind::Pattern:
        case RuleKind::Run:
            break;
        case RuleKind::Ways:
            return waysWins(m_spin, rule, window);
        case RuleKind::Cluster:
            return clusterWins(m_spin, rule, window);
        case RuleKind::Scatter:
            return scatterWins(rule, window, m_result.stuck);
        case RuleKind::Special:
            return specialWins(m_spin, rule, window, m_result.special);
        case RuleKind::Collect:
            return collectWins(m_spin, rule, window);
        }
        return {};
    }

    /// Of the rules that are judged on every window, or of the others.
    void addWins(const Window &landed, const Window &expanded, bool cascading, std::vector<Win> &wins) const
    {
        for (const PayRule &rule : m_spin.rules) {
            if (rule.cascades() == cascading)
                std::ranges::move(winsOf(rule, rule.traits().takesWilds ? expanded : landed), std::back_inserter(wins));
        }
    }

    /// Finds the wins of the newest window, and says whether another follows.
    bool judgeWindow()
    {
        const size_t refills = m_result.windows.size() - 1;
        JudgedWindow &judged = m_result.windows.back();
        judged.counter = m_result.counter;
        if (m_spin.cascades())
            judged.multiplier = m_spin.cascadeMultipliers[std::min(refills, m_spin.cascadeMultipliers.size() - 1)];
        const bool expands = std::ranges::any_of(m_spin.symbols, &SymbolRules::expands);
        const Window filled = expands ? expandedWindow(m_spin, judged.window) : Window();
        const Window &expanded = expands ? filled : judged.window;
        judged.wins = lineWins(m_spin, expanded);
        addWins(judged.window, expanded, true, judged.wins);

        CellSet winning;
        for (const Win &win : judged.wins) {
            if (traitsOf(win.kind).takesWilds || win.times > 0 || win.exact * judged.multiplier * 2 >= 1)
                std::ranges::for_each(win.cells, [&](Cell cell) { winning.add(cell); });
        }
        m_result.counter += m_meter && m_meter->counts == MeterCounts::Wins && !winning.isEmpty();
        if (m_spin.cascades() && refills < limits::refills)
            judged.removed = winning.cells();
        return !judged.removed.empty();
    }

    void refill()
    {
        Window window = m_result.windows.back().window;
        for (const Cell cell : m_result.windows.back().removed) {
            // Cells are in reel order, top first, so those still to go have not moved.
            std::vector<SymbolIndex> &cells = window[cell.reel];
            cells.erase(cells.begin() + cell.row);
            cells.insert(cells.begin(),
                         m_modifying.incoming(m_spin.reels[cell.reel].at(--m_tops[cell.reel]), cell.reel));
        }
        m_result.windows.emplace_back().window = std::move(window);
    }

    void addBoosts(BoostOn on, const Window &window, std::vector<Boosting> &found) const
    {
        for (int index = 0; index < std::ssize(m_spin.parts.boosts); ++index) {
            const BoostRules &boost = m_spin.parts.boosts[size_t(index)];
            if (boost.on != on)
                continue;
            const CellCount counted = countCells(boost.count, window, m_result.stuck);
            if (Rational factor = boostFactor(m_spin, boost, window, counted); factor != 1)
                found.push_back({index, std::move(factor), counted.cells.cells()});
        }
    }

    /// Multiplies and rounds its wins. The first `cascading` take the cascade's multiplier.
    void pay(JudgedWindow &judged, size_t cascading)
    {
        if (judged.wins.empty())
            return;
        addBoosts(BoostOn::Window, judged.window, judged.boosts);
        if (m_meter && m_meter->multiplierAt(judged.counter) != 1)
            judged.boosts.push_back({-1, m_meter->multiplierAt(judged.counter)});
        Rational amount;
        for (size_t index = 0; Win & win : judged.wins) {
            amount = win.exact;
            if (index++ < cascading && m_spin.cascades())
                amount *= judged.multiplier;
            for (const std::vector<Boosting> *boosts : {&judged.boosts, &m_result.lastBoosts}) {
                for (size_t boost = 0; win.boosted && boost < boosts->size(); ++boost)
                    amount *= (*boosts)[boost].factor;
            }
            win.amount = roundedWin(amount);
            m_result.win = addSpinWins(m_result.win, win.amount);
            if (win.times > 0)
                m_result.starts[win.feature] += win.times;
        }
        std::erase_if(judged.wins, [](const Win &win) { return win.amount == 0 && win.times == 0; });
    }

    void advanceMeter(std::int64_t before, const Window &last)
    {
        if (m_meter->counts != MeterCounts::Wins)
            m_result.counter +=
                m_meter->counts == MeterCounts::Spins ? 1 : countCells(m_meter->count, last, m_result.stuck).count;
        for (const auto &[level, times] : m_meter->times) {
            if (level > before && level <= m_result.counter && times > 0)
                m_result.starts[m_meter->feature] += times;
        }
    }

    const SpinRules &m_spin;
    const std::optional<MeterRules> &m_meter;
    Modifying &m_modifying;
    /// By reel: the strip position that last came in.
    std::array<int, limits::reels> m_tops;
    SpinResult m_result;
};

} // namespace

SpinResult judgeLanding(const SpinRules &spin, Landing landing, const Carried &carried, Modifying &modifying)
{
    return LandingJudge(spin, std::move(landing), carried, modifying).run();
}

} // namespace rw
