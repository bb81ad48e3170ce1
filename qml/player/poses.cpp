#include "qml/player/poses.h"

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"
#include "core/rules/suspense.h"
#include "qml/art/words.h"
#include "qml/show/symbol_values.h"

namespace rw {
namespace {

struct Poses {
    Q_DECLARE_TR_FUNCTIONS(Poses)
};

const SpinRules &firstPlayed(const SpinRules &spin)
{
    return *spin.playedSpins().front();
}

const PayRule *firstScatter(const SpinRules &spin)
{
    const auto found = std::ranges::find(spin.rules, RuleKind::Scatter, &PayRule::kind);
    return found == spin.rules.end() ? nullptr : &*found;
}

SpinResult scatterWinOf(const SpinRules &spin)
{
    Stops stops;
    for (int reel = 0; reel < spin.reelCount(); ++reel) {
        stops.insert(stops.end(), spin.independentCells ? size_t(spin.reels[reel].rows) : 1,
                     Stop{mostShown(spin, reel, firstScatter(spin)->matches[0]).second});
    }
    return evaluateSpin(spin, stops);
}

Scene poseWin(Rig &rig, const SpinRules &whole, SpinResult result)
{
    const SpinRules &spin = whole.variant(result.variant);
    result.win = std::min(result.win, rig.session.game()->cap.value_or(result.win));
    const JudgedWindow &first = result.windows[0];
    rig.board.land(spin, result.stops, first.window);
    rig.board.showWins(spin, first.window, first.wins,
                       result.win > 0 && result.windows.size() == 1 ? moneyText(result.win) : QString());
    Scene scene{.win = result.win, .variant = qs(spin.name), .winning = !first.wins.empty()};
    if (result.special != emptyCell)
        scene.special = qs(spin.symbols[result.special].id);
    if (result.win > 0) {
        scene.winLabel = first.wins.size() == 1 ? WinShow::labelOf(first.wins[0]) : WinShow::tr("Total win");
        scene.message = WinShow::tr("You won %1").arg(moneyText(result.win));
    }
    if (first.wins.size() == 1)
        scene.message = rig.director.wins().describe(first.wins[0], spin, first.window);
    return scene;
}

Scene poseSpinning(Rig &rig)
{
    const SpinRules &spin = firstPlayed(rig.session.game()->base);
    Random random(1);
    const Stops stops = drawStops(spin, random);
    rig.board.moveTo(rig.board.startSpin(spin, stops, landedWindow(spin, stops)).front().end());
    return {.busy = true};
}

/// Adds what the spin has of a meter, a special symbol and a name to what the scene has not.
void addPanelsOf(const SpinRules &whole, Scene &scene)
{
    for (const SpinRules *spin : whole.playedSpins()) {
        if (spin->parts.meter && !scene.meter)
            scene.meter.emplace(*spin->parts.meter, 1);
        const auto special = std::ranges::find(spin->rules, RuleKind::Special, &PayRule::kind);
        if (special != spin->rules.end() && scene.special.isEmpty())
            scene.special = qs(spin->symbols[special->specials.values[0]].id);
        if (scene.variant.isEmpty())
            scene.variant = qs(spin->name);
    }
}

/// Every panel at once, over a window with values and a stuck cell.
Scene poseMechanics(Rig &rig)
{
    const Game &game = *rig.session.game();
    Scene scene;
    for (const int feature : game.spins())
        addPanelsOf(game.spinOf(feature), scene);
    if (scene.variant.isEmpty())
        scene.variant = Poses::tr("Variant");

    const SpinRules &spin = firstPlayed(game.base);
    Random random(1);
    std::vector<int> heights;
    heights.reserve(spin.parts.heights.size());
    for (const Lottery<int> &lottery : spin.parts.heights)
        heights.push_back(lottery.draw(random));
    Landing landing = landAt(spin, drawStops(spin, random), heights);
    const QHash<QString, QString> tags = valueTags(game, spin);
    for (size_t symbol = 0, reel = 0; symbol < spin.symbols.size() && reel < landing.window.size(); ++symbol) {
        if (tags.contains(qs(spin.symbols[symbol].id)))
            landing.window[reel++].back() = SymbolIndex(symbol);
    }
    rig.board.land(spin, landing.stops, landing.window);
    CellSet stuck;
    stuck.add({spin.reelCount() / 2, 0});
    rig.board.setStuck(stuck);
    return scene;
}

Scene poseBonus(Rig &rig, const std::string &keyword, const BonusRules &rules)
{
    Scene scene{.cover = keyword, .coverTitle = presenterOf(keyword).headlineFor(rules), .busy = true};
    rig.director.bonusShow(keyword).pose(rules, scene);
    return scene;
}

} // namespace

SpinResult sampleWin(const SpinRules &spin)
{
    Random random(1);
    SpinResult result;
    for (int attempt = 0; attempt < 300; ++attempt) {
        Carried nothing;
        result = playSpin(spin, nothing, random);
        if (std::ranges::any_of(result.windows[0].wins,
                                [](const Win &win) { return win.kind != RuleKind::Scatter && win.cells.size() > 2; }))
            break;
    }
    return result;
}

std::vector<std::pair<std::string, QString>> screensOf(const Session &session)
{
    std::vector<std::pair<std::string, QString>> names{{"game", Poses::tr("Idle")}};
    const Game *game = session.game();
    const auto addIf = [&](bool has, const std::string &keyword, const QString &label) {
        if (has)
            names.emplace_back(keyword, label);
    };
    addIf(game, "spinning", Poses::tr("Spinning"));
    addIf(game, "line_win", Poses::tr("Line win"));
    addIf(game && firstScatter(firstPlayed(game->base)), "scatter_win", Poses::tr("Scatter win"));
    addIf(game, "big_win", Poses::tr("Big win"));
    addIf(game && !game->features.empty(), "anticipation", Poses::tr("Anticipation"));
    addIf(game && !game->features.empty(), "intro", Poses::tr("Feature intro"));
    addIf(game && !game->features.empty(), "outro", Poses::tr("Feature outro"));
    addIf(game && !game->features.empty(), "banner", Poses::tr("Feature banner"));
    addIf(game && game->spins().size() > 1, "free_spins", Poses::tr("Free spins"));
    addIf(game && !game->mechanics.areWithin(formatOneRound), "mechanics", Poses::tr("Mechanics"));
    for (const BonusKind &kind : bonusKinds()) {
        const std::string keyword = kind.sample->keyword();
        addIf(game && session.machine().firstBonus(keyword) >= 0, keyword, qs(kind.label));
    }
    addIf(true, "paytable", Poses::tr("Pay table"));
    addIf(true, "rules", Poses::tr("Rules"));
    addIf(!session.machine().lines.empty(), "paylines", Poses::tr("Pay lines"));
    for (const auto &[keyword, label] : cabinetScreens())
        names.emplace_back(keyword, qs(label));
    addIf(!session.machine().modes.empty(), "buy", Poses::tr("Buy"));
    return names;
}

bool hasScreen(const Session &session, const std::string &screen)
{
    const bool isBonus = screen == "choice" || screen == "jackpot";
    return (session.game() && !isBonus && (momentProblem(screen).empty() || screen.starts_with("idle:")))
           || std::ranges::count(screensOf(session), screen, &std::pair<std::string, QString>::first) > 0;
}

void requireScreen(const Session &session, const std::string &screen)
{
    std::vector<std::string> known;
    for (const auto &[keyword, label] : screensOf(session))
        known.push_back(keyword);
    if (!hasScreen(session, screen))
        throw Error(tr("this machine has no screen %1; it has %2").arg(inQuotes(screen), joined(known, ", "))
                    + didYouMean(screen, known));
}

Scene poseScreen(Rig &rig, const std::string &screen, const std::optional<Stops> &stops)
{
    const Machine &machine = rig.session.machine();
    const Game *game = rig.session.game();
    rig.board.reset(machine, screen == "free_spins" ? game->spins()[1] : -1);
    rig.board.showLadder(game ? game->base : SpinRules(), 0);
    rig.help.open(screen);
    rig.cabinet.pose(screen);
    Scene scene;
    if (stops && game) {
        scene = poseWin(rig, game->base, evaluateSpin(game->base, *stops));
    } else if (screen == "line_win" || screen == "scatter_win") {
        try {
            const SpinRules &played = firstPlayed(game->base);
            scene = screen == "line_win" ? poseWin(rig, game->base, sampleWin(game->base))
                                         : poseWin(rig, played, scatterWinOf(played));
        } catch (const Error &error) {
            scene.message = qs(error.what());
        }
    }

    if (screen == "spinning")
        return poseSpinning(rig);
    if (screen == "banner")
        return {
            .cover = screen, .coverTitle = Poses::tr("BONUS"), .coverDetail = Poses::tr("Good luck!"), .busy = true};
    if (screen == "free_spins") {
        scene = {.freeSpins = FeatureRun{.total = 10, .played = 1}, .busy = true};
        addPanelsOf(game->spinOf(game->spins()[1]), scene);
        return scene;
    }
    if (screen == "mechanics")
        return poseMechanics(rig);
    if (const int feature = machine.firstBonus(screen); feature >= 0)
        return poseBonus(rig, screen, *game->features[size_t(feature)].bonus());
    return scene;
}

} // namespace rw
