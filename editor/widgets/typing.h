#pragma once

namespace rw {

/// Takes what is being typed, and closes a cell that is open. Tool buttons and shortcuts do not move the focus, so
/// every command calls this first: otherwise the text would be lost, or land in whatever the command put in its place.
void finishTyping();

} // namespace rw
