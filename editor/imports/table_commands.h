#pragma once

#include "core/interchange/tables/table_options.h"
#include "editor/document/document.h"

namespace rw {

/// By its ending. It includes spreadsheets that cannot be read, so that the user is told what to do with them.
bool isTablePath(const QString &path);
/// Opens the dialog for each of the files in turn.
void importTables(QWidget *parent, Document &document, const QStringList &paths);
void chooseAndImportTable(QWidget *parent, Document &document);

/// The most cells that a row on the clipboard has.
int clipboardColumns();
/// Opens the dialog on the clipboard's cells. Without `kind`, that is guessed.
void pasteTable(QWidget *parent, Document &document, std::optional<TableKind> kind = {});
/// From now on Paste does that wherever in the window nothing else takes it.
void acceptPastedTables(QWidget &window, Document &document);

void chooseAndExportTables(QWidget *parent, Document &document);

} // namespace rw
