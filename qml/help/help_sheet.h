#pragma once

#include "qml/help/help_book.h"
#include "qml/stage/drawn_item.h"

namespace rw {

/// The open page of the help book.
class HelpSheet : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::HelpBook *book READ book WRITE setBook NOTIFY redrawn)
    Q_PROPERTY(bool placed READ isPlaced NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;
    HelpBook *book() const { return m_book; }
    void setBook(HelpBook *book);
    /// Whether the theme lays the page out itself, and so leaves no room for the page number.
    bool isPlaced() const { return part() && part()->number("row_height") > 0; }

private:
    void draw(QPainter &painter) override;

    QPointer<HelpBook> m_book;
};

} // namespace rw
