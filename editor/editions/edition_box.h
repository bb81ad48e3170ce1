#pragma once

class QToolBar;

namespace rw {

class Document;

/// Adds the list that chooses the edition, which shows while the machine has any.
void addEditionBox(QToolBar &bar, Document &document);

} // namespace rw
