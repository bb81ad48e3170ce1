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

/// Reads files, and folders with all that is in them, in natural order. For any thread. Throws Cancelled.
LooseFiles readLooseFiles(const QStringList &paths, Job &job);
/// The files beside `file` that differ from it only in their last number or glyph name, and it.
QStringList filesOfSet(const QString &file);

/// Copies the file into the theme and returns its path there. A different file of that name is never overwritten.
std::string addFile(Theme &theme, const LooseFile &file);
/// Copies numbered files in, and returns the pattern that names them as an ImageSet.
std::string addFileSet(Theme &theme, const std::vector<LooseFile> &files);

/// Something in a theme that a file can be given to.
struct ArtSlot {
    enum class Kind { None, Symbol, Animation, Part, Sound, Font };
    Kind kind = Kind::None;
    /// The symbol, the part or the sound's event.
    std::string id;
    /// The animation's name, or the part's key.
    std::string key;
    QString label;
    bool operator==(const ArtSlot &) const = default;
};

/// Every slot that takes files of that kind.
std::vector<ArtSlot> slotsFor(AssetKind kind, const Machine &machine, const Theme &look, const Layout &layout);
/// For each file, the slot that its name points to, whatever the letter case; None where there is no such slot.
std::vector<ArtSlot> guessSlots(const std::vector<LooseFile> &files, const Machine &machine, const Theme &look,
                                const Layout &layout);
/// Copies the files in and puts each in its slot; files that share an animation become its frames.
void fillSlots(Theme &theme, const std::vector<LooseFile> &files, const std::vector<ArtSlot> &targets);

} // namespace rw
