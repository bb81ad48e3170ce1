#include "core/analysis/analyser.h"
#include "core/analysis/balance/ways.h"
#include "core/analysis/fingerprint.h"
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

/// The RTP of one machine at any button. Buttons with the same maths share one analysis.
class ButtonReturns
{
public:
    ButtonReturns(const Machine &machine, const BalanceRequest &request, const Figures &figures, Job &job)
        : m_machine(machine)
        , m_request(request)
        , m_figures(figures)
        , m_job(job)
    {
        m_known[keyOf(compileGame(machine, request.wager))] = figures;
    }

    std::optional<double> at(const Wager &wager, bool &exact)
    {
        try {
            const Game game = compileGame(m_machine, wager);
            if (const std::optional<MeanReturn> mean = meanReturn(game, m_job)) {
                exact = exact && mean->exact;
                return mean->rtp.get_d();
            }
            const Figures &figures = wager == m_request.wager ? m_figures : analysed(game);
            exact = exact && figures.rtpError == 0;
            return figures.rtp;
        } catch (const Error &) {
            return std::nullopt;
        }
    }

private:
    /// A fingerprint does not take in the rules of a bonus, so those games share nothing.
    static std::string keyOf(const Game &game)
    {
        const Fingerprint print = fingerprint(game);
        const bool hasBonus = std::ranges::any_of(game.features, [](const FeatureRules &each) { return each.bonus(); });
        return print.bytes + (hasBonus ? std::to_string(game.wager.lines) + ' ' + std::to_string(game.wager.bet) : "");
    }

    const Figures &analysed(const Game &game)
    {
        const std::string key = keyOf(game);
        if (!m_known.contains(key))
            m_known[key] =
                analyse(game, {.threads = m_request.threads, .patienceSeconds = 5, .wantedError = 0.003}, m_job);
        return m_known[key];
    }

    const Machine &m_machine;
    const BalanceRequest &m_request;
    const Figures &m_figures;
    Job &m_job;
    std::map<std::string, Figures> m_known;
};

std::vector<ButtonChange> buttonChanges(const Machine &machine, const BalanceResult &result,
                                        const BalanceRequest &request, Job &job)
{
    ButtonReturns before(machine, request, result.before, job);
    ButtonReturns after(result.machine, request, result.after, job);
    std::vector<ButtonChange> buttons;
    for (const int lines : machine.offeredLines()) {
        for (const Money bet : machine.offeredBets()) {
            ButtonChange &button = buttons.emplace_back(ButtonChange{{lines, bet}});
            button.before = before.at(button.wager, button.exact);
            button.after = after.at(button.wager, button.exact);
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

BalanceResult balanceMachine(const Machine &machine, const BalanceRequest &request, Job &job)
{
    const auto stage = [&](const std::string &text) {
        job.setProgress(0);
        request.onStage(text);
    };
    const auto figuresOf = [&](const Machine &each) {
        return analyse(compileGame(each, request.wager), {.threads = request.threads}, job);
    };
    BalanceResult result;
    stage(tr("Analysing the machine as it is"));
    result.before = request.known ? *request.known : figuresOf(machine);

    stage(tr("Searching"));
    const auto way = std::array{balancing::byStrips, balancing::byPays, balancing::byScale}[size_t(request.way)];
    balancing::Attempt attempt = way(machine, result.before, request, job);
    result.machine = std::move(attempt.machine);

    stage(tr("Analysing the result"));
    result.after = figuresOf(result.machine);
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
