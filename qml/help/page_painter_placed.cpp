// The PagePainter's part for a custom page whose theme places its rows and columns.

#include "qml/help/page_painter.h"
#include "qml/stage/drawn_item.h"

#include <QPainter>

namespace rw {

void PagePainter::drawPlaced(const std::vector<MarkupLine> &lines)
{
    const double top = m_part.number("top_margin");
    QPointF corner(m_part.number("first_column"), top);
    for (const MarkupLine &line : lines) {
        const MarkupItem::Kind kind = line.size() == 1 ? line[0].kind : MarkupItem::Kind::Text;
        if (kind == MarkupItem::Kind::Wrap) {
            corner = {m_part.number("second_column"), top};
        } else if (kind == MarkupItem::Kind::Lines) {
            const QSizeF size(m_part.number("diagram_width"), m_part.number("diagram_height"));
            drawDiagram({corner, size}, line[0].first - 1, line[0].second - 1);
            corner.ry() += size.height() + m_part.number("diagram_gap");
        } else {
            const QSizeF size(std::max(1.0, m_part.rect().width() - corner.x()), m_part.number("row_height"));
            drawMarkupLine({corner, size}, line);
            corner.ry() += size.height();
        }
    }
}

/// The stage's own line pictures on the page's, or a drawn window where any of them is missing.
void PagePainter::drawDiagram(const QRectF &rect, int first, int last)
{
    const Art &art = m_part.art();
    std::vector<std::string> files{m_part.text("diagram_image")};
    for (int line = first; m_lines && line <= std::min(last, int(m_machine.lines.size()) - 1); ++line)
        files.push_back(fileInSet(m_lines->text("line_images"), std::to_string(line + 1)));
    if (!std::ranges::all_of(files, [&](const std::string &file) { return bool(art.theme().file(file)); })) {
        drawWindow(rect, first, last);
        return;
    }
    for (const std::string &file : files)
        m_painter.drawImage(rect, art.picture(file, pixelSize(m_painter, rect.size()), Fit::Stretch));
}

} // namespace rw
