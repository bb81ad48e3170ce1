#include "qml/play/mode_offer.h"

#include "core/base/text.h"
#include "qml/art/words.h"

namespace rw {

ModeOffer::ModeOffer(const Session &session, int mode)
    : wager(session.wager())
{
    const BetMode &design = session.machine().modes.at(size_t(mode));
    name = qs(design.name.empty() ? design.id : design.name);
    buys = design.feature.has_value();
    isOn = std::exchange(wager.mode, design.id) == design.id;
    try {
        if (session.game())
            price = session.machine().price(wager);
    } catch (const Error &) {
        price.reset();
    }
}

} // namespace rw
