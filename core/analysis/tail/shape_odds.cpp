#include "core/analysis/tail/shape_odds.h"

namespace rw {
namespace {

/// Mends what the lattice did to a mark that lies between two of its points, and drops what may be rounding alone.
MarkSums atTheMark(MarkSums sums, Money mark, Money step, double mass)
{
    const auto own = double(mark), placed = own + double((step - mark % step) % step);
    sums.chance = sums.chance < leastChanceTold / 2 * mass ? 0 : sums.chance;
    sums.win -= sums.chance * (placed - own);
    sums.square -= sums.chance * (placed * placed - own * own);
    return sums;
}

void addDirect(MarkSums &sums, const std::vector<WinChance> &direct, Money mark)
{
    for (const auto &[win, chance] : direct) {
        const auto paid = double(std::min(win, mark));
        sums.chance += win >= mark ? chance : 0;
        sums.win += chance * paid;
        sums.square += chance * paid * paid;
    }
}

/// The finest step that leaves a lattice of modest size below `mark`. If it can, it divides the stake, so that a prize
/// of whole stakes stays on its point.
Money coarseStep(Money mark, Money exact, Money stake)
{
    constexpr Money points = 1 << 17;
    const Money least = (mark / exact / points + 1) * exact;
    for (Money step = least; step <= 4 * least && step < least + 1000 * exact && least > exact; step += exact) {
        if (stake % step == 0)
            return step;
    }
    return least;
}

/// Gives false if some marks had a coarse lattice.
bool invertInLevels(const Game &game, const RoundShape &shape, InversionRequest request, bool mayBeExact,
                    std::vector<ViewSums> &all, Budget &budget)
{
    const std::vector<Money> marks = request.marks;
    const Money exact = exactStep(*shape.function);
    all.assign(request.views, {0, std::vector<MarkSums>(marks.size())});
    bool isExact = true;
    for (size_t end = marks.size(); end > 0;) {
        request.step = mayBeExact ? exact : coarseStep(marks[end - 1], exact, game.stake);
        const auto first =
            request.step == exact ? 0 : size_t(std::ranges::upper_bound(marks, marks[end - 1] / 32) - marks.begin());
        request.marks.assign(marks.begin() + std::ptrdiff_t(first), marks.begin() + std::ptrdiff_t(end));
        try {
            for (size_t view = 0; const ViewSums &found : invert(*shape.function, request, budget)) {
                all[view].mass = found.mass;
                for (size_t mark = first; mark < end; ++mark)
                    all[view].marks[mark] =
                        atTheMark(found.marks[mark - first], marks[mark], request.step, view == 0 ? 1 : found.mass);
                ++view;
            }
        } catch (const OutOfReach &) {
            if (!std::exchange(mayBeExact, false))
                throw;
            continue;
        }
        isExact = isExact && request.step == exact;
        end = first;
    }
    return isExact;
}

} // namespace

MarkSums sumsAtCap(const Game &game, const RoundShape &shape, int threads, Budget &budget)
{
    if (*game.cap == 0)
        return {1};
    const Money step = exactStep(*shape.function);
    const ViewSums found = invert(*shape.function, {{*game.cap}, step, 1, true, threads}, budget)[0];
    MarkSums sums = atTheMark(found.marks[0], *game.cap, step, found.mass);
    addDirect(sums, shape.direct, *game.cap);
    return sums;
}

RoundOdds shapeOdds(const Game &game, const RoundShape &shape, const std::vector<double> &means, const WinMarks &marks,
                    int threads, Budget &budget)
{
    std::vector<ViewSums> views;
    const bool isExact =
        invertInLevels(game, shape, {marks.wins, 1, shape.tops.size(), false, threads}, !means.empty(), views, budget);
    for (size_t mark = 0; mark < marks.wins.size(); ++mark)
        addDirect(views[0].marks[mark], shape.direct, marks.wins[mark]);
    views[0].mass = 1;

    RoundOdds round{.exact = isExact && !means.empty(),
                    .features = std::vector<WinOdds>(size_t(game.designedFeatures()))};
    for (size_t view = 0; view < views.size(); ++view) {
        const auto &[mass, sums] = views[view];
        WinOdds &odds = view == 0 ? round.whole : round.features[size_t(shape.features[view - 1])];
        odds.top = shape.tops[view];
        if (means.empty() && odds.top.kind == TopWin::Known)
            odds.top.kind = TopWin::AtLeast;
        const double mean = game.cap || means.empty() ? sums.back().win / mass : means[view];
        double chance = 1, win = mean;
        for (size_t mark = 0; mark < sums.size(); ++mark) {
            chance = std::min(chance, sums[mark].chance / mass);
            const double atMark = chance * double(marks.wins[mark]);
            win = chance > 0 ? std::min(win, std::max(mean - sums[mark].win / mass, 0.0) + atMark) : 0;
            odds.atLeast.push_back({marks.stakes[mark], chance, win / double(game.stake)});
        }
        finishOdds(odds, game, marks);
    }
    return round;
}

} // namespace rw
