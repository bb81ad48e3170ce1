#include "editor/canvas/shape_box.h"

#include <QAbstractItemView>

namespace rw {

ShapeBox::ShapeBox(Document &document)
    : m_document(document)
{
    setObjectName("shapes");
    setToolTip(tr("The layout to arrange, or a shape of window to see it in"));
    setAccessibleName(tr("Layout"));
    setMinimumContentsLength(8);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    // The two layouts come first, in the order of Orientation.
    addItems({tr("Landscape"), tr("Portrait")});
    insertSeparator(count());
    addItem(tr("Phone, upright"), 9 / 19.5);
    addItem(tr("Tablet, upright"), 3.0 / 4);
    addItem(tr("Tablet, on its side"), 4.0 / 3);
    addItem(tr("Phone, on its side"), 19.5 / 9);
    addItem(tr("Wide screen"), 21.0 / 9);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (currentData().isValid())
            m_document.setViewing({.aspect = currentData().toDouble()});
        else
            m_document.showLayout(Orientation(index));
        refresh();
    });
    connect(&document, &Document::changed, this, &ShapeBox::refresh);
}

void ShapeBox::refresh()
{
    const double aspect = m_document.viewing().aspect;
    setCurrentIndex(aspect > 0 ? findData(aspect) : int(m_document.layout().orientation));
}

} // namespace rw
