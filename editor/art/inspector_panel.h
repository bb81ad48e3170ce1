#pragma once

#include "editor/shared/panel.h"

class QComboBox;
class QLabel;

namespace rw {

class Form;

/// The place and style of the selected parts; with none selected, the stage and the palette.
class InspectorPanel : public Panel
{
    Q_OBJECT

public:
    explicit InspectorPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    void showEvent(QShowEvent *event) override;
    void refresh();
    void rebuild();

    QLabel *m_heading;
    QComboBox *m_units;
    Form *m_form;
    /// The parts that the form was built for.
    std::optional<std::vector<std::pair<std::string, PartKind>>> m_built;
};

} // namespace rw
