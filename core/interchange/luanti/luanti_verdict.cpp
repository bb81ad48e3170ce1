#include "core/interchange/luanti/luanti_verdict.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/cabinet/cash.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rw {
namespace {

constexpr std::array<std::int64_t, 5> minegeldNotes{1, 5, 10, 50, 100};
/// The engine pays out in notes of 50, as one stack.
constexpr std::int64_t largestCashOut = std::int64_t(65'535) * 50;

std::string percent(double share)
{
    return localDecimal(Decimal::scaled(std::llround(std::min(share, 1e13) * 10'000), 2).text());
}

double exactReturn(const Machine &machine, const Wager &wager, Job &job)
{
    job.throwIfCancelled();
    const Game game = compileGame(machine, wager);
    const std::optional<MeanReturn> mean = meanReturn(game, job);
    return mean ? mean->rtp.get_d() : analyse(game, {.exactOnly = true}, job).rtp;
}

std::vector<ButtonReturn> returnsOf(const Machine &played, Job &job)
{
    std::vector<ButtonReturn> returns;
    for (const int lines : played.offeredLines()) {
        for (const Money bet : played.offeredBets())
            returns.push_back({{lines, bet}, exactReturn(played, {lines, bet}, job)});
    }
    return returns;
}

std::optional<double> designedReturn(const Machine &design)
{
    try {
        const std::optional<Rational> rtp = quickRtp(compileGame(design, design.defaultWager()));
        return rtp ? std::optional(rtp->get_d()) : std::nullopt;
    } catch (const Error &) {
        // An endless feature has no return, and is left out of the mod anyway.
        return std::nullopt;
    }
}

std::vector<std::string> notesOn(const Machine &design, const LuantiVerdict &verdict)
{
    std::vector<std::string> notes;
    const LuantiMachine &machine = verdict.machine;
    if (std::ranges::count(machine.lineButtons, 1) == 0 || std::ranges::count(machine.betButtons, 1) == 0)
        notes.push_back(tr("A newly placed machine plays 1 line at a bet of 1, although no button offers that."));
    const LuantiCash cash = luantiCash(design);
    const CashRules rules = cashRules(design);
    if (design.cabinet.maxBalance && cash.maxBalance * oneCredit != rules.maxBalance)
        notes.push_back(tr("The maximum balance there is %1.").arg(grouped(cash.maxBalance)));
    if (cash.leastNote * oneCredit < rules.leastNote || cash.largestNote * oneCredit > rules.largestNote) {
        notes.push_back(tr("No Minegeld note is in the cash slot's range, so the slot takes notes from %1 to %2.")
                            .arg(grouped(cash.leastNote), grouped(cash.largestNote)));
    }
    if (const std::optional<Fault> generous = generosityWarning(verdict.returns))
        notes.push_back(tr("Players can profit there: %1.").arg(generous->message));
    return notes;
}

} // namespace

LuantiCash luantiCash(const Machine &design)
{
    const CashRules rules = cashRules(design);
    LuantiCash cash{std::clamp(rules.leastNote / oneCredit, minegeldNotes.front(), minegeldNotes.back()),
                    std::max(rules.largestNote / oneCredit, minegeldNotes.front()),
                    std::clamp<std::int64_t>(rules.maxBalance / oneCredit, 2, largestCashOut)};
    cash.largestNote = std::max(cash.largestNote, *std::ranges::lower_bound(minegeldNotes, cash.leastNote));
    return cash;
}

std::optional<Fault> returnDifference(const Machine &design, const std::vector<ButtonReturn> &there, Job &job)
{
    for (const ButtonReturn &button : there) {
        if (const double here = exactReturn(design, button.wager, job); std::abs(here - *button.rtp) > 1e-12 * here) {
            const auto fully = [](double share) { return exactText(Rational(share) * 100); };
            return Fault{Severity::Warning, "pays",
                         tr("the engine returns %1% where this machine returns %2% (%3)")
                             .arg(fully(*button.rtp), fully(here), describeButton(button.wager))};
        }
    }
    return std::nullopt;
}

LuantiVerdict judgeForMinislots(const Machine &design, Job &job)
{
    LuantiVerdict verdict{fitToMinislots(design)};
    const Machine played = asPlayed(verdict.machine);
    verdict.returns = returnsOf(played, job);
    if (const std::optional<Fault> difference =
            verdict.differences.empty() ? returnDifference(design, verdict.returns, job) : std::nullopt)
        verdict.differences.push_back(*difference);
    verdict.headline = *std::ranges::find(verdict.returns, played.defaultWager(), &ButtonReturn::wager);
    verdict.designRtp = designedReturn(design);
    verdict.notes = notesOn(design, verdict);
    return verdict;
}

std::string describeReturns(const LuantiVerdict &verdict)
{
    const std::string there = percent(*verdict.headline.rtp), button = describeButton(verdict.headline.wager);
    std::string text = verdict.designRtp && !verdict.isFaithful()
                           ? tr("The RTP in the Minislots engine is %1% (%2), against %3% here.")
                                 .arg(there, button, percent(*verdict.designRtp))
                           : tr("The RTP in the Minislots engine is %1% (%2).").arg(there, button);
    const auto [least, most] = std::ranges::minmax(verdict.returns, {}, &ButtonReturn::rtp);
    if (percent(*least.rtp) != percent(*most.rtp)) {
        text += ' '
                + tr("Over its buttons it runs from %1% (%2) to %3% (%4).")
                      .arg(percent(*least.rtp), describeButton(least.wager), percent(*most.rtp),
                           describeButton(most.wager));
    }
    return text;
}

Faults targetWarnings(const Machine &design, Job &job)
{
    if (design.cabinet.target != "minislots")
        return {};
    try {
        const LuantiVerdict verdict = judgeForMinislots(design, job);
        Faults warnings = verdict.differences;
        for (Fault &warning : warnings)
            warning.message = tr("Minislots: %1").arg(warning.message);
        if (!verdict.isFaithful())
            warnings.push_back({Severity::Warning, "cabinet.target", describeReturns(verdict)});
        return warnings;
    } catch (const Error &error) {
        return {{Severity::Warning, "cabinet.target", tr("Minislots: %1").arg(error.what())}};
    }
}

} // namespace rw
