// The cabinet's screen that lists the modes, and asks before a buy.

#include "qml/art/words.h"
#include "qml/cabinet/cabinet_screens.h"
#include "qml/play/mode_offer.h"

namespace rw {

void CabinetScreens::offerMode(int mode)
{
    m_offeredMode = mode;
    open("buy");
}

Sheet CabinetScreens::buySheet()
{
    const int count = int(m_session.machine().modes.size());
    if (m_offeredMode < 0 || m_offeredMode >= count) {
        Sheet sheet{
            .title = tr("WAYS TO PLAY"), .entriesAcross = count > 6 ? 2 : 1, .actions = {closeButton(tr("CLOSE"))}};
        for (int mode = 0; mode < count; ++mode) {
            const ModeOffer offer(m_session, mode);
            sheet.entries.push_back({.id = QString("offer-%1").arg(mode),
                                     .caption = offer.name,
                                     .action = [this, mode] { emit pressed({Control::Mode, mode}); },
                                     .detail = offer.price ? amountText(*offer.price) : QString(),
                                     .enabled = offer.price.has_value(),
                                     .on = offer.isOn});
        }
        return sheet;
    }

    const ModeOffer offer(m_session, m_offeredMode);
    const bool affordable = offer.price && m_session.canAfford(offer.wager);
    const QString price = offer.price ? amountText(*offer.price) : QString("–");
    return {.title = offer.name.toUpper(),
            .note = (affordable ? tr("Buy this for %1? Your balance is %2. It may win less than it costs.")
                                : tr("This costs %1, and your balance is only %2."))
                        .arg(price, amountText(m_session.balance())),
            .actions = {{.id = "confirm-buy",
                         .caption = tr("BUY"),
                         .action = [this] { emit pressed({Control::Buy, m_offeredMode}); },
                         .enabled = affordable && !m_session.till().meters().locked},
                        closeButton(tr("CANCEL"))}};
}

} // namespace rw
