#include "qml/player/wager_offers.h"

namespace rw {
namespace {

template <typename Offer>
std::optional<Offer> offerFor(const Control &control, const std::vector<Offer> &offers, Offer present)
{
    const auto index = control.argument + (control.isStep() ? std::ranges::find(offers, present) - offers.begin() : 0);
    return index >= 0 && index < std::ssize(offers) ? std::optional(offers[size_t(index)]) : std::nullopt;
}

} // namespace

std::optional<Wager> offeredWager(const Control &control, const Session &session)
{
    const Wager &now = session.wager();
    if (control.setsLines()) {
        const std::optional<int> lines = offerFor(control, session.machine().offeredLines(), now.lines);
        return lines ? std::optional(Wager{*lines, now.bet, now.mode}) : std::nullopt;
    }
    const std::optional<Money> bet = offerFor(control, session.machine().offeredBets(), now.bet);
    return bet ? std::optional(Wager{now.lines, *bet, now.mode}) : std::nullopt;
}

bool mayChangeTo(const Wager &wager, const Session &session)
{
    // A step down is allowed even if that is still too dear: otherwise there would be no way to reach a cheaper one.
    return session.canAfford(wager) || wager.lines < session.wager().lines || wager.bet < session.wager().bet;
}

} // namespace rw
