#pragma once

#include "editor/shared/panel.h"

namespace rw {

class Form;
class Grid;

/// The machine's themes and skins; the selected one is the one being edited and previewed.
class ThemesPanel : public Panel
{
    Q_OBJECT

public:
    explicit ThemesPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    void addFields();
    void refresh();
    void addTheme(const QString &label, Theme theme);
    void takeTheme(const QString &machine);

    Grid *m_list;
    Form *m_form;
};

} // namespace rw
