#pragma once

#include "qml/play/session.h"
#include "qml/play/sounds.h"
#include "qml/reels/board.h"
#include "qml/show/meter_reading.h"
#include "qml/show/timeline.h"

namespace rw {

/// What is on screen besides the reels. It runs behind the Session, which knows the outcome first.
struct Scene {
    /// The win of the round, as far as it has been shown.
    Money win = 0;
    /// What kind of win that is; empty hides the display's third line.
    QString winLabel;
    /// Takes the place of both while the wins of a spin are shown one by one.
    std::optional<std::pair<QString, Money>> singleWin;
    QString message;
    /// "banner" or a bonus's keyword while one of them covers the reels.
    std::string cover;
    QString coverTitle;
    QString coverDetail;
    /// The banner shows it in place of the title.
    QString coverSymbol;
    int featuresInPlay = 0;
    /// The free spins in play, as far as they have been shown.
    std::optional<FeatureRun> freeSpins;
    /// The round's win when they began.
    Money winBeforeFreeSpins = 0;
    /// These three are of the spin in play.
    std::optional<MeterReading> meter;
    QString special;
    QString variant;
    /// How many of the round's jackpots have been shown.
    size_t potsWon = 0;
    bool capped = false;
    bool winning = false;
    /// The round has paid at least its price.
    bool cheered = false;
    /// The file of the feature that is in play; empty for the theme's own.
    std::string music;
    /// From the press of Spin until the last win of the round has been counted.
    bool busy = false;
    bool awaitsChoice = false;
};

/// What every show works with: the scene, and the timeline on which it changes.
struct Performance {
    const Session &session;
    const Look &look;
    Board &board;
    Sounds &sounds;
    /// To be called after a change to the scene.
    std::function<void()> announce;
    Scene scene;
    bool reducedMotion = false;
    Timeline timeline = Timeline();

    /// Changes the scene when the main track gets here.
    void then(const std::function<void(Scene &)> &change);
    /// A step that changes the scene as it runs.
    void during(double duration, const std::function<void(Scene &, double time)> &change,
                Timeline::Track track = Timeline::Track::Main);
    /// A step that is only motion. With reduced motion it is a pause, and then its last frame.
    void move(double duration, const Timeline::Tick &tick, Timeline::Track track = Timeline::Track::Main);
    Animator &motion() const { return *look.animator(); }
    /// Tells the Animator of an instant when the main track gets here.
    void mark(const std::string &moment, const std::vector<Cell> &cells = {});
    /// Shows the banner in the card of `moment`, with that card's sound or else `usualSound`.
    void showCard(const std::string &moment, const std::string &usualSound);
    double timing(NumberKey key) const { return look.timing().number(key); }
};

} // namespace rw
