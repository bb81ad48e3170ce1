#pragma once

#include "editor/document/storage.h"

namespace rw {

class Analyst;

/// Each asks for a file, writes it, and says if that failed.
void chooseAndExportBundle(QWidget *window, const Document &document, const Storage &storage);
void chooseAndExportLayoutGuide(QWidget *window, const Document &document);
void chooseAndExportParSheet(QWidget *window, const Document &document, const Analyst &analyst);

} // namespace rw
