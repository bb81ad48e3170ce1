#pragma once

#include "editor/exchange/video/soundtrack.h"
#include "editor/exchange/video/video.h"
#include "qml/player/player_window.h"

namespace rw {

/// The real player, in a window that is never shown, moved on by the time of one frame at each step. No timer ever
/// fires, so all that it shows and plays follows from the plan alone.
class Film
{
public:
    Film(const Package &package, VideoPlan plan);

    /// Plays the rounds through, once, and calls `onFrame` for each frame. Throws Cancelled or Error.
    void run(const Job &job, const std::function<void()> &onFrame);
    /// The present frame, as QImage::Format_RGB32. Throws Error.
    QImage picture();

    Player &player() { return m_window.player(); }
    const Soundtrack &soundtrack() const { return *m_soundtrack; }

private:
    void begin(const RoundProgress &round);
    void advance();
    /// Whether the present moment is in the middle of a run of free spins, where nothing new is to be seen.
    bool isRepetitive();

    const VideoPlan m_plan;
    std::shared_ptr<const Package> m_package;
    PlayerWindow m_window;
    Soundtrack *m_soundtrack;
    QString m_failure;
    /// By free-spin feature: how many features were in play when it began, in this round.
    std::map<int, int> m_depths;
};

} // namespace rw
