#include "qml/show/win_show.h"

#include "core/rules/counting.h"
#include "qml/art/words.h"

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

void WinShow::reset()
{
    m_scheduledWin = m_performance.scene.win;
    m_scheduledPots = 0;
}

Money WinShow::withinCap(Money amount) const
{
    const std::optional<Money> &cap = m_performance.session.game()->cap;
    return cap ? std::min(amount, *cap - (m_scheduledWin - m_scheduledPots)) : amount;
}

bool WinShow::isCheered(Money roundWin) const
{
    return roundWin >= m_performance.session.game()->price;
}

int WinShow::gradeOf(Money win) const
{
    return int(std::ranges::count_if(
        grades, [&](Money stakes) { return win / stakes >= m_performance.session.game()->stake; }));
}

QString WinShow::outcomeOf(Money roundWin) const
{
    if (roundWin == 0)
        return {};
    if (m_performance.scene.capped)
        return tr("You won %1: the round reached its maximum win").arg(moneyText(roundWin));
    return (isCheered(roundWin) ? tr("You won %1") : tr("%1 of the stake came back")).arg(moneyText(roundWin));
}

QString WinShow::labelOf(const Win &win)
{
    switch (win.kind) {
    case RuleKind::Ways:
        return tr("Ways win");
    case RuleKind::Cluster:
        return tr("Cluster win");
    case RuleKind::Scatter:
        return tr("Scatter win");
    case RuleKind::Special:
        return tr("Special win");
    case RuleKind::Collect:
        return tr("Collected");
    case RuleKind::Pattern:
    case RuleKind::Run:
        break;
    }
    return tr("Line %1 win").arg(win.line + 1);
}

QString WinShow::describe(const Win &win, const SpinRules &spin, const Window &window) const
{
    const PayRule &rule = *std::ranges::find(spin.rules, win.rule, &PayRule::index);
    std::set<SymbolIndex> naturals;
    for (const Cell cell : win.cells) {
        const SymbolIndex symbol = window[cell.reel][cell.row];
        if (win.kind == RuleKind::Collect
                ? rule.counted.symbols[symbol]
                : win.kind == RuleKind::Special
                      || rule.matchAt(win.fromRight ? spin.reelCount() - 1 - cell.reel : cell.reel).natural[symbol])
            naturals.insert(symbol);
    }
    QStringList names;
    for (const SymbolIndex symbol : naturals)
        names << qs(m_performance.look.art().theme().symbolName(spin.symbols[symbol].id));
    const QString name = names.isEmpty() ? tr("wild") : names.join(" / ");
    const QString what =
        tr("%1 × %2").arg(QString::number(win.kind == RuleKind::Ways ? win.count : std::ssize(win.cells)), name);
    const QString amount = moneyText(win.amount);
    if (win.times > 0)
        return win.amount > 0 ? tr("%1 pays %2 and starts the bonus").arg(what, amount)
                              : tr("%1 starts the bonus").arg(what);
    switch (win.kind) {
    case RuleKind::Special:
        return tr("%1 expands and pays %2 over all the lines").arg(name, amount);
    case RuleKind::Collect:
        return tr("%1 × %2 collects %3").arg(QString::number(countCells(rule.counted, window).count), name, amount);
    case RuleKind::Pattern:
    case RuleKind::Run:
        return tr("Line %1: %2 pays %3").arg(QString::number(win.line + 1), what, amount);
    case RuleKind::Ways:
        return win.ways == 1 ? tr("%1 pays %2").arg(what, amount)
                             : tr("%1, %2 ways, pays %3").arg(what, QString::number(win.ways), amount);
    case RuleKind::Cluster:
        return tr("Cluster of %1 pays %2").arg(what, amount);
    case RuleKind::Scatter:
        break;
    }
    return tr("%1 pays %2").arg(what, amount);
}

void WinShow::countUp(Money amount, double duration, const QString &label, Money pot)
{
    amount = withinCap(amount) + pot;
    m_scheduledPots += pot;
    const Money from = std::exchange(m_scheduledWin, m_scheduledWin + amount);
    const bool cheered = isCheered(m_scheduledWin);
    if (amount > 0) {
        const QString shown = m_performance.scene.featuresInPlay > 0 ? tr("Bonus win")
                              : from > 0 || label.isEmpty()          ? tr("Total win")
                                                                     : label;
        m_performance.then([this, amount, cheered, shown](Scene &scene) {
            scene.winLabel = shown;
            scene.singleWin.reset();
            scene.cheered = cheered;
            if (cheered)
                m_performance.sounds.play(gradeOf(amount) > 0 ? "big_win" : "small_win");
        });
    }
    m_performance.during(duration, [this, from, amount, duration, cheered](Scene &scene, double time) {
        scene.win = from + counted(amount, cheered && !m_performance.reducedMotion ? time / (0.7 * duration) : 1);
    });
}

void WinShow::celebrate()
{
    const Money win = m_scheduledWin;
    const int grade = gradeOf(win);
    if (grade == 0 || !isCheered(win))
        return;
    const double duration = 1400 + 1100 * grade;
    m_performance.then([this, grade](Scene &scene) {
        m_performance.sounds.play("cash_out");
        scene.cover = "banner";
        scene.coverTitle = grade == 1 ? tr("BIG WIN") : grade == 2 ? tr("HUGE WIN") : tr("EPIC WIN");
        scene.coins = m_performance.reducedMotion ? 0 : 14 * grade;
    });
    m_performance.during(
        duration, [duration](Scene &scene, double time) { scene.shower = time / duration; },
        m_performance.timeline.fork());
    m_performance.during(duration, [this, win, duration](Scene &scene, double time) {
        scene.coverDetail = moneyText(counted(win, m_performance.reducedMotion ? 1 : time / (0.55 * duration)));
    });
    m_performance.then([](Scene &scene) {
        scene.cover.clear();
        scene.coins = 0;
    });
}

} // namespace rw
