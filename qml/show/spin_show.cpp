#include "qml/show/spin_show.h"

#include "qml/art/words.h"
#include "qml/show/symbol_values.h"

namespace rw {
namespace {

constexpr int idleCycles = 3;
constexpr double burstTime = 320;
/// The share of a fall after which the symbols first come down.
constexpr double firstTouch = 1 / 2.75;

/// The cells that a cascade fills anew: those that went, and all above them.
std::vector<CellPlace> fallenInto(const std::vector<Cell> &removed)
{
    std::vector<CellPlace> places;
    for (const Cell cell : removed) {
        for (int row = 0; row <= cell.row; ++row) {
            if (std::ranges::count(places, CellPlace{cell.reel, row}) == 0)
                places.push_back({cell.reel, row});
        }
    }
    return places;
}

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

Rational productOf(const std::vector<Boosting> &boosts)
{
    Rational product = 1;
    for (const Boosting &boosting : boosts)
        product *= boosting.factor;
    return product;
}

/// The wins as they stand before `factor` raises them. One that lowers them is never left for later.
std::vector<Win> before(const Rational &factor, std::vector<Win> wins)
{
    for (Win &win : wins) {
        if (win.boosted && factor > 1)
            win.amount = roundedWin(Rational(win.amount) / factor);
    }
    return wins;
}

bool takesBoosts(const Win &win)
{
    return win.boosted && win.amount > 0;
}

} // namespace

void SpinShow::show(const ReelsSpun &spun)
{
    const SpinRules &spin = spun.rules(*m_performance.session.game());
    const std::vector<JudgedWindow> &windows = spun.result.windows;
    m_performance.scene.message.clear();
    m_performance.scene.winning = false;
    m_performance.scene.singleWin.reset();
    m_performance.board.showLadder(spin, 0);
    m_performance.motion().clock().end("win");
    m_performance.motion().forgetSpent();
    m_wins.expectSpin(spun.result.win);
    introduce(spun);
    if (spun.result.drewSpecial)
        m_cells.drawSpecial(spin, spun.result.special);
    showReels(spin, spun.result);
    m_cells.modify(spin, spun.result);
    Money owed = spun.result.win;
    for (size_t step = 0; step < windows.size(); ++step) {
        m_performance.timeline.call([this, &spin, step] { m_performance.board.showLadder(spin, step); });
        JudgedWindow judged = windows[step];
        judged.wins = before(productOf(spun.result.lastBoosts), judged.wins);
        owed -= totalOf(judged.wins);
        showWindow(spin, judged);
        if (step + 1 < windows.size()) {
            showMeter(spin, windows[step + 1].counter);
            showCascade(spin, judged, windows[step + 1].window);
        }
    }
    showLastBoosts(spin, spun.result, owed);
    m_wins.expectSpin(0);
    showMeter(spin, spun.result.counter);

    const JudgedWindow &last = windows.back();
    if (m_performance.session.inRound() && last.wins.size() > 1)
        showEachWin(spin, last, m_performance.timing("line_time") * std::min(0.6, 3.0 / double(last.wins.size())));
}

void SpinShow::linger(const ReelsSpun &spun)
{
    const SpinRules &spin = spun.rules(*m_performance.session.game());
    const JudgedWindow &last = spun.result.windows.back();
    if (last.wins.empty())
        return;
    for (int cycle = 0; cycle < (last.wins.size() > 1 ? idleCycles : 1); ++cycle)
        showEachWin(spin, last, m_performance.timing("line_time"));
    m_performance.then([this, &spin, last](Scene &scene) {
        m_performance.board.showWins(spin, last.window, last.wins, tagFor(totalOf(last.wins)));
        m_performance.motion().clock().end("win");
        scene.singleWin.reset();
        if (last.wins.size() > 1)
            scene.message = m_wins.outcomeOf(scene.win);
    });
}

void SpinShow::introduce(const ReelsSpun &spun)
{
    const Game &game = *m_performance.session.game();
    const SpinRules &spin = spun.rules(game);
    const SpinResult &result = spun.result;
    Scene &scene = m_performance.scene;
    m_performance.board.setValues(valueTags(game, spin));
    scene.variant = qs(spin.name);
    if (result.variant >= 0 && spin.name.empty()) {
        const Machine &machine = m_performance.session.machine();
        const auto multiplierOf = [&](int variant) {
            return toRational(
                machine.storedSpin(machine.ownerOf(game.idOf(spun.feature, variant), SpinKey::Multiplier)).multiplier);
        };
        if (multiplierOf(result.variant) != multiplierOf(-1) && multiplierOf(-1) != 0)
            scene.variant = tr("All wins %1").arg(multiplierText(multiplierOf(result.variant) / multiplierOf(-1)));
    }
    scene.meter.reset();
    if (spin.parts.meter)
        scene.meter.emplace(*spin.parts.meter, result.windows[0].counter);
    scene.special = result.special == emptyCell || result.drewSpecial ? QString() : qs(spin.symbols[result.special].id);
    MotionClock &clock = m_performance.motion().clock();
    if (!scene.variant.isEmpty())
        clock.mark("variant");
    if (spun.feature < 0 && !m_performance.session.wager().mode.empty())
        clock.mark("mode");
    if (!spin.parts.heights.empty())
        clock.mark("heights");
}

void SpinShow::showMeter(const SpinRules &spin, std::int64_t counter)
{
    if (!spin.parts.meter)
        return;
    m_performance.then([this, &spin, counter](Scene &scene) {
        const MeterReading reading(*spin.parts.meter, counter);
        if (std::exchange(scene.meter, reading) != reading)
            m_performance.motion().clock().mark("meter");
    });
}

void SpinShow::announceStops(const std::vector<ReelMotion> &motions)
{
    Timeline &timeline = m_performance.timeline;
    MotionClock *clock = &m_performance.motion().clock();
    const int count = int(motions.size());
    const Timeline::Track track = timeline.fork();
    timeline.call([clock] { clock->begin("spin"); }, track);
    for (int reel = 0; reel < count; ++reel) {
        const double arrival = motions[size_t(reel)].arrival();
        timeline.wait(arrival - (reel > 0 ? motions[size_t(reel) - 1].arrival() : 0), track);
        const auto stop = [this, clock, reel, count, arrival] {
            Board &board = m_performance.board;
            board.moveTo(arrival);
            clock->mark("reel_stop:" + std::to_string(reel), board.placesOn(reel));
            board.markLanding(board.placesOn(reel));
            const bool holdsBreath = board.holdsBreath() && reel == count - 2;
            m_performance.sounds.setLooping("anticipation", holdsBreath);
            if (holdsBreath)
                clock->begin("anticipation", board.placesOn(count - 1));
            if (reel == count - 1) {
                clock->end("anticipation");
                clock->end("spin");
            }
        };
        timeline.call(stop, track);
    }
}

double SpinShow::showReels(const SpinRules &spin, const SpinResult &result, bool mustHoldBreath)
{
    const Window &landed = result.modified.empty() ? result.windows[0].window : result.modified[0].window;
    const std::vector<ReelMotion> motions = m_performance.board.startSpin(spin, result.stops, landed, mustHoldBreath);
    m_cells.holdStuck(spin, result, std::exchange(m_walk, spin.parts.sticky ? spin.parts.sticky->move : 0),
                      motions.back().end());
    const auto stopped = std::make_shared<size_t>(0);
    const auto ways = std::make_shared<std::int64_t>(-1);
    const auto sound = [this] {
        m_performance.sounds.play("spin");
        m_performance.sounds.setLooping("spin_loop", true);
    };
    if (result.drewSpecial)
        m_performance.timeline.call(sound);
    else
        sound();
    if (!m_performance.reducedMotion)
        announceStops(motions);
    m_performance.move(motions.back().end(), [this, motions, stopped, ways](double time) {
        m_performance.board.moveTo(time);
        for (; *stopped < motions.size() && time >= motions[*stopped].arrival(); ++*stopped)
            m_performance.sounds.playReelStop(int(*stopped));
        m_performance.sounds.setLooping("spin_loop", *stopped < motions.size());
        if (std::exchange(*ways, m_performance.board.ways()) != m_performance.board.ways())
            m_performance.announce();
    });
    return motions[motions.size() - std::min<size_t>(2, motions.size())].arrival();
}

void SpinShow::showWindow(const SpinRules &spin, const JudgedWindow &judged)
{
    // Collectors and the special symbol each have a turn of their own, after the other wins.
    const auto comesLater = [](const Win &win) { return !traitsOf(win.kind).hasPays; };
    JudgedWindow turn = judged;
    std::erase_if(turn.wins, comesLater);
    showWins(spin, turn);
    for (const Win &win : judged.wins) {
        if (!comesLater(win))
            continue;
        if (win.kind == RuleKind::Special) {
            m_cells.expand(spin, judged.window, win);
            m_performance.timeline.call([this, &spin, window = judged.window, win] {
                m_performance.board.setWindow(spin, window);
                m_performance.board.showWins(spin, window, {win}, {});
            });
        }
        turn.wins = {win};
        showWins(spin, turn);
    }
}

void SpinShow::showLastBoosts(const SpinRules &spin, const SpinResult &result, Money owed)
{
    if (result.lastBoosts.empty() || std::ranges::none_of(result.windows, [](const JudgedWindow &judged) {
            return std::ranges::any_of(judged.wins, takesBoosts);
        }))
        return;
    const Window &window = result.windows.back().window;
    Win counted{.kind = RuleKind::Scatter};
    for (const Boosting &boosting : result.lastBoosts)
        counted.cells.insert(counted.cells.end(), boosting.cells.begin(), boosting.cells.end());
    const QString message =
        tr("Multiplied %1, this spin pays %2").arg(multiplierText(productOf(result.lastBoosts)), moneyText(result.win));
    const QString factor = tr("Multiplied %1").arg(multiplierText(productOf(result.lastBoosts)));
    m_performance.then([this, &spin, window, counted, factor](Scene &scene) {
        m_performance.board.showWins(spin, window, {counted}, {});
        m_performance.sounds.play("reveal");
        scene.message = factor;
    });
    m_cells.boost(spin, window, result.lastBoosts);
    m_wins.countUp(owed, m_performance.timing("line_time"), {}, 0,
                   [message](Scene &scene) { scene.message = message; });
}

void SpinShow::showWins(const SpinRules &spin, const JudgedWindow &judged)
{
    if (judged.wins.empty())
        return;
    const Money total = totalOf(judged.wins);
    const bool big = m_wins.gradeOf(total) > 0;
    m_performance.timeline.wait(m_performance.timing("win_delay"));
    const bool collects = judged.wins[0].kind == RuleKind::Collect;
    const bool boosted = !judged.boosts.empty() && std::ranges::any_of(judged.wins, takesBoosts);
    if (collects || boosted) {
        m_performance.then([this, &spin, judged, collects, boosted](Scene &scene) {
            const Rational factor = productOf(judged.boosts);
            m_performance.board.showWins(spin, judged.window, judged.wins,
                                         collects ? QString() : tagFor(totalOf(before(factor, judged.wins))));
            scene.message = boosted ? tr("Multiplied %1").arg(multiplierText(factor)) : QString();
        });
    }
    if (collects)
        m_cells.collect(spin, judged.window, judged.wins[0]);
    if (boosted)
        m_cells.boost(spin, judged.window, judged.boosts);
    m_performance.then([this, &spin, judged, cheers = m_wins.willCheer(total)](Scene &scene) {
        m_performance.board.showWins(spin, judged.window, judged.wins, {});
        m_performance.motion().clock().end("win");
        if (cheers || std::ranges::any_of(judged.wins, [](const Win &win) { return win.times > 0; }))
            m_performance.board.beginWin();
        scene.winning = true;
        scene.message.clear();
    });
    const QString message = judged.wins.size() == 1
                                ? m_wins.describe(judged.wins[0], spin, judged.window)
                                : tr("%1 wins pay %2").arg(judged.wins.size()).arg(moneyText(total));
    m_wins.countUp(total, m_performance.timing("line_time") * (big ? 2 : 0.9),
                   judged.wins.size() == 1 ? WinShow::labelOf(judged.wins[0]) : QString(), 0,
                   [this, total, message](Scene &scene) {
                       m_performance.board.setTag(tagFor(total));
                       scene.message = message;
                   });
}

void SpinShow::showCascade(const SpinRules &spin, const JudgedWindow &judged, const Window &next)
{
    m_performance.then([this, &spin, judged](Scene & /*scene*/) {
        // Cells can go without paying, and scatters can pay without going.
        m_performance.board.showWins(spin, judged.window, {Win{.cells = judged.removed}}, {});
        m_performance.sounds.play("cascade");
        m_performance.motion().clock().mark("cascade", placesOf(judged.removed));
    });
    m_performance.move(burstTime, [this](double time) { m_performance.board.setBurst(time / burstTime); });
    m_performance.then([this](Scene &scene) {
        m_performance.board.clearWins();
        m_performance.motion().clock().end("win");
        scene.winning = false;
    });
    const double duration = m_performance.timing("cascade_time");
    if (!m_performance.reducedMotion) {
        const Timeline::Track track = m_performance.timeline.fork();
        m_performance.timeline.wait(duration * firstTouch, track);
        const auto land = [this, &spin, removed = judged.removed, next] {
            m_performance.board.fall(spin, removed, next, firstTouch);
            m_performance.board.markLanding(fallenInto(removed));
        };
        m_performance.timeline.call(land, track);
    }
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
            if (win.amount > 0 && win.amount <= scene.win)
                scene.singleWin = {WinShow::labelOf(win), win.amount};
        });
        m_performance.timeline.wait(duration);
    }
}

} // namespace rw
