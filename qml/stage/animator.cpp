#include "qml/stage/animator.h"

#include "core/theme/clip_presets.h"
#include "core/theme/motion_edits.h"
#include "core/theme/sequences.h"
#include "qml/art/words.h"
#include "qml/stage/look.h"

namespace rw {
namespace {

/// The kind of occurrence, with a moment for its subject, that lasts while the banner wears that moment's card.
const std::string cardKind = "card";
constexpr double lightFadeTime = 260;
constexpr double rayDegreesASecond = 16;

Point pivotOf(const Rect &box, const Properties &properties)
{
    return {box.x + box.width * properties.number("pivot_x", 0.5),
            box.y + box.height * properties.number("pivot_y", 0.5)};
}

void carryBy(PartMotion &motion, const PartMotion &outer)
{
    motion.transform = motion.transform.then(outer.transform);
    motion.opacity *= outer.opacity;
    if (!motion.effect.tint.isValid())
        motion.effect.tint = outer.effect.tint;
}

} // namespace

Animator::Animator(const Look &look)
    : m_look(look)
{
    connect(&m_clock, &MotionClock::began, this, &Animator::cueSounds);
    connect(&m_clock, &MotionClock::logged, this, &Animator::followCard);
    connect(&m_clock, &MotionClock::advanced, this, &Animator::playDueSounds);
    connect(&m_clock, &MotionClock::restarted, this, [this] { m_dueSounds.clear(); });
}

void Animator::rebuild()
{
    m_symbols.clear();
    cast();
}

void Animator::cast()
{
    const Theme &theme = m_look.art().theme();
    m_card = m_cardMoment.empty() ? Animated() : cardOf(theme, m_cardMoment);
    m_look.part("banner")->wear(m_wearsCard ? m_card.properties : Properties());
    m_actors.clear();
    for (const Animated &group : theme.groups) {
        std::optional<Rect> box;
        double zoom = 1;
        for (const Part &part : m_look.layout().parts) {
            if (part.hasPlace() && part.properties.text("group") == group.id) {
                box = box ? box->united(part.bounds()) : part.bounds();
                zoom = part.zoom;
            }
        }
        m_actors.push_back({nullptr, Choreography(group.clips), pivotOf(box.value_or(Rect()), group.properties), zoom});
    }
    std::map<std::string, int> places;
    for (const Part &part : m_look.layout().parts)
        castPart(part, places);
    emit m_clock.changed();
}

/// Gives its place among the actors, which is after its carrier's; -1 if nothing ever moves it.
int Animator::castPart(const Part &part, std::map<std::string, int> &places)
{
    if (const auto [known, isNew] = places.emplace(part.id, -1); !isNew)
        return known->second;
    const Theme &theme = m_look.art().theme();
    const Layout &layout = m_look.layout();
    const bool followsCells = part.kind == PartKind::Lines || (!part.hasPlace() && part.role != PartRole::BannerLight);
    const Part *carrier = followsCells && !layout.carrierOf(part) ? layout.find("reels") : layout.carrierOf(part);
    Clips clips = clipsOf(theme, {.id = part.id});
    if (part.role == PartRole::Announcement && m_wearsCard)
        clips = withUsualClips(m_card.clips, clips);
    Actor actor{m_look.part(qs(part.id)),
                Choreography(clips),
                pivotOf(part.hasPlace() ? part.rect() : layout.find("reels")->rect(), part.properties),
                part.zoom,
                part.properties.text("appears") == "with_clips",
                carrier ? castPart(*carrier, places) : -1};
    // A carrier in the same group has that group's motion already.
    if (const std::string name = part.properties.text("group"); !carrier || carrier->properties.text("group") != name) {
        const auto group = std::ranges::find(theme.groups, name, &Animated::id);
        actor.group = group == theme.groups.end() ? -1 : int(group - theme.groups.begin());
    }
    if (actor.clips.isEmpty() && !actor.needsClips && actor.carrier < 0 && actor.group < 0) {
        actor.view->setMotion({});
        return -1;
    }
    m_actors.push_back(std::move(actor));
    return places[part.id] = int(m_actors.size()) - 1;
}

PartMotion Animator::perform(const Actor &actor, const std::vector<PartMotion> &earlier)
{
    const Pose pose = actor.clips.poseAt(time());
    PartMotion motion{Affine::of(pose, actor.pivot, {actor.zoom, actor.zoom}),
                      pose.opacity * (actor.needsClips ? pose.presence : 1), effectOf(pose, m_look.art()), pose.frame};
    for (const int outer : {actor.carrier, actor.group}) {
        if (outer >= 0)
            carryBy(motion, earlier[size_t(outer)]);
    }
    // The reels and the rows of buttons draw nothing themselves, but they are shown.
    if (!actor.view || actor.view->shown()) {
        addShake(pose.shake);
        if (actor.clips.isBusy(time()))
            keepMoving(MotionClock::Pace::Full);
        else if (actor.clips.movesWhenIdle())
            keepMoving(MotionClock::Pace::Ambient);
    }
    return motion;
}

void Animator::frame()
{
    m_pace = MotionClock::Pace::Rest;
    m_shakeStrength = 0;
    std::vector<PartMotion> motions;
    motions.reserve(m_actors.size());
    for (const Actor &actor : m_actors) {
        motions.push_back(perform(actor, motions));
        if (actor.view)
            actor.view->setMotion(motions.back());
    }
    emit framed();

    const Point thrown = shakeOffset(m_shakeStrength, time().now);
    if (const QPointF shake(thrown.x, thrown.y); std::exchange(m_shake, shake) != shake)
        emit shaken();
    if (const Light light = lightNow(); std::exchange(m_light, light) != light)
        emit lit();
    if (m_light.strength > 0 || m_light.shade > 0)
        keepMoving(MotionClock::Pace::Full);
    if (time().still)
        m_pace = MotionClock::Pace::Rest;
    if (!m_dueSounds.empty())
        keepMoving(MotionClock::Pace::Ambient);
    m_clock.keepPace(m_pace);
}

void Animator::showCard(const std::string &moment)
{
    hideCard();
    m_clock.begin(cardKind + ':' + moment);
    if (kindOfMoment(moment)->lasts)
        m_clock.begin(moment);
    else
        m_clock.mark(moment);
}

void Animator::hideCard()
{
    if (!m_wearsCard)
        return;
    m_clock.end(std::string(m_cardMoment));
    m_clock.end(cardKind);
}

const Occurrence *Animator::latestCard() const
{
    const std::vector<Occurrence> &all = time().occurrences;
    const auto latest =
        std::find_if(all.rbegin(), all.rend(), [](const Occurrence &each) { return each.answers(cardKind); });
    return latest == all.rend() ? nullptr : &*latest;
}

double Animator::loopTimeOf(const PartView &part) const
{
    const Occurrence *card = m_wearsCard && part.part().role == PartRole::Announcement ? latestCard() : nullptr;
    return card ? std::max(0.0, time().now - card->start) : time().ambient;
}

void Animator::followCard()
{
    const Occurrence *latest = latestCard();
    const std::string moment = latest ? subjectOfMoment(latest->moment) : std::string();
    const bool wears = latest && latest->end == Occurrence::unending;
    if (moment == m_cardMoment && wears == m_wearsCard)
        return;
    m_cardMoment = moment;
    m_wearsCard = wears;
    cast();
}

Animator::Light Animator::lightNow() const
{
    const auto faded = [this](double since) { return std::clamp((time().now - since) / lightFadeTime, 0.0, 1.0); };
    double level = 0;
    for (const Occurrence &occurrence : time().occurrences) {
        if (occurrence.answers(cardKind))
            level += faded(occurrence.start) - faded(occurrence.end);
    }
    level = time().still ? m_wearsCard : std::min(level, 1.0);
    if (level < 0.001)
        return {};
    level = level > 0.999 ? 1 : level;
    const QColor colour = m_look.art().colour(m_card.properties.text("light"));
    return {level * m_card.properties.number("shade"), colour.alpha() > 0 ? level : 0,
            time().still ? 0 : std::fmod(time().ambient / 1000 * rayDegreesASecond, 360), colour};
}

void Animator::forgetSpent()
{
    std::vector<Emitter> emitters;
    for (const Part &part : m_look.layout().parts) {
        if (part.kind == PartKind::Emitter)
            emitters.emplace_back(part);
    }
    // This leaves symbols and the light time to finish.
    constexpr double grace = 5000;
    m_clock.forget([&](const Occurrence &occurrence) {
        const MotionTime alone{{occurrence}, time().now};
        return time().now > occurrence.end + grace
               && std::ranges::none_of(m_actors, [&](const Actor &actor) { return actor.clips.isBusy(alone); })
               && std::ranges::none_of(emitters, [&](const Emitter &emitter) { return emitter.isBusy(alone); });
    });
}

const Animator::SymbolMotion &Animator::motionOfSymbol(const std::string &id)
{
    const auto [entry, isNew] = m_symbols.try_emplace(id);
    if (!isNew)
        return entry->second;
    const Theme &theme = m_look.art().theme();
    entry->second.whole = Choreography(clipsOf(theme, {ClipOwner::Kind::Symbol, id}));
    if (const auto look = theme.symbols.find(id); look != theme.symbols.end()) {
        for (const Animated &layer : look->second.layers)
            entry->second.layers.emplace_back(layer.clips);
    }
    return entry->second;
}

void Animator::cueSounds(const Occurrence &occurrence)
{
    const MomentKind *kind = kindOfMoment(occurrence.moment);
    if (!kind)
        return;
    const auto cue = [&](const Choreography &clips) {
        for (SoundCue sound : clips.soundsOf(occurrence)) {
            sound.time += occurrence.start;
            if (std::ranges::count(m_dueSounds, sound) == 0)
                m_dueSounds.push_back(std::move(sound));
        }
    };
    const auto cueSymbol = [&](const std::string &id) {
        cue(motionOfSymbol(id).whole);
        std::ranges::for_each(motionOfSymbol(id).layers, cue);
    };
    for (const Actor &actor : m_actors) {
        if (!actor.view || !actor.view->part().properties.flag("hidden"))
            cue(actor.clips);
    }
    if (kind->subject == MomentKind::Subject::Symbol) {
        cueSymbol(subjectOfMoment(occurrence.moment));
    } else {
        for (const auto &[id, symbol] : m_look.art().theme().symbols)
            cueSymbol(id);
    }
}

void Animator::playDueSounds(bool skipped)
{
    std::erase_if(m_dueSounds, [&](const SoundCue &sound) {
        if (sound.time <= time().now && !skipped)
            emit soundCued(qs(sound.file));
        return sound.time <= time().now;
    });
}

} // namespace rw
