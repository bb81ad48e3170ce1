// The Director's show for money: counting a win up, and cheering it by its size.

#include "qml/art/words.h"
#include "qml/show/director.h"

namespace rw {
namespace {

/// In stakes, rising.
constexpr std::array<Money, 3> grades{10, 25, 100};

/// `amount` as far as it has been counted. A whole amount counts in whole credits, so that the decimals do not flicker.
Money counted(Money amount, double share)
{
    const Money unit = amount % oneCredit == 0 ? oneCredit : 1;
    return share >= 1 ? amount : Money(double(amount) * share) / unit * unit;
}

} // namespace

bool Director::isCheered(Money roundWin) const
{
    return roundWin >= m_session.game()->stake;
}

int Director::gradeOf(Money win) const
{
    return int(std::ranges::count_if(grades, [&](Money stakes) { return win / stakes >= m_session.game()->stake; }));
}

QString Director::outcomeOf(Money roundWin) const
{
    if (roundWin == 0)
        return {};
    return (isCheered(roundWin) ? tr("You won %1") : tr("%1 of the stake came back")).arg(moneyText(roundWin));
}

QString Director::labelOf(const Win &win)
{
    if (win.line >= 0)
        return tr("Line %1 win").arg(win.line + 1);
    return win.kind == RuleKind::Scatter ? tr("Scatter win")
           : win.kind == RuleKind::Ways  ? tr("Ways win")
                                         : tr("Cluster win");
}

void Director::countUp(Money amount, double duration, const QString &label)
{
    const Money from = std::exchange(m_scheduledWin, m_scheduledWin + amount);
    const bool cheered = isCheered(m_scheduledWin);
    if (amount > 0) {
        const QString shown = m_featuresInPlay > 0          ? tr("Bonus win")
                              : from > 0 || label.isEmpty() ? tr("Total win")
                                                            : label;
        then([this, amount, cheered, shown](Scene &scene) {
            scene.winLabel = shown;
            scene.singleWin.reset();
            scene.cheered = cheered;
            if (cheered)
                m_sounds.play(gradeOf(amount) > 0 ? "big_win" : "small_win");
        });
    }
    m_timeline.add(duration, [this, from, amount, duration, cheered](double time) {
        m_scene.win = from + counted(amount, cheered && !m_reducedMotion ? time / (0.7 * duration) : 1);
        emit sceneChanged();
    });
}

void Director::celebrate()
{
    const Money win = m_scheduledWin;
    const int grade = gradeOf(win);
    if (grade == 0)
        return;
    const double duration = 1400 + 1100 * grade;
    then([this, grade](Scene &scene) {
        m_sounds.play("cash_out");
        scene.cover = "banner";
        scene.coverTitle = grade == 1 ? tr("BIG WIN") : grade == 2 ? tr("HUGE WIN") : tr("EPIC WIN");
        scene.coins = m_reducedMotion ? 0 : 14 * grade;
    });
    m_timeline.add(duration, [this, win, duration](double time) {
        m_scene.shower = time / duration;
        m_scene.coverDetail = moneyText(counted(win, m_reducedMotion ? 1 : time / (0.55 * duration)));
        emit sceneChanged();
    });
    then([](Scene &scene) {
        scene.cover.clear();
        scene.coins = 0;
    });
}

} // namespace rw
