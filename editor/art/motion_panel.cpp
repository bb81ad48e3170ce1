#include "editor/art/motion_panel.h"

#include "editor/art/property_fields.h"
#include "editor/widgets/appearance.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace rw {

MotionPanel::MotionPanel(Document &document)
    : Panel(document)
    , m_form(new Form)
{
    column().addWidget(m_form);
    auto *spinning = new QCheckBox(tr("Keep the preview spinning"));
    connect(spinning, &QCheckBox::toggled, this, &MotionPanel::keepSpinningChanged);
    m_form->addRow("keepSpinning", {}, spinning);
    for (const Section section : {Section::Timing, Section::Sounds})
        addPropertyFields(*m_form, document, schemaOf(section), sectionProperties(document, section));
    addAuditionButtons();
    connect(&document, &Document::changed, this, &MotionPanel::refresh);
}

void MotionPanel::refresh()
{
    const Theme &look = document().look();
    const Shown now{look.sections, document().theme().sections, look.files};
    if (std::exchange(m_shown, now) != now)
        m_form->refresh();
}

void MotionPanel::addAuditionButtons()
{
    for (const PropertySpec &spec : schemaOf(Section::Sounds)) {
        auto *button = new QToolButton;
        button->setObjectName("audition_" + qs(spec.key));
        button->setIcon(icon("play"));
        button->setAutoRaise(true);
        button->setToolTip(tr("Listen"));
        m_form->findChild<QWidget *>(qs(spec.key))->parentWidget()->layout()->addWidget(button);
        button->setCheckable(spec.key == "music" || spec.key == "spin_loop");
        connect(button, &QToolButton::clicked, this,
                [this, button, event = spec.key](bool checked) { listenTo(event, *button, checked); });
    }
}

void MotionPanel::listenTo(const std::string &event, QToolButton &button, bool loop)
{
    stopListening();
    if (button.isCheckable() && !loop)
        return;
    button.setChecked(loop);
    m_audition.setTheme(document().look());
    m_audition.setMuted(false);
    if (loop)
        m_audition.setLooping(event, true);
    else if (event.starts_with("reel_stop_"))
        m_audition.playReelStop(qs(event).section('_', -1).toInt());
    else
        m_audition.play(event);
}

void MotionPanel::stopListening()
{
    m_audition.setMuted(true);
    for (const PropertySpec &spec : schemaOf(Section::Sounds)) {
        m_audition.setLooping(spec.key, false);
        m_form->findChild<QToolButton *>("audition_" + qs(spec.key))->setChecked(false);
    }
}

void MotionPanel::hideEvent(QHideEvent * /*event*/)
{
    stopListening();
}

bool MotionPanel::reveal(const Place &place)
{
    return (place.step(0) == "timing" || place.step(0) == "sounds") && m_form->focusField(place.step(1));
}

} // namespace rw
