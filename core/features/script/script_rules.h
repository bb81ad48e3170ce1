#pragma once

#include "core/features/script/chain_solver.h"
#include "core/features/script/known_script.h"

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
    /// `usualUnit` is that of the stakes at the machine's default wager.
    ScriptRules(std::shared_ptr<KnownScript> known, ScriptStakes stakes, Rational usualUnit,
                const ScriptEffort &effort);

    const ScriptRunner &runner() const { return m_runner; }
    /// What the player is told where a fault that no examination found ends a play.
    const ScriptInstruction &faultNotice() const { return m_faultNotice; }
    /// The best option for a play that waits at a menu.
    int bestChoice(const ScriptCursor &cursor) const;

    /// What verdict() looks at. It is the same for all wagers and counts that the script cannot tell apart.
    ScriptStakes examinedStakes() const;
    /// Throws Cancelled.
    ScriptVerdict verdict(const ScriptEffort &effort, const Job &job) const;

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random &random) const override;
    double nanosPerPlay() const override { return 3000; }
    std::optional<BonusOdds> odds(const Job &job) const override;
    bool isQuicklyExact() const override;
    void prepare(const Job &job) const override;
    BonusRulesRef hurried(const Machine &machine, int counts) const override;

private:
    struct Plan {
        Plan(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job);
        ScriptChain chain;
        ChainStrategy best;
    };

    /// Made once.
    const Plan &plan(const Job &job) const;
    BonusWorth computeWorth(const Job &job) const override;
    BonusWorth solve(const Job &job) const;
    BonusWorth sample(const ScriptChain &chain, const ChainStrategy &strategy, const Job &job) const;
    bool offersChoice() const;

    std::shared_ptr<KnownScript> m_known;
    ScriptRunner m_runner;
    Rational m_usualUnit;
    ScriptEffort m_effort;
    ScriptInstruction m_faultNotice;
    mutable std::mutex m_planning;
    mutable std::optional<Plan> m_plan;
    mutable std::atomic<bool> m_planned = false;
};

/// An option on offer, at random but always the same at the same step of a play.
int anyChoice(const ScriptRunner &runner, const ScriptCursor &cursor);

} // namespace rw
