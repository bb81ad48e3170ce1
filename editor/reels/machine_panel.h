#pragma once

#include "editor/shared/panel.h"

namespace rw {

class Form;

/// The machine's name and version, the shape of its window, how its reels stop, and its multipliers.
class MachinePanel : public Panel
{
    Q_OBJECT

public:
    explicit MachinePanel(Document &document);
    bool reveal(const Place &place) override;

private:
    void addShapeFields();
    void addStopFields();
    void changeShape(const std::vector<int> &rows);

    Form *m_form;
    std::weak_ptr<const Package> m_lastReshaped;
    std::vector<std::string> m_lost;
};

} // namespace rw
