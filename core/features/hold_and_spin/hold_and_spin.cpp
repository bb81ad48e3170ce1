#include "core/features/hold_and_spin/hold_and_spin.h"

#include "core/features/bonus_kinds.h"
#include "core/features/hold_and_spin/hold_odds.h"
#include "core/machine/checker.h"

#include <numeric>

namespace rw {
namespace {

class HoldPlay final : public BonusPlay
{
public:
    HoldPlay(const HoldRules &rules, Trigger trigger)
        : m_rules(rules)
        , m_trigger(std::move(trigger))
    {
        for (int reel = 0; reel < std::ssize(rules.rows); ++reel) {
            for (int row = 0; row < rules.rows[size_t(reel)]; ++row)
                m_empty.push_back({reel, row});
        }
        // The odds are for exactly `triggerCount` cells, whatever started the play. Those lacking are spread evenly.
        std::vector<Cell> &held = m_trigger.cells;
        std::vector<Cell> others = m_empty;
        held.resize(std::min(held.size(), size_t(rules.triggerCount)));
        std::erase_if(others, [&](Cell cell) { return std::ranges::count(held, cell) > 0; });
        const size_t lacking = size_t(rules.triggerCount) - held.size();
        for (size_t index = 0; index < lacking; ++index)
            held.push_back(others[(2 * index + 1) * others.size() / (2 * lacking)]);
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<HoldPlay>(*this); }
    bool isOver() const override { return m_begun && (m_respinsLeft == 0 || m_empty.empty()); }

    BonusStep step(Draws &draws, int /*choice*/) override
    {
        HoldStep shown{.symbol = m_trigger.symbols.empty() ? std::string() : m_trigger.symbols.front()};
        const bool first = !std::exchange(m_begun, true);
        const std::array cellWeights{m_rules.chance, HoldRules::chanceScale - m_rules.chance};
        std::vector<Cell> stillEmpty;
        for (const Cell cell : m_empty) {
            if (first ? std::ranges::count(m_trigger.cells, cell) > 0 : draws.among(cellWeights) == HoldRules::Lands) {
                const int entry = drawWeighted(m_rules.weights, draws);
                shown.landed.push_back({cell, m_rules.values[size_t(entry)], entry});
                m_total = addMoney(m_total, shown.landed.back().value);
            } else {
                stillEmpty.push_back(cell);
            }
        }
        m_empty = std::move(stillEmpty);
        shown.respinsLeft = m_respinsLeft = first || !shown.landed.empty() ? m_rules.respins : m_respinsLeft - 1;
        shown.isFull = m_empty.empty();
        shown.fullPrize = shown.isFull ? m_rules.fullPrize : 0;
        return {isOver() ? addMoney(m_total, shown.fullPrize) : 0, shown};
    }

private:
    const HoldRules &m_rules;
    Trigger m_trigger;
    std::vector<Cell> m_empty;
    bool m_begun = false;
    int m_respinsLeft = 0;
    Money m_total = 0;
};

} // namespace

template <>
BonusKind bonusKind<HoldAndSpin>()
{
    HoldAndSpin sample;
    sample.values = {{1, 20}, {2, 10}, {3, 5}, {5, 3}, {20, 1}};
    sample.fullPrize = 200;
    sample.per = Per::Stake;
    return {tr("Hold and spin"), Bonus(sample)};
}

void HoldAndSpin::check(Checker &checker, const std::string &path, const Machine & /*machine*/) const
{
    checkWedges(checker, path + ".values", values);
    if (chance < 0 || chance > 1 || !chance.toWhole(6))
        checker.fail(
            path + ".chance",
            tr("the chance must be from 0 to 1, with at most six decimals, but this is %1").arg(chance.text()));
    if (respins < 1 || respins > mostRespins)
        checker.fail(path + ".respins", tr("there can be 1 to %1 respins, but this is %2").arg(mostRespins, respins));
    checker.inRange(path + ".full_prize", tr("a prize"), fullPrize, 0);
}

BonusRulesRef HoldAndSpin::compile(const Machine &machine, const Wager &wager, int triggerCount) const
{
    const Rational unit = payUnit(machine, wager, per);
    auto rules = std::make_shared<HoldRules>(HoldTerms());
    rules->rows = machine.rows;
    rules->cells = std::accumulate(machine.rows.begin(), machine.rows.end(), 0);
    rules->triggerCount = std::min(triggerCount, rules->cells);
    for (const Wedge &value : values) {
        rules->values.push_back(roundedWin(toRational(value.pay) * unit));
        rules->weights.push_back(std::uint64_t(value.weight));
    }
    rules->chance = std::uint64_t(*chance.toWhole(6));
    rules->respins = int(respins);
    rules->fullPrize = roundedWin(toRational(fullPrize) * unit);
    return rules;
}

std::unique_ptr<BonusPlay> HoldRules::start(const Trigger &trigger) const
{
    return std::make_unique<HoldPlay>(*this, trigger);
}

void HoldRules::explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const
{
    BonusRules::explain(name, stepped, reasons);
    const auto &shown = std::any_cast<const HoldStep &>(stepped.step.shown);
    std::vector<Reason> &steps = reasons.back().details;
    const auto coins = std::ssize(shown.landed);
    Reason step{stepped.first  ? tr("%n coin(s) held from the start", nullptr, coins)
                : coins == 0   ? tr("Respin %1: no coin, %2 left").arg(steps.size(), shown.respinsLeft)
                : shown.isFull ? tr("Respin %1: %n coin(s)", nullptr, coins).arg(steps.size())
                               : tr("Respin %1: %n coin(s), back to %2", nullptr, coins).arg(steps.size(), respins)};
    for (const HeldCell &coin : shown.landed) {
        step.amount = addMoney(step.amount.value_or(0), coin.value);
        step.details.push_back({tr("Reel %1, row %2").arg(coin.cell.reel + 1, coin.cell.row + 1), coin.value});
    }
    steps.push_back(std::move(step));
    if (shown.isFull)
        steps.push_back({tr("The prize for a full screen"), shown.fullPrize});
}

Money HoldRules::simulate(Random &random) const
{
    int held = triggerCount;
    for (int left = respins; left > 0 && held < cells;) {
        const int before = held;
        for (int cell = before; cell < cells; ++cell)
            held += random.below(chanceScale) < chance;
        left = held > before ? respins : left - 1;
    }
    Money win = held == cells ? fullPrize : 0;
    for (int cell = 0; cell < held; ++cell)
        win = addMoney(win, values[size_t(drawWeighted(weights, random))]);
    return win;
}

BonusWorth HoldRules::computeWorth(const Job &job) const
{
    BigInt total = 0, sum = 0, squares = 0;
    for (size_t index = 0; index < values.size(); ++index) {
        total += weights[index];
        sum += BigInt(values[index]) * weights[index];
        squares += BigInt(values[index]) * values[index] * weights[index];
    }
    const Rational valueMean = ratio(sum, total);
    const Rational valueVariance = ratio(squares, total) - valueMean * valueMean;

    // The values are independent of how many cells end up held. Dividing by the scale is dear, so it comes last.
    const HoldOdds odds{cells, ratio(chance, chanceScale), respins, mostExactBits};
    const HoldEnding ending = odds.endingFrom(cells - triggerCount, job);
    const Rational held = cells * ending.scale - ending.empty;
    const Rational heldSquared = cells * (held - ending.empty) + ending.emptySquared;
    const Rational mean = held * valueMean + ending.full * fullPrize;
    const Rational meanSquare = heldSquared * valueMean * valueMean + held * valueVariance
                                + ending.full * fullPrize * (2 * cells * valueMean + fullPrize);
    const Rational variance = (meanSquare * ending.scale - mean * mean) / (ending.scale * ending.scale);
    return {.mean = mean / ending.scale, .variance = std::max(variance, Rational(0)), .rounded = ending.rounded};
}

std::optional<BonusOdds> HoldRules::odds(const Job &job) const
{
    std::int64_t workLeft = 20'000'000;
    const std::vector<double> endings =
        HoldOdds{cells, ratio(chance, chanceScale), respins}.emptyAtTheEnd(cells - triggerCount);
    const auto total = double(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
    std::unordered_map<Money, double> chances, sums{{0, 1}};
    for (int held = 1; held <= cells; ++held) {
        job.throwIfCancelled();
        if ((workLeft -= std::ssize(sums) * std::ssize(values)) < 0)
            return std::nullopt;
        for (const auto &[sum, before] : std::exchange(sums, {})) {
            for (size_t index = 0; index < values.size(); ++index) {
                if (weights[index] > 0)
                    sums[addMoney(sum, values[index])] += before * double(weights[index]) / total;
            }
        }
        if (held < triggerCount || endings[size_t(cells - held)] == 0)
            continue;
        for (const auto &[sum, ofSum] : sums)
            chances[addMoney(sum, held == cells ? fullPrize : 0)] += ofSum * endings[size_t(cells - held)];
    }
    return bonusOdds(chances);
}

BonusRulesRef HoldRules::hurried(const Machine & /*machine*/, int /*counts*/) const
{
    auto rules = std::make_shared<HoldRules>(static_cast<const HoldTerms &>(*this));
    rules->mostExactBits = 5'000;
    return rules;
}

} // namespace rw
