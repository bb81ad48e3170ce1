// What check() refuses in a script. It runs at every keystroke, so it has a small effort and remembers its answers.

#include "core/features/game.h"
#include "core/features/script/script_rules.h"
#include "core/features/trigger_counts.h"
#include "core/machine/checker.h"

#include <deque>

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
    std::vector<Wager> wagers{machine.defaultWager()};
    for (const int lines : (reads & ((1 << CountFact) - 1)) ? machine.offeredLines() : std::vector<int>()) {
        for (const Money bet : machine.offeredBets()) {
            if (Wager{lines, bet} != wagers.front())
                wagers.push_back({lines, bet});
        }
    }
    std::vector<ScriptStakes> all;
    for (const Wager &wager : wagers) {
        for (int count = least; count <= most; ++count)
            all.emplace_back(machine, wager, script.per, count);
    }
    return all;
}

std::optional<Mistake> mistakeInPlay(const std::shared_ptr<const ScriptProgram> &program,
                                     const std::vector<ScriptStakes> &all)
{
    std::int64_t actions = 0;
    try {
        for (size_t index = 0; index < all.size() && actions < 2 * quickEffort.actions; ++index) {
            const ScriptRunner runner(program, all[index]);
            const ScriptChain chain(runner, quickEffort, Job());
            actions += chain.actionsRun();
            // A few plays go deeper than the chain did, and find an end that is too unlikely.
            Random random(1);
            for (int play = 0; play < 8 && (!chain.isComplete() || !program->hasMenus); ++play)
                actions +=
                    runner.playWhole(random, [&](const ScriptCursor &cursor) { return anyChoice(runner, cursor); })
                        .steps;
        }
    } catch (const ScriptError &error) {
        return error.mistake;
    }
    return std::nullopt;
}

std::optional<Mistake> rememberedMistakeInPlay(const std::shared_ptr<const ScriptProgram> &program,
                                               const std::vector<ScriptStakes> &stakes)
{
    struct Answer {
        std::shared_ptr<const ScriptProgram> program;
        std::vector<ScriptStakes> stakes;
        std::optional<Mistake> mistake;
    };
    static std::mutex mutex;
    static std::deque<Answer> answers;
    const std::scoped_lock lock(mutex);
    for (const Answer &answer : answers) {
        if (answer.program->path == program->path && answer.stakes == stakes
            && answer.program->design == program->design)
            return answer.mistake;
    }
    answers.push_front({program, stakes, mistakeInPlay(program, stakes)});
    if (answers.size() > limits::features)
        answers.pop_back();
    return answers.front().mistake;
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
    const auto program = std::make_shared<const ScriptProgram>(*this, path);
    if (!program->mistakes.empty())
        return program->mistakes;
    std::optional<Mistake> found = stateWithoutEnd(*this, path);
    try {
        if (!found && machineIsSound)
            found = rememberedMistakeInPlay(program, stakesToTry(*this, program->reads, machine));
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
    return ScriptProgram(*this, {}).reads >> CountFact & 1;
}

} // namespace rw
