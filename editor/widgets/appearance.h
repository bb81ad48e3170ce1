#pragma once

#include <QColor>
#include <QIcon>

class QLabel;

namespace rw {

/// Gives the whole application the editor's dark or light look.
void applyAppearance(bool dark);
/// One of resources/icons, in whatever colour the palette's text has when it is drawn.
QIcon icon(const QString &name);

void setTextColour(QLabel &label, const QColor &colour);
QColor errorColour();
QColor warningColour();
QColor goodColour();
QColor quietColour();

} // namespace rw
