#include "core/proofs/verdict.h"

#include "core/analysis/search/round_goal.h"
#include "core/base/text.h"
#include "core/proofs/pins.h"

#include <set>

namespace rw {
namespace {

/// Plays scenarios, and keeps count of what they have shown.
class ScenarioCoverage
{
public:
    explicit ScenarioCoverage(const Machine &machine)
        : m_machine(machine)
    {
    }

    ScenarioResult play(const Scenario &scenario)
    {
        try {
            const AtWager &at = atWager(scenario.record.wager);
            const RoundProgress played = playOut(at.game, playableScenario(at.game, scenario).record).progress;
            Random unused(0);
            for (RoundTape tape(played.record); !tape.state().finished();) {
                const RoundEvent event = tape.step(at.game, unused);
                for (const RoundSight &sight : at.sights) {
                    if (isShownBy(sight.goal, at.game, event, tape.state()))
                        m_shown.insert(sight.label);
                }
            }
            return resultOfPaying(scenario, played.win);
        } catch (const Error &error) {
            return {std::nullopt, error.what()};
        }
    }

    std::vector<std::string> notShown()
    {
        std::set<std::string> known = m_shown;
        std::vector<std::string> labels;
        for (const Wager &wager : sightWagersOf(m_machine)) {
            for (const RoundSight &sight : atWager(wager).sights) {
                if (known.insert(sight.label).second)
                    labels.push_back(sight.label);
            }
        }
        return labels;
    }

private:
    struct AtWager {
        Game game;
        std::vector<RoundSight> sights;
    };

    const AtWager &atWager(const Wager &wager)
    {
        if (!m_games.contains(wager)) {
            Game game = compileGame(m_machine, wager);
            std::vector<RoundSight> sights = roundSightsOf(m_machine, game);
            m_games.emplace(wager, AtWager{std::move(game), std::move(sights)});
        }
        return m_games.at(wager);
    }

    const Machine &m_machine;
    std::map<Wager, AtWager> m_games;
    std::set<std::string> m_shown;
};

const MathsPin *pinOfEdition(const ScenarioFile &file, const std::string &id)
{
    const auto pin = std::ranges::find(file.pins, id, &MathsPin::edition);
    return pin == file.pins.end() ? nullptr : &*pin;
}

} // namespace

size_t EditionVerdict::failedScenarios() const
{
    return size_t(
        std::ranges::count_if(scenarios, [](const ScenarioVerdict &each) { return !each.result.failure.empty(); }));
}

std::string testedEditionTitle(const std::string &id)
{
    return id.empty() ? std::string(tr("The machine's own maths")) : tr("Edition %1").arg(inQuotes(id));
}

EditionVerdict judgeEdition(const EditionMaths &maths, const ScenarioFile &file)
{
    const MathsPin *pin = pinOfEdition(file, maths.id);
    EditionVerdict verdict{.id = maths.id, .isPinned = pin != nullptr};
    for (const Fault &fault : maths.faults) {
        if (fault.severity == Severity::Error)
            verdict.faults.push_back(fault.describe());
    }
    if (!verdict.faults.empty())
        return verdict;
    ScenarioCoverage coverage(maths.machine);
    for (size_t index = 0; index < file.scenarios.size(); ++index) {
        if (file.scenarios[index].edition == maths.id)
            verdict.scenarios.push_back({index, coverage.play(file.scenarios[index])});
    }
    if (pin)
        verdict.changes = keysChangedSince(*pin, maths.machine);
    try {
        verdict.notCovered = coverage.notShown();
    } catch (const Error &error) {
        verdict.faults.emplace_back(error.what());
    }
    return verdict;
}

std::vector<EditionVerdict> judgeEditions(const Package &package, const ScenarioFile &file, const std::string &only,
                                          PinnedFiguresAre figures, Job &job)
{
    std::vector<EditionVerdict> verdicts;
    for (const EditionMaths &maths : everyEdition(package)) {
        if (!only.empty() && maths.id != only)
            continue;
        job.throwIfCancelled();
        EditionVerdict &verdict = verdicts.emplace_back(judgeEdition(maths, file));
        if (figures == PinnedFiguresAre::Trusted || !verdict.isPinned || !verdict.faults.empty())
            continue;
        try {
            std::ranges::move(figuresChangedSince(*pinOfEdition(file, maths.id), maths.machine, job),
                              std::back_inserter(verdict.changes));
        } catch (const Error &error) {
            verdict.faults.emplace_back(error.what());
        }
    }
    const auto expect = [&](const std::string &id) {
        if (only.empty() && std::ranges::count(verdicts, id, &EditionVerdict::id) == 0)
            verdicts.push_back({id, {tr("the machine no longer has this edition, but its scenarios name it")}});
    };
    for (const MathsPin &pin : file.pins)
        expect(pin.edition);
    for (const Scenario &scenario : file.scenarios)
        expect(scenario.edition);
    return verdicts;
}

} // namespace rw
