#include "core/analysis/analyser.h"
#include "core/analysis/balance/gauge.h"
#include "core/analysis/balance/ways.h"
#include "core/analysis/button_returns.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace rw {
namespace {

std::string withPlaces(double number, int places)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << number;
    return localDecimal(text.str());
}

/// In modelled time. Balancing by pays or scale ends within about 40 s: two exact analyses, or one full sample and a
/// short one, and then the buttons before and after.
constexpr double repricedPatience = 15;
constexpr double repricedSampling = 17;
constexpr double shortSampling = 2;
constexpr double buttonSeconds = 1.5;

AnalysisOptions optionsFor(const BalanceRequest &request)
{
    if (request.way == BalanceWay::Strips)
        return {.threads = request.threads};
    return {.threads = request.threads,
            .patienceSeconds = repricedPatience,
            .samplingSeconds = repricedSampling,
            .scaledTo = request.targets[Measure::Rtp]};
}

Figures figuresBefore(const Machine &machine, const BalanceRequest &request, Job &job)
{
    const AnalysisOptions options = optionsFor(request);
    if (const std::optional<Figures> &known = request.known;
        known && (!options.scaledTo || known->rtpError * *options.scaledTo <= 2 * options.wantedError * known->rtp))
        return *known;
    return analyse(compileGame(machine, request.wager), options, job);
}

/// Where only pays have changed, the long sample from before serves for the RTP, and a short one for the rest.
Figures figuresAfter(const Machine &machine, const BalanceResult &result, const BalanceRequest &request, Job &job)
{
    AnalysisOptions options = optionsFor(request);
    const Game game = compileGame(result.machine, request.wager);
    const Figures &before = result.before;
    if (request.way == BalanceWay::Strips && result.machine == machine)
        return before;
    if (request.way == BalanceWay::Strips || before.rtpError == 0)
        return analyse(game, options, job);
    const balancing::Gauge gauge(machine, before, request, job);
    const std::optional<Figures> near =
        gauge.readsWithin(result.machine, balancing::Gauge::briefly) ? std::nullopt : gauge.reprice(result.machine);
    // Where rounding is most of a win, the old sample says little.
    if (!near
        || near->rtpError * before.rtp >= 3 * std::max(before.rtpError * near->rtp, options.wantedError * before.rtp))
        return analyse(game, options, job);
    options.patienceSeconds = 0;
    options.samplingSeconds = shortSampling;
    Figures figures = analyse(game, options, job);
    figures.rtp = near->rtp;
    figures.rtpFraction.clear();
    figures.isRtpExact = false;
    figures.rtpError = near->rtpError;
    figures.rtpErrorReliable = near->rtpErrorReliable;
    figures.combinations = near->combinations;
    return figures;
}

std::vector<ButtonChange> buttonChanges(const Machine &machine, const BalanceResult &result,
                                        const BalanceRequest &request, Job &job)
{
    ButtonReturns before(machine, buttonSeconds, request.threads, job);
    ButtonReturns after(result.machine, buttonSeconds, request.threads, job);
    before.learn(request.wager, result.before);
    after.learn(request.wager, result.after);
    const auto returnAt = [](ButtonChange &button, ButtonReturns &returns) -> std::optional<double> {
        try {
            const ButtonReturns::Estimate estimate = returns.at(button.wager);
            button.exact = button.exact && estimate.exact;
            return estimate.rtp;
        } catch (const Error &) {
            return std::nullopt;
        }
    };
    std::vector<ButtonChange> buttons;
    for (const int lines : machine.offeredLines()) {
        for (const Money bet : machine.offeredBets()) {
            ButtonChange &button = buttons.emplace_back(ButtonChange{{lines, bet}});
            button.before = returnAt(button, before);
            button.after = returnAt(button, after);
        }
    }
    return buttons;
}

} // namespace

Measures measuresOf(const Figures &figures)
{
    Measures measures{figures.rtp, figures.hitFrequency, figures.stdDev, 0};
    for (const FeatureFigures &feature : figures.features)
        measures[Measure::FeatureFrequency] += feature.startChance;
    return measures;
}

std::string measureName(size_t measure)
{
    return std::array{tr("RTP"), tr("Hit frequency"), tr("Volatility"), tr("Feature frequency")}[measure];
}

std::string measureText(size_t measure, double value)
{
    if (measure == Measure::Volatility)
        return withPlaces(value, 3);
    if (measure == Measure::FeatureFrequency)
        return value > 0 ? tr("1 in %1").arg(withPlaces(1 / value, 1)) : tr("never");
    return tr("%1%").arg(withPlaces(100 * value, measure == Measure::Rtp ? 4 : 2));
}

double BalanceRequest::tolerance(size_t measure, const Figures &figures) const
{
    if (measure == Measure::Rtp)
        return std::max(way == BalanceWay::Strips ? 0.0001 : 0.001, figures.rtpError);
    return measure == Measure::HitFrequency ? 0.001 : 0.02 * targets[measure].value_or(0);
}

bool BalanceRequest::isMet(size_t measure, const Figures &figures) const
{
    return !targets[measure]
           || std::abs(measuresOf(figures)[measure] - *targets[measure]) <= tolerance(measure, figures);
}

BalanceRequest requestOf(const Machine &machine)
{
    const Targets &targets = machine.targets;
    const Wager usual = machine.defaultWager();
    return {targets.way,
            {targets.lines.value_or(usual.lines), targets.bet.value_or(usual.bet)},
            {targets.rtp, targets.hitFrequency, targets.volatility, targets.featureFrequency},
            machine.constraints};
}

BalanceResult balanceMachine(const Machine &machine, const BalanceRequest &request, Job &job)
{
    const auto stage = [&](const std::string &text) {
        job.setProgress(0);
        request.onStage(text);
    };
    BalanceResult result;
    stage(tr("Analysing the machine as it is"));
    result.before = figuresBefore(machine, request, job);

    stage(tr("Searching"));
    const auto way = std::array{balancing::byStrips, balancing::byPays, balancing::byScale}[size_t(request.way)];
    balancing::Attempt attempt = way(machine, result.before, request, job);
    result.machine = std::move(attempt.machine);

    stage(tr("Analysing the result"));
    result.after = figuresAfter(machine, result, request, job);
    for (size_t measure = 0; measure < Measure::Count; ++measure) {
        if (!request.isMet(measure, result.after)) {
            result.obstacles.push_back(tr("%1: the nearest found is %2, for a target of %3.")
                                           .arg(measureName(measure),
                                                measureText(measure, measuresOf(result.after)[measure]),
                                                measureText(measure, *request.targets[measure])));
        }
    }
    result.met = result.obstacles.empty() && !attempt.breaksConstraints;
    if (result.met) {
        stage(tr("Working out every button"));
        result.buttons = buttonChanges(machine, result, request, job);
    } else if (request.way != BalanceWay::Strips && request.isMet(Measure::Rtp, result.after)) {
        result.obstacles.push_back(tr("Only balancing by strips aims at other figures than the RTP."));
    } else {
        result.obstacles.insert(result.obstacles.end(), attempt.obstacles.begin(), attempt.obstacles.end());
    }
    job.setProgress(1);
    return result;
}

} // namespace rw
