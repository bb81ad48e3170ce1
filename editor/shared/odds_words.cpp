#include "editor/shared/odds_words.h"

#include "core/base/text.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLocale>

namespace rw {

QString markedFigure(const QString &figure, bool exact)
{
    return exact ? figure : "≈" + figure;
}

QString seenOddsText(double chance, bool exact)
{
    return chance > 0 || exact ? markedFigure(oddsText(chance), exact) : qs(tr("not seen"));
}

QString rareOddsText(double chance, bool exact)
{
    return chance <= 0 && exact ? qs(tr("rarer than %1")).arg(oddsText(leastChanceTold)) : seenOddsText(chance, exact);
}

QString topWinText(const TopWin &top)
{
    if (top.kind == TopWin::Unbounded)
        return qs(tr("Unbounded"));
    return top.kind == TopWin::Known ? moneyText(top.win) : qs(tr("%1 or more")).arg(moneyText(top.win));
}

QString topWinSentence(const std::optional<OddsView> &odds, const Game &game, int view)
{
    if (!odds) {
        return qs(view == paidSpinView ? tr("This mode has no paid spin.")
                                       : tr("No round was found to begin with this feature."));
    }
    const TopWin &top = odds->odds.top;
    if (top.kind == TopWin::Unbounded)
        return qs(tr("The top win is unbounded: features can go on winning."));
    const QString stakes = QLocale().toString(double(top.win) / double(game.stake), 'g', 9);
    if (top.kind == TopWin::AtLeast)
        return qs(tr("The top win is %1 (%2×) or more.")).arg(moneyText(top.win), stakes);
    return qs(tr("The top win is %1 (%2×): %3."))
        .arg(moneyText(top.win), stakes, rareOddsText(top.chance, odds->exact));
}

} // namespace rw
