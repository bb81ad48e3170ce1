#pragma once

#include "core/features/bonus.h"
#include "core/features/minefield/field_view.h"

namespace rw {

/// A game of minesweeper that pays for each safe cell, and a prize for all of them.
struct Minefield : BonusDesignOf<Minefield> {
    /// An index of fieldLevels, whose size the next three then repeat, or customLevel.
    int level = 0;
    std::int64_t width = fieldLevels[0].width;
    std::int64_t height = fieldLevels[0].height;
    std::int64_t mines = fieldLevels[0].mines;
    Decimal safePay;
    Decimal clearPrize;
    Per per = Per::Bet;

    /// A custom field starts from the size that it had.
    void setLevel(int newLevel);

    std::string keyword() const override { return "minefield"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    BonusRulesRef compile(const Machine &machine, const Wager &wager, int triggerCount) const override;
    bool operator==(const Minefield &) const = default;
};

/// Its choices are those of FieldMove, and each step shows a FieldView. The last step pays for the whole game.
class MineRules final : public BonusRules
{
public:
    FieldSize size;
    /// Each cell is a win of its own, so this is rounded.
    Money safePay = 0;
    Money clearPrize = 0;

    Money winOf(int opened, bool cleared) const { return opened * safePay + (cleared ? clearPrize : 0); }
    Money winOf(const FieldView &view) const { return winOf(view.opened, view.outcome == FieldView::Outcome::Cleared); }

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random &random) const override;
    double nanosPerPlay() const override { return 200.0 * size.safeCells(); }
    std::optional<BonusOdds> odds(const Job &job) const override;
    bool isQuicklyExact() const override { return false; }

private:
    BonusWorth computeWorth(const Job &job) const override;
};

} // namespace rw
