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
    if (exact || chance <= 0)
        return exact ? oddsText(chance) : qs(tr("too rare"));
    // A sample does not bear more digits.
    return markedFigure(oddsText(1 / QString::number(1 / chance, 'g', chance < 1e-4 ? 2 : 3).toDouble()), false);
}

QString rareOddsText(double chance, bool exact)
{
    if (chance >= leastTopChanceTold || (chance <= 0 && !exact))
        return seenOddsText(chance, exact);
    return qs(tr("rarer than %1")).arg(oddsText(chance > 0 ? leastTopChanceTold : leastChanceTold));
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
        return qs(tr("The top win is unbounded."));
    const QString stakes = QLocale().toString(double(top.win) / double(game.stake), 'g', 9);
    if (top.kind == TopWin::AtLeast)
        return qs(tr("The top win is %1 (%2×) or more.")).arg(moneyText(top.win), stakes);
    return qs(tr("The top win is %1 (%2×): %3."))
        .arg(moneyText(top.win), stakes, rareOddsText(top.chance, odds->exact));
}

} // namespace rw
