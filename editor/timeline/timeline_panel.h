#pragma once

#include "editor/shared/panel.h"
#include "editor/timeline/clip_desk.h"

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace rw {

class TrackView;

/// The clips of what is selected, their keys, and the playhead of the stage.
class TimelinePanel : public Panel
{
    Q_OBJECT

public:
    explicit TimelinePanel(ClipDesk &desk);

private:
    void hideEvent(QHideEvent *event) override;
    void addClipTools();
    void addTransport();
    void addKeyTools();
    QWidget *makeClipColumn();
    void fillKeyMenu(QMenu &menu);
    /// Unless it is on disk, `path` names one of the files of the theme.
    void addSound(const QString &path, bool isOnDisk);
    void pasteKeys();
    void refresh();
    void refreshClips();
    void showTime();

    ClipDesk &m_desk;
    QLabel *m_heading;
    QComboBox *m_moments;
    QSpinBox *m_time;
    QListWidget *m_clips;
    TrackView *m_tracks;
    QAction *m_play = nullptr;
    QAction *m_record = nullptr;
    /// Each tool, and when it can be used.
    std::vector<std::pair<QObject *, std::function<bool()>>> m_needs;
    std::vector<std::pair<std::string, std::string>> m_listedMoments;
    TimedKeys m_copiedKeys;
    std::optional<Clip> m_copiedClip;
};

} // namespace rw
