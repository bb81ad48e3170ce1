#pragma once

#include <QSaveFile>

#include <functional>
#include <string_view>

namespace rw {

/// A file that is too large to hold in memory. Nothing is at its path, or replaced there, before commit().
/// All throw Error.
class StreamedFile
{
public:
    /// Errors name `shownName`.
    StreamedFile(const QString &path, QString shownName);

    void write(std::string_view bytes);
    void commit();

private:
    QSaveFile m_output;
    QString m_shownName;
};

/// As writeNewFolder(), with whatever `fill` writes under the hidden folder that it is given. It may throw.
void fillNewFolder(const QString &folder, const std::function<void(const QString &draft)> &fill);

} // namespace rw
