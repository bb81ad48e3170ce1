#include "qml/reels/board.h"

#include "core/machine/limits.h"
#include "core/machine/mechanics_used.h"
#include "core/rules/suspense.h"
#include "qml/art/words.h"

#include <QEasingCurve>

#include <numeric>

namespace rw {
namespace {

/// A tape at rest has this many symbols above the window and below it, to be seen in the wind-up and the bounce.
constexpr int margin = 2;

/// `length` symbols, from just above where the reel lands onwards.
QStringList landingTape(const SpinRules &spin, const Stops &stops, const Window &window, int index, int length)
{
    const ReelRules &reel = spin.reels[index];
    const std::vector<SymbolIndex> &cells = window[index];
    const int top = spin.independentCells ? index : stops[index].index - (int(cells.size()) - 1) / 2;
    QStringList tape;
    for (int row = -margin; row < length - margin; ++row) {
        const bool landed = row >= 0 && row < std::ssize(cells) && cells[row] != emptyCell;
        tape << qs(spin.symbols[landed ? cells[row] : reel.at(top + row)].id);
    }
    return tape;
}

double landingTop(const SpinRules &spin, const Stops &stops, int reel)
{
    return margin + (!spin.independentCells && stops[reel].half ? 0.5 : 0);
}

/// Symbols that would make a window that nobody spun look as if something were about to happen.
SymbolSet notAtRest(const SpinDesign &spin)
{
    SymbolSet symbols;
    for (const Rule &rule : spin.pays) {
        if (rule.feature && rule.kind == RuleKind::Scatter)
            symbols.insert(symbols.end(), rule.symbols.begin(), rule.symbols.end());
    }
    for (const Modifier &modifier : spin.modifiers) {
        if (const auto *replacement = std::get_if<Replacement>(&modifier))
            symbols.push_back(replacement->symbol);
    }
    return symbols;
}

/// Where a tape begins whose window shows none of the `hidden`: at `usual` or soon after, if anywhere.
size_t restingStop(const Strip &strip, size_t usual, int rows, const SymbolSet &hidden)
{
    int clear = 0;
    for (size_t at = usual; at < usual + strip.size() && !hidden.empty(); ++at) {
        clear = std::ranges::count(hidden, strip[(at + margin) % strip.size()].symbol) > 0 ? 0 : clear + 1;
        if (clear == rows)
            return at + 1 - size_t(rows);
    }
    return usual;
}

} // namespace

Board::Board(const Look &look)
    : m_look(look)
{
    connect(&look, &Look::changed, this, &Board::followLayout);
    for (const PartRole role :
         {PartRole::StuckCells, PartRole::CellEffects, PartRole::CellValues, PartRole::AnticipationGlow})
        m_marks[role] = new Marks(this);
}

void Board::reset(const Machine &machine, int feature)
{
    std::vector<int> rows = machine.rows;
    rows.resize(size_t(std::min(machine.reelCount(), limits::reels)), 3);
    for (int &count : rows)
        count = std::clamp(count, 1, limits::rows);
    if (!std::ranges::equal(rows, m_reels, {}, {}, &ReelView::mostRows)) {
        for (ReelView *old : std::exchange(m_reels, {}))
            old->deleteLater();
        for (const int count : rows)
            m_reels.push_back(new ReelView(count, this));
        emit reelsChanged();
    }
    m_lines = machine.lines;
    m_motions.clear();
    clearMarks();

    const SpinDesign spin = machine.spinOf(feature);
    const std::vector<Strip> &strips = spin.reels;
    // A machine of format 1 keeps the window that it has always had.
    const SymbolSet hidden = mechanicsOf(machine).areWithin(formatOneRound) ? SymbolSet() : notAtRest(spin);
    for (int index = 0; index < std::ssize(m_reels); ++index) {
        // Reels often share a strip, so each starts somewhere else: otherwise the window would look like a win.
        QStringList tape;
        const size_t first =
            index < std::ssize(strips) ? restingStop(strips[index], size_t(index) * 2, rows[index], hidden) : 0;
        for (int row = 0; index < std::ssize(strips) && !strips[index].empty() && row < rows[index] + 2 * margin; ++row)
            tape << qs(strips[index][(first + size_t(row)) % strips[index].size()].symbol);
        ReelView &view = reel(index);
        view.values = m_values;
        view.setRows(view.mostRows());
        view.setTape(tape, margin);
        view.blur = 0;
        view.moving = false;
        emit view.changed();
    }
    clearWins();
}

void Board::land(const SpinRules &spin, const Stops &stops, const Window &window)
{
    for (int index = 0; index < spin.reelCount(); ++index) {
        reel(index).setRows(int(window[index].size()));
        reel(index).setTape(landingTape(spin, stops, window, index, reel(index).mostRows() + 2 * margin),
                            landingTop(spin, stops, index));
    }
}

void Board::setWindow(const SpinRules &spin, const Window &window)
{
    for (int index = 0; index < spin.reelCount(); ++index) {
        if (reel(index).top() != margin)
            continue;
        QStringList tape = reel(index).tape();
        for (int row = 0; const SymbolIndex symbol : window[index])
            tape[margin + row++] = symbol == emptyCell ? QString() : qs(spin.symbols[symbol].id);
        reel(index).setTape(tape, margin);
    }
}

void Board::setStuck(const CellSet &cells)
{
    for (int index = 0; index < std::ssize(m_reels); ++index) {
        ReelView &view = reel(index);
        if (std::exchange(view.stuckRows, cells.rowsOf(index)) == cells.rowsOf(index))
            continue;
        for (int row = 0; row < view.rows(); ++row) {
            view.cell(row).stuck = cells.has({index, row});
            emit view.cell(row).changed();
        }
    }
}

void Board::setValues(const QHash<QString, QString> &values)
{
    if (std::exchange(m_values, values) == values)
        return;
    for (ReelView *view : m_reels)
        view->values = values;
    rebuildLitCells();
}

void Board::clearMarks()
{
    setStuck({});
    for (const auto &[role, layer] : m_marks)
        layer->show({});
}

Marks *Board::marksOf(PartView *part) const
{
    const auto found = m_marks.find(part->part().role);
    return found == m_marks.end() ? nullptr : found->second;
}

Mark Board::markAt(Cell cell, const QString &symbol) const
{
    const Part &part = *reelPart(cell.reel);
    Mark mark{symbol, m_values.value(symbol), QRectF({}, cellSize(cell.reel)), part.properties.number("rotation"),
              part.number("symbol_scale")};
    mark.rect.moveCenter(cellCentre(cell));
    mark.reel = cell.reel;
    mark.row = cell.row;
    return mark;
}

std::int64_t Board::ways() const
{
    std::int64_t ways = 0;
    for (const ReelView *view : m_reels) {
        if (!view->moving)
            ways = std::max<std::int64_t>(ways, 1) * view->rows();
    }
    return ways;
}

Board::Tapes Board::tapes() const
{
    Tapes all;
    for (const ReelView *view : m_reels)
        all.emplace_back(view->tape(), view->top(), view->rows());
    return all;
}

void Board::setTapes(const Tapes &tapes)
{
    clearMarks();
    for (int index = 0; const auto &[tape, top, rows] : tapes) {
        ReelView &view = reel(index++);
        view.setRows(rows);
        view.setTape(tape, top);
        view.blur = 0;
        view.moving = false;
        emit view.changed();
    }
    clearWins();
}

const std::vector<ReelMotion> &Board::startSpin(const SpinRules &spin, const Stops &stops, const Window &window,
                                                bool mustHoldBreath)
{
    const Properties timing = m_look.timing();
    clearWins();
    m_motions.clear();
    m_startTops.clear();
    m_heights.clear();
    clearMarks();
    m_holdsBreath = (mustHoldBreath || lastReelCouldTrigger(spin, window)) && spin.reelCount() > 1
                    && timing.number("anticipation") > 0;
    for (int index = 0; index < spin.reelCount(); ++index) {
        ReelView &view = reel(index);
        const double wait = m_holdsBreath && index == spin.reelCount() - 1 ? timing.number("anticipation") : 0;
        const int atRest = view.mostRows() + 2 * margin;
        const double leaving = view.top() - std::floor(view.top()) + margin;
        const ReelMotion &motion = m_motions.emplace_back(
            timing.number("spin_time") + index * timing.number("reel_gap") + wait, timing.number("spin_speed"),
            timing.text("easing"), atRest, leaving - landingTop(spin, stops, index));
        // The strip runs on from the landing place down to what is showing now; the join passes in the blur.
        const QStringList showing = view.tape().mid(qsizetype(view.top()) - margin, atRest);
        m_heights.emplace_back(view.rows(), int(window[index].size()));
        m_startTops.push_back(motion.wholeDistance() + leaving);
        view.setTape(landingTape(spin, stops, window, index, motion.wholeDistance()) + showing, m_startTops.back());
    }
    return m_motions;
}

void Board::moveTo(double time)
{
    for (size_t index = 0; index < m_motions.size(); ++index) {
        const ReelMotion &motion = m_motions[index];
        ReelView &view = *m_reels[index];
        // The height changes in the blur.
        view.setRows(time < motion.arrival() / 2 ? m_heights[index].first : m_heights[index].second);
        view.scrollTo(std::round((m_startTops[index] - motion.travelled(time)) * 1e6) / 1e6);
        view.blur = motion.blur(time);
        view.moving = time < motion.arrival();
        emit view.changed();
    }
    showSuspense(m_holdsBreath && !m_motions.empty() && time >= m_motions[m_motions.size() - 2].arrival()
                 && time < m_motions.back().arrival());
}

void Board::showWins(const SpinRules &spin, const Window &window, const std::vector<Win> &wins, const QString &tag)
{
    clearWins();
    const bool expands = std::ranges::any_of(wins, [](const Win &win) { return traitsOf(win.kind).takesWilds; });
    const Window shown = expands ? expandedWindow(spin, window) : window;
    for (int index = 0; index < spin.reelCount(); ++index) {
        for (int row = 0; row <= reel(index).rows(); ++row) {
            reel(index).cell(row).dimmed = !wins.empty();
            if (row < reel(index).rows() && shown[index][row] != emptyCell)
                reel(index).cell(row).symbol = qs(spin.symbols[shown[index][row]].id);
        }
    }
    for (const Win &win : wins) {
        for (const Cell cell : win.cells) {
            CellView &view = reel(cell.reel).cell(cell.row);
            view.lit = true;
            view.boxed = view.boxed || win.line < 0;
            if (!traitsOf(win.kind).takesWilds)
                view.symbol = qs(spin.symbols[window[cell.reel][cell.row]].id);
        }
        if (win.kind == RuleKind::Special) {
            for (const Cell cell : win.cells) {
                for (int row = 0; row < reel(cell.reel).rows(); ++row) {
                    CellView &view = reel(cell.reel).cell(row);
                    view.symbol = qs(spin.symbols[window[cell.reel][cell.row]].id);
                    view.lit = view.boxed = true;
                }
            }
        }
        if (win.line >= 0 && std::ranges::count(m_shownLines, win.line) == 0)
            m_shownLines.push_back(win.line);
    }
    setTag(tag);
    rebuildLitCells();
    emit linesChanged();
}

void Board::setTag(const QString &tag)
{
    if (std::exchange(m_tag, tag) != tag)
        emit tagChanged();
}

void Board::showLines(int count)
{
    m_look.animator()->clock().end("win");
    clearWins();
    m_shownLines.resize(size_t(count));
    std::iota(m_shownLines.begin(), m_shownLines.end(), 0);
    emit linesChanged();
}

void Board::clearWins()
{
    for (ReelView *view : m_reels)
        view->scrollTo(view->top());
    setTag({});
    setBurst(0);
    rebuildLitCells();
    if (!std::exchange(m_shownLines, {}).empty())
        emit linesChanged();
}

void Board::setBurst(qreal burst)
{
    if (std::exchange(m_burst, burst) != burst)
        emit burstChanged();
}

void Board::fall(const SpinRules &spin, const std::vector<Cell> &removed, const Window &next, double share)
{
    const double aloft = 1 - QEasingCurve(QEasingCurve::OutBounce).valueForProgress(share);
    for (int index = 0; index < spin.reelCount(); ++index) {
        ReelView &view = reel(index);
        QStringList tape = view.tape();
        std::vector<int> cameFrom;
        for (int row = 0; row < view.rows(); ++row) {
            tape[margin + row] = qs(spin.symbols[next[index][row]].id);
            if (std::ranges::find(removed, Cell{index, row}) == removed.end())
                cameFrom.push_back(row);
        }
        for (int above = -1; std::ssize(cameFrom) < view.rows(); --above)
            cameFrom.insert(cameFrom.begin(), above);
        view.setTape(tape, margin);
        for (int row = 0; row < view.rows(); ++row) {
            view.cell(row).row = row - (row - cameFrom[row]) * aloft;
            emit view.cell(row).changed();
        }
    }
}

void Board::showLadder(const SpinRules &spin, size_t step)
{
    // A long ladder shows the rungs around the one that is lit.
    constexpr int mostRungs = 6;
    const int count = int(spin.cascadeMultipliers.size());
    const int lit = std::min(int(step), count - 1);
    const int first = std::clamp(lit - mostRungs / 2, 0, std::max(0, count - mostRungs));
    m_rungs.clear();
    for (int each = first; each < std::min(count, first + mostRungs); ++each)
        m_rungs << multiplierText(spin.cascadeMultipliers[size_t(each)]);
    m_rung = lit - first;
    emit ladderChanged();
}

const Part *Board::reelPart(int index) const
{
    return index < std::ssize(m_reels) ? m_look.layout().find("reel-" + std::to_string(index)) : nullptr;
}

QPointF Board::cellCentre(Cell cell) const
{
    const Point centre = m_look.layout().cellCentre(cell.reel, cell.row, reel(cell.reel).rows());
    return {centre.x, centre.y};
}

QSizeF Board::cellSize(int index) const
{
    const Part *part = reelPart(index);
    return part ? QSizeF(part->rect().width, part->rect().height / reel(index).rows()) : QSizeF();
}

QPolygonF Board::linePoints(int line) const
{
    QPolygonF points;
    for (int index = 0; line < std::ssize(m_lines) && index < std::ssize(m_lines[line]) && reelPart(index); ++index)
        points << cellCentre({index, std::min(m_lines[line][index], reel(index).rows() - 1)});
    return points;
}

void Board::rebuildLitCells()
{
    for (QObject *old : std::exchange(m_litCells, {}))
        old->deleteLater();
    for (int index = 0; reelPart(index); ++index) {
        for (int row = 0; row <= reel(index).rows(); ++row) {
            CellView &view = reel(index).cell(row);
            view.value = m_values.value(view.symbol);
            emit view.changed();
            if (!view.lit)
                continue;
            auto *lit = new LitCell(this);
            lit->symbol = view.symbol;
            lit->value = view.value;
            lit->rect.setSize(cellSize(index));
            lit->rect.moveCenter(cellCentre({index, row}));
            lit->rotation = reelPart(index)->properties.number("rotation");
            lit->symbolScale = reelPart(index)->number("symbol_scale");
            lit->winScale = m_look.art().winScale(view.symbol.toStdString());
            lit->boxed = view.boxed;
            lit->reel = index;
            lit->row = row;
            m_litCells.push_back(lit);
        }
    }
    if (const LitCell *middle = m_litCells.empty() ? nullptr : m_litCells[m_litCells.size() / 2])
        m_tagCentre = middle->rect.center() + QPointF(0, middle->rect.height() * 0.42);
    emit winsChanged();
}

void Board::followLayout()
{
    std::vector<Part> parts;
    for (int index = 0; reelPart(index); ++index)
        parts.push_back(*reelPart(index));
    const std::vector<Part> before = std::exchange(m_reelParts, parts);
    if (before == parts)
        return;
    // Marks that are at rest would otherwise stay where their reel was.
    for (const auto &[role, layer] : m_marks) {
        for (MarkView *mark : before.size() == parts.size() ? layer->views() : std::vector<MarkView *>()) {
            const Rect was{mark->rect.x(), mark->rect.y(), mark->rect.width(), mark->rect.height()};
            const auto nearest = std::ranges::min_element(
                before, {}, [&](const Part &part) { return std::abs(part.rect().centre().x - was.centre().x); });
            mark->rect = toQRect(was.mapped(nearest->rect(), parts[size_t(nearest - before.begin())].rect()));
            emit mark->changed();
        }
    }
    rebuildLitCells();
    emit linesChanged();
}

} // namespace rw
