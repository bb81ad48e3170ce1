#pragma once

#include "core/theme/particles.h"
#include "qml/stage/motion_clock.h"
#include "qml/stage/part_view.h"

#include <QPointer>

namespace rw {

class Look;

/// Plays the theme's clips: gives each part its motion at the clock's time, dresses the banner in its card, and cues
/// sounds. Symbols and particles take their own from it when it says framed().
class Animator : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Look owns it")
    Q_PROPERTY(QPointF shake READ shake NOTIFY shaken)
    Q_PROPERTY(qreal rayAngle READ rayAngle NOTIFY lit)

public:
    struct SymbolMotion {
        Choreography whole;
        std::vector<Choreography> layers;
    };
    /// Behind the banner.
    struct Light {
        double shade = 0;
        double strength = 0;
        double angle = 0;
        QColor colour;
        bool operator==(const Light &) const = default;
    };

    explicit Animator(const Look &look);

    MotionClock &clock() { return m_clock; }
    const MotionTime &time() const { return m_clock.time(); }
    /// After the look has changed.
    void rebuild();
    /// Brings the parts, the symbols and the particles to the clock's time.
    void frame();

    /// Starts a moment, such as "tier:mega", and has the banner wear its card until hideCard() or the next card.
    void showCard(const std::string &moment);
    void hideCard();
    /// Keeps the list of moments short, by dropping those that can show nothing more.
    void forgetSpent();

    const SymbolMotion &motionOfSymbol(const std::string &id);
    /// How long the part's animated picture has been playing. A card's starts with the card.
    double loopTimeOf(const PartView &part) const;
    /// During framed(), for what moves by itself.
    void keepMoving(MotionClock::Pace pace) { m_pace = std::max(m_pace, pace); }
    void addShake(double strength) { m_shakeStrength = std::max(m_shakeStrength, strength); }

    QPointF shake() const { return m_shake; }
    const Light &light() const { return m_light; }
    qreal rayAngle() const { return m_light.angle; }

signals:
    void framed();
    void shaken();
    void lit();
    /// A clip's sound is due.
    void soundCued(const QString &file);

private:
    /// A part, or a group where it has no view.
    struct Actor {
        QPointer<PartView> view;
        Choreography clips;
        Point pivot;
        double zoom = 1;
        bool needsClips = false;
        /// Each is the place of an earlier actor, or -1.
        int carrier = -1;
        int group = -1;
    };

    void cast();
    int castPart(const Part &part, std::map<std::string, int> &places);
    PartMotion perform(const Actor &actor, const std::vector<PartMotion> &earlier);
    /// Null if there has been none.
    const Occurrence *latestCard() const;
    void followCard();
    Light lightNow() const;
    void cueSounds(const Occurrence &occurrence);
    void playDueSounds(bool skipped);

    const Look &m_look;
    MotionClock m_clock;
    std::vector<Actor> m_actors;
    std::map<std::string, SymbolMotion> m_symbols;
    /// The moment of the latest card, which stays for its light to fade, and whether the banner still wears it.
    std::string m_cardMoment;
    bool m_wearsCard = false;
    Animated m_card;
    /// With the clock's times.
    std::vector<SoundCue> m_dueSounds;
    MotionClock::Pace m_pace = MotionClock::Pace::Rest;
    double m_shakeStrength = 0;
    QPointF m_shake;
    Light m_light;
};

} // namespace rw
