#include "core/review/odds_view.h"

#include "core/analysis/tail/marks.h"
#include "core/base/text.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>

namespace rw {
namespace {

WinOdds paidSpinOdds(const Game &game, const Figures &figures, std::span<const double> thresholds)
{
    const WinMarks marks(game, thresholds);
    WinOdds odds{{figures.exact ? TopWin::Known : TopWin::AtLeast, figures.distribution.back().win,
                  figures.distribution.back().probability},
                 std::vector<TailPoint>(marks.wins.size())};
    TailPoint sum;
    auto win = figures.distribution.rbegin();
    for (size_t mark = marks.wins.size(); mark-- > 0;) {
        for (; win != figures.distribution.rend() && win->win >= marks.wins[mark]; ++win) {
            sum.chance += win->probability;
            sum.win += win->probability * double(std::min(win->win, game.cap.value_or(win->win))) / double(game.stake);
        }
        odds.atLeast[mark] = {marks.stakes[mark], std::min(sum.chance, 1.0), sum.win};
    }
    finishOdds(odds, game, marks);
    return odds;
}

} // namespace

bool OddsView::canReach(double stakes) const
{
    return !most || (*most > 0 && stakes <= *most * (1 + 1e-15));
}

std::optional<TailPoint> OddsView::at(double stakes) const
{
    if (!canReach(stakes))
        return TailPoint{stakes};
    const auto point = std::ranges::find(odds.atLeast, stakes, &TailPoint::stakes);
    return point == odds.atLeast.end() ? std::nullopt : std::optional(*point);
}

std::vector<double> OddsView::thresholdsWith(std::span<const double> own) const
{
    std::vector<double> all = headlineStakes(odds);
    all.push_back(0);
    all.insert(all.end(), own.begin(), own.end());
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

std::vector<OddsBand> OddsView::bands() const
{
    static constexpr std::array limits{0, 1, 2, 5, 10, 20, 50, 100, 1000};
    std::vector<OddsBand> all{{.chance = 1 - odds.at(0).chance}};
    for (size_t limit = 0; limit < limits.size() && canReach(limits[limit]); ++limit) {
        const std::optional<int> below = limit + 1 < limits.size() ? std::optional(limits[limit + 1]) : std::nullopt;
        const TailPoint low = odds.at(limits[limit]), high = below ? odds.at(*below) : TailPoint();
        all.push_back({limits[limit], below, std::max(low.chance - high.chance, 0.0),
                       std::max(low.win - high.win, 0.0) * rtpPerStake});
    }
    // A sample keeps its empty bands, which the next and larger one may fill.
    std::erase_if(all, [this](const OddsBand &band) { return (exact || !band.from) && band.chance < leastChanceTold; });
    return all;
}

std::optional<OddsView> oddsView(const Game &game, const Figures &figures, int view, std::span<const double> thresholds)
{
    OddsView made{.rtpPerStake = double(game.stake) / double(game.price)};
    if (view == paidSpinView && game.bought.empty() && !figures.distribution.empty()) {
        made.odds = paidSpinOdds(game, figures, thresholds);
        made.exact = figures.exact;
    } else if (view != paidSpinView && figures.round) {
        made.odds = view < 0 ? figures.round->whole : figures.round->features[size_t(view)];
        made.exact = figures.round->exact;
        made.rtpPerStake *= view < 0 || !game.bought.empty() ? 1 : figures.features[size_t(view)].startChance;
    }
    if (made.odds.atLeast.empty())
        return std::nullopt;
    if (const std::optional<Money> most = made.odds.top.kind == TopWin::Known ? made.odds.top.win : game.cap)
        made.most = double(*most) / double(game.stake);
    return made;
}

std::vector<double> unusualThresholds(const Game &game, std::span<const double> thresholds)
{
    std::vector<double> unusual;
    std::ranges::set_difference(WinMarks(game, thresholds).stakes, WinMarks(game, {}).stakes,
                                std::back_inserter(unusual));
    return unusual;
}

std::string briefOdds(double chance)
{
    if (chance < leastChanceTold)
        return tr("rarer than 1 in a trillion");
    const double rounds = 1 / chance;
    const auto digits = [](double number) { return localDecimal(QByteArray::number(number, 'f', 1).toStdString()); };
    if (rounds >= 1e9)
        return tr("1 in %1 billion").arg(digits(rounds / 1e9));
    if (rounds >= 1e6)
        return tr("1 in %1 million").arg(digits(rounds / 1e6));
    return tr("1 in %1").arg(rounds < 10 ? digits(rounds) : grouped(std::llround(rounds)));
}

} // namespace rw
