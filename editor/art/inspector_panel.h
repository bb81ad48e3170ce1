#pragma once

#include "editor/shared/panel.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace rw {

class Form;

/// The place and style of the selected parts, or the settings of the document's subject; with none selected, the stage
/// and the palette.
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
    /// A button that appears once the stage has been given another size.
    void addScaleOffer();

    struct StageSize {
        std::string theme;
        bool isSecond = false;
        QSizeF size;
    };

    QLabel *m_heading;
    QComboBox *m_units;
    QCheckBox *m_layoutOnly;
    Form *m_form;
    /// The size that the parts were placed for.
    std::optional<StageSize> m_sizeBefore;
    /// The parts that the form was built for.
    std::optional<std::vector<std::pair<std::string, PartKind>>> m_built;
    std::optional<ClipOwner> m_builtSubject;
};

} // namespace rw
