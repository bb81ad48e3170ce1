#pragma once

#include <QFont>
#include <QImage>

namespace rw {

struct Badge {
    QString name;
    /// Its place among the machine's symbols, which picks shape and colour; -1 for an unknown id.
    int number = 0;
    bool wild = false;
};

/// The picture of a symbol that has none: a cut gem that carries its name.
QImage badgePicture(const Badge &badge, QSize size, const QFont &font);
/// Stands in for a missing or broken file, and names it.
QImage missingPicture(const QString &file, QSize size, const QFont &font);
/// Smeared up and down, for speed 1, 2 or 3.
QImage motionBlurred(const QImage &sharp, int speed);

} // namespace rw
