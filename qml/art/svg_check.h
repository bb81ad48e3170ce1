#pragma once

#include <QStringList>

namespace rw {

struct SvgReport {
    /// Why it must not be drawn at all; empty if it may be.
    QString refusal;
    /// It points at a file or address outside itself.
    bool reachesOut = false;
    /// What it uses that QtSvg ignores or draws wrongly.
    QStringList unsupported;
};

bool looksLikeSvg(const QByteArray &bytes);
SvgReport checkSvg(const QByteArray &bytes);

} // namespace rw
