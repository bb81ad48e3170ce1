#include "core/features/script/script_faults.h"

#include "core/features/buttons.h"
#include "core/features/script/script_rules.h"

#include <algorithm>

namespace rw {
namespace {

/// Examines each script once for every wager and count that it can tell apart, and keeps its gravest fault.
class FaultFinder
{
public:
    explicit FaultFinder(const Job &job)
        : m_job(job)
    {
    }

    void examine(const Game &game)
    {
        // However many there are, each gets a look; the first few get a thorough one.
        constexpr std::int64_t thoroughWork = 3 * reviewEffort.work, laterShares = 64;
        for (const FeatureRules &feature : game.features) {
            const auto *rules = dynamic_cast<const ScriptRules *>(feature.bonus());
            if (!rules)
                continue;
            Script &script = m_scripts[feature.origin];
            const ScriptStakes stakes = rules->examinedStakes();
            if ((script.fault && script.fault->severity == Severity::Error) || std::ranges::count(script.seen, stakes))
                continue;
            const bool thorough = m_work < thoroughWork || (script.seen.empty() && m_work < 2 * thoroughWork);
            script.seen.push_back(stakes);
            const ScriptVerdict verdict = rules->verdict(reviewEffort.sharedAmong(thorough ? 1 : laterShares), m_job);
            m_work += verdict.work;
            if (verdict.fault && (!script.fault || verdict.fault->severity == Severity::Error))
                script.fault = verdict.fault;
        }
    }

    Faults faults() const
    {
        Faults all;
        for (const auto &[feature, script] : m_scripts) {
            if (script.fault)
                all.push_back(*script.fault);
        }
        return all;
    }

private:
    struct Script {
        std::vector<ScriptStakes> seen;
        std::optional<Fault> fault;
    };

    const Job &m_job;
    std::map<int, Script> m_scripts;
    std::int64_t m_work = 0;
};

} // namespace

Faults scriptFaults(const Machine &machine, const Job &job)
{
    FaultFinder finder(job);
    for (const Wager &wager : hasBonus<Scripted>(machine) ? everyButton(machine) : std::vector<Wager>()) {
        job.throwIfCancelled();
        try {
            finder.examine(compileGame(machine, wager));
        } catch (const Error &) {
            // A wager that the machine cannot take, which is reported wherever that wager is compiled.
            continue;
        }
    }
    return finder.faults();
}

void refuseFaultyScripts(const Game &game, const Job &job)
{
    FaultFinder finder(job);
    finder.examine(game);
    std::vector<std::string> errors;
    for (const Fault &fault : finder.faults()) {
        if (fault.severity == Severity::Error)
            errors.push_back(fault.describe());
    }
    if (!errors.empty())
        throw Error(joined(errors, "\n"));
}

ScriptLookahead::ScriptLookahead(const Game &game)
    : m_done(std::async(std::launch::async, [this, game] { refuseFaultyScripts(game, m_job); }))
{
}

bool ScriptLookahead::isDone() const
{
    return m_done.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready;
}

} // namespace rw
