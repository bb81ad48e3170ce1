#include "core/analysis/button_returns.h"

#include "core/analysis/analyser.h"
#include "core/analysis/repricing.h"
#include "core/base/text.h"
#include "core/features/buttons.h"
#include "core/features/fingerprint.h"

#include <cmath>

namespace rw {
namespace {

bool haveSameMaths(const Game &one, const Game &other)
{
    if (one.wager == other.wager || one.wager.lines != other.wager.lines)
        return one.wager == other.wager;
    const std::optional<Fingerprint> first = fingerprint(one), second = fingerprint(other);
    return first && second && first->bytes == second->bytes;
}

ButtonReturns::Estimate estimateOf(const Figures &figures)
{
    return {figures.rtp, figures.isRtpExact, figures.rtpError};
}

} // namespace

std::string describeButton(const Wager &wager)
{
    const std::string bet = localDecimal(toCredits(wager.bet).text());
    std::string button = wager.lines ? tr("lines %1, bet %2").arg(wager.lines, bet) : tr("bet %1").arg(bet);
    return wager.mode.empty() ? button : std::string(tr("%1, mode %2").arg(button, wager.mode));
}

std::optional<Fault> generosityWarning(const std::vector<ButtonReturn> &buttons)
{
    const auto count =
        std::ranges::count_if(buttons, [](const ButtonReturn &button) { return button.rtp >= 1.0 + button.error; });
    if (count == 0)
        return std::nullopt;
    const ButtonReturn &most = *std::ranges::max_element(buttons, {}, &ButtonReturn::rtp);
    const std::string percent = localDecimal(Decimal::scaled(std::llround(std::min(*most.rtp, 1e14) * 1000), 1).text());
    const Text message =
        most.exact ? tr("the machine returns 100% or more at %1 of its %2 buttons: up to %3% (%4)")
                   : tr("the machine returns 100% or more at %1 of its %2 buttons: up to %3% (%4), by simulation");
    return Fault{Severity::Warning, "bets", message.arg(count, buttons.size(), percent, describeButton(most.wager))};
}

ButtonReturns::ButtonReturns(const Machine &machine, double seconds, int threads, Job &job)
    : m_machine(machine)
    , m_secondsPerLineCount(seconds / double(machine.offeredLines().size()))
    , m_threads(threads)
    , m_job(job)
{
}

void ButtonReturns::learn(const Wager &wager, Figures figures)
{
    m_known.push_back({compileGame(m_machine, wager), std::move(figures)});
}

Figures ButtonReturns::analysed(const Game &game, double seconds) const
{
    Figures figures = analyse(
        game, {.threads = m_threads, .patienceSeconds = seconds, .samplingSeconds = seconds, .wantedError = 0.003},
        m_job);
    figures.distribution = {};
    return figures;
}

ButtonReturns::Estimate ButtonReturns::at(const Wager &wager)
{
    Game game = compileHurriedGame(m_machine, wager);
    if (const std::optional<MeanReturn> mean = meanReturn(game, m_job))
        return {mean->rtp.get_d(), mean->exact};
    for (const Known &known : m_known) {
        if (haveSameMaths(known.game, game))
            return estimateOf(known.figures);
    }

    const double secondsPerBet = m_secondsPerLineCount / double(m_machine.offeredBets().size());
    for (const Known &known : m_known) {
        const std::optional<Figures> near = repriced(known.game, known.figures, game, secondsPerBet / 2, m_job);
        if (!near)
            continue;
        if (!known.figures.isRtpExact)
            return estimateOf(*near);
        // One bet was exact, so the others may be too.
        Figures own = analysed(game, secondsPerBet);
        if (!own.isRtpExact)
            return estimateOf(*near);
        return estimateOf(m_known.emplace_back(Known{std::move(game), std::move(own)}).figures);
    }
    // What cannot be repriced is sampled at each bet.
    Figures figures = analysed(game, game.mechanics.areWithin(formatOneRound) ? m_secondsPerLineCount : secondsPerBet);
    return estimateOf(m_known.emplace_back(Known{std::move(game), std::move(figures)}).figures);
}

} // namespace rw
