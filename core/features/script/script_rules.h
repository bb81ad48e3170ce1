#pragma once

#include "core/features/bonus.h"
#include "core/features/script/chain_solver.h"

namespace rw {

/// An action that the player sees or hears.
struct ScriptCue {
    const ScriptInstruction *instruction = nullptr;
    std::vector<Fraction> values;
    /// Of an award.
    Money win = 0;
};

/// What one step shows: all that happened up to a menu or the end.
struct ScriptStep {
    /// The option that it began with; -1 for the first step.
    int choice = -1;
    std::vector<Fraction> valuesBefore;
    std::vector<ScriptCue> cues;
    std::vector<Fraction> values;
    /// Null at the end.
    const ScriptInstruction *menu = nullptr;
    /// The numbers of the options on offer, which are the round's choices.
    std::vector<int> options;
};

class ScriptRules final : public BonusRules
{
public:
    explicit ScriptRules(ScriptRunner runner)
        : m_runner(std::move(runner))
    {
    }

    const ScriptRunner &runner() const { return m_runner; }
    /// The best option for a play that waits at a menu.
    int bestChoice(const ScriptCursor &cursor) const;

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random &random) const override;
    bool isQuicklyExact() const override;

private:
    struct Plan {
        Plan(const ScriptRunner &runner, const Job &job);
        ScriptChain chain;
        ChainStrategy best;
    };

    /// Made once.
    const Plan &plan(const Job &job) const;
    BonusWorth computeWorth(const Job &job) const override;
    BonusWorth sample(const ScriptChain &chain, const ChainStrategy &strategy, std::int64_t mostPlays,
                      const Job &job) const;

    ScriptRunner m_runner;
    mutable std::mutex m_planning;
    mutable std::optional<Plan> m_plan;
    mutable std::atomic<bool> m_planned = false;
};

/// An option on offer, at random but always the same at the same step of a play.
int anyChoice(const ScriptRunner &runner, const ScriptCursor &cursor);

} // namespace rw
