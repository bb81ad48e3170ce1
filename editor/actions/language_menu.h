#pragma once

class QMenu;

namespace rw {

/// Adds the sub-menu that saves the language for the next start of the editor or the player.
void addLanguageMenu(QMenu &parent);

} // namespace rw
