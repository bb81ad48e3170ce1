#include "app/figure_text.h"

#include "core/base/text.h"

#include <QLocale>

namespace rw {

std::string fixedText(double number, int places)
{
    constexpr double tooLong = 1e15;
    const QLocale grouping(QLocale::English, QLocale::UnitedStates);
    return (number < tooLong ? grouping.toString(number, 'f', places) : QString::number(number, 'e', 3)).toStdString();
}

std::string percentText(double share)
{
    return fixedText(100 * share, 4) + '%';
}

std::string oddsText(double chance)
{
    return chance > 0 ? tr("1 in %1").arg(fixedText(1 / chance, chance > 0.001 ? 2 : 0)) : tr("never");
}

std::string estimateText(double share, double error)
{
    return tr("%1 ± %2 points (95% interval)").arg(percentText(share), fixedText(100 * error, 4));
}

std::string deviationText(const Game &game, double deviation)
{
    return (game.price == game.stake ? tr("%1 stakes") : tr("%1 times the price")).arg(fixedText(deviation, 4));
}

std::string unmeasuredPrizeText()
{
    return tr("The interval is not reliable: a prize may be too rare for the sample to measure.");
}

Table summaryTable(const Machine &machine, const Game &game)
{
    Table table;
    table.addRow({tr("Machine"), machine.name});
    if (game.wager.lines > 0)
        table.addRow({tr("Lines"), std::to_string(game.wager.lines)});
    table.addRow({tr("Bet"), creditsText(game.wager.bet)});
    table.addRow({tr("Stake"), creditsText(game.stake)});
    if (!game.wager.mode.empty()) {
        table.addRow({tr("Mode"), game.wager.mode});
        table.addRow({tr("Price"), creditsText(game.price)});
    }
    return table;
}

void addWager(Json &object, const Game &game)
{
    object.add("lines", game.wager.lines);
    object.add("bet", toCredits(game.wager.bet));
    object.add("stake", toCredits(game.stake));
    object.add("mode", game.wager.mode.empty() ? Json() : Json(game.wager.mode));
    object.add("price", toCredits(game.price));
}

std::string cutShortText()
{
    return tr("Some rounds were ended after %1 plays, so these figures leave out what they would have gone on to win.")
        .arg(grouped(limits::plays));
}

} // namespace rw
