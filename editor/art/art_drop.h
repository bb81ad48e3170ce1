#pragma once

#include "editor/document/document.h"
#include "editor/exchange/art_import.h"

class QDropEvent;

namespace rw {

/// What a file was dropped on. With neither a symbol nor a part, it is the empty canvas.
struct DropTarget {
    std::string symbol;
    std::string part;
    /// On the stage; nothing for its centre.
    std::optional<Point> point;
};

/// The local files and folders that are being dragged.
QStringList droppedPaths(const QDropEvent &event);
/// Whether it is a machine to open, as opposed to art.
bool isMachinePath(const QString &path);
/// Reads the files off the UI thread, and tells the user of those that were refused.
std::vector<LooseFile> loadArt(QWidget *parent, Document &document, const QStringList &paths);

/// One picture or font goes to the target. Anything else is matched, and shown in the import dialog.
/// Spreadsheets go to the table dialog instead.
void dropArt(QWidget *parent, Document &document, const QStringList &paths, const DropTarget &target);
/// Asks for a folder, and takes it as dropArt() does.
void importArtFolder(QWidget *parent, Document &document);

} // namespace rw
