#include "core/review/machine_review.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/features/buttons.h"
#include "core/features/script/script_faults.h"
#include "core/features/script/scripted.h"
#include "core/interchange/luanti/luanti_verdict.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "core/review/goal_warnings.h"
#include "core/review/odds_warnings.h"

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

/// In modelled time, for all the buttons.
constexpr double shortSampleSeconds = 1.5;
/// A wider interval than this cannot show that buttons differ.
constexpr double widestComparedError = 0.01;

/// A script that is only sampled in a hurry may yet be solved in full.
bool samplesAScript(const Machine &machine, const Game &game, const Job &job)
{
    return std::ranges::any_of(game.features, [&](const FeatureRules &feature) {
        const Bonus *design = machine.bonus(feature.origin);
        return design && design->as<Scripted>() && feature.bonus()->worth(job).samples > 0;
    });
}

ButtonReturn quickReturn(const Machine &machine, const Wager &wager, UnknownReturns unknown, Job &job)
{
    const Game game = compileHurriedGame(machine, wager);
    const std::optional<MeanReturn> found = meanReturn(game, job);
    if (found && (found->exact || unknown == UnknownReturns::Sampled || !samplesAScript(machine, game, job)))
        return {wager, found->rtp.get_d(), found->exact};
    if (const std::optional<Figures> figures = cachedFigures(game))
        return {wager, figures->rtp, figures->isRtpExact};
    return {wager};
}

} // namespace

Review reviewMachine(const Machine &machine, Job &job, UnknownReturns unknown)
{
    Review review;
    try {
        review.faults = endlessFeatures(compileGame(machine, machine.defaultWager()));
    } catch (const Error &error) {
        review.faults.push_back({Severity::Warning, "pays", error.what()});
    }
    const Faults ofScripts = scriptFaults(machine, job);
    const auto stopsPlay = [](const Fault &fault) { return fault.severity == Severity::Error || fault.path == "pays"; };
    const bool playable = std::ranges::none_of(review.faults, stopsPlay) && !hasErrors(ofScripts);
    review.faults.insert(review.faults.end(), ofScripts.begin(), ofScripts.end());
    std::ranges::move(designWarnings(machine), std::back_inserter(review.faults));
    std::ranges::move(targetWarnings(machine, job), std::back_inserter(review.faults));
    std::ranges::move(constraintWarnings(machine), std::back_inserter(review.faults));
    if (!playable)
        return review;
    std::ranges::move(missedTargetWarnings(machine, shortSampleSeconds, job), std::back_inserter(review.faults));

    std::optional<Fault> refusal;
    ButtonReturns sampled(machine, shortSampleSeconds, 0, job);
    std::vector<ButtonReturn> compared;
    for (const int lines : machine.offeredLines()) {
        for (const Money bet : machine.offeredBets()) {
            job.throwIfCancelled();
            try {
                ButtonReturn button = quickReturn(machine, {lines, bet}, unknown, job);
                ButtonReturns::Estimate estimate;
                if (!button.rtp && unknown == UnknownReturns::Sampled) {
                    estimate = sampled.at(button.wager);
                    button = {button.wager, estimate.rtp, estimate.exact, estimate.error};
                }
                review.buttons.push_back(button);
                if (estimate.error <= widestComparedError)
                    compared.push_back(button);
            } catch (const Error &error) {
                review.buttons.push_back({{lines, bet}});
                refusal = Fault{Severity::Warning, "bets", describeButton({lines, bet}) + ": " + error.what()};
            }
        }
    }
    for (const BetMode &mode : machine.modes) {
        Wager wager = machine.defaultWager();
        wager.mode = mode.id;
        try {
            ButtonReturn button = quickReturn(machine, wager, unknown, job);
            if (!button.rtp && unknown == UnknownReturns::Sampled) {
                const ButtonReturns::Estimate estimate = sampled.at(wager);
                button = {wager, estimate.rtp, estimate.exact, estimate.error};
            }
            review.modes.push_back(button);
        } catch (const Error &error) {
            review.modes.push_back({wager});
            refusal = Fault{Severity::Warning, keyPath("modes", mode.id), error.what()};
        }
    }
    std::vector<ButtonReturn> all = review.buttons;
    all.insert(all.end(), review.modes.begin(), review.modes.end());
    std::optional<Fault> overflow, perfectPlay;
    try {
        std::ranges::move(deadRowWarnings(machine, review.faults, job), std::back_inserter(review.faults));
        overflow = overflowWarning(machine, job);
        perfectPlay = perfectPlayWarning(machine, job);
    } catch (const Error &error) {
        refusal = refusal.value_or(Fault{Severity::Warning, "pays", error.what()});
    }
    for (const std::optional<Fault> &warning :
         {refusal, overflow, unevenButtonsWarning(compared), generosityWarning(all), perfectPlay}) {
        if (warning)
            review.faults.push_back(*warning);
    }
    return review;
}

} // namespace rw
