// The ClipDesk's hold on the stage: the moment, the playhead and playing.

#include "editor/timeline/clip_desk.h"

#include "core/theme/clip_presets.h"
#include "core/theme/pose.h"
#include "core/theme/sequences.h"
#include "editor/timeline/puppet.h"

#include <QScopedValueRollback>

namespace rw {
namespace {

/// Playing stops by itself after this long without an edit, so that an editor that is left alone does no work.
constexpr qint64 longestUnwatched = 60'000;
/// Between two plays of a clip that does not loop.
constexpr double replayPause = 500;
constexpr double shortestPlay = 2000;

std::string momentOfScreen(const std::string &screen)
{
    // A choice and a jackpot are screens of their own, and not only moments.
    static const std::map<std::string, std::string> moments{{"spinning", "spin"},   {"line_win", "win"},
                                                            {"scatter_win", "win"}, {"big_win", "tier"},
                                                            {"choice", "idle"},     {"jackpot", "idle"}};
    const MomentKind *kind = kindOfMoment(screen);
    return moments.contains(screen) ? moments.at(screen) : kind ? kind->keyword : "idle";
}

/// The kind of moment at which the banner wears that card; empty for other owners.
std::string momentOfCard(ClipOwner::Kind kind)
{
    using enum ClipOwner::Kind;
    return kind == Tier ? "tier" : kind == Intro ? "intro" : kind == Outro ? "outro" : "";
}

bool isOfSymbol(const std::optional<ClipOwner> &owner)
{
    return owner && (owner->kind == ClipOwner::Kind::Symbol || owner->kind == ClipOwner::Kind::Layer);
}

} // namespace

std::string ClipDesk::ownMoment() const
{
    const std::optional<ClipOwner> own = owner();
    const MomentKind *kind = kindOfMoment(m_moment);
    if (!own || !kind || own->id == everyOne || m_moment != kind->keyword)
        return m_moment;
    const bool isItsSubject =
        isOfSymbol(own) ? kind->subject == MomentKind::Subject::Symbol : momentOfCard(own->kind) == m_moment;
    return isItsSubject ? m_moment + ':' + own->id : m_moment;
}

void ClipDesk::hold(const std::string &moment)
{
    const bool isAnother = m_moment != moment;
    m_moment = moment;
    if (isAnother) {
        m_time = m_laps = 0;
        m_selectedKeys.clear();
    }
    std::string screen = ownMoment();
    if (m_moment == "idle") {
        // Every screen has its idle motion, so the one on show will do.
        const bool isIdle = m_stage.isArranging() && !isAnother;
        screen = isOfSymbol(owner()) && owner()->id != everyOne ? "idle:" + owner()->id
                 : isIdle                                       ? m_stage.screen()
                                                                : "game";
    }
    const bool wasTimed = m_stage.player().poseTime().has_value();
    const QScopedValueRollback own(m_changesScreen, true);
    if (!m_stage.isArranging() || screen != m_stage.screen()) {
        // A machine with faults has no moments, but its clips can still be edited.
        m_stage.showScreen(m_stage.player().hasScreen(screen) ? screen : "game");
    }
    if (wasTimed || m_recording)
        showTime();
    emit changed();
    emit timeChanged();
}

void ClipDesk::followScreen()
{
    if (m_changesScreen)
        return;
    m_ticker.stop();
    m_recording = m_playsForEmitter = false;
    m_editsJoints = m_editsJoints && m_stage.isArranging();
    m_moment = m_stage.isArranging() ? momentOfScreen(m_stage.screen()) : "idle";
    m_time = m_laps = 0;
    emit changed();
    emit timeChanged();
}

void ClipDesk::followSelection()
{
    m_clip = -1;
    m_selectedKeys.clear();
    if (std::exchange(m_playsForEmitter, false))
        rewind();
    const std::optional<ClipOwner> own = owner();
    const Part *part = own && own->kind == ClipOwner::Kind::Part ? m_document.layout().find(own->id) : nullptr;
    if (own && !momentOfCard(own->kind).empty()) {
        hold(momentOfCard(own->kind));
    } else if (isOfSymbol(own)) {
        const MomentKind *kind = kindOfMoment(m_moment);
        hold(kind && kind->ofCells ? kind->keyword : "idle");
    } else if (part && part->kind == PartKind::Emitter && !m_recording) {
        m_playsForEmitter = true;
        followDocument();
        setPlaying(true);
    } else if (part && clipIndex() < 0 && !clips().empty() && !m_recording
               && (part->text("appears") == "with_clips" || part->id == "anticipation-glow")) {
        // It could not be seen otherwise.
        chooseClip(0);
    }
    emit changed();
}

void ClipDesk::followDocument()
{
    m_sinceTouched.start();
    if (m_playsForEmitter && m_document.selection().size() == 1) {
        const std::vector<std::string> on = momentsIn(m_document.layout().find(owner()->id)->text("on"));
        if (!on.empty() && std::ranges::count(on, m_moment) == 0)
            hold(on.front());
    }
    if (m_stage.player().poseTime())
        showTime();
    emit changed();
}

double ClipDesk::stageTime() const
{
    const std::optional<Clip> shown = clip();
    if (!shown)
        return m_laps + m_time;
    const double length = lengthOf(*shown);
    // At its very end, a loop is shown at its last key and not at its first.
    double time = m_laps + shown->delay + (m_time > 0 && m_time == length ? m_time - 0.01 : m_time);
    // Each cell has its own phase of idle; the playhead is that of the one with the handles.
    if (const std::optional<CellPlace> cell = m_moment == "idle" && length > 0 ? cellOfOwner(*this) : std::nullopt)
        time += length - std::fmod(idlePhaseOf(*cell), length);
    return time;
}

MotionTime ClipDesk::motionTime() const
{
    const std::optional<double> now = m_stage.player().poseTime();
    const MomentKind *kind = kindOfMoment(m_moment);
    MotionTime result{.now = now.value_or(0), .ambient = now.value_or(0), .still = !now};
    if (kind && m_moment != "idle") {
        Occurrence &held =
            result.occurrences.emplace_back(Occurrence{ownMoment(), 0, kind->lasts ? Occurrence::unending : 0});
        if (const std::optional<CellPlace> cell = cellOfOwner(*this))
            held.cells = {*cell};
    }
    return result;
}

void ClipDesk::showTime()
{
    if (!m_stage.isArranging())
        return;
    m_stage.player().setPoseTime(stageTime());
    emit timeChanged();
}

void ClipDesk::setTime(double time)
{
    setPlaying(false);
    if (!m_stage.isArranging() || clip())
        hold(m_moment);
    m_time = std::clamp(time, 0.0, longestClip);
    m_laps = 0;
    showTime();
}

void ClipDesk::rewind()
{
    setPlaying(false);
    m_time = m_laps = 0;
    if (m_stage.isArranging())
        m_stage.player().setPoseTime(m_recording ? std::optional(stageTime()) : std::nullopt);
    emit timeChanged();
}

double ClipDesk::playLength() const
{
    // So that the ruler does not jump when the first key is recorded.
    const std::optional<Clip> shown = m_recording && owner() ? clip().value_or(newClip()) : clip();
    const double whole = std::min<double>(m_stage.player().poseLength(), longestClip);
    if (!shown || lengthOf(*shown) == 0)
        return std::max(whole, shortestPlay);
    const double own = lengthOf(*shown) + (playbackOf(*shown) == Playback::Loop ? 0 : releaseTime + replayPause);
    return momentOfCard(owner()->kind).empty() ? own : std::max(own, whole);
}

void ClipDesk::setPlaying(bool on)
{
    if (on == isPlaying())
        return;
    if (on) {
        if (!m_stage.isArranging() || clip())
            hold(m_moment);
        m_ticker.start();
        m_sinceTick.start();
        m_sinceTouched.start();
    } else {
        m_ticker.stop();
        m_time = std::round(m_time / 10) * 10;
    }
    showTime();
    emit changed();
}

void ClipDesk::tick()
{
    if (m_sinceTouched.hasExpired(longestUnwatched) || !m_stage.isVisible()) {
        setPlaying(false);
        return;
    }
    const double before = m_time, length = playLength();
    m_time += double(m_sinceTick.restart());
    playCues(before, m_time);
    if (m_time >= length) {
        m_laps += m_moment == "idle" ? std::floor(m_time / length) * length : 0;
        m_time = std::fmod(m_time, length);
        playCues(0, m_time);
    }
    showTime();
}

void ClipDesk::playCues(double from, double to)
{
    for (const TimedKey &key : m_moment == "idle" ? TimedKeys() : keys()) {
        if (key.track == soundTrack && key.frame.time >= from && key.frame.time < to)
            m_stage.player().sounds().playFile(key.sound);
    }
}

void ClipDesk::setRecording(bool on)
{
    m_recording = on;
    if (on) {
        m_editsJoints = m_playsForEmitter = false;
        setPlaying(false);
        hold(m_moment);
    } else if (!isPlaying()) {
        rewind();
    }
    emit changed();
}

void ClipDesk::setEditsJoints(bool on)
{
    if (on) {
        m_stage.setArranging(true);
        m_recording = false;
        rewind();
    }
    m_editsJoints = on;
    emit changed();
}

} // namespace rw
