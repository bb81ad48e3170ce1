#pragma once

#include <QColor>
#include <QIcon>

namespace rw {

/// Gives the whole application the editor's dark or light look.
void applyAppearance(bool dark);
/// One of resources/icons, in whatever colour the palette's text has when it is drawn.
QIcon icon(const QString &name);

QColor errorColour();
QColor warningColour();
QColor goodColour();
QColor quietColour();

} // namespace rw
