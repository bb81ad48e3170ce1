#pragma once

#include "editor/exchange/intake/delivery.h"

namespace rw {

/// Still pictures whose names differ only in one number become one piece, in the order of those numbers.
std::vector<ArtPiece> withNumberedJoined(std::vector<ArtPiece> pieces, const SymbolNamer &symbolNamed);

} // namespace rw
