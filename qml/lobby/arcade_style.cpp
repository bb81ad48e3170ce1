#include "qml/lobby/arcade_style.h"

#include "qml/art/art.h"

#include <QFont>

namespace rw {

ArcadeStyle::ArcadeStyle(QObject *parent)
    : QObject(parent)
    , textFont(builtInFont(0).family())
    , figureFont(builtInFont(1).family())
    , titleFont(builtInFont(2).family())
{
}

} // namespace rw
