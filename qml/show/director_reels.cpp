// The Director's show for a spin: the reels, its wins and its cascades.

#include "qml/art/words.h"
#include "qml/show/director.h"

namespace rw {
namespace {

constexpr int idleCycles = 3;
constexpr double burstTime = 320;

Money totalOf(const std::vector<Win> &wins)
{
    Money total = 0;
    for (const Win &win : wins)
        total += win.amount;
    return total;
}

QString tagFor(Money amount)
{
    return amount > 0 ? moneyText(amount) : QString();
}

} // namespace

QString Director::describe(const Win &win, const SpinRules &spin, const Window &window) const
{
    const PayRule &rule = *std::ranges::find(spin.rules, win.rule, &PayRule::index);
    std::set<SymbolIndex> naturals;
    for (const Cell cell : win.cells) {
        const SymbolIndex symbol = window[cell.reel][cell.row];
        if (rule.matchAt(win.fromRight ? spin.reelCount() - 1 - cell.reel : cell.reel).natural[symbol])
            naturals.insert(symbol);
    }
    QStringList names;
    for (const SymbolIndex symbol : naturals)
        names << qs(m_look.art().theme().symbolName(spin.symbols[symbol].id));
    const QString name = names.isEmpty() ? tr("wild") : names.join(" / ");
    const QString what =
        tr("%1 × %2").arg(QString::number(win.kind == RuleKind::Ways ? win.count : std::ssize(win.cells)), name);
    const QString amount = moneyText(win.amount);
    if (win.line >= 0)
        return tr("Line %1: %2 pays %3").arg(QString::number(win.line + 1), what, amount);
    if (win.kind == RuleKind::Ways)
        return win.ways == 1 ? tr("%1 pays %2").arg(what, amount)
                             : tr("%1, %2 ways, pays %3").arg(what, QString::number(win.ways), amount);
    if (win.kind == RuleKind::Cluster)
        return tr("Cluster of %1 pays %2").arg(what, amount);
    if (win.times == 0)
        return tr("%1 pays %2").arg(what, amount);
    return win.amount > 0 ? tr("%1 pays %2 and starts the bonus").arg(what, amount)
                          : tr("%1 starts the bonus").arg(what);
}

void Director::show(const ReelsSpun &spun)
{
    const SpinRules &spin = m_session.game()->spinOf(spun.feature);
    const std::vector<JudgedWindow> &windows = spun.result.windows;
    m_scene.message.clear();
    m_scene.winning = false;
    m_scene.singleWin.reset();
    if (m_scene.freeSpins) {
        m_scene.freeSpins->played = spun.number;
        m_scene.freeSpins->total = spun.total;
    }
    m_screens.showLadder(spin, 0);
    showReels(spin, spun.result.stops);
    for (size_t step = 0; step < windows.size(); ++step) {
        m_timeline.call([this, &spin, step] { m_screens.showLadder(spin, step); });
        showWindow(spin, windows[step]);
        if (step + 1 < windows.size())
            showCascade(spin, windows[step], windows[step + 1].window);
    }

    const JudgedWindow &last = windows.back();
    if (m_session.inRound() && last.wins.size() > 1)
        showEachWin(spin, last, timing("line_time") * std::min(0.6, 3.0 / double(last.wins.size())));
    if (const auto more = spun.result.starts.find(spun.feature); more != spun.result.starts.end()) {
        then([added = more->second](Scene &scene) { scene.freeSpins->total += added; });
        showBanner(tr("+%n FREE SPIN(S)", nullptr, int(more->second)), {});
    } else if (spun.feature >= 0) {
        m_timeline.wait(timing("line_time") / 4);
    }
    proceed();
    for (int cycle = 0; !m_session.inRound() && cycle < (last.wins.size() > 1 ? idleCycles : 1); ++cycle)
        showEachWin(spin, last, timing("line_time"));
    if (!m_session.inRound() && !last.wins.empty()) {
        then([this, &spin, last](Scene &scene) {
            m_board.showWins(spin, last.window, last.wins, tagFor(totalOf(last.wins)));
            scene.singleWin.reset();
            if (last.wins.size() > 1)
                scene.message = outcomeOf(scene.win);
        });
    }
}

void Director::showReels(const SpinRules &spin, const Stops &stops)
{
    const std::vector<ReelMotion> motions =
        m_board.startSpin(spin, stops, m_look.art().theme().complete(Section::Timing));
    const auto stopped = std::make_shared<size_t>(0);
    m_sounds.play("spin");
    m_sounds.setLooping("spin_loop", true);
    move(motions.back().end(), [this, motions, stopped](double time) {
        m_board.moveTo(time);
        for (; *stopped < motions.size() && time >= motions[*stopped].arrival(); ++*stopped)
            m_sounds.playReelStop(int(*stopped));
        m_sounds.setLooping("spin_loop", *stopped < motions.size());
    });
}

void Director::showWindow(const SpinRules &spin, const JudgedWindow &judged)
{
    if (judged.wins.empty())
        return;
    const Money total = totalOf(judged.wins);
    const bool big = gradeOf(total) > 0;
    m_timeline.wait(timing("win_delay"));
    then([this, &spin, judged, total](Scene &scene) {
        m_board.showWins(spin, judged.window, judged.wins, tagFor(total));
        scene.winning = true;
        scene.message = judged.wins.size() == 1 ? describe(judged.wins[0], spin, judged.window)
                                                : tr("%1 wins pay %2").arg(judged.wins.size()).arg(moneyText(total));
    });
    countUp(total, timing("line_time") * (big ? 2 : 0.9),
            judged.wins.size() == 1 ? labelOf(judged.wins[0]) : QString());
}

void Director::showCascade(const SpinRules &spin, const JudgedWindow &judged, const Window &next)
{
    then([this, &spin, judged](Scene & /*scene*/) {
        // Cells can go without paying, and scatters can pay without going.
        m_board.showWins(spin, judged.window, {Win{.cells = judged.removed}}, {});
        m_sounds.play("cascade");
    });
    move(burstTime, [this](double time) { m_board.setBurst(time / burstTime); });
    then([this](Scene &scene) {
        m_board.clearWins();
        scene.winning = false;
    });
    const double duration = timing("cascade_time");
    move(duration, [this, &spin, removed = judged.removed, next, duration](double time) {
        m_board.fall(spin, removed, next, time / duration);
    });
}

void Director::showEachWin(const SpinRules &spin, const JudgedWindow &judged, double duration)
{
    for (const Win &win : judged.wins) {
        then([this, &spin, window = judged.window, win](Scene &scene) {
            m_board.showWins(spin, window, {win}, tagFor(win.amount));
            scene.message = describe(win, spin, window);
            if (win.amount > 0)
                scene.singleWin = {labelOf(win), win.amount};
        });
        m_timeline.wait(duration);
    }
}

} // namespace rw
