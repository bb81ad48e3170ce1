#pragma once

#include "core/base/job.h"
#include "core/theme/layout.h"
#include "qml/art/asset_check.h"

#include <QStringList>

namespace rw {

/// A picture, sound or font from outside the machine.
struct LooseFile {
    /// Without its folder.
    QString name;
    AssetKind kind = AssetKind::Other;
    AssetRef asset;
};

struct LooseFiles {
    std::vector<LooseFile> files;
    /// A sentence for each file that was refused or that will not look right.
    QStringList complaints;
};

/// Puts "frame2" before "frame10", in any locale.
void sortNaturally(QStringList &paths);
/// Why a file of AssetKind::Other is of no use.
std::string unusableKindOfFile();

/// Reads files, and folders with all that is in them, in natural order. For any thread. Throws Cancelled.
LooseFiles readLooseFiles(const QStringList &paths, Job &job);
/// The files beside `file` that differ from it only in their last number or glyph name, and it.
QStringList filesOfSet(const QString &file);

/// Copies the file into the theme and returns its path there. A different file of that name is never overwritten.
std::string addFile(Theme &theme, const LooseFile &file);
/// Copies numbered files in, and returns the pattern that names them as an ImageSet.
std::string addFileSet(Theme &theme, const std::vector<LooseFile> &files);

} // namespace rw
