#pragma once

#include "editor/document/document.h"

#include <QPushButton>

namespace rw {

/// A button that names some moments, and ticks them in its menu. The last one cannot be unticked.
class MomentField : public QPushButton
{
    Q_OBJECT

public:
    MomentField(const Document &document, Binding<std::vector<std::string>> binding);
    void refresh();

private:
    void fillMenu();
    void addMoment(QMenu &into, const std::string &moment, const QString &label);

    const Document &m_document;
    Binding<std::vector<std::string>> m_binding;
};

/// `known` is from momentsOf(); a moment that is not among them is given as it is written.
QString momentsTitle(const std::vector<std::pair<std::string, std::string>> &known,
                     const std::vector<std::string> &moments);

} // namespace rw
