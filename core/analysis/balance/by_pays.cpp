#include "core/analysis/balance/gauge.h"
#include "core/analysis/balance/ways.h"
#include "core/analysis/balance/whole_pays.h"
#include "core/analysis/work/numbers.h"
#include "core/base/text.h"
#include "core/machine/edits.h"
#include "core/machine/validation.h"

#include <algorithm>
#include <cmath>

namespace rw::balancing {
namespace {

/// Pay tables, by the free spin that gives them; -1 stands for those of the paid spin and the modes.
using PayTables = std::set<int>;

/// Fits the pays of some tables to one return, leaving the others alone.
class PayFit
{
public:
    PayFit(const Machine &machine, PayTables tables, BalanceGoal goal, const BalanceRequest &request)
        : m_machine(machine)
        , m_tables(std::move(tables))
        , m_goal(std::move(goal))
        , m_step(request.targets.step > 0 ? request.targets.step : std::nullopt)
        , m_wager(request.wager(machine))
    {
        std::set<double> different;
        Machine copy = machine;
        forEachPay(copy, [&](const Rule &rule, const Decimal &pay) { different.insert(unitsOf(rule, pay)); });
        m_values.assign(different.begin(), different.end());
    }

    bool hasPays() const { return !m_values.empty(); }
    bool isTidy() const { return std::ranges::all_of(m_values, isTidyPay); }

    /// Repriced figures have no parts, so these are summed from the combinations.
    double valueIn(const Figures &figures) const
    {
        double sum = 0;
        for (const CombinationFigures &each : figures.combinations)
            sum += each.feature == m_goal.feature ? each.rtp : 0;
        return m_goal.kind == BalanceGoal::Rtp ? figures.rtp : sum;
    }

    /// The pays that should come within `aim`, going by `figures` of `trial`, which differs in these pays alone.
    Machine fitted(const Machine &trial, const Figures &figures, double aim, const Job &job) const
    {
        std::vector<PayLevel> levels;
        for (const double value : m_values)
            levels.push_back({value});
        double wanted = m_goal.target - valueIn(figures);
        for (const CombinationFigures &each : figures.combinations) {
            const SpinId spin(each.feature, m_machine.findMode(m_wager.mode), each.variant);
            const auto unitsIn = [&](const Machine &machine) {
                const Rule &rule = machine.rulesOf(spin)[size_t(each.rule)];
                return unitsOf(rule, valueAt(rule.payRows(), each.count));
            };
            if (m_tables.contains(m_machine.ownerOf(spin, SpinKey::Pays).feature) && each.rtp > 0
                && (m_goal.kind == BalanceGoal::Rtp || each.feature == m_goal.feature) && unitsIn(m_machine) > 0) {
                levels[levelOf(unitsIn(m_machine))].yield += each.rtp / unitsIn(trial);
                wanted += each.rtp;
            }
        }
        const std::vector<std::int64_t> units = wholePays(levels, wanted, aim, job);
        Machine result = m_machine;
        forEachPay(result,
                   [&](const Rule &rule, Decimal &pay) { pay = payOf(rule, units[levelOf(unitsOf(rule, pay))]); });
        return result;
    }

private:
    /// Calls `visit(rule, pay)` for each pay above 0.
    template <typename Visit>
    void forEachPay(Machine &machine, Visit visit) const
    {
        for (const SpinId &spin : machine.storedSpins()) {
            if (!m_tables.contains(spin.feature))
                continue;
            for (Rule &rule : machine.storedSpin(spin).pays) {
                if (rule.pay > 0)
                    visit(rule, rule.pay);
                for (CountRow &row : rule.pays) {
                    if (row.value > 0)
                        visit(rule, row.value);
                }
            }
        }
    }

    /// What the rule's pays are multiples of.
    Rational unitOf(const Rule &rule) const
    {
        if (!m_step)
            return 1;
        const Money stake = m_machine.stake(m_wager);
        return toRational(*m_step)
               * ratio(stake, rule.per == Per::Stake ? stake
                              : rule.per == Per::Bet ? m_wager.bet
                                                     : oneCredit);
    }

    double unitsOf(const Rule &rule, const Decimal &pay) const { return toDouble(toRational(pay) / unitOf(rule)); }
    size_t levelOf(double units) const { return size_t(std::ranges::lower_bound(m_values, units) - m_values.begin()); }

    Decimal payOf(const Rule &rule, std::int64_t units) const
    {
        // The step has an end, and the stake is in hundredths, so some power of ten makes it whole.
        Rational pay = unitOf(rule) * units;
        int places = 0;
        for (; pay.get_den() != 1; ++places)
            pay *= 10;
        return Decimal::parse(pay.get_num().get_str() + "e-" + std::to_string(places)).value_or(0);
    }

    const Machine &m_machine;
    PayTables m_tables;
    BalanceGoal m_goal;
    std::optional<Decimal> m_step;
    Wager m_wager;
    /// The different pays, rising, in their units.
    std::vector<double> m_values;
};

/// The part of the RTP that no rule pays.
double prizeReturn(const Figures &figures)
{
    double rest = figures.rtp;
    for (const CombinationFigures &each : figures.combinations)
        rest -= each.rtp;
    return std::max(rest, 0.0);
}

std::vector<std::string> obstaclesTo(const Targets &targets, const Figures &nearest)
{
    std::vector<std::string> found;
    if (const double prizes = prizeReturn(nearest); prizes > 1e-6 && (nearest.rtp > targets.rtp || targets.base))
        found.push_back(tr("The prizes of bonus rounds return %1 by themselves, and are not changed.")
                            .arg(BalanceGoal{BalanceGoal::Rtp}.text(prizes)));
    if (targets.step > 0) {
        found.push_back(tr("Pays must be whole steps of %1 of the stake, in their old order. A smaller step has more "
                           "to offer.")
                            .arg(localDecimal(targets.step->text())));
    } else {
        found.push_back(tr("Pays must be whole numbers from 1, multiples of 5 above 20, in their old order. Balancing "
                           "by scale or by strips has finer steps."));
    }
    return found;
}

/// Gives each part that is aimed at the tables of its own spin, and the RTP all that are left.
std::vector<std::pair<PayTables, BalanceGoal>> payStages(const Machine &machine, const std::vector<BalanceGoal> &goals)
{
    PayTables left;
    for (const SpinId &spin : machine.storedSpins()) {
        if (!machine.storedSpin(spin).pays.empty())
            left.insert(spin.feature);
    }
    const bool hasRtp = goals.front().kind == BalanceGoal::Rtp;
    std::vector<std::pair<PayTables, BalanceGoal>> stages;
    for (const BalanceGoal::Kind kind : {BalanceGoal::Part, BalanceGoal::Base}) {
        for (const BalanceGoal &goal : goals) {
            if (goal.kind == kind && left.size() > size_t(hasRtp) && left.erase(goal.feature) > 0)
                stages.emplace_back(PayTables{goal.feature}, goal);
        }
    }
    if (hasRtp)
        stages.emplace_back(left, goals.front());
    return stages;
}

/// Leaves the figures of what it gives in `figures`, which come as those of `machine`.
Attempt fitPays(const Machine &machine, GoalFigures &figures, const Gauge &gauge, const BalanceRequest &request,
                Job &job)
{
    const double tolerance = BalanceGoal{BalanceGoal::Rtp}.tolerance(BalanceWay::Pays, {});
    const int mostTries = figures.rtpError == 0 && gauge.readsWithin(machine, Gauge::briefly) ? 16 : 8;
    Attempt best{machine};
    for (const auto &[tables, goal] : payStages(machine, goalsOf(machine, request.targets))) {
        const Machine start = best.machine;
        const PayFit fit(start, tables, goal, request);
        if (!fit.hasPays())
            return {machine, {tr("No rule has a pay to change.")}};
        if (std::abs(fit.valueIn(figures) - goal.target) <= tolerance && fit.isTidy())
            continue;

        // A return is linear in the pays until another pattern becomes a line's best, so each answer is measured, and
        // the next starts from what was found there.
        double bestMiss = INFINITY, aim = 0.9 * tolerance;
        std::optional<GoalFigures> latest = figures;
        std::vector<Machine> tried;
        for (int tries = 0; latest && tries < mostTries && bestMiss > tolerance; ++tries, aim *= 0.85) {
            const Machine trial = fit.fitted(tried.empty() ? start : tried.back(), *latest, aim, job);
            if (std::ranges::count(tried, trial) > 0)
                continue;
            tried.push_back(trial);
            latest = hasErrors(validate(trial)) ? std::nullopt : gauge.read(trial, request.threads);
            if (latest && std::abs(fit.valueIn(*latest) - goal.target) < bestMiss) {
                bestMiss = std::abs(fit.valueIn(*latest) - goal.target);
                best.machine = trial;
                figures = *latest;
            }
        }
        if (std::isinf(bestMiss))
            return {machine, {tr("The pays that would be needed are over the limit of a win.")}, true};
    }
    best.obstacles = obstaclesTo(request.targets, figures);
    return best;
}

} // namespace

Attempt byPays(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job)
{
    const std::vector<BalanceGoal> goals = goalsOf(machine, request.targets);
    if (goals.empty())
        return {machine};
    const Gauge gauge(machine, before, request, job);
    GoalFigures figures = before;
    Attempt shared = fitPays(machine, figures, gauge, request, job);

    // A free spin that shares the paid spin's table gets one of its own only if a part needs that.
    Machine apart = machine;
    for (const BalanceGoal &goal : goals) {
        if ((goal.kind != BalanceGoal::Part && goal.kind != BalanceGoal::Base)
            || std::abs(PayFit(machine, {}, goal, request).valueIn(figures) - goal.target)
                   <= goal.tolerance(BalanceWay::Pays, before))
            continue;
        for (const int spin : machine.spins()) {
            if (!machine.gives(spin, SpinKey::Pays) && before.features[size_t(spin)].playsPerRound > 0
                && (spin == goal.feature || goal.kind == BalanceGoal::Base))
                setOwnKey(apart, spin, SpinKey::Pays, true);
        }
    }
    figures = before;
    return apart == machine ? shared : fitPays(apart, figures, gauge, request, job);
}

} // namespace rw::balancing
