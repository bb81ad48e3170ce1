#include "core/analysis/balance/gauge.h"
#include "core/analysis/balance/ways.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace rw::balancing {

std::optional<Decimal> shortestBetween(double low, double high)
{
    for (int places = 0; places <= 12 && high * std::pow(10, places) < 1e17; ++places) {
        const double unit = std::pow(10, places);
        const std::int64_t units = std::llround((low + high) / 2 * unit);
        if (double(units) / unit > low && double(units) / unit < high)
            return Decimal::scaled(units, places);
    }
    return std::nullopt;
}

Attempt byScale(const Machine &machine, const GoalFigures &before, const BalanceRequest &request, Job &job)
{
    if (!request.targets.rtp)
        return {machine};
    const double target = *request.targets.rtp;
    const double tolerance = BalanceGoal{BalanceGoal::Rtp}.tolerance(BalanceWay::Scale, {}), aim = tolerance / 4;
    const Gauge gauge(machine, before, request, job);
    Attempt best{machine,
                 {tr("Each win is rounded to a hundredth, so the RTP rises in steps as the scale does. A larger bet "
                     "makes the steps smaller.")}};
    double bestMiss = std::abs(before.rtp - target);
    if (before.hitFrequency == 0 && machine.payScale >= 1)
        best.obstacles = {tr("Nothing wins at this button, so there is nothing to scale.")};

    // The RTP never falls as the scale rises, and is in proportion to it but for rounding.
    double low = 0, high = limits::number;
    Machine trial = machine;
    std::optional<GoalFigures> figures = before;
    const int mostTries = before.rtpError == 0 && gauge.readsWithin(machine, Gauge::briefly) ? 48 : 10;
    for (int tries = 0; tries < mostTries && bestMiss > (tries == 0 ? aim : tolerance); ++tries) {
        const double scale = trial.payScale.toDouble();
        (figures && figures->rtp < target ? low : high) = scale;
        double guess = !figures ? 0 : figures->rtp > 0 ? scale * target / figures->rtp : std::max(10 * scale, 1.0);
        if (guess <= low || guess >= high || (tries > 3 && high < limits::number))
            guess = (low + high) / 2;
        const double leeway = std::min({guess * aim / target, (guess - low) / 2, (high - guess) / 2});
        const std::optional<Decimal> next = shortestBetween(guess - leeway, guess + leeway);
        if (!next)
            break;
        trial.payScale = *next;
        figures = gauge.read(trial, request.threads);
        if (figures && std::abs(figures->rtp - target) < bestMiss) {
            bestMiss = std::abs(figures->rtp - target);
            best.machine = trial;
        }
    }
    return best;
}

} // namespace rw::balancing
