#include "core/features/script/script_verdict.h"

#include "core/features/script/chain_length.h"
#include "core/features/script/chain_solver.h"
#include "core/features/script/script_doubts.h"

#include <algorithm>
#include <numeric>

namespace rw {
namespace {

constexpr size_t mostDoubtsApart = 8;

/// The script with only the awards and texts that are in doubt. The variables that fed the others then make no
/// situations, and it still takes the same paths.
ScriptRunner narrowedTo(const std::map<int, Mistake> &doubts, const ScriptRunner &runner)
{
    auto program = std::make_shared<ScriptProgram>(runner.program());
    for (int index = 0; index < std::ssize(program->instructions); ++index) {
        ScriptInstruction &instruction = program->instructions[size_t(index)];
        if (doubts.contains(index))
            continue;
        instruction.risks.clear();
        if (instruction.verb == ScriptVerb::Award)
            instruction.value = {};
    }
    layOutSlots(*program);
    return {std::move(program), runner.stakes()};
}

/// How a trial play takes its draws. All but the first go where chance seldom does: one that leans takes its favourite
/// outcome some share of the time, and so makes sums anywhere between the usual and the extreme.
enum Steering { ByWeight, Evenly, AlwaysAlike, Leaning, Steerings };

void playTrial(const ScriptRunner &runner, Steering steering, Random &random, WorkMeter &meter)
{
    // A play that was steered against long odds may not be blamed for its length, so it stops well before the limit.
    constexpr int longestSteered = Scripted::stepLimit / 20;
    constexpr double leastEvenChance = 1e-6;
    const std::uint64_t habit = random.next();
    constexpr std::uint64_t whole = 100;
    const std::uint64_t leaning = steering == AlwaysAlike ? whole : steering == Leaning ? random.below(whole) : 0;
    double chance = 1;
    ScriptCursor cursor = runner.begin(&meter);
    for (runner.run(cursor, nullptr); !cursor.isOver(); runner.run(cursor, nullptr)) {
        const bool isMenu = runner.program().at(cursor.slot).verb == ScriptVerb::Menu;
        int branch = 0;
        const bool leans = leaning > 0 && random.below(whole) < leaning;
        if (isMenu || leans || (steering == Evenly && chance > leastEvenChance)) {
            const std::vector<std::uint64_t> weights = runner.weights(cursor);
            const std::vector<int> options = runner.options(cursor);
            Random alike(habit, std::uint64_t(cursor.slot));
            branch = options[(leans ? alike : random).below(options.size())];
            chance *= (isMenu ? playersPatience : 1) * double(weights[size_t(branch)])
                      / double(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
        } else {
            branch = runner.draw(cursor, random);
        }
        if (chance < negligibleChance && cursor.steps > longestSteered)
            return;
        runner.perform(cursor, branch);
    }
}

void playTrials(const ScriptRunner &runner, int plays, WorkMeter meter)
{
    Random random(1);
    try {
        for (int play = 0; play < plays; ++play)
            playTrial(runner, Steering(play % Steerings), random, meter);
    } catch (const WorkMeter::Exhausted &) {
        return;
    }
}

class Examination
{
public:
    Examination(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job)
        : m_runner(runner)
        , m_effort(effort)
        , m_job(job)
    {
    }

    ScriptVerdict run()
    {
        constexpr int fewTrials = 80, manyTrials = 300'000;
        try {
            const bool settled = exploreWhole() || exploreDoubts();
            // No chain follows a variable that is only shown, or the sum of the wins, and either may outgrow its limit.
            playTrials(m_runner, settled ? fewTrials : manyTrials, {m_effort.work, m_job});
            m_verdict.work += settled ? 0 : m_effort.work;
        } catch (const ScriptError &error) {
            m_verdict.fault = Fault{Severity::Error, error.mistake.path, error.mistake.text()};
        }
        return m_verdict;
    }

private:
    /// Each of these says whether it left nothing open.
    bool explore(const ScriptRunner &runner, const ScriptChain &chain)
    {
        m_verdict.work += chain.work();
        return refuseLongPlays(runner.program(), chain, {}, m_effort, m_job) && chain.isComplete();
    }

    bool exploreWhole()
    {
        const ScriptChain chain(m_runner, m_effort, m_job);
        m_complete = chain.isComplete();
        const bool settled = explore(m_runner, chain);
        if (m_runner.program().hasMenus)
            bestStrategy(m_runner.program(), chain, m_effort, m_job);
        return settled;
    }

    bool exploreDoubts()
    {
        if (m_complete)
            return false;
        std::map<int, Mistake> doubts;
        try {
            WorkMeter meter(m_effort.work, m_job);
            doubts = doubtsAbout(m_runner, meter);
        } catch (const WorkMeter::Exhausted &) {
            warn({m_runner.program().path, 0, tr("a fault might lie among the rest")});
            return false;
        }
        const ScriptRunner narrowed = narrowedTo(doubts, m_runner);
        const ScriptChain chain(narrowed, m_effort, m_job);
        const bool settled = explore(narrowed, chain);
        if (!chain.isComplete())
            exploreEach(doubts);
        return settled;
    }

    /// Two doubts that hang on different variables have far fewer situations apart than together.
    void exploreEach(const std::map<int, Mistake> &doubts)
    {
        for (const auto &doubt : doubts) {
            if (doubts.size() > 1 && doubts.size() <= mostDoubtsApart) {
                const ScriptChain chain(narrowedTo({doubt}, m_runner), m_effort.sharedAmong(std::ssize(doubts)), m_job);
                m_verdict.work += chain.work();
                if (chain.isComplete())
                    continue;
            }
            if (!m_verdict.fault)
                warn(doubt.second);
        }
    }

    void warn(Mistake doubt)
    {
        doubt.message = tr("the script has too many situations to try them all, and %1").arg(doubt.message);
        m_verdict.fault = Fault{Severity::Warning, doubt.path, doubt.text()};
    }

    const ScriptRunner &m_runner;
    const ScriptEffort &m_effort;
    const Job &m_job;
    bool m_complete = false;
    ScriptVerdict m_verdict;
};

} // namespace

ScriptVerdict examineScript(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job)
{
    return Examination(runner, effort, job).run();
}

} // namespace rw
