#pragma once

#include "qml/player/seat.h"

namespace rw {

/// What each Control does.
class Controls
{
public:
    /// What only the window around the stage can do.
    enum class Request { None, Quit, Options, FullScreen };

    Controls(Rig &rig, Seat &seat)
        : m_rig(rig)
        , m_seat(seat)
    {
    }

    Request press(const Control &control);
    /// The next press of Spin counts, however soon it comes.
    void forgetLastPress() { m_sinceSkip.invalidate(); }

private:
    /// Whether a control that works between rounds may, with the till read afresh for it.
    bool isReadyFor(const Control &control);
    void pressSpin();
    void goBack();
    void toggleHelp();
    void toggleScreen(const std::string &screen);
    void startAutoplay();
    Request cashOut();
    void changeWager(const Control &control);
    void pressMode(int mode);
    void setWager(const Wager &wager, int linesToShow);

    Rig &m_rig;
    Seat &m_seat;
    QElapsedTimer m_sinceSkip;
};

} // namespace rw
