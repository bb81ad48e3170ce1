#pragma once

#include "editor/timeline/clip_desk.h"

#include <QTabWidget>

namespace rw {

class EasingView;
class Form;

/// The settings of the clip and of its selected keys, on a tab each.
class ClipForms : public QTabWidget
{
    Q_OBJECT

public:
    explicit ClipForms(ClipDesk &desk);
    QSize sizeHint() const override { return {310, 150}; }
    QSize minimumSizeHint() const override { return {270, 80}; }

private:
    void addClipFields();
    void addKeyFields(int track);
    /// The first that is selected.
    TimedKey key() const;
    /// Changes the selected keys on the first one's track.
    void changeKeys(Theme &theme, const std::function<void(TimedKey &)> &change) const;
    Binding<Easing> easing() const;
    void refresh();

    ClipDesk &m_desk;
    Form *m_clipForm;
    Form *m_keyForm;
    EasingView *m_curve;
    /// The track that the key's fields were built for.
    std::optional<int> m_track;
};

} // namespace rw
