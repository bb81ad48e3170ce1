#pragma once

#include "qml/play/control.h"
#include "qml/play/session.h"

namespace rw {

/// The wager that a line or bet control would set; nothing past the end of the offers.
std::optional<Wager> offeredWager(const Control &control, const Session &session);
bool mayChangeTo(const Wager &wager, const Session &session);

} // namespace rw
