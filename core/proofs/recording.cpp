#include "core/proofs/recording.h"

#include "core/analysis/search/find_round.h"
#include "core/base/text.h"
#include "core/formats/editions.h"
#include "core/machine/validation.h"
#include "core/proofs/pins.h"

#include <set>

namespace rw {
namespace {

std::vector<Scenario> scenariosOfSights(const EditionMaths &maths, Job &job)
{
    constexpr double secondsForASight = 0.6;
    std::vector<Scenario> scenarios;
    std::set<std::string> searched;
    for (const Wager &wager : sightWagersOf(maths.machine)) {
        const Game game = compileGame(maths.machine, wager);
        const std::vector<RoundSight> sights = roundSightsOf(maths.machine, game);
        for (const RoundSight &sight : sights) {
            if (searched.contains(sight.label))
                continue;
            job.setProgress(double(&sight - sights.data() + 1) / double(sights.size()));
            const FoundRound found = findRound(
                game, sight.goal, job, sight.goal.kind == RoundGoal::Kind::Cap ? usualSearchSeconds : secondsForASight);
            // What cannot happen at this wager may at another.
            if (found.outcome != Found::Outcome::Impossible)
                searched.insert(sight.label);
            if (found.outcome == Found::Outcome::Met) {
                scenarios.push_back(
                    lastingScenario(game, {sight.label, found.round.record, found.round.win, {}, maths.id, true}));
            }
        }
    }
    return scenarios;
}

} // namespace

ScenarioRecording recordScenarios(const Package &package, const ScenarioFile &file, const std::string &only, Job &job)
{
    ScenarioRecording recording;
    ScenarioFile made;
    for (const EditionMaths &maths : everyEdition(package)) {
        if (!only.empty() && maths.id != only)
            continue;
        try {
            if (const Faults faults = maths.id.empty() ? validate(maths.machine) : maths.faults; hasErrors(faults))
                throw Error(std::ranges::find(faults, Severity::Error, &Fault::severity)->describe());
            MathsPin pin = pinMaths(maths.id, maths.machine, job);
            std::ranges::move(scenariosOfSights(maths, job), std::back_inserter(made.scenarios));
            made.pins.push_back(std::move(pin));
        } catch (const Error &error) {
            recording.faulty[maths.id] = error.what();
        }
    }
    recording.scenarios = made.scenarios.size();
    recording.pins = made.pins.size();

    const auto isRenewed = [&](const std::string &id) {
        return (only.empty() || id == only) && !recording.faulty.contains(id);
    };
    recording.file = file;
    std::erase_if(recording.file.pins, [&](const MathsPin &pin) { return isRenewed(pin.edition); });
    std::erase_if(recording.file.scenarios,
                  [&](const Scenario &each) { return each.recorded && isRenewed(each.edition); });
    std::ranges::move(made.pins, std::back_inserter(recording.file.pins));
    std::ranges::move(made.scenarios, std::back_inserter(recording.file.scenarios));
    // In a steady order, so that recording the same maths again changes nothing.
    std::ranges::stable_sort(recording.file.pins, {}, &MathsPin::edition);
    std::ranges::stable_sort(recording.file.scenarios, {}, [](const Scenario &each) {
        return std::pair(each.recorded, each.recorded ? each.edition : std::string());
    });
    return recording;
}

} // namespace rw
