#pragma once

#include "core/theme/moments.h"
#include "editor/canvas/stage_view.h"
#include "editor/timeline/keys.h"

#include <QElapsedTimer>

namespace rw {

/// What the timeline is pointed at: a thing, a moment that the stage holds, the thing's clip for it, some of that
/// clip's keys, and a time. All edits of clips go through it.
class ClipDesk : public QObject
{
    Q_OBJECT

public:
    ClipDesk(Document &document, StageView &stage, QObject *parent);

    Document &document() const { return m_document; }
    StageView &stage() const { return m_stage; }

    /// The document's subject, the selected part, or the group that is selected whole.
    std::optional<ClipOwner> owner() const;
    Clips clips() const;
    /// -1 if the owner has no clip for the moment.
    int clipIndex() const;
    std::optional<Clip> clip() const;
    /// The stage then holds its moment.
    void chooseClip(int index);

    const std::string &moment() const { return m_moment; }
    void hold(const std::string &moment);
    /// From the start of the clip.
    double time() const { return m_time; }
    void setTime(double time);
    /// Back to the start, and to the still picture.
    void rewind();
    /// After this long, playing starts again.
    double playLength() const;
    /// What the stage shows now, as far as the owner's own clips are concerned.
    MotionTime motionTime() const;
    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool on);
    /// Gestures on the canvas then make keys, and leave the parts' places alone.
    bool isRecording() const { return m_recording; }
    void setRecording(bool on);
    /// Gestures on the canvas then move pivots and choose parents.
    bool editsJoints() const { return m_editsJoints; }
    void setEditsJoints(bool on);

    /// An empty one for the moment.
    Clip newClip() const;
    void addClip(const QString &label, const Clip &added);
    void addPreset(const std::string &preset);
    void removeClip();
    /// The clip as `theme` stores it; it is added if there is none. There must be an owner.
    Clip &clipIn(Theme &theme) const;
    void editClip(const EditTag &tag, const std::function<void(Clip &)> &change);

    TimedKeys keys() const;
    /// Selects those that say so.
    void selectKeys(const TimedKeys &keys);
    void setKeys(const EditTag &tag, const TimedKeys &keys);
    /// With the value that the track has there.
    void addKey(Channel channel, double time);
    void removeKeys();

signals:
    /// Anything but the time.
    void changed();
    void timeChanged();

private:
    void followScreen();
    void followSelection();
    void followDocument();
    /// The moment, narrowed to the owner if that is its subject.
    std::string ownMoment() const;
    double stageTime() const;
    void showTime();
    void tick();
    void playCues(double from, double to);

    Document &m_document;
    StageView &m_stage;
    std::string m_moment = "idle";
    int m_clip = -1;
    std::set<std::pair<int, double>> m_selectedKeys;
    double m_time = 0;
    /// The rounds of idle that have been played, so that other clips and particles do not jump at each.
    double m_laps = 0;
    bool m_changesScreen = false;
    bool m_recording = false;
    bool m_editsJoints = false;
    /// It is playing only because an emitter is selected.
    bool m_playsForEmitter = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sinceTouched;
};

} // namespace rw
