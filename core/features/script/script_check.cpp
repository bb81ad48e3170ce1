// What validate() refuses in a script. It runs at every keystroke, so it has a small effort and remembers its answers;
// scriptFaults() goes deeper.

#include "core/features/buttons.h"
#include "core/features/script/script_rules.h"
#include "core/features/trigger_counts.h"
#include "core/machine/checker.h"

namespace rw {
namespace {

/// A state that can be reached, and whose arrows never lead to an end.
std::optional<Mistake> stateWithoutEnd(const Scripted &script, const std::string &path)
{
    std::vector<std::vector<ScriptArrow>> arrows;
    for (int state = 0; state < std::ssize(script.states); ++state)
        arrows.push_back(arrowsFrom(script, state));
    std::vector<bool> reached(arrows.size()), ends(arrows.size());
    reached[size_t(script.startState())] = true;
    for (size_t pass = 0; pass < arrows.size(); ++pass) {
        for (size_t state = 0; state < arrows.size(); ++state) {
            for (const ScriptArrow &arrow : arrows[state]) {
                ends[state] = ends[state] || arrow.to < 0 || ends[size_t(arrow.to)];
                if (arrow.to >= 0 && reached[state])
                    reached[size_t(arrow.to)] = true;
            }
        }
    }
    for (size_t state = 0; state < arrows.size(); ++state) {
        if (reached[state] && !ends[state])
            return Mistake{script.listPath(path, int(state)), 0,
                           tr("the script cannot end: no way leads from this state to an end")};
    }
    return std::nullopt;
}

/// Every wager and trigger count that the script can tell apart.
std::vector<ScriptStakes> stakesToTry(const Scripted &script, NameSet reads, const Machine &machine)
{
    const int feature = script.featureIn(machine);
    const int least = feature < 0 ? 3 : leastTriggerCount(machine, feature);
    int most = least;
    if (feature >= 0 && (reads >> CountFact & 1)) {
        const SpinRules spin = compileSpin(machine, machine.spin, machine.defaultWager());
        for (const PayRule &rule : spin.rules)
            most = rule.feature == feature ? std::max(most, mostCells(spin, rule)) : most;
    }
    const bool readsWager = reads & ((1 << CountFact) - 1);
    std::vector<ScriptStakes> all;
    for (const Wager &wager : readsWager ? everyButton(machine) : std::vector{machine.defaultWager()}) {
        for (int count = least; count <= most; ++count)
            all.emplace_back(machine, wager, script.per, count);
    }
    return all;
}

std::optional<Mistake> mistakeInPlay(const std::shared_ptr<const ScriptProgram> &program,
                                     const std::vector<ScriptStakes> &all)
{
    const Job job;
    WorkMeter meter(3 * quickEffort.work, job);
    try {
        for (const ScriptStakes &stakes : all) {
            const ScriptRunner runner(program, stakes);
            const ScriptChain chain(runner, quickEffort, job);
            meter.charge(chain.work());
            // A few plays go deeper than the chain did, and find an end that is too unlikely.
            Random random(1);
            for (int play = 0; play < 8 && (!chain.isComplete() || !program->hasMenus); ++play)
                runner.playWhole(random, [&](const ScriptCursor &cursor) { return anyChoice(runner, cursor); }, &meter);
        }
    } catch (const ScriptError &error) {
        return error.mistake;
    } catch (const WorkMeter::Exhausted &) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

int Scripted::featureIn(const Machine &machine) const
{
    for (int feature = 0; feature < std::ssize(machine.features); ++feature) {
        if (const Bonus *bonus = machine.bonus(feature); bonus && bonus->as<Scripted>() == this)
            return feature;
    }
    return -1;
}

std::vector<Mistake> Scripted::mistakes(const std::string &path, const Machine &machine, bool machineIsSound) const
{
    const std::shared_ptr<KnownScript> known = KnownScript::of(*this, path);
    const std::shared_ptr<const ScriptProgram> &program = known->program;
    if (!program->mistakes.empty())
        return program->mistakes;
    std::optional<Mistake> found = stateWithoutEnd(*this, path);
    try {
        if (!found && machineIsSound) {
            const std::vector<ScriptStakes> stakes = stakesToTry(*this, program->reads, machine);
            found = known->quickMistakes.to(stakes, [&] { return mistakeInPlay(program, stakes); });
        }
    } catch (const Error &) {
        // A wager that the machine cannot take, which is reported wherever that wager is compiled.
        return {};
    }
    return found ? std::vector{*found} : std::vector<Mistake>();
}

void Scripted::check(Checker &checker, const std::string &path, const Machine &machine) const
{
    const bool sound =
        std::ranges::all_of(checker.faults, [](const Fault &fault) { return isWithin(fault.path, "features"); });
    for (const Mistake &mistake : mistakes(path, machine, sound))
        checker.fail(mistake.path, mistake.text());
}

bool Scripted::usesTriggerCount() const
{
    return KnownScript::of(*this, {})->program->reads >> CountFact & 1;
}

} // namespace rw
