#pragma once

#include <QString>

namespace rw {

struct GameIdentity {
    /// Safe as a file's name, and the same wherever the game is moved.
    QString id;
    QString name;
    /// Absolute paths.
    QString launcher;
    QString icon;
};

/// Writes the game's .desktop file among the user's applications, and gives its path. Throws Error.
QString addToMenu(const GameIdentity &game);

} // namespace rw
