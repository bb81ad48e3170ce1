#include "qml/help/page_painter.h"

#include "core/base/text.h"
#include "core/machine/mechanics_used.h"
#include "qml/art/symbol_fit.h"
#include "qml/art/words.h"
#include "qml/reels/line_overlay.h"

#include <QPainter>

namespace rw {
namespace {

/// Cell `index` of a grid whose last row, if it is short, is centred.
QRectF gridCell(const QRectF &area, int index, int count, int columns, int rows, double gap)
{
    const QSizeF size((area.width() + gap) / columns, (area.height() + gap) / rows);
    const int row = index / columns;
    const double indent = (columns - std::min(columns, count - row * columns)) / 2.0;
    return {area.left() + (index % columns + indent) * size.width(), area.top() + row * size.height(),
            size.width() - gap, size.height() - gap};
}

QRectF centredSquare(const QRectF &rect)
{
    const double side = std::min(rect.width(), rect.height());
    return {rect.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

bool isOnly(const MarkupLine &line, MarkupItem::Kind kind)
{
    return line.size() == 1 && line[0].kind == kind;
}

} // namespace

PagePainter::PagePainter(QPainter &painter, const PartView &part, const Look &look, const Session &session)
    : m_painter(painter)
    , m_part(part)
    , m_lines(look.part("lines"))
    , m_machine(session.machine())
    , m_linesInPlay(session.wager().lines)
    , m_measures(part, look.layout())
    , m_plain(part.lettering().sized(m_measures.textSize, Qt::AlignLeft))
    , m_accent(m_plain.coloured(part.accent()))
{
}

void PagePainter::draw(const HelpPage &page)
{
    drawLettering(m_painter, m_measures.title, page.title, m_accent.sized(30 * m_measures.unit));
    std::visit([this](const auto &content) { drawContent(content); }, page.content);
}

QColor PagePainter::wash(int alpha) const
{
    QColor colour = m_part.isLightPage() ? m_plain.colour : QColor(Qt::white);
    colour.setAlpha(alpha);
    return colour;
}

QColor PagePainter::colourOfLine(int line) const
{
    if (!m_part.text("diagram_colour").empty())
        return m_part.colour("diagram_colour");
    if (m_lines && !m_lines->text("line_colour").empty())
        return m_lines->colour("line_colour");
    return m_part.isLightPage() ? lineColour(line).darker(150) : lineColour(line);
}

void PagePainter::drawPlate(const QRectF &rect)
{
    if (const std::string file = m_part.text("card_image"); !file.empty()) {
        m_painter.drawImage(rect, m_part.art().sliced(file, rect.size(), pixelSize(m_painter, rect.size())));
        return;
    }
    m_painter.setPen(QPen(m_part.text("card_border").empty() ? wash(28) : m_part.colour("card_border"), 1));
    m_painter.setBrush(m_part.text("card").empty() ? wash(16) : m_part.colour("card"));
    m_painter.drawRoundedRect(rect, 10 * m_measures.unit, 10 * m_measures.unit);
}

void PagePainter::drawSymbol(const QRectF &rect, const std::string &id)
{
    const Art &art = m_part.art();
    const QRectF square = symbolExtent(art, id, centredSquare(rect));
    const QSize pixels = pixelSize(m_painter, square.size());
    const auto look = art.theme().symbols.find(id);
    const std::string file =
        isPlaced() && look != art.theme().symbols.end() ? look->second.properties.text("image") : "";
    // In the rows of a placed page, a tall symbol shows its middle.
    const QSizeF natural = art.cache().naturalSize(art.theme().file(file));
    m_painter.drawImage(square, natural.height() > natural.width() ? art.picture(file, pixels, Fit::Cover)
                                                                   : art.symbol(id, pixels));
}

void PagePainter::drawSymbolSet(const QRectF &rect, const SymbolSet &set)
{
    const int count = int(set.size());
    const int columns = int(std::ceil(std::sqrt(count)));
    for (int index = 0; index < count; ++index)
        drawSymbol(gridCell(centredSquare(rect), index, count, columns, (count - 1) / columns + 1, 0),
                   set[size_t(index)]);
    if (set.empty())
        drawLettering(m_painter, rect, HelpBook::tr("any"),
                      m_plain.sized(m_measures.textSize * 0.7).coloured(wash(110)));
}

void PagePainter::drawCard(const QRectF &rect, const PayCard &card)
{
    const double unit = m_measures.unit;
    drawPlate(rect);
    const QRectF inner = rect.adjusted(8 * unit, 6 * unit, -12 * unit, -6 * unit);
    if (card.title.isEmpty()) {
        const int count = int(card.pictures.size());
        const double height = std::min(inner.height() * 0.64, inner.width() / count);
        const QRectF strip(inner.center().x() - height * count / 2, inner.center().y() - (height + 28 * unit) / 2,
                           height * count, height);
        for (int reel = 0; reel < count; ++reel)
            drawSymbolSet(gridCell(strip, reel, count, count, 1, 2 * unit), card.pictures[size_t(reel)]);
        drawLettering(m_painter, {inner.left(), strip.bottom(), inner.width(), 28 * unit}, card.rows[0].second,
                      m_accent.sized(0));
        return;
    }
    const double side = std::min(inner.height(), inner.width() * 0.42);
    drawSymbolSet({inner.left(), inner.top(), side, inner.height()}, card.pictures[0]);
    const double width = inner.width() - side - 10 * unit;
    const auto stepFor = [&](double lines) { return std::min(inner.height() / lines, 34 * unit); };
    // A title that would shrink past reading gives its remark a smaller line of its own. Machines of format 1 keep
    // the pages that they have always had.
    constexpr double remarkHeight = 0.7;
    const qsizetype comma = card.title.lastIndexOf(", ");
    const auto lines = double(card.rows.size() + 1);
    const bool wraps = comma > 0 && !mechanicsOf(m_machine).areWithin(formatOneRound)
                       && letteringWidth(card.title, m_plain.font, stepFor(lines + remarkHeight) * 0.66) * 0.8 > width;
    const double height = lines + (wraps ? remarkHeight : 0), step = stepFor(height);
    QRectF row(inner.left() + side + 10 * unit, inner.center().y() - step * height / 2, width, step);
    drawLettering(m_painter, row, wraps ? card.title.left(comma) : card.title,
                  m_plain.sized(step * 0.66, Qt::AlignLeft));
    if (wraps) {
        drawLettering(m_painter, {row.left(), row.top() + step * 0.85, width, step * remarkHeight},
                      card.title.mid(comma + 2), m_plain.sized(step * 0.5, Qt::AlignLeft));
        row.translate(0, step * remarkHeight);
    }
    for (const auto &[count, prize] : card.rows) {
        row.translate(0, step);
        drawLettering(m_painter, row.adjusted(0, 0, -row.width() * 0.76, 0), count,
                      m_plain.sized(step * 0.66, Qt::AlignLeft));
        drawLettering(m_painter, row.adjusted(row.width() * 0.26, 0, 0, 0), prize,
                      m_accent.sized(step * 0.84, Qt::AlignRight));
    }
}

void PagePainter::drawContent(const CardGrid &grid)
{
    const int count = int(grid.cards.size());
    for (int index = 0; index < count; ++index)
        drawCard(gridCell(m_measures.body, index, count, grid.columns, grid.rows, 8 * m_measures.unit),
                 grid.cards[size_t(index)]);
}

void PagePainter::drawContent(const std::vector<TextRow> &rows)
{
    QRectF place(m_measures.body.topLeft(), QSizeF(m_measures.body.width(), m_measures.rowHeight));
    for (const TextRow &row : rows) {
        drawLettering(m_painter, place, row.text, row.heading ? m_accent : m_plain);
        place.translate(0, m_measures.rowHeight);
    }
}

void PagePainter::drawWindow(const QRectF &rect, int first, int last)
{
    const int reels = int(m_machine.rows.size());
    const int tallest = reels ? std::clamp(std::ranges::max(m_machine.rows), 1, 12) : 1;
    const double side = std::min(rect.width() / std::max(reels, 1), rect.height() / tallest);
    const auto centre = [&](int reel, int row) {
        return rect.center() + QPointF(reel - (reels - 1) / 2.0, row - (m_machine.rows[size_t(reel)] - 1) / 2.0) * side;
    };
    const auto drawCell = [&](int reel, int row, const QColor &colour) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(QRectF(centre(reel, row) - QPointF(side, side) * 0.45, QSizeF(side, side) * 0.9),
                                  side / 8, side / 8);
    };
    for (int reel = 0; reel < reels; ++reel) {
        for (int row = 0; row < std::min(m_machine.rows[size_t(reel)], tallest); ++row)
            drawCell(reel, row, wash(30));
    }
    for (int line = std::max(first, 0); line <= std::min(last, int(m_machine.lines.size()) - 1); ++line) {
        QPolygonF points;
        const Line &rows = m_machine.lines[size_t(line)];
        for (int reel = 0; reel < std::min(reels, int(rows.size())); ++reel) {
            points << centre(reel, rows[size_t(reel)])
                          + QPointF(0, (line - (first + last) / 2.0) * side * 0.5 / (last - first + 1));
            if (first == last)
                drawCell(reel, rows[size_t(reel)], m_part.isLightPage() ? wash(90) : colourOfLine(line).darker(190));
        }
        m_painter.setPen(QPen(colourOfLine(line), side / 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(points);
    }
}

void PagePainter::drawContent(const LineGrid &grid)
{
    const double aspect = (m_machine.reelCount() + 1.0) / std::ranges::max(m_machine.rows);
    const auto cellHeight = [&](int columns) {
        return std::min(m_measures.body.width() / columns / aspect,
                        m_measures.body.height() / std::ceil(double(grid.count) / columns));
    };
    int columns = 1;
    for (int more = 2; more <= grid.count; ++more)
        columns = cellHeight(more) > cellHeight(columns) ? more : columns;
    const double unit = m_measures.unit;
    for (int index = 0; index < grid.count; ++index) {
        const int line = grid.first + index;
        const QRectF rect =
            gridCell(m_measures.body, index, grid.count, columns, (grid.count - 1) / columns + 1, 8 * unit);
        m_painter.setOpacity(line < m_linesInPlay ? 1 : 0.4);
        drawPlate(rect);
        drawLettering(m_painter, {rect.left() + 4 * unit, rect.top(), 34 * unit, rect.height()},
                      QString::number(line + 1), m_accent.sized(26 * unit));
        drawWindow(rect.adjusted(40 * unit, 8 * unit, -8 * unit, -8 * unit), line, line);
    }
}

void PagePainter::drawMarkupLine(const QRectF &rect, const MarkupLine &line)
{
    using Kind = MarkupItem::Kind;
    const double textSize = std::min(m_measures.textSize, rect.height() * (isPlaced() ? 0.85 : 0.7));
    std::vector<std::pair<QString, double>> pieces;
    double total = 0;
    for (const MarkupItem &item : line) {
        const std::optional<Decimal> pay =
            item.kind == Kind::Pay ? livePay(m_machine, item.first, item.second) : std::nullopt;
        const QString text = item.kind == Kind::Text  ? qs(item.text)
                             : pay                    ? qs(localDecimal(pay->text()))
                             : item.kind == Kind::Pay ? "?"
                                                      : "";
        total += pieces
                     .emplace_back(text, text.isEmpty()
                                             ? rect.height()
                                             : letteringWidth(text, m_plain.font, textSize) + 2 * m_plain.outlineWidth)
                     .second;
    }
    const double shrink = std::min(1.0, rect.width() / std::max(total, 1.0));
    double x = rect.left();
    for (size_t index = 0; index < line.size(); ++index) {
        const QRectF place(x, rect.top(), pieces[index].second * shrink, rect.height());
        if (line[index].kind == Kind::Symbol)
            drawSymbol(place, line[index].text);
        else
            drawLettering(m_painter, place, pieces[index].first,
                          (line[index].kind == Kind::Pay ? m_accent : m_plain).sized(textSize, Qt::AlignLeft));
        x = place.right();
    }
}

void PagePainter::drawContent(const std::vector<MarkupLine> &lines)
{
    if (isPlaced()) {
        drawPlaced(lines);
        return;
    }
    // Rows shrink until both columns hold all of them.
    constexpr int rowsForLines = 4;
    const QRectF area = m_measures.body.united(m_measures.title);
    const auto rowsOf = [&](const MarkupLine &line) {
        return isOnly(line, MarkupItem::Kind::Lines) ? rowsForLines : 1;
    };
    const auto rowsIn = [&](auto begin, auto end) {
        return std::transform_reduce(begin, end, 0, std::plus<>(), rowsOf);
    };
    const double usualStep = m_measures.textSize * 2;
    auto split =
        std::ranges::find_if(lines, [](const MarkupLine &line) { return isOnly(line, MarkupItem::Kind::Wrap); });
    if (m_measures.forTouch) {
        split = lines.end();
    } else if (split == lines.end()) {
        const double room = std::max(area.height() / usualStep, rowsIn(lines.begin(), lines.end()) / 2.0 + 0.5);
        int used = 0;
        split = std::ranges::find_if(lines, [&](const MarkupLine &line) { return (used += rowsOf(line)) > room; });
    }
    const double step =
        std::min(usualStep, area.height() / std::max({1, rowsIn(lines.begin(), split), rowsIn(split, lines.end())}));
    const double width = split == lines.end() ? area.width() : area.width() / 2 - 10 * m_measures.unit;
    QPointF corner = area.topLeft();
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line == split)
            corner = {area.right() - width, area.top()};
        if (isOnly(*line, MarkupItem::Kind::Wrap))
            continue;
        const QRectF rect(corner, QSizeF(width, step * rowsOf(*line)));
        if (isOnly(*line, MarkupItem::Kind::Lines))
            drawWindow({corner, QSizeF(std::min(width, rect.height() * m_machine.reelCount() / 3), rect.height())},
                       line->front().first - 1, line->front().second - 1);
        else
            drawMarkupLine(rect, *line);
        corner = rect.bottomLeft();
    }
}

} // namespace rw
