#pragma once

#include "core/features/game.h"

#include <QHash>
#include <QString>

namespace rw {

/// By symbol: "×5" where a boost reads its value, or the money that one collector would get. A symbol that `spin` does
/// not read has the tag that it has in the game's other spins.
QHash<QString, QString> valueTags(const Game &game, const SpinRules &spin);

} // namespace rw
