#include "qml/help/help_sheet.h"

#include "qml/help/page_painter.h"

namespace rw {

void HelpSheet::setBook(HelpBook *book)
{
    m_book = book;
    if (book)
        connect(book, &HelpBook::changed, this, &DrawnItem::redrawn);
    emit redrawn();
}

void HelpSheet::draw(QPainter &painter)
{
    if (m_book && m_book->isOpen())
        PagePainter(painter, *part(), look(), m_book->session()).draw(*m_book->current());
}

} // namespace rw
