#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace rw::test {

struct ShellOutcome {
    int status = -1;
    QByteArray out;
    QByteArray err;

    QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
};

/// Runs a script in that folder, where "$R " starts the program under test.
ShellOutcome runShell(const QString &folder, const QString &script);

} // namespace rw::test
