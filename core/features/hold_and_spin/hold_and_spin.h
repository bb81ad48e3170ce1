#pragma once

#include "core/features/bonus.h"

namespace rw {

/// The triggering symbols stay, each with a value, and the other cells respin until none has landed for a while.
struct HoldAndSpin : BonusDesignOf<HoldAndSpin> {
    static constexpr std::int64_t mostRespins = 10;

    /// What a held symbol may be worth, drawn by weight.
    std::vector<Wedge> values;
    /// That an empty cell lands a symbol in one respin.
    Decimal chance = Decimal::scaled(5, 2);
    std::int64_t respins = 3;
    /// Paid on top when every cell is held.
    Decimal fullPrize;
    Per per = Per::Bet;

    std::string keyword() const override { return "hold_and_spin"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    bool usesTriggerCount() const override { return true; }
    BonusRulesRef compile(const Machine &machine, const Wager &wager, int triggerCount) const override;
    bool operator==(const HoldAndSpin &) const = default;
};

struct HeldCell {
    Cell cell;
    Money value = 0;
    /// Its place in the list of values.
    int entry = 0;
};

/// What one step shows. The first holds the trigger, each later one is a respin, and the last pays for them all.
struct HoldStep {
    std::vector<HeldCell> landed;
    int respinsLeft = 0;
    /// Above 0 only if this step filled the window.
    Money fullPrize = 0;
    /// The id of the symbol that is held; empty if that is not known.
    std::string symbol;
    bool isFull = false;
};

struct HoldTerms {
    /// Chances have at most six decimals.
    static constexpr std::uint64_t chanceScale = 1'000'000;

    std::vector<int> rows;
    int cells = 0;
    int triggerCount = 0;
    std::vector<Money> values;
    std::vector<std::uint64_t> weights;
    std::uint64_t chance = 0;
    int respins = 0;
    Money fullPrize = 0;
    /// The longest fractions that its odds are worked out in. Only windows of over 60 cells can need more.
    int mostExactBits = 400'000;
};

class HoldRules final : public BonusRules, public HoldTerms
{
public:
    /// The entries of an empty cell's draw in a respin.
    enum CellDraw { Lands, StaysEmpty };

    explicit HoldRules(HoldTerms terms)
        : HoldTerms(std::move(terms))
    {
    }

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random &random) const override;
    double nanosPerPlay() const override { return 30.0 * cells; }
    std::optional<BonusOdds> odds(const Job &job) const override;
    bool isQuicklyExact() const override { return cells <= 30; }
    BonusRulesRef hurried(const Machine &machine, int counts) const override;
    void explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const override;

private:
    BonusWorth computeWorth(const Job &job) const override;
};

} // namespace rw
