#include "core/features/minefield/minefield.h"

#include "core/features/bonus_kinds.h"
#include "core/features/minefield/mine_game.h"
#include "core/features/minefield/mine_odds.h"
#include "core/features/minefield/mine_solver.h"
#include "core/machine/checker.h"

#include <utility>

namespace rw {
namespace {

class MinePlay final : public BonusPlay
{
public:
    explicit MinePlay(const MineRules &rules)
        : m_rules(rules)
        , m_game(rules.size)
    {
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<MinePlay>(*this); }
    bool isOver() const override { return m_game.view().isOver(); }
    bool awaitsChoice() const override { return m_begun && !isOver(); }
    bool accepts(int choice) const override { return m_game.accepts(choice); }

    BonusStep step(Draws &draws, int choice) override
    {
        if (std::exchange(m_begun, true))
            m_game.play(FieldMove::of(choice), draws);
        return {isOver() ? m_rules.winOf(m_game.view()) : 0, m_game.view()};
    }

    int usualChoice() const override
    {
        const FieldView &view = m_game.view();
        const int cell = MineSolver(view).advise().cell;
        return FieldMove{view.face(cell) == FieldView::Flag ? FieldMove::Flag : FieldMove::Open, cell, view.tenths}
            .choice();
    }

private:
    const MineRules &m_rules;
    MineGame m_game;
    bool m_begun = false;
};

BonusWorth worthOf(const MineRules &rules, const std::vector<std::int64_t> &gamesByOpened, std::int64_t games)
{
    BigInt sum = 0, squares = 0;
    for (int opened = 0; opened <= rules.size.safeCells(); ++opened) {
        const BigInt win = rules.winOf(opened, opened == rules.size.safeCells());
        sum += win * gamesByOpened[size_t(opened)];
        squares += win * win * gamesByOpened[size_t(opened)];
    }
    const Rational mean = ratio(sum, games);
    return {mean, ratio(squares, games) - mean * mean, games};
}

/// Room for the cells at the full height, beside the counters.
double fieldAspect(const Bonus &bonus)
{
    const Minefield &design = *bonus.as<Minefield>();
    return 0.58 + 0.8 * std::max(1.0, double(design.width) / std::max(1.0, double(design.height)));
}

} // namespace

template <>
BonusKind bonusKind<Minefield>()
{
    Minefield sample;
    sample.safePay = Decimal::scaled(1, 1);
    sample.clearPrize = 10;
    sample.per = Per::Stake;
    return {tr("Minefield"), Bonus(sample), fieldAspect};
}

void Minefield::setLevel(int newLevel)
{
    level = newLevel;
    if (level == customLevel)
        return;
    const FieldSize &size = fieldLevels[size_t(level)];
    width = size.width;
    height = size.height;
    mines = size.mines;
}

void Minefield::check(Checker &checker, const std::string &path, const Machine & /*machine*/) const
{
    const auto within = [&](const char *key, std::int64_t value, std::int64_t least, std::int64_t most,
                            const Text &message) {
        if (value < least || value > most)
            checker.fail(path + key, message.arg(least, most, value));
        return value >= least && value <= most;
    };
    const bool wideEnough = within(".width", width, FieldSize::leastSide, FieldSize::widest,
                                   tr("a field can be %1 to %2 cells wide, but this is %3"));
    const bool highEnough = within(".height", height, FieldSize::leastSide, FieldSize::tallest,
                                   tr("a field can be %1 to %2 cells high, but this is %3"));
    if (wideEnough && highEnough)
        within(".mines", mines, 1, width * height - 1,
               tr("a field of this size can hold %1 to %2 mines, but this is %3"));
    checker.inRange(path + ".safe_pay", tr("a pay"), safePay, 0);
    checker.inRange(path + ".clear_prize", tr("a prize"), clearPrize, 0);
}

BonusRulesRef Minefield::compile(const Machine &machine, const Wager &wager, int /*triggerCount*/) const
{
    const Rational unit = payUnit(machine, wager, per);
    auto rules = std::make_shared<MineRules>();
    rules->size = {int(width), int(height), int(mines)};
    rules->safePay = roundedWin(toRational(safePay) * unit);
    rules->clearPrize = roundedWin(toRational(clearPrize) * unit);
    if (rules->winOf(rules->size.safeCells(), true) > largestSpinWin)
        throwSpinTooLarge();
    return rules;
}

std::unique_ptr<BonusPlay> MineRules::start(const Trigger & /*trigger*/) const
{
    return std::make_unique<MinePlay>(*this);
}

Money MineRules::simulate(Random &random) const
{
    const int opened = openedBySolver(size, random);
    return winOf(opened, opened == size.safeCells());
}

std::optional<BonusOdds> MineRules::odds(const Job &job) const
{
    const std::shared_ptr<const FieldSample> sample = sampleField(size, job);
    std::unordered_map<Money, double> chances;
    for (int opened = 0; opened <= size.safeCells(); ++opened) {
        if (const std::int64_t games = sample->bySolver[size_t(opened)]; games > 0)
            chances[winOf(opened, opened == size.safeCells())] += double(games) / double(sample->games);
    }
    return bonusOdds(chances);
}

BonusWorth MineRules::computeWorth(const Job &job) const
{
    const std::shared_ptr<const FieldSample> sample = sampleField(size, job);
    BonusWorth worth = worthOf(*this, sample->bySolver, sample->games);
    worth.styles = {{tr("Random clicks"), worthOf(*this, sample->atRandom, sample->games).mean.get_d(), false},
                    {tr("Clearing every field"), double(winOf(size.safeCells(), true)), true}};
    return worth;
}

} // namespace rw
