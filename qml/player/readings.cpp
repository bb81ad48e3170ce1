#include "qml/player/readings.h"

#include "qml/player/seat.h"

namespace rw {

bool OpenScreens::show(const Part &part) const
{
    const std::string screen = part.text("screen");
    return !part.properties.flag("hidden")
           && (screen == "always" || screen == cover || screen == help || screen == cabinet
               || screen == (freeSpins ? "free_spins" : "game") || (screen == "win" && winning));
}

Readings takeReadings(const Rig &rig, const Seat &seat)
{
    const Session &session = rig.session;
    const Scene &scene = rig.director.scene();
    const std::optional<FeatureRun> &run = scene.freeSpins;
    const bool showsRound = scene.busy && !seat.isPosing();
    return {.screens = {scene.cover, rig.help.screen(), rig.cabinet.screen(), run.has_value(), scene.winning},
            .coverTitle = scene.coverTitle,
            .coverDetail = scene.coverDetail,
            .sheetTitle = rig.cabinet.sheet().title,
            .message = scene.message,
            .balance = showsRound ? session.balanceInRound() : session.balance(),
            .net = showsRound ? session.netBeforeWin() : session.net(),
            .funds = session.balance(),
            .currency = rig.cabinet.currencyLabel(),
            .sessionMinutes = rig.cabinet.sessionMinutes(),
            .wager = session.wager(),
            .stake = session.game() ? session.game()->stake : 0,
            .showsWin = !scene.winLabel.isEmpty(),
            .win = scene.singleWin ? scene.singleWin->second : scene.win,
            .winLabel = scene.singleWin ? scene.singleWin->first : scene.winLabel,
            .freeSpins = run ? std::optional(std::pair(run->played, run->total)) : std::nullopt,
            .freeSpinWin = scene.win - scene.winBeforeFreeSpins,
            .refusal = session.game() ? std::nullopt : std::optional(session.refusal()),
            .locked = session.till().meters().locked,
            .canSpin = seat.canSpin(),
            .atRest = seat.isAtRest(),
            .busy = scene.busy,
            .awaitsChoice = scene.awaitsChoice,
            .replaying = seat.isReplaying(),
            .autoplayLeft = rig.autoplay.roundsLeft(),
            .fast = rig.fast};
}

} // namespace rw
