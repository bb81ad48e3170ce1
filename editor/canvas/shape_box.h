#pragma once

#include "editor/document/document.h"

#include <QComboBox>

namespace rw {

/// Chooses the layout that is edited, or a shape of window to see the theme in.
class ShapeBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ShapeBox(Document &document);

private:
    void refresh();

    Document &m_document;
};

} // namespace rw
