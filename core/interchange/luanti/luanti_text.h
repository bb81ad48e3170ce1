#pragma once

#include <string>

namespace rw {

/// A Lua string literal that reads back as exactly these bytes, in Lua 5.1 and later.
std::string luaLiteral(const std::string &text);
/// One line without control characters, which Luanti would take for colour codes and the like.
std::string plainLine(const std::string &text);
/// The text as a value in mod.conf or game.conf, where it can neither end the line nor open a block.
std::string confValue(const std::string &text);
/// Printable ASCII, which is all that the engine's lettering has. Accents are dropped, and what is left becomes "?".
std::string engineText(const std::string &text);
/// A valid Luanti name for a machine with that title: lower-case letters, digits and "_", and never empty.
std::string luantiName(const std::string &title);

} // namespace rw
