#pragma once

#include "core/base/job.h"
#include "core/theme/package.h"

#include <QString>

namespace rw {

struct GameMachine {
    /// Free of errors. The game has the edition that is in use, and no other.
    Package package;
    /// Empty for the machine's own.
    std::string themeId;
};

struct GameExport {
    /// Never empty. Several make an arcade, in this order.
    std::vector<GameMachine> machines;
    /// A new or empty folder, or a new archive.
    QString path;
    /// Empty for defaultGameName().
    QString name;
};

struct ExportedGame {
    /// The file to start, inside the game's folder.
    QString launcher;
    /// Of the archive, or of all the folder's files.
    qint64 bytes = 0;
};

constexpr int mostGameMachines = 99;

/// Whether it ends in .tar.gz or .tgz.
bool isGameArchive(const QString &path);
QString withoutArchiveEnding(QString path);
QString defaultGameName(const std::vector<GameMachine> &machines);
/// `name` as one file's name, which is neither hidden nor like an option.
QString gameFileName(const QString &name);

/// Writes all of the game, or nothing. For any thread. Throws Error or Cancelled.
ExportedGame exportGame(const GameExport &request, Job &job);

} // namespace rw
