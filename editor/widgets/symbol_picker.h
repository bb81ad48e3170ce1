#pragma once

#include "editor/document/document.h"

#include <QToolButton>

class QMenu;

namespace rw {

/// The pictures of the symbols side by side; an empty set is a dotted square.
QPixmap symbolRow(const Document &document, const std::vector<SymbolSet> &sets, int side);
/// Adds an entry with a picture for each symbol in scope.
void addSymbolActions(QMenu &menu, const Document &document, const std::function<void(const std::string &)> &chosen);

/// A button that shows a set of symbols. Its menu picks one of them or, under "Any of", several.
class SymbolPicker : public QToolButton
{
    Q_OBJECT

public:
    /// `emptyText` names the empty set; without it the set cannot be emptied.
    SymbolPicker(const Document &document, Binding<SymbolSet> binding, QString emptyText = {});
    void refresh();
    /// Leaves "Any of" out.
    void allowOnlyOne() { m_onlyOne = true; }

private:
    void fillMenu();

    const Document &m_document;
    Binding<SymbolSet> m_binding;
    QString m_emptyText;
    bool m_onlyOne = false;
};

} // namespace rw
