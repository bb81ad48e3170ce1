#include "core/features/script/script_rules.h"

#include <algorithm>

namespace rw {
namespace {

constexpr std::int64_t simulatedPlays = 200'000;
constexpr std::int64_t simulatedActions = 50'000'000;
/// Exact figures know nothing of the step limit, so a few plays make sure that it is not in the way.
constexpr std::int64_t trialPlays = 16;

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
        const ScriptRunner &runner = m_rules.runner();
        const Money before = m_cursor.win;
        ScriptStep shown{awaitsChoice() ? choice : -1, m_cursor.values};
        if (awaitsChoice())
            runner.perform(m_cursor, choice);
        Money paid = before;
        runner.run(m_cursor, &draws, [&](const ScriptInstruction &done, const ScriptCursor &now) {
            if (done.verb >= ScriptVerb::Award && done.verb <= ScriptVerb::Sound)
                shown.cues.push_back({&done, now.values, now.win - paid});
            paid = now.win;
        });
        shown.values = m_cursor.values;
        if (!isOver()) {
            shown.menu = &runner.program().at(m_cursor.slot);
            shown.options = runner.options(m_cursor);
        }
        m_options = shown.options;
        return {m_cursor.win - before, std::move(shown)};
    }

private:
    const ScriptRules &m_rules;
    ScriptCursor m_cursor;
    std::vector<int> m_options;
};

ChainStrategy strategyFor(const ScriptChain &chain, PlayAim aim, const Job &job)
{
    std::optional<ChainStrategy> exact = exactStrategy(chain, aim, fullEffort, job);
    return exact ? std::move(*exact) : estimatedStrategy(chain, aim, job);
}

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
    return drawWeighted(runner.weights(cursor), random);
}

ScriptRules::Plan::Plan(const ScriptRunner &runner, const Job &job)
    : chain(runner, fullEffort, job)
    , best(strategyFor(chain, PlayAim::Best, job))
{
}

const ScriptRules::Plan &ScriptRules::plan(const Job &job) const
{
    if (!m_planned) {
        const std::scoped_lock lock(m_planning);
        if (!m_plan)
            m_plan.emplace(m_runner, job);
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

bool ScriptRules::isQuicklyExact() const
{
    try {
        const Job job;
        return exactStrategy(ScriptChain(m_runner, quickEffort, job), PlayAim::Best, quickEffort, job).has_value();
    } catch (const Error &) {
        return false;
    }
}

BonusWorth ScriptRules::sample(const ScriptChain &chain, const ChainStrategy &strategy, std::int64_t mostPlays,
                               const Job &job) const
{
    Random random(1);
    BigInt sum = 0, squares = 0;
    std::int64_t plays = 0;
    for (std::int64_t actions = 0; plays < mostPlays && actions < simulatedActions; ++plays) {
        job.throwIfCancelled();
        const ScriptCursor end = m_runner.playWhole(
            random, [&](const ScriptCursor &cursor) { return choiceBy(strategy, chain, m_runner, cursor); });
        actions += end.steps;
        sum += end.win;
        squares += BigInt(end.win) * end.win;
    }
    const Rational mean = ratio(sum, plays);
    return {.mean = mean, .variance = ratio(squares, plays) - mean * mean, .samples = plays, .mayHidePrizes = true};
}

BonusWorth ScriptRules::computeWorth(const Job &job) const
{
    const Plan &known = plan(job);
    BonusWorth worth = sample(known.chain, known.best, known.best.exact ? trialPlays : simulatedPlays, job);
    if (known.best.exact)
        worth = {known.best.mean, known.best.variance};
    const auto isChoice = [](const ScriptInstruction &each) {
        return each.verb == ScriptVerb::Menu && each.branches.size() > 1;
    };
    if (std::ranges::any_of(m_runner.program().instructions, isChoice)) {
        const ChainStrategy worst = strategyFor(known.chain, PlayAim::Worst, job);
        const Rational mean = worst.exact ? worst.mean : sample(known.chain, worst, simulatedPlays, job).mean;
        worth.styles.push_back({tr("Worst play"), mean.get_d(), worst.exact});
    }
    return worth;
}

BonusRulesRef Scripted::compile(const Machine &machine, const Wager &wager, int triggerCount) const
{
    const int feature = featureIn(machine);
    auto program = std::make_shared<const ScriptProgram>(
        *this, "features." + (feature < 0 ? title : machine.features[size_t(feature)].name));
    if (!program->mistakes.empty())
        throw ScriptError(program->mistakes.front());
    return std::make_shared<ScriptRules>(ScriptRunner(std::move(program), {machine, wager, per, triggerCount}));
}

} // namespace rw
