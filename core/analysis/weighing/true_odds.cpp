#include "core/analysis/weighing/true_odds.h"

#include "core/analysis/search/find_round.h"

#include <cmath>

namespace rw {
namespace {

/// The wins of at least `from`.
struct BandEdge {
    Money from = 0;
    double chance = 0;
    /// What they add to the mean win.
    double win = 0;
    /// Its band should have a round, however rare.
    bool isMain = false;
};

using ShareIterator = std::map<Money, ChosenRounds::Share>::iterator;

bool isOneTwoOrFive(double stakes)
{
    while (stakes >= 10)
        stakes /= 10;
    return stakes == 1 || stakes == 2 || stakes == 5;
}

/// Rising, from the least win above 0, as far as analysis tells of a chance.
std::vector<BandEdge> bandEdges(const Game &game, const Figures &figures)
{
    const WinOdds &odds = figures.round->whole;
    const auto stake = double(game.stake);
    const bool isKnown = odds.top.kind == TopWin::Known && odds.top.chance > 0;
    const Money top = isKnown ? odds.top.win : game.cap.value_or(INT64_MAX);
    const double topChance = isKnown ? odds.top.chance : figures.capChance;
    std::vector<BandEdge> edges;
    for (const TailPoint &point : odds.atLeast) {
        const double from = std::max(std::ceil(point.stakes * stake - 1e-6), 1.0);
        if (point.chance > 0 && from < double(top))
            edges.push_back(
                {Money(from), point.chance, point.win * stake, edges.empty() || isOneTwoOrFive(point.stakes)});
    }
    if (top > 0 && topChance >= leastChanceTold)
        edges.push_back({top, topChance, topChance * double(top), true});
    return edges;
}

std::int64_t roundsBetween(const ChosenRounds &chosen, Money from, Money below)
{
    std::int64_t rounds = 0;
    for (auto entry = chosen.wins.lower_bound(from); entry != chosen.wins.end() && entry->first < below; ++entry)
        rounds += entry->second.rounds;
    return rounds;
}

/// The next main edge after this one; past the last, one that nothing reaches.
BandEdge nextMainEdge(const std::vector<BandEdge> &edges, size_t index)
{
    const auto next =
        std::ranges::find(edges.begin() + std::ptrdiff_t(index) + 1, edges.end(), true, &BandEdge::isMain);
    return next == edges.end() ? BandEdge{INT64_MAX} : *next;
}

/// Scales the chances of some wins above 0 to `chance` in all, after leaning them towards the large or the small ones
/// until their mean is `mean`. The two ends change against each other by a factor of at most e^`steepest`.
void leanShares(ShareIterator first, ShareIterator end, double chance, double mean, double steepest)
{
    if (first == end)
        return;
    const double lowest = std::log(double(first->first)), span = std::log(double(std::prev(end)->first)) - lowest;
    const auto leant = [&](ShareIterator entry, double slope) {
        return entry->second.chance
               * (span > 0 ? std::exp(slope * (std::log(double(entry->first)) - lowest) / span) : 1);
    };
    constexpr int halvings = 40;
    double low = -steepest, high = steepest, slope = 0, sum = 0;
    for (int step = 0; step < halvings; ++step) {
        slope = (low + high) / 2;
        double wins = sum = 0;
        for (auto entry = first; entry != end; ++entry) {
            const double weight = leant(entry, slope);
            sum += weight;
            wins += weight * double(entry->first);
        }
        (wins < mean * sum ? low : high) = slope;
    }
    for (auto entry = first; entry != end; ++entry)
        entry->second.chance = leant(entry, slope) * chance / sum;
}

} // namespace

std::vector<SoughtBand> fillEmptyBands(ChosenRounds &chosen, const Game &game, const Figures &figures, const Job &job)
{
    constexpr double secondsForEach = 2;
    constexpr size_t mostFailures = 4;
    const std::vector<BandEdge> edges = bandEdges(game, figures);
    std::vector<SoughtBand> bands{{0, 0, edges.empty() ? 1 : 1 - edges.front().chance}};
    for (size_t index = 0; index < edges.size(); ++index) {
        if (const BandEdge next = nextMainEdge(edges, index); edges[index].isMain)
            bands.push_back({edges[index].from, next.from - 1, edges[index].chance - next.chance});
    }
    // An exact chance below this is rounding.
    std::erase_if(bands, [](const SoughtBand &band) { return band.chance < 10 * leastChanceTold; });
    const TopWin &top = figures.round->whole.top;
    const Money highest = top.kind == TopWin::Known ? top.win : game.cap.value_or(0);
    if (highest > 0 && (bands.empty() || bands.back().least != highest))
        bands.push_back({highest, highest, top.kind == TopWin::Known ? top.chance : figures.capChance});

    std::vector<SoughtBand> empty;
    for (auto band = bands.rbegin(); band != bands.rend(); ++band) {
        if (roundsBetween(chosen, band->least, band->most + 1) > 0)
            continue;
        const RoundGoal goal{.minWin = band->least, .maxWin = band->most};
        FoundRound found = empty.size() < mostFailures ? findRound(game, goal, job, secondsForEach) : FoundRound();
        constexpr double leastKept = 1e-18;
        if (found.outcome == Found::Outcome::Met)
            chosen.add({std::move(found.round.record), found.round.win}, std::max(band->chance, leastKept));
        else if (found.outcome != Found::Outcome::Impossible)
            empty.insert(empty.begin(), *band);
    }
    return empty;
}

void weighByTrueOdds(ChosenRounds &chosen, const Game &game, const Figures &figures)
{
    // A finer band must have enough rounds to choose from.
    constexpr std::int64_t fewestInFineBand = 20;
    constexpr double steepestInBand = 3, steepestOverall = 2;
    const std::vector<BandEdge> edges = bandEdges(game, figures);
    std::vector<BandEdge> cuts;
    for (size_t index = 0; index < edges.size(); ++index) {
        const BandEdge &edge = edges[index], next = nextMainEdge(edges, index);
        const std::int64_t fewest = edge.isMain ? 1 : fewestInFineBand;
        if (cuts.empty()
            || (edge.chance < cuts.back().chance && roundsBetween(chosen, cuts.back().from, edge.from) >= fewest
                && roundsBetween(chosen, edge.from, next.from) >= fewest))
            cuts.push_back(edge);
    }
    cuts.push_back({INT64_MAX});
    std::map<Money, ChosenRounds::Share> &wins = chosen.wins;
    for (size_t index = 0; index + 1 < cuts.size(); ++index) {
        const BandEdge &from = cuts[index], &to = cuts[index + 1];
        const double chance = from.chance - to.chance;
        leanShares(wins.lower_bound(index == 0 ? 1 : from.from), wins.lower_bound(to.from), chance,
                   (from.win - to.win) / chance, steepestInBand);
    }

    double hits = 1;
    if (const auto nothing = wins.find(0); nothing != wins.end()) {
        if (!edges.empty() && edges.front().chance < 1)
            nothing->second.chance = 1 - edges.front().chance;
        hits -= nothing->second.chance;
    }
    hits = std::max(hits, leastChanceTold);
    leanShares(wins.lower_bound(1), wins.end(), hits, figures.rtp * double(game.price) / hits, steepestOverall);
}

} // namespace rw
