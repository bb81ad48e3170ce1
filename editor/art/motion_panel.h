#pragma once

#include "editor/panels/panel.h"
#include "qml/play/sounds.h"

namespace rw {

class Form;

/// How the reels move and what is heard.
class MotionPanel : public Panel
{
    Q_OBJECT

public:
    explicit MotionPanel(Document &document);
    bool reveal(const Place &place) override;
    Sounds &audition() { return m_audition; }

signals:
    void keepSpinningChanged(bool on);

private:
    void showEvent(QShowEvent *event) override;
    void addAuditionButtons();

    Form *m_form;
    Sounds m_audition;
};

} // namespace rw
