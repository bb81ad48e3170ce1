#pragma once

#include "editor/document/document.h"

#include <QPushButton>

namespace rw {

/// A button that shows a colour, and offers a picker that the stage follows live.
class ColourField : public QPushButton
{
    Q_OBJECT

public:
    /// With `offersPalette` the value may also be one of the theme's named colours, or none.
    ColourField(const Document &document, Binding<std::string> binding, bool offersPalette);
    void refresh();

private:
    void pick();
    QIcon swatch(const std::string &value) const;

    const Document &m_document;
    Binding<std::string> m_binding;
    std::pair<std::string, QColor> m_shown;
};

} // namespace rw
