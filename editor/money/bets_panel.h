#pragma once

#include "editor/shared/panel.h"

namespace rw {

class Form;

/// The line and bet buttons, and how lines and wilds are judged.
class BetsPanel : public Panel
{
    Q_OBJECT

public:
    explicit BetsPanel(Document &document);
    bool reveal(const Place &place) override;

private:
    Form *m_form;
};

} // namespace rw
