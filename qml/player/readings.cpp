#include "qml/player/readings.h"

#include "qml/play/recorder.h"
#include "qml/player/seat.h"

namespace rw {
namespace {

std::map<int, Money> jackpotsOf(const Session &session, std::optional<size_t> wonSoFar)
{
    std::map<int, Money> amounts;
    const Game *game = session.game();
    for (int index = 0; game && game->mechanics.has(Mechanic::Jackpots) && index < game->designedFeatures(); ++index) {
        const FeatureRules &feature = game->features[size_t(index)];
        if (feature.bonus() && feature.bonus()->potShare())
            amounts[index] = feature.bonus()->largestPrize() + session.pot(feature.name, wonSoFar);
    }
    return amounts;
}

/// Between rounds, the paid spin's meter stands at its start.
std::optional<MeterReading> meterOf(const Scene &scene, const Game *game)
{
    if (scene.meter || scene.freeSpins || !game || !game->base.parts.meter)
        return scene.meter;
    return MeterReading(*game->base.parts.meter, 0);
}

bool paysWays(const Scene &scene, const Game *game)
{
    const int feature = scene.freeSpins ? scene.freeSpins->feature : -1;
    if (!game || !game->mechanics.has(Mechanic::Heights) || feature >= std::ssize(game->features))
        return false;
    const SpinRules *spin = feature < 0 ? &game->base : game->features[size_t(feature)].spin();
    return spin && spin->mechanics().has(Mechanic::Ways);
}

} // namespace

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
    const Money balance = showsRound ? session.balanceInRound() : session.balance();
    const Money net = showsRound ? session.netBeforeWin() : session.net();
    const Recorder *recorder = Recorder::of(rig.sounds);
    return {.screens = {scene.cover, rig.help.screen(), rig.cabinet.screen(), run.has_value(), scene.winning},
            .coverTitle = scene.coverTitle,
            .coverDetail = scene.coverDetail,
            .coverSymbol = scene.coverSymbol,
            .sheetTitle = rig.cabinet.sheet().title,
            .message = scene.message,
            .balance = balance,
            .net = recorder ? balance - recorder->moneyIn : net,
            .funds = session.balance(),
            .currency = rig.cabinet.currencyLabel(),
            .sessionMinutes = recorder ? int(recorder->now / 60'000) : rig.cabinet.sessionMinutes(),
            .wager = session.wager(),
            .stake = session.game() ? session.game()->price : 0,
            .showsWin = !scene.winLabel.isEmpty(),
            .win = scene.singleWin ? scene.singleWin->second : scene.win,
            .winLabel = scene.singleWin ? scene.singleWin->first : scene.winLabel,
            .freeSpins = run ? std::optional(std::pair(run->played, run->total)) : std::nullopt,
            .freeSpinWin = scene.win - scene.winBeforeFreeSpins,
            .ways = seat.isPosing() || paysWays(scene, session.game()) ? rig.board.ways() : -1,
            .meter = meterOf(scene, session.game()),
            .special = scene.special,
            .variant = scene.variant,
            .jackpots = jackpotsOf(session, showsRound ? std::optional(scene.potsWon) : std::nullopt),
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
