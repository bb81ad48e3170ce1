#pragma once

#include "editor/shared/panel.h"
#include "qml/play/sounds.h"

class QToolButton;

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

protected:
    void hideEvent(QHideEvent *event) override;

private:
    /// All that the fields depend on: the sections in force, the theme's own, and the files.
    using Shown = std::tuple<decltype(Theme::sections), decltype(Theme::sections), decltype(Theme::files)>;

    void refresh();
    void addAuditionButtons();
    /// One sound at a time. The button of one that loops stays down until it is stopped.
    void listenTo(const std::string &event, QToolButton &button, bool loop);
    void stopListening();

    Form *m_form;
    std::optional<Shown> m_shown;
    Sounds m_audition;
};

} // namespace rw
