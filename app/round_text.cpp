#include "app/round_text.h"

#include "app/figure_text.h"
#include "core/base/text.h"

namespace rw {
namespace {

Json winOddsJson(const Game &game, const WinOdds &odds)
{
    const bool isKnown = odds.top.kind == TopWin::Known;
    const std::optional<Money> most = isKnown ? odds.top.win : game.cap;
    return Json::object({{"max_win", most ? Json(toCredits(*most)) : Json()},
                         {"max_win_chance", isKnown ? Json(odds.top.chance) : Json()},
                         {"unbounded", odds.top.kind == TopWin::Unbounded},
                         {"at_least", Json::listOf(headlineStakes(odds), [&](double stakes) {
                              return Json::object(
                                  {{"stakes", std::int64_t(stakes)}, {"probability", odds.at(stakes).chance}});
                          })}});
}

std::string roundChanceText(double chance, const RoundOdds &round)
{
    if (chance > 0)
        return oddsText(chance);
    return round.exact ? tr("rarer than %1").arg(oddsText(leastChanceTold)) : tr("too rare to measure");
}

std::string topWinText(const TopWin &top, const RoundOdds &round)
{
    if (top.kind == TopWin::Known)
        return creditsText(top.win) + ", " + roundChanceText(top.chance, round);
    return top.kind == TopWin::Unbounded ? tr("unbounded") : tr("%1 or more").arg(creditsText(top.win));
}

} // namespace

Json roundJson(const Game &game, const RoundOdds &round)
{
    Json json = winOddsJson(game, round.whole);
    json.add("method", round.exact ? "exact" : "simulated");
    std::vector<Json> features;
    for (size_t feature = 0; feature < round.features.size(); ++feature) {
        if (!round.features[feature].atLeast.empty())
            features.emplace_back(winOddsJson(game, round.features[feature])).add("name", game.features[feature].name);
    }
    json.add("features", Json::listOf(features, std::identity()));
    return json;
}

std::string roundText(const Game &game, const RoundOdds &round)
{
    Table tops("ll");
    tops.addRow({tr("The whole round"), round.exact ? tr("exact") : tr("simulated")});
    tops.addRow({tr("Top win"), topWinText(round.whole.top, round)});
    Table table("rrr");
    table.addRow({tr("Stakes, at least"), tr("Odds"), tr("RTP")});
    for (const double stakes : headlineStakes(round.whole)) {
        const TailPoint point = round.whole.at(stakes);
        table.addRow({grouped(std::int64_t(stakes)), roundChanceText(point.chance, round),
                      percentText(point.win * double(game.stake) / double(game.price))});
    }
    return tops.text() + '\n' + table.text();
}

} // namespace rw
