#pragma once

class QListWidget;

namespace rw {

/// A list whose items are wrapped to its width, and never cut short.
QListWidget *messageList(const char *name);

} // namespace rw
