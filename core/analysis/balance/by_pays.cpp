#include "core/analysis/balance/gauge.h"
#include "core/analysis/balance/ways.h"
#include "core/analysis/balance/whole_pays.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace rw::balancing {
namespace {

/// Calls `visit(pay)` for each pay above 0 in the rules of the paid spin and of every free spin.
template <typename Visit>
void forEachPay(Machine &machine, Visit visit)
{
    for (const SpinId &spin : machine.storedSpins()) {
        for (Rule &rule : machine.storedSpin(spin).pays) {
            if (rule.pay > 0)
                visit(rule.pay);
            for (CountRow &row : rule.pays) {
                if (row.value > 0)
                    visit(row.value);
            }
        }
    }
}

Decimal payAt(const Rule &rule, std::int64_t count)
{
    return valueAt(rule.payRows(), count);
}

/// The machine's different pays, rising, with what each yields in `trial`, which differs from it in pays alone.
std::vector<PayLevel> levelsOf(const Machine &machine, const std::vector<Decimal> &values, const Machine &trial,
                               const Figures &figures, int mode)
{
    std::vector<PayLevel> levels;
    for (const Decimal &value : values)
        levels.push_back({value.toDouble()});
    for (const CombinationFigures &each : figures.combinations) {
        const SpinId spin(each.feature, mode, each.variant);
        const auto rule = size_t(each.rule);
        if (const Decimal pay = payAt(machine.rulesOf(spin)[rule], each.count); pay > 0 && each.rtp > 0) {
            levels[size_t(std::ranges::lower_bound(values, pay) - values.begin())].yield +=
                each.rtp / payAt(trial.rulesOf(spin)[rule], each.count).toDouble();
        }
    }
    return levels;
}

/// The part of the RTP that no rule pays.
double prizeReturn(const Figures &figures)
{
    double rest = figures.rtp;
    for (const CombinationFigures &each : figures.combinations)
        rest -= each.rtp;
    return std::max(rest, 0.0);
}

/// The same, with the rules that have no pays of their own and less what the cap takes.
double unlistedReturn(const Machine &machine, const Figures &figures, int mode)
{
    double rest = figures.rtp;
    for (const CombinationFigures &each : figures.combinations)
        rest -= machine.rulesOf({each.feature, mode, each.variant})[size_t(each.rule)].traits().hasPays ? each.rtp : 0;
    return figures.capChance > 0 ? rest : std::max(rest, 0.0);
}

std::vector<std::string> obstaclesTo(double target, const Figures &nearest)
{
    std::vector<std::string> found;
    if (const double prizes = prizeReturn(nearest); prizes > 1e-6 && nearest.rtp > target)
        found.push_back(tr("The prizes of bonus rounds return %1 by themselves, and are not changed.")
                            .arg(measureText(Measure::Rtp, prizes)));
    found.push_back(tr("Pays must be whole numbers from 1, multiples of 5 above 20, in their old order. Balancing by "
                       "scale or by strips has finer steps."));
    return found;
}

} // namespace

Attempt byPays(const Machine &machine, const Figures &before, const BalanceRequest &request, Job &job)
{
    const double target = *request.targets[Measure::Rtp];
    const double tolerance = request.tolerance(Measure::Rtp, {});
    Machine trial = machine;
    std::set<Decimal> different;
    forEachPay(trial, [&](const Decimal &pay) { different.insert(pay); });
    const std::vector<Decimal> values(different.begin(), different.end());
    if (values.empty())
        return {machine, {tr("No rule has a pay to change.")}};
    if (std::abs(before.rtp - target) <= tolerance
        && std::ranges::all_of(values, [](const Decimal &pay) { return pay.isWhole() && isTidyPay(pay.toDouble()); }))
        return {machine};

    // The RTP is linear in the pays until another pattern becomes a line's best, so each answer is measured, and the
    // next starts from what was found there.
    const Gauge gauge(machine, before, request, job);
    Attempt best{machine, {tr("The pays that would be needed are over the limit of a win.")}, true};
    double bestMiss = INFINITY;
    std::optional<Figures> figures = before;
    std::set<std::vector<std::int64_t>> tried;
    const int mostTries = before.rtpError == 0 && gauge.readsWithin(machine, Gauge::briefly) ? 16 : 8;
    double aim = 0.9 * tolerance;
    for (int tries = 0; figures && tries < mostTries && bestMiss > tolerance; ++tries, aim *= 0.85) {
        const std::vector<PayLevel> levels =
            levelsOf(machine, values, trial, *figures, machine.findMode(request.wager.mode));
        const std::vector<std::int64_t> pays = wholePays(
            levels, target - unlistedReturn(machine, *figures, machine.findMode(request.wager.mode)), aim, job);
        if (!tried.insert(pays).second)
            continue;
        trial = machine;
        forEachPay(trial,
                   [&](Decimal &pay) { pay = pays[size_t(std::ranges::lower_bound(values, pay) - values.begin())]; });
        figures = gauge.read(trial, request.threads);
        if (figures && std::abs(figures->rtp - target) < bestMiss) {
            bestMiss = std::abs(figures->rtp - target);
            best = {trial, obstaclesTo(target, *figures)};
        }
    }
    return best;
}

} // namespace rw::balancing
