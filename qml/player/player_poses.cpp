// The Player's still screens. A win that is shown is one that the machine really pays.

#include "core/base/text.h"
#include "core/formats/bonus_format.h"
#include "core/rules/suspense.h"
#include "qml/art/words.h"
#include "qml/player/player.h"

namespace rw {
namespace {

template <typename Kind>
int firstFeature(const Game &game)
{
    const auto found = std::ranges::find_if(
        game.features, [](const FeatureRules &feature) { return std::holds_alternative<Kind>(feature.kind); });
    return found == game.features.end() ? -1 : int(found - game.features.begin());
}

const PayRule *firstScatter(const SpinRules &spin)
{
    const auto found = std::ranges::find(spin.rules, RuleKind::Scatter, &PayRule::kind);
    return found == spin.rules.end() ? nullptr : &*found;
}

/// The first spin of a fixed sequence that wins by something other than a scatter; failing that, the last one tried.
SpinResult sampleWin(const SpinRules &spin)
{
    Random random(1);
    SpinResult result;
    for (int attempt = 0; attempt < 300; ++attempt) {
        result = evaluateSpin(spin, drawStops(spin, random));
        if (std::ranges::any_of(result.windows[0].wins,
                                [](const Win &win) { return win.kind != RuleKind::Scatter && win.cells.size() > 2; }))
            break;
    }
    return result;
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

} // namespace

std::vector<std::pair<std::string, QString>> Player::screenNames() const
{
    std::vector<std::pair<std::string, QString>> names{{"game", tr("Idle")}};
    const Game *game = m_session.game();
    const auto addIf = [&](bool has, const char *keyword, const QString &label) {
        if (has)
            names.emplace_back(keyword, label);
    };
    addIf(game, "spinning", tr("Spinning"));
    addIf(game, "line_win", tr("Line win"));
    addIf(game && firstScatter(game->base), "scatter_win", tr("Scatter win"));
    addIf(game && !game->features.empty(), "banner", tr("Feature banner"));
    addIf(game && firstFeature<SpinRules>(*game) >= 0, "free_spins", tr("Free spins"));
    addIf(game && firstFeature<WheelRules>(*game) >= 0, "wheel", tr("Wheel"));
    addIf(game && firstFeature<PickRules>(*game) >= 0, "pick", tr("Pick round"));
    for (const BonusFormat &format : bonusFormats()) {
        const std::string keyword = format.sample->keyword();
        addIf(game && m_session.machine().firstBonus(keyword) >= 0, keyword.c_str(), qs(format.label));
    }
    addIf(true, "paytable", tr("Pay table"));
    addIf(true, "rules", tr("Rules"));
    addIf(!m_session.machine().lines.empty(), "paylines", tr("Pay lines"));
    for (const auto &[keyword, label] : cabinetScreens())
        names.emplace_back(keyword, qs(label));
    return names;
}

bool Player::hasScreen(const std::string &screen) const
{
    return std::ranges::count(screenNames(), screen, &std::pair<std::string, QString>::first) > 0;
}

void Player::rest()
{
    pose("game");
    m_pose.clear();
    refresh();
}

void Player::poseWin(const SpinResult &result, Scene &scene)
{
    const SpinRules &spin = m_session.game()->base;
    const JudgedWindow &first = result.windows[0];
    m_board.land(spin, result.stops);
    scene.win = result.win;
    scene.winning = !first.wins.empty();
    if (result.win > 0)
        scene.winLabel = first.wins.size() == 1 ? Director::labelOf(first.wins[0]) : Director::tr("Total win");
    m_board.showWins(spin, first.window, first.wins,
                     result.win > 0 && result.windows.size() == 1 ? moneyText(result.win) : QString());
    if (result.win > 0)
        scene.message = tr("You won %1").arg(moneyText(result.win));
    if (first.wins.size() == 1)
        scene.message = m_director.describe(first.wins[0], spin, first.window);
}

void Player::pose(const std::string &screen, const std::optional<Stops> &stops)
{
    std::vector<std::string> known;
    for (const auto &[keyword, label] : screenNames())
        known.push_back(keyword);
    if (!hasScreen(screen))
        throw Error(rw::tr("this machine has no screen %1; it has %2").arg(inQuotes(screen), joined(known, ", "))
                    + didYouMean(screen, known));

    if (isReplaying())
        returnToOwnMachine();
    m_autoplay.stop();
    m_director.timeline().clear();
    m_session.setWager(m_session.wager());
    m_pose = screen;
    const Game *game = m_session.game();
    Scene scene;
    m_board.reset(m_session.machine(), screen == "free_spins" ? firstFeature<SpinRules>(*game) : -1);
    m_screens.showLadder(game ? game->base : SpinRules(), 0);
    m_help.open(screen);
    m_cabinet.pose(screen);
    if (stops && game) {
        checkStops(game->base, *stops);
        poseWin(evaluateSpin(game->base, *stops), scene);
    } else if (screen == "line_win" || screen == "scatter_win") {
        try {
            poseWin(screen == "line_win" ? sampleWin(game->base) : scatterWinOf(game->base), scene);
        } catch (const Error &error) {
            scene.message = qs(error.what());
        }
    }

    if (screen == "spinning") {
        Random random(1);
        const auto &motions = m_board.startSpin(game->base, drawStops(game->base, random),
                                                m_look.art().theme().complete(Section::Timing));
        m_board.moveTo(motions.front().end());
        scene = {.busy = true};
    } else if (screen == "banner") {
        scene = {.cover = screen, .coverTitle = tr("BONUS"), .coverDetail = tr("Good luck!"), .busy = true};
    } else if (screen == "free_spins") {
        scene = {.freeSpins = FeatureRun{.total = 10, .played = 1}, .busy = true};
    } else if (screen == "wheel") {
        m_screens.showWheel(std::get<WheelRules>(game->features[firstFeature<WheelRules>(*game)].kind));
        scene = {.cover = screen, .coverTitle = Director::tr("BONUS WHEEL"), .busy = true};
    } else if (screen == "pick") {
        const auto &rules = std::get<PickRules>(game->features[firstFeature<PickRules>(*game)].kind);
        m_screens.offerBoxes(int(rules.prizes.size()));
        m_screens.openBox(0, rules.prizes[0]);
        scene = {.win = rules.prizes[0].value_or(0),
                 .winLabel = Director::tr("Bonus win"),
                 .cover = screen,
                 .coverTitle = Director::tr("PICK A BOX"),
                 .busy = true};
    } else if (const int feature = m_session.machine().firstBonus(screen); feature >= 0) {
        const BonusRules &rules = *game->features[size_t(feature)].bonus();
        scene = {.cover = screen, .coverTitle = presenterOf(screen).title(rules).toUpper(), .busy = true};
        m_director.bonusShow(screen).pose(rules, scene);
    }
    m_director.cut(scene);
}

} // namespace rw
