#pragma once

#include "editor/exchange/intake/piece.h"
#include "editor/exchange/intake/role.h"

namespace rw {

/// Whether the piece's frames must be joined into one file, to play in that role. A few numbered pictures that say
/// nothing of motion are more likely variants, or a button's states.
bool needsJoining(const ArtPiece &piece, const Role &role);
/// Empty unless they must be joined, and are too large for that.
std::string whyNotJoined(const ArtPiece &piece, const Role &role);
/// All its frames as one lossless WebP, once whyNotJoined() has no objection. Throws Error and Cancelled.
LooseFile animatedFileOf(const ArtPiece &piece, Job &job);

} // namespace rw
