#pragma once

#include "editor/exchange/minislots_import/mod_textures.h"

namespace rw::minislots {

/// Places the reels, the buttons and the screen as the engine does, and gives them their textures. Throws Error.
void layOutGame(Theme &theme, const Definition &definition, const Machine &machine, ModTextures &textures,
                Notes &notes);
/// The help pages and the cabinet's screens. The stage must have its size. Throws Error.
void layOutPages(Theme &theme, const Definition &definition, ModTextures &textures, Notes &notes);
/// Throws Error.
void setTiming(Theme &theme, const Definition &definition);

} // namespace rw::minislots
