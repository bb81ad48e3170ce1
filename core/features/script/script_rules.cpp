#include "core/features/script/script_rules.h"

#include "core/features/script/chain_odds.h"

#include <algorithm>

namespace rw {
namespace {

constexpr std::int64_t simulatedPlays = 200'000;

class ScriptPlay final : public BonusPlay
{
public:
    explicit ScriptPlay(const ScriptRules &rules)
        : m_rules(rules)
        , m_cursor(rules.runner().begin())
    {
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<ScriptPlay>(*this); }
    bool isOver() const override { return m_cursor.isOver(); }
    bool awaitsChoice() const override { return !m_options.empty(); }
    bool accepts(int choice) const override { return std::ranges::count(m_options, choice) > 0; }
    int usualChoice() const override { return m_rules.bestChoice(m_cursor); }

    BonusStep step(Draws &draws, int choice) override
    {
        const Money before = m_cursor.win;
        ScriptStep shown{awaitsChoice() ? choice : -1, m_cursor.values};
        try {
            runOn(draws, shown);
        } catch (const ScriptError &) {
            // The fault is the designer's: the player keeps what was awarded, and the rest of the round.
            m_cursor.slot = -1;
            shown.cues.push_back({&m_rules.faultNotice(), m_cursor.values});
        }
        shown.values = m_cursor.values;
        m_options = shown.options;
        return {m_cursor.win - before, std::move(shown)};
    }

private:
    void runOn(Draws &draws, ScriptStep &shown)
    {
        const ScriptRunner &runner = m_rules.runner();
        Money paid = m_cursor.win;
        if (awaitsChoice())
            runner.perform(m_cursor, shown.choice);
        runner.run(m_cursor, &draws, [&](const ScriptInstruction &done, const ScriptCursor &now) {
            if (done.verb >= ScriptVerb::Award && done.verb <= ScriptVerb::Sound)
                shown.cues.push_back({&done, now.values, now.win - paid});
            paid = now.win;
        });
        if (!isOver()) {
            shown.options = runner.options(m_cursor);
            shown.menu = &runner.program().at(m_cursor.slot);
        }
    }

    const ScriptRules &m_rules;
    ScriptCursor m_cursor;
    std::vector<int> m_options;
};

int choiceBy(const ChainStrategy &strategy, const ScriptChain &chain, const ScriptRunner &runner,
             const ScriptCursor &cursor)
{
    const int node = chain.find(runner.program(), cursor);
    return node < 0 ? anyChoice(runner, cursor)
                    : chain.nodes()[size_t(node)].edges[size_t(strategy.edges[size_t(node)])].branch;
}

} // namespace

int anyChoice(const ScriptRunner &runner, const ScriptCursor &cursor)
{
    Random random(std::uint64_t(cursor.steps));
    return runner.draw(cursor, random);
}

ScriptRules::ScriptRules(std::shared_ptr<KnownScript> known, ScriptStakes stakes, Rational usualUnit,
                         const ScriptEffort &effort)
    : m_known(std::move(known))
    , m_runner(m_known->program, std::move(stakes))
    , m_usualUnit(std::move(usualUnit))
    , m_effort(effort)
{
    m_faultNotice.verb = ScriptVerb::Text;
    m_faultNotice.text = Wording(tr("A fault ends this bonus. You keep your wins."), {});
}

ScriptRules::Plan::Plan(const ScriptRunner &runner, const ScriptEffort &effort, const Job &job)
    : chain(runner, effort, job)
    , best(bestStrategy(runner.program(), chain, effort, job))
{
}

const ScriptRules::Plan &ScriptRules::plan(const Job &job) const
{
    if (!m_planned) {
        const std::scoped_lock lock(m_planning);
        if (!m_plan)
            m_plan.emplace(m_runner, m_effort, job);
        m_planned = true;
    }
    return *m_plan;
}

int ScriptRules::bestChoice(const ScriptCursor &cursor) const
{
    if (m_runner.program().at(cursor.slot).branches.size() == 1)
        return anyChoice(m_runner, cursor);
    const Plan &known = plan(Job());
    return choiceBy(known.best, known.chain, m_runner, cursor);
}

std::unique_ptr<BonusPlay> ScriptRules::start(const Trigger & /*trigger*/) const
{
    return std::make_unique<ScriptPlay>(*this);
}

Money ScriptRules::simulate(Random &random) const
{
    return m_runner.playWhole(random, [this](const ScriptCursor &cursor) { return bestChoice(cursor); }).win;
}

std::optional<BonusOdds> ScriptRules::odds(const Job &job) const
{
    const Plan &known = plan(job);
    return known.best.exact ? chainOdds(known.chain, known.best, job) : std::nullopt;
}

bool ScriptRules::isQuicklyExact() const
{
    try {
        const Job job;
        return exactStrategy(ScriptChain(m_runner, quickEffort, job), PlayAim::Best, quickEffort, job).has_value();
    } catch (const Error &) {
        return false;
    }
}

bool ScriptRules::offersChoice() const
{
    return std::ranges::any_of(m_runner.program().instructions, [](const ScriptInstruction &each) {
        return each.verb == ScriptVerb::Menu && each.branches.size() > 1;
    });
}

void ScriptRules::prepare(const Job &job) const
{
    if (offersChoice())
        plan(job);
}

BonusRulesRef ScriptRules::hurried(const Machine &machine, int counts) const
{
    // The effort is shared among all that have a worth of their own, down to what the templates need.
    constexpr std::int64_t fewestShares = 3, mostShares = 128;
    const ScriptProgram &program = m_runner.program();
    const auto reads = [&](ScriptFact fact) { return (program.liveFacts >> fact & 1) != 0; };
    const bool byStake = program.design.per == Per::Stake || reads(StakeFact);
    std::int64_t scripts = 0;
    for (int feature = 0; feature < std::ssize(machine.features); ++feature)
        scripts += machine.bonus(feature) && machine.bonus(feature)->as<Scripted>();
    const std::int64_t shares =
        scripts * (reads(CountFact) ? counts : 1)
        * (byStake || reads(LinesFact) ? std::ssize(machine.offeredLines()) : 1)
        * (byStake || reads(BetFact) || program.design.per == Per::Bet ? std::ssize(machine.offeredBets()) : 1);
    return std::make_shared<ScriptRules>(m_known, m_runner.stakes(), m_usualUnit,
                                         reviewEffort.sharedAmong(std::clamp(shares, fewestShares, mostShares)));
}

ScriptStakes ScriptRules::examinedStakes() const
{
    ScriptStakes stakes = m_runner.stakes().onlyFacts(m_runner.program().liveFacts);
    stakes.unit = m_usualUnit;
    return stakes;
}

ScriptVerdict ScriptRules::verdict(const ScriptEffort &effort, const Job &job) const
{
    const ScriptStakes stakes = examinedStakes();
    return m_known->verdicts.to({stakes, effort},
                                [&] { return examineScript({m_known->program, stakes}, effort, job); });
}

BonusWorth ScriptRules::sample(const ScriptChain &chain, const ChainStrategy &strategy, const Job &job) const
{
    Random random(1);
    BigInt sum = 0, squares = 0;
    std::int64_t plays = 0;
    // To drop the play that runs over would favour short ones, so it may go on for a good while.
    WorkMeter meter(2 * m_effort.work + reviewEffort.work, job);
    const auto choose = [&](const ScriptCursor &cursor) { return choiceBy(strategy, chain, m_runner, cursor); };
    try {
        for (; plays < simulatedPlays && meter.spent() < m_effort.work; ++plays) {
            const BigInt win = m_runner.playWhole(random, choose, &meter).win;
            sum += win;
            squares += win * win;
        }
    } catch (const WorkMeter::Exhausted &) {
        throw ScriptError(
            {m_runner.program().path, 0,
             tr("one play takes too long for its odds to be sampled; shorten its loops or its expressions")});
    }
    const Rational mean = ratio(sum, plays);
    return {.mean = mean, .variance = ratio(squares, plays) - mean * mean, .samples = plays, .mayHidePrizes = true};
}

BonusWorth ScriptRules::solve(const Job &job) const
{
    const Plan &known = plan(job);
    BonusWorth worth =
        known.best.exact ? BonusWorth{known.best.mean, known.best.variance} : sample(known.chain, known.best, job);
    if (offersChoice() && m_effort == fullEffort) {
        const ChainStrategy worst = strategyFor(known.chain, PlayAim::Worst, m_effort, job);
        const Rational mean = worst.exact ? worst.mean : sample(known.chain, worst, job).mean;
        worth.styles.push_back({tr("Worst play"), mean.get_d(), worst.exact});
    }
    return worth;
}

BonusWorth ScriptRules::computeWorth(const Job &job) const
{
    return m_known->worths.to({m_runner.stakes().onlyFacts(m_runner.program().liveFacts), m_effort},
                              [&] { return solve(job); });
}

BonusRulesRef Scripted::compile(const Machine &machine, const Wager &wager, int triggerCount) const
{
    const int feature = featureIn(machine);
    auto known = KnownScript::of(*this, "features." + (feature < 0 ? title : machine.features[size_t(feature)].name));
    if (!known->program->mistakes.empty())
        throw ScriptError(known->program->mistakes.front());
    return std::make_shared<ScriptRules>(std::move(known), ScriptStakes(machine, wager, per, triggerCount),
                                         payUnit(machine, machine.defaultWager(), per), fullEffort);
}

} // namespace rw
