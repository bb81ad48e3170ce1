#include "editor/reels/strip_view.h"

#include "editor/shared/own_maths.h"
#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace rw {
namespace {

constexpr int stopHeight = 26;

} // namespace

StripView::StripView(Document &document)
    : Grid("strips", stopHeight)
    , m_document(document)
{
    setSelectionMode(ExtendedSelection);
    horizontalHeader()->setMinimumSectionSize(stopHeight + 18);
    contents().cell = [this](int stop, int reel) -> GridCell {
        const Strip &strip = m_document.spin().reels[size_t(reel)];
        if (stop >= std::ssize(strip))
            return {.text = stop == std::ssize(strip) ? "+" : "", .colour = quietColour(), .align = Qt::AlignHCenter};
        const StripEntry &entry = strip[size_t(stop)];
        // In a narrow column the picture speaks for itself.
        const QString name = columnWidth(reel) < 3 * stopHeight ? QString() : qs(entry.symbol);
        GridCell made{.text = entry.weight == 1 ? name
                                                : QString("×%1 %2").arg(QString::number(entry.weight), name).trimmed(),
                      .picture = m_document.symbolPixmap(entry.symbol, stopHeight - 2),
                      .colour = m_document.spin().findSymbol(entry.symbol) ? QColor() : errorColour(),
                      .align = Qt::AlignLeft,
                      .tip = qs(entry.symbol)};
        if (m_ownSpin
            && (reel >= std::ssize(m_ownSpin->reels) || stop >= std::ssize(m_ownSpin->reels[size_t(reel)])
                || m_ownSpin->reels[size_t(reel)][size_t(stop)] != entry))
            markAsEditions(made);
        return made;
    };
    connect(&document, &Document::designChanged, this, &StripView::refresh);
}

void StripView::refresh()
{
    m_ownSpin = spinOfOwnMaths(m_document);
    QStringList titles;
    size_t longest = 0;
    for (const Strip &strip : m_document.spin().reels) {
        titles << tr("Reel %1").arg(titles.size() + 1);
        longest = std::max(longest, strip.size());
    }
    contents().reshape(int(longest) + 1, titles);
}

std::map<int, std::vector<int>> StripView::selectedStops(bool withSpare) const
{
    const std::vector<Strip> &strips = m_document.spin().reels;
    std::map<int, std::vector<int>> stops;
    for (const QModelIndex &index : selectedIndexes()) {
        if (index.column() < std::ssize(strips)
            && index.row() < std::ssize(strips[size_t(index.column())]) + (withSpare ? 1 : 0))
            stops[index.column()].push_back(index.row());
    }
    for (auto &[reel, rows] : stops)
        std::ranges::sort(rows);
    return stops;
}

void StripView::selectStops(int reel, int first, int count)
{
    setCurrentIndex(model()->index(first, reel));
    selectionModel()->select({model()->index(first, reel), model()->index(first + count - 1, reel)},
                             QItemSelectionModel::ClearAndSelect);
}

void StripView::keyboardSearch(const QString &typed)
{
    // The same key again goes on to the next symbol that starts with it.
    std::vector<std::string> ids = m_document.spin().symbolIds();
    std::erase_if(ids, [&](const std::string &id) { return !qs(id).startsWith(typed, Qt::CaseInsensitive); });
    if (ids.empty() || !currentIndex().isValid())
        return;
    const auto present =
        std::ranges::find(ids, contents().cell(currentRow(), currentIndex().column()).tip.toStdString());
    emit symbolTyped(present == ids.end() || present + 1 == ids.end() ? ids.front() : present[1]);
}

void StripView::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool plain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && index.isValid();
    m_press = plain ? std::optional(event->pos()) : std::nullopt;
    // A press on the selection may be the start of dragging all of it.
    if (!plain || !selectionModel()->isSelected(index))
        Grid::mousePressEvent(event);
}

void StripView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_press || !(event->buttons() & Qt::LeftButton)) {
        Grid::mouseMoveEvent(event);
        return;
    }
    if (!m_drop && (event->pos() - *m_press).manhattanLength() < QApplication::startDragDistance())
        return;
    const int y = event->pos().y();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(y, 0)
                                  + std::max(y - viewport()->height(), 0));
    const int reel = columnAt(std::clamp(event->pos().x(), 0, viewport()->width() - 1));
    if (reel >= 0)
        m_drop = {reel, std::clamp((y + verticalOffset() + stopHeight / 2) / stopHeight, 0,
                                   int(m_document.spin().reels[size_t(reel)].size()))};
    viewport()->update();
}

void StripView::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<QPoint> press = std::exchange(m_press, std::nullopt);
    if (const auto drop = std::exchange(m_drop, std::nullopt))
        moveSelectionTo(drop->first, drop->second);
    else if (press)
        selectStops(columnAt(press->x()), rowAt(press->y()), 1);
    else
        Grid::mouseReleaseEvent(event);
    setState(NoState);
    viewport()->update();
}

void StripView::moveSelectionTo(int reel, int stop)
{
    const auto selected = selectedStops();
    Strip moved;
    m_document.editSpin(tr("Move strip entries"), [&](SpinDesign &spin) {
        for (const auto &[from, stops] : selected) {
            Strip &strip = spin.reels[size_t(from)];
            for (const int each : stops)
                moved.push_back(strip[size_t(each)]);
            for (auto each = stops.rbegin(); each != stops.rend(); ++each) {
                strip.erase(strip.begin() + *each);
                stop -= from == reel && *each < stop ? 1 : 0;
            }
        }
        Strip &target = spin.reels[size_t(reel)];
        target.insert(target.begin() + stop, moved.begin(), moved.end());
    });
    if (!moved.empty())
        selectStops(reel, stop, int(moved.size()));
}

void StripView::paintEvent(QPaintEvent *event)
{
    Grid::paintEvent(event);
    if (m_drop) {
        QPainter(viewport())
            .fillRect(columnViewportPosition(m_drop->first), m_drop->second * stopHeight - verticalOffset() - 2,
                      columnWidth(m_drop->first), 4, warningColour());
    }
}

} // namespace rw
