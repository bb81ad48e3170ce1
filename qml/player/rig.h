#pragma once

#include "qml/cabinet/cabinet_screens.h"
#include "qml/help/help_book.h"
#include "qml/show/director.h"

namespace rw {

/// The pieces of one machine in play, for the classes that work them together.
struct Rig {
    Preferences preferences;
    bool fast = false;
    Autoplay autoplay;
    Session session;
    Look look;
    Board board{look};
    Sounds sounds;
    HelpBook help{session, look};
    CabinetScreens cabinet{session, look, sounds, autoplay};
    Director director{session, look, board, sounds};
};

} // namespace rw
