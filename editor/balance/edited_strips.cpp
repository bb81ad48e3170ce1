#include "editor/balance/edited_strips.h"

#include "core/analysis/balance/changes.h"
#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QPaintEvent>
#include <QPainter>

namespace rw {
namespace {

constexpr int editedStopSide = 20;
constexpr int editedStripGap = 6;

} // namespace

EditedStrips::EditedStrips(const Document &document)
    : m_document(document)
{
    setObjectName("editedStrips");
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void EditedStrips::display(const Machine &before, const Machine &after)
{
    m_rows.clear();
    m_hasEdits = editedStops(before, after) > 0;
    int widest = 0;
    for (const StripPlace &place : stripPlaces(after)) {
        m_rows.push_back(
            {qs(place.describe(after, 1)), place.in(after), editedPlaces(place.in(before), place.in(after))});
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_rows.back().title));
    }
    m_titleWidth = std::min(widest, 160) + 2 * editedStripGap;
    updateGeometry();
    update();
}

int EditedStrips::stopsAcross(int width) const
{
    return std::max((width - m_titleWidth - editedStripGap) / editedStopSide, 1);
}

int EditedStrips::heightForWidth(int width) const
{
    int height = editedStripGap;
    for (const Row &row : m_rows)
        height += (int(row.strip.size() - 1) / stopsAcross(width) + 1) * editedStopSide + editedStripGap;
    return height;
}

void EditedStrips::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const int across = stopsAcross(width());
    int top = editedStripGap;
    for (const Row &row : m_rows) {
        const bool wasEdited = std::ranges::count(row.edited, true) > 0;
        const QRect title(editedStripGap, top, m_titleWidth - 2 * editedStripGap + 1, editedStopSide);
        painter.setOpacity(1);
        painter.setPen(wasEdited ? palette().text().color() : quietColour());
        painter.drawText(title, Qt::AlignVCenter, fontMetrics().elidedText(row.title, Qt::ElideRight, title.width()));
        QRect cell;
        for (int stop = 0; stop < std::ssize(row.strip); ++stop) {
            cell = {m_titleWidth + stop % across * editedStopSide, top + stop / across * editedStopSide, editedStopSide,
                    editedStopSide};
            if (!event->rect().intersects(cell))
                continue;
            painter.setOpacity(row.edited[size_t(stop)] || !m_hasEdits ? 1 : 0.45);
            if (row.edited[size_t(stop)])
                painter.fillRect(cell, palette().text());
            painter.drawPixmap(cell.marginsRemoved({1, 1, 1, 1}),
                               m_document.symbolPixmap(row.strip[size_t(stop)].symbol, editedStopSide - 2));
        }
        top = cell.bottom() + 1 + editedStripGap;
    }
}

} // namespace rw
