#pragma once

#include "editor/document/analyst.h"
#include "editor/mechanics/parts.h"
#include "editor/shared/panel.h"
#include "editor/widgets/grid.h"

class QLabel;

namespace rw {

class PartForm;
class PartShare;

/// The parts of the spin in scope, the modes and the cap, over the selected one's settings.
class MechanicsPanel : public Panel
{
    Q_OBJECT

public:
    MechanicsPanel(Document &document, const Analyst &analyst);
    bool reveal(const Place &place) override;

signals:
    void galleryWanted();
    void placeWanted(const rw::Place &place);

private:
    void addTools();
    void refresh();
    void showCurrent();
    std::optional<MechanicPart> current() const;
    void select(const MechanicPart &part);
    GridCell cell(const MechanicPart &part, int column) const;
    /// What the part returns, where the figures tell.
    QString returnText(const MechanicPart &part) const;
    QString description(const MechanicPart &part) const;

    const Analyst &m_analyst;
    Grid *m_list;
    QLabel *m_description;
    PartShare *m_share;
    PartForm *m_form;
    std::vector<MechanicPart> m_parts;
};

} // namespace rw
