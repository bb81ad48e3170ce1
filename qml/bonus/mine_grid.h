#pragma once

#include "qml/bonus/mine_table.h"
#include "qml/stage/drawn_item.h"

namespace rw {

/// All the cells of a minefield in one picture. Each face is drawn once and then copied.
class MineGrid : public rw::DrawnItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(rw::MineTable *table READ table WRITE setTable NOTIFY redrawn)

public:
    using DrawnItem::DrawnItem;

    MineTable *table() const { return m_table; }
    void setTable(MineTable *table);

private:
    QImage picture(QSize pixels) override;
    QImage faceImage(int face, QSize pixels) const;

    QPointer<MineTable> m_table;
};

} // namespace rw
