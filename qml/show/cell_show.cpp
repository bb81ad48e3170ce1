#include "qml/show/cell_show.h"

#include "core/rules/counting.h"
#include "qml/art/words.h"

#include <QEasingCurve>

#include <numbers>

namespace rw {
namespace {

constexpr double walkTime = 550;
constexpr double changeTime = 800;
constexpr double changePause = 250;
constexpr double travelTime = 850;
constexpr double specialDrawTime = 1500;
constexpr double specialRestTime = 1100;

double eased(double share, QEasingCurve::Type curve = QEasingCurve::InOutCubic)
{
    return QEasingCurve(curve).valueForProgress(std::clamp(share, 0.0, 1.0));
}

/// Rises from 0 to 1, and falls back.
double swell(double share)
{
    return std::sin(std::numbers::pi * std::clamp(share, 0.0, 1.0));
}

QPointF partWay(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

/// The share of its own way that one of `count` has gone, where they set off one after another.
double staggered(double share, size_t index, size_t count)
{
    const double spread = count > 1 ? 0.4 : 0;
    return std::clamp((share - spread * double(index) / double(count)) / (1 - spread), 0.0, 1.0);
}

QString idAt(const SpinRules &spin, const Window &window, Cell cell)
{
    return qs(spin.symbols[window[cell.reel][cell.row]].id);
}

template <typename Test>
std::vector<Cell> cellsWhere(const Window &window, Test test)
{
    std::vector<Cell> cells;
    for (int reel = 0; reel < std::ssize(window); ++reel) {
        for (int row = 0; row < std::ssize(window[reel]); ++row) {
            if (test(Cell{reel, row}, window[reel][row]))
                cells.push_back({reel, row});
        }
    }
    return cells;
}

/// The cell that a copy of `symbol` seems to come from: the nearest, and one in its reel or row before any other.
Cell sourceOf(const Window &window, SymbolIndex symbol, Cell copy)
{
    const std::vector<Cell> sources = cellsWhere(window, [symbol](Cell, SymbolIndex each) { return each == symbol; });
    return sources.empty() ? copy : std::ranges::min(sources, {}, [copy](Cell source) {
        return std::tuple(source.reel != copy.reel, source.row != copy.row,
                          std::abs(source.reel - copy.reel) + std::abs(source.row - copy.row));
    });
}

} // namespace

void CellShow::holdStuck(const SpinRules &spin, const SpinResult &result, int move, double duration)
{
    if (result.stuck.isEmpty())
        return;
    const auto place = [this, &spin, stuck = result.stuck, window = result.windows[0].window, move](double share) {
        const Board &board = m_performance.board;
        std::vector<Mark> marks;
        for (const Cell cell : stuck.cells()) {
            Mark &mark = marks.emplace_back(board.markAt(cell, idAt(spin, window, cell)));
            const QPointF from = board.markAt({cell.reel - move, cell.row}, {}).rect.center();
            mark.rect.moveCenter(partWay(from, mark.rect.center(), eased(share)));
            mark.scale = move == 0 ? 1 : 1 + 0.15 * swell(share);
            mark.plate = 1;
        }
        board.marks(PartRole::StuckCells).show(marks);
    };
    place(m_performance.reducedMotion ? 1 : 0);
    if (!m_performance.reducedMotion) {
        const double walk = std::min(walkTime, duration / 2);
        m_performance.timeline.add(
            duration / 2, [place, walk](double time) { place(time / walk); }, m_performance.timeline.fork());
    }
}

void CellShow::modify(const SpinRules &spin, const SpinResult &result)
{
    if (!result.stuck.isEmpty()) {
        m_performance.timeline.call([this, stuck = result.stuck] {
            m_performance.board.setStuck(stuck);
            m_performance.board.marks(PartRole::StuckCells).show({});
        });
    }
    for (size_t step = 0; step < result.modified.size(); ++step) {
        const ModifierRules &modifier = spin.parts.modifiers[size_t(result.modified[step].modifier)];
        const Change how = std::holds_alternative<ReplacementRules>(modifier) ? Change::Opens
                           : std::holds_alternative<PlacementRules>(modifier) ? Change::FliesIn
                                                                              : Change::Spreads;
        change(spin, result.modified[step].window,
               step + 1 < result.modified.size() ? result.modified[step + 1].window : result.windows[0].window, how,
               how == Change::Opens     ? "replace"
               : how == Change::FliesIn ? "throw"
                                        : "spread");
    }
    if (spin.parts.sticky && m_performance.session.inRound()) {
        const CellSet sticking = countCells({spin.parts.sticky->symbols}, result.windows.back().window).cells;
        m_performance.timeline.call([this, sticking] { m_performance.board.setStuck(sticking); });
        std::vector<Cell> fresh = sticking.cells();
        std::erase_if(fresh, [&](Cell cell) { return result.stuck.has(cell); });
        if (!fresh.empty())
            m_performance.mark("stick", fresh);
    }
}

Mark CellShow::changing(const SpinRules &spin, const Window &before, const Window &after, Cell cell, Change how,
                        double share) const
{
    const Board &board = m_performance.board;
    Mark mark = board.markAt(cell, idAt(spin, how == Change::Opens && share < 0.5 ? before : after, cell));
    const QPointF end = mark.rect.center();
    switch (how) {
    case Change::Opens:
        mark.squeeze = std::abs(std::cos(std::numbers::pi * eased(share, QEasingCurve::InOutSine)));
        mark.scale = 1 + 0.15 * swell(share);
        mark.plate = swell(share);
        break;
    case Change::FliesIn:
        mark.rect.moveCenter(partWay({m_performance.look.size().width() / 2, 0}, end, eased(share * 1.25)));
        mark.scale = 1 + 0.7 * swell(share * 1.25);
        mark.opacity = std::min(1.0, share * 6);
        mark.plate = swell(share);
        break;
    case Change::Spreads:
        mark.rect.moveCenter(partWay(board.markAt(sourceOf(before, after[cell.reel][cell.row], cell), {}).rect.center(),
                                     end, eased(share * 1.25)));
        mark.plate = swell(share);
        break;
    }
    return mark;
}

void CellShow::change(const SpinRules &spin, const Window &before, const Window &after, Change how,
                      const std::string &moment)
{
    const std::vector<Cell> cells =
        cellsWhere(before, [&](Cell cell, SymbolIndex symbol) { return symbol != after[cell.reel][cell.row]; });
    if (cells.empty())
        return;
    m_performance.timeline.wait(changePause);
    m_performance.timeline.call([this] { m_performance.sounds.play("reveal"); });
    m_performance.mark(moment, cells);
    m_performance.move(changeTime, [this, &spin, before, after, how, cells](double time) {
        const double share = time / changeTime;
        Window under = share < 1 ? before : after;
        std::vector<Mark> marks;
        for (size_t index = 0; share < 1 && index < cells.size(); ++index) {
            const double own = how == Change::FliesIn ? staggered(share, index, cells.size()) : share;
            marks.push_back(changing(spin, before, after, cells[index], how, own));
            if (how == Change::Opens || own > 0.6)
                under[cells[index].reel][cells[index].row] = emptyCell;
        }
        m_performance.board.setWindow(spin, under);
        m_performance.board.marks(PartRole::CellEffects).show(marks);
    });
}

void CellShow::drawSpecial(const SpinRules &spin, SymbolIndex special)
{
    const Lottery<SymbolIndex> &lottery = std::ranges::find(spin.rules, RuleKind::Special, &PayRule::kind)->specials;
    QStringList candidates;
    for (size_t index = 0; index < lottery.values.size(); ++index) {
        if (lottery.weights[index] > 0)
            candidates << qs(spin.symbols[lottery.values[index]].id);
    }
    const QString drawn = qs(spin.symbols[special].id);
    m_performance.then([drawn](Scene &scene) {
        scene.cover = "banner";
        scene.coverTitle.clear();
        scene.coverDetail = tr("The special symbol");
        scene.coverSymbol = drawn;
    });
    if (candidates.size() > 1 && !m_performance.reducedMotion) {
        m_performance.during(specialDrawTime, [candidates, drawn](Scene &scene, double time) {
            const auto turnsLeft =
                qsizetype(std::ceil(12 * (1 - eased(time / specialDrawTime, QEasingCurve::OutQuad))));
            scene.coverSymbol = candidates[(candidates.indexOf(drawn) + turnsLeft) % candidates.size()];
        });
    }
    m_performance.then([this, drawn](Scene &scene) {
        m_performance.sounds.play("reveal");
        scene.special = drawn;
    });
    m_performance.mark("special");
    m_performance.timeline.wait(specialRestTime);
    m_performance.then([](Scene &scene) {
        scene.cover.clear();
        scene.coverSymbol.clear();
    });
}

void CellShow::expand(const SpinRules &spin, const Window &window, const Win &win)
{
    Window filled = window;
    for (const Cell cell : win.cells)
        std::ranges::fill(filled[cell.reel], window[cell.reel][cell.row]);
    m_performance.timeline.call([this] { m_performance.board.clearWins(); });
    change(spin, window, filled, Change::Spreads, "expand");
    m_performance.timeline.wait(changePause);
}

Mark CellShow::valueAt(const SpinRules &spin, const Window &window, Cell cell) const
{
    Mark mark = m_performance.board.markAt(cell, idAt(spin, window, cell));
    mark.symbol.clear();
    return mark;
}

void CellShow::sendToWin(const std::function<std::vector<Mark>()> &starts)
{
    m_performance.move(travelTime, [this, starts](double time) {
        std::vector<Mark> marks = time < travelTime ? starts() : std::vector<Mark>();
        const QPointF win = toQRect(m_performance.look.layout().find("win")->rect()).center();
        for (size_t index = 0; index < marks.size(); ++index) {
            const double share = staggered(time / travelTime, index, marks.size());
            Mark &mark = marks[index];
            mark.rect.moveCenter(partWay(mark.rect.center(), win - QPointF(0, mark.rect.height() * 0.3), eased(share)));
            mark.scale = 1 + 0.8 * swell(share);
            mark.opacity = std::min(1.0, (1 - share) * 8);
        }
        m_performance.board.marks(PartRole::CellValues).show(marks);
    });
}

void CellShow::collect(const SpinRules &spin, const Window &window, const Win &win)
{
    const PayRule &rule = *std::ranges::find(spin.rules, win.rule, &PayRule::index);
    m_performance.mark("collect", win.cells);
    // Each collector takes them all; past a few, the message says so.
    for (auto left = std::min<std::int64_t>(3, countCells(rule.counted, window).count); left > 0; --left) {
        sendToWin([this, &spin, &rule, window] {
            std::vector<Mark> marks;
            for (const Cell cell : countCells({rule.matches[0].natural}, window).cells.cells())
                marks.push_back(valueAt(spin, window, cell));
            return marks;
        });
    }
}

void CellShow::boost(const SpinRules &spin, const Window &window, const std::vector<Boosting> &boosts)
{
    std::vector<Cell> boosters;
    for (const Boosting &boosting : boosts)
        boosters.insert(boosters.end(), boosting.cells.begin(), boosting.cells.end());
    m_performance.mark("multiply", boosters);
    sendToWin([this, &spin, window, boosts] {
        std::vector<Mark> marks;
        for (const Boosting &boosting : boosts) {
            if (boosting.boost >= 0 && spin.parts.boosts[size_t(boosting.boost)].values) {
                for (const Cell cell : boosting.cells)
                    marks.push_back(valueAt(spin, window, cell));
                continue;
            }
            const std::vector<Cell> &cells = boosting.cells;
            Mark &mark =
                marks.emplace_back(m_performance.board.markAt(cells.empty() ? Cell() : cells[cells.size() / 2], {}));
            mark.value = multiplierText(boosting.factor);
            if (const Part *meter = m_performance.look.layout().find("meter"); meter && boosting.boost < 0)
                mark.rect.moveCenter(toQRect(meter->rect()).center());
        }
        return marks;
    });
}

} // namespace rw
