#pragma once

#include "editor/document/document.h"
#include "editor/mechanics/examples.h"

namespace rw {

/// A small window of the machine's own symbols, with the mechanic at work in it.
QPixmap cardPicture(const Document &document, Example example);

} // namespace rw
