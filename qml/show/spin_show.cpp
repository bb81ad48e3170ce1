#include "qml/show/spin_show.h"

#include "qml/art/words.h"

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

void SpinShow::show(const ReelsSpun &spun)
{
    const SpinRules &spin = m_performance.session.game()->spinOf(spun.feature);
    const std::vector<JudgedWindow> &windows = spun.result.windows;
    m_performance.scene.message.clear();
    m_performance.scene.winning = false;
    m_performance.scene.singleWin.reset();
    m_performance.board.showLadder(spin, 0);
    showReels(spin, spun.result);
    for (size_t step = 0; step < windows.size(); ++step) {
        m_performance.timeline.call([this, &spin, step] { m_performance.board.showLadder(spin, step); });
        showWindow(spin, windows[step]);
        if (step + 1 < windows.size())
            showCascade(spin, windows[step], windows[step + 1].window);
    }

    const JudgedWindow &last = windows.back();
    if (m_performance.session.inRound() && last.wins.size() > 1)
        showEachWin(spin, last, m_performance.timing("line_time") * std::min(0.6, 3.0 / double(last.wins.size())));
}

void SpinShow::linger(const ReelsSpun &spun)
{
    const SpinRules &spin = m_performance.session.game()->spinOf(spun.feature);
    const JudgedWindow &last = spun.result.windows.back();
    if (last.wins.empty())
        return;
    for (int cycle = 0; cycle < (last.wins.size() > 1 ? idleCycles : 1); ++cycle)
        showEachWin(spin, last, m_performance.timing("line_time"));
    m_performance.then([this, &spin, last](Scene &scene) {
        m_performance.board.showWins(spin, last.window, last.wins, tagFor(totalOf(last.wins)));
        scene.singleWin.reset();
        if (last.wins.size() > 1)
            scene.message = m_wins.outcomeOf(scene.win);
    });
}

void SpinShow::showReels(const SpinRules &spin, const SpinResult &result)
{
    const std::vector<ReelMotion> motions = m_performance.board.startSpin(spin, result.stops, result.windows[0].window);
    const auto stopped = std::make_shared<size_t>(0);
    m_performance.sounds.play("spin");
    m_performance.sounds.setLooping("spin_loop", true);
    m_performance.move(motions.back().end(), [this, motions, stopped](double time) {
        m_performance.board.moveTo(time);
        for (; *stopped < motions.size() && time >= motions[*stopped].arrival(); ++*stopped)
            m_performance.sounds.playReelStop(int(*stopped));
        m_performance.sounds.setLooping("spin_loop", *stopped < motions.size());
    });
}

void SpinShow::showWindow(const SpinRules &spin, const JudgedWindow &judged)
{
    if (judged.wins.empty())
        return;
    const Money total = totalOf(judged.wins);
    const bool big = m_wins.gradeOf(total) > 0;
    m_performance.timeline.wait(m_performance.timing("win_delay"));
    m_performance.then([this, &spin, judged, total](Scene &scene) {
        m_performance.board.showWins(spin, judged.window, judged.wins, tagFor(total));
        scene.winning = true;
        scene.message = judged.wins.size() == 1 ? m_wins.describe(judged.wins[0], spin, judged.window)
                                                : tr("%1 wins pay %2").arg(judged.wins.size()).arg(moneyText(total));
    });
    m_wins.countUp(total, m_performance.timing("line_time") * (big ? 2 : 0.9),
                   judged.wins.size() == 1 ? WinShow::labelOf(judged.wins[0]) : QString());
}

void SpinShow::showCascade(const SpinRules &spin, const JudgedWindow &judged, const Window &next)
{
    m_performance.then([this, &spin, judged](Scene & /*scene*/) {
        // Cells can go without paying, and scatters can pay without going.
        m_performance.board.showWins(spin, judged.window, {Win{.cells = judged.removed}}, {});
        m_performance.sounds.play("cascade");
    });
    m_performance.move(burstTime, [this](double time) { m_performance.board.setBurst(time / burstTime); });
    m_performance.then([this](Scene &scene) {
        m_performance.board.clearWins();
        scene.winning = false;
    });
    const double duration = m_performance.timing("cascade_time");
    m_performance.move(duration, [this, &spin, removed = judged.removed, next, duration](double time) {
        m_performance.board.fall(spin, removed, next, time / duration);
    });
}

void SpinShow::showEachWin(const SpinRules &spin, const JudgedWindow &judged, double duration)
{
    for (const Win &win : judged.wins) {
        m_performance.then([this, &spin, window = judged.window, win](Scene &scene) {
            m_performance.board.showWins(spin, window, {win}, tagFor(win.amount));
            scene.message = m_wins.describe(win, spin, window);
            if (win.amount > 0)
                scene.singleWin = {WinShow::labelOf(win), win.amount};
        });
        m_performance.timeline.wait(duration);
    }
}

} // namespace rw
