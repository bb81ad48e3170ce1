#pragma once

#include "editor/shared/panel.h"

namespace rw {

class Form;
class Grid;

/// The symbols: their ids, wild settings, pictures and animations. Files can be dropped on them.
class SymbolsPanel : public Panel
{
    Q_OBJECT

public:
    explicit SymbolsPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void refresh();
    void showCurrent();
    void addIdField();
    void addWildFields();
    void addLookFields();
    void evenOut();
    void addSymbol();
    void removeCurrent();
    const Symbol &symbol() const;

    Grid *m_list;
    Form *m_form;
    /// The row that the form was built for.
    int m_row = -2;
};

} // namespace rw
