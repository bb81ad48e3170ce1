#include "qml/show/win_show.h"

#include "core/rules/counting.h"
#include "core/theme/sequences.h"
#include "qml/art/words.h"

namespace rw {
namespace {

/// How long the banner stays once its count is done.
constexpr double tierRestTime = 1500;
/// Faster than this, the figures are a blur, and drawing them is wasted.
constexpr double countStepTime = 50;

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
    m_spin.reset();
    m_gradeShown = 0;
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

Money WinShow::thresholdOf(const Animated &tier) const
{
    const double least = tier.properties.number("stakes") * double(m_performance.session.game()->stake);
    return Money(std::ceil(std::min(least, 1e18) - 1e-6));
}

int WinShow::gradeOf(Money win) const
{
    return int(std::ranges::count_if(tiersOf(m_performance.look.art().theme()),
                                     [&](const Animated &tier) { return win >= thresholdOf(tier); }));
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

void WinShow::expectSpin(Money win)
{
    m_spin = win > 0 ? std::optional(std::pair(m_scheduledWin, m_scheduledWin + withinCap(win))) : std::nullopt;
}

void WinShow::countUp(Money amount, double duration, const QString &label, Money pot, const Reveal &reveal)
{
    amount = withinCap(amount) + pot;
    m_scheduledPots += pot;
    const Money from = std::exchange(m_scheduledWin, m_scheduledWin + amount);
    const bool cheered = isCheered(m_scheduledWin);
    const bool hasTiers = amount > 0 && cheered && m_spin && m_scheduledWin >= m_spin->second
                          && gradeOf(m_scheduledWin - m_spin->first) > 0;
    if (amount > 0) {
        const QString shown = m_performance.scene.featuresInPlay > 0 ? tr("Bonus win")
                              : from > 0 || label.isEmpty()          ? tr("Total win")
                                                                     : label;
        m_performance.then([this, amount, cheered, hasTiers, shown](Scene &scene) {
            scene.winLabel = shown;
            scene.singleWin.reset();
            scene.cheered = cheered;
            if (cheered)
                m_performance.sounds.play(!hasTiers && gradeOf(amount) > 0 ? "big_win" : "small_win");
        });
    }
    if (hasTiers) {
        // The winning cells are seen before the banner covers them.
        m_performance.timeline.wait(std::min(duration, 800.0));
        const Money base = std::exchange(m_spin, std::nullopt)->first;
        countThroughTiers(base, from - base, m_scheduledWin - base);
        if (reveal)
            m_performance.then(reveal);
        m_performance.timeline.wait(duration / 4);
        return;
    }
    const bool counts = amount > 0 && cheered && !m_performance.reducedMotion && duration > 0;
    m_performance.during(duration, [from, amount, duration, counts, reveal](Scene &scene, double time) {
        const double share = counts ? time / (0.7 * duration) : 1;
        scene.win = from + counted(amount, share);
        if (share >= 1 && reveal)
            reveal(scene);
    });
}

void WinShow::countThroughTiers(Money base, Money from, Money to)
{
    const std::vector<Animated> tiers = tiersOf(m_performance.look.art().theme());
    const int top = gradeOf(to);
    if (m_performance.reducedMotion)
        from = to;
    m_gradeShown = std::max(m_gradeShown, top);
    for (int grade = std::max(1, gradeOf(from)); grade <= top; ++grade) {
        const Animated &tier = tiers[size_t(grade - 1)];
        const std::string moment = "tier:" + tier.id;
        const bool isLast = grade == top;
        const Money until = isLast ? to : thresholdOf(tiers[size_t(grade)]);
        const double countTime = cardOf(m_performance.look.art().theme(), moment).properties.number("count_time");
        const QString title = qs(tier.properties.text("text", tier.id));
        m_performance.then([this, moment, title, from](Scene &scene) {
            m_performance.showCard(moment, scene.cover == "banner" ? "feature" : "big_win");
            scene.coverTitle = title;
            scene.coverDetail = moneyText(from);
        });
        const double duration = from == until ? tierRestTime / 2 : countTime;
        m_performance.during(duration + (isLast ? tierRestTime : 0), [=](Scene &scene, double time) {
            const double share = time >= duration ? 1 : std::floor(time / countStepTime) * countStepTime / duration;
            const Money shown = from + counted(until - from, isLast ? eased({Easing::Kind::Out}, share) : share);
            scene.win = base + shown;
            scene.coverDetail = moneyText(shown);
        });
        from = until;
    }
    m_performance.then([this](Scene &scene) {
        m_performance.motion().hideCard();
        scene.cover.clear();
    });
}

void WinShow::celebrate()
{
    // The meter has counted this already, so the banner does not count it again.
    if (isCheered(m_scheduledWin) && gradeOf(m_scheduledWin) > m_gradeShown)
        countThroughTiers(0, m_scheduledWin, m_scheduledWin);
}

} // namespace rw
