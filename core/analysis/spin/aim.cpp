#include "core/analysis/spin/aim.h"

#include "core/analysis/compiled/reading.h"
#include "core/analysis/work/numbers.h"

#include <bit>
#include <numeric>

namespace rw {
namespace {

/// What a stop shows of the target's symbols.
struct Look {
    unsigned code = 0;
    int power = 0;
};

/// `row` is that of the line, or -1 for the whole window.
Look lookOf(const SpinRules &spin, const AimTarget &target, size_t reelIndex, int stop, int row)
{
    const ReelRules &reel = spin.reels[reelIndex];
    const Match &match = target.symbols[reelIndex];
    if (spin.independentCells) {
        const SymbolIndex symbol = reel.symbols[stop];
        return match.fits(symbol) ? Look{match.natural[symbol] ? 1U : 2U, 2} : Look();
    }
    Column column = landedColumn(reel, stop);
    if (target.seesExpansion)
        expandWilds(spin, column, reel.rows);
    unsigned fitting = 0, helping = 0;
    for (int cell = std::max(row, 0); cell < (row < 0 ? reel.rows : row + 1); ++cell) {
        fitting = 2 * fitting + unsigned(match.fits(column[cell]));
        helping += unsigned(match.helping[column[cell]]);
    }
    unsigned fall = 0;
    for (int above = spin.cascades() ? 2 * reel.rows : 0; above > 0; --above)
        fall = match.fits(reel.at(reel.topOf(stop) + std::max(row, 0) - above)) ? unsigned(above) : fall;
    const int shown = target.place == AimTarget::Anywhere ? std::popcount(fitting) : int(fitting != 0);
    const bool mayFallIn =
        fall > 0 && fall <= unsigned(reel.rows) && (shown == 0 || target.place == AimTarget::Anywhere);
    return {fitting | helping << 12 | fall << 16, 2 * shown + int(mayFallIn)};
}

void normalise(std::vector<double> &chances)
{
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double &chance : chances)
        chance /= total;
}

} // namespace

Aim::Aim(const SpinRules &spin, const AimTarget &target)
    : m_kinds(spin.reels.size())
{
    std::map<std::tuple<size_t, int, bool>, size_t> seen;
    const auto viewAt = [&](size_t reel, int row, bool isLoaded) {
        const auto [entry, isNew] = seen.try_emplace({reel, row, isLoaded}, m_views.size());
        if (isNew)
            m_views.push_back(viewOf(spin, target, reel, row, isLoaded));
        return entry->second;
    };
    for (const Line &line :
         target.place == AimTarget::OnALine ? spin.lines : std::vector(1, Line(spin.reels.size(), -1))) {
        std::vector<size_t> &placing = m_placings.emplace_back();
        for (size_t reel = 0; reel < spin.reels.size(); ++reel) {
            if (!spin.independentCells)
                placing.push_back(viewAt(reel, line[reel], true));
            for (int row = 0; spin.independentCells && row < spin.reels[reel].rows; ++row)
                placing.push_back(viewAt(reel, 0, line[reel] < 0 || line[reel] == row));
        }
    }
    for (View &view : m_views)
        view.kinds.resize(m_kinds[view.reel].powers.size());
    tilt(1, false);
}

Aim::View Aim::viewOf(const SpinRules &spin, const AimTarget &target, size_t reel, int row, bool isLoaded)
{
    View view{reel, isLoaded};
    Kinds &kinds = m_kinds[reel];
    const auto add = [&](const Look &look, const Stop &stop, std::uint64_t weight, double fair) {
        const auto [entry, isNew] = kinds.byLook.try_emplace(look.code, kinds.powers.size());
        if (isNew)
            kinds.powers.push_back(look.power);
        view.kindOfStop.push_back(std::uint16_t(entry->second));
        view.kinds.resize(kinds.powers.size());
        if (KindOdds &kind = view.kinds[entry->second]; fair > 0) {
            kind.stops.push_back(stop);
            kind.ends.push_back((kind.ends.empty() ? 0 : kind.ends.back()) + weight);
            kind.fair += fair;
        }
    };
    const ReelRules &strip = spin.reels[reel];
    const double perWeight = toDouble(1 - spin.halfStop) / double(strip.totalWeight);
    for (int stop = 0; stop < strip.length(); ++stop)
        add(lookOf(spin, target, reel, stop, row), {stop}, strip.weights[stop],
            perWeight * double(strip.weights[stop]));
    if (spin.halfStop != 0) {
        const auto possible = int(std::ranges::max_element(strip.weights) - strip.weights.begin());
        add({UINT32_MAX}, {possible, true}, 1, toDouble(spin.halfStop));
    }
    return view;
}

void Aim::tilt(double strength, bool levelled)
{
    for (Kinds &kinds : m_kinds)
        kinds.chances.assign(kinds.powers.size(), 0);
    for (const View &view : m_views) {
        Kinds &kinds = m_kinds[view.reel];
        for (size_t kind = 0; kind < view.kinds.size(); ++kind) {
            double chance = levelled && view.kinds[kind].fair > 0 ? 1 : view.kinds[kind].fair;
            for (int power = 0; power < kinds.powers[kind]; ++power)
                chance *= strength;
            kinds.chances[kind] += chance;
        }
    }
    for (Kinds &kinds : m_kinds)
        normalise(kinds.chances);
    load();
}

void Aim::learn(const std::vector<Hit> &hits, double worth)
{
    std::vector<std::vector<double>> seen;
    for (const Kinds &kinds : m_kinds)
        seen.emplace_back(kinds.chances.size());
    for (const Hit &hit : hits) {
        const std::vector<size_t> &likeliest = *std::ranges::max_element(
            m_placings, {}, [&](const std::vector<size_t> &placing) { return boostAlong(placing, hit.stops); });
        for (size_t dial = 0; dial < likeliest.size(); ++dial) {
            if (const View &view = m_views[likeliest[dial]]; view.isLoaded)
                seen[view.reel][view.kindOf(hit.stops[dial])] += hit.weight;
        }
    }
    for (size_t reel = 0; reel < m_kinds.size(); ++reel) {
        std::vector<double> &chances = m_kinds[reel].chances;
        const double trust = worth / (worth + 0.5 * double(chances.size()));
        normalise(seen[reel]);
        for (size_t kind = 0; kind < chances.size(); ++kind)
            chances[kind] += trust * (seen[reel][kind] - chances[kind]);
    }
    load();
}

void Aim::load()
{
    // Some draws stay fair and some even, so that no way to the prize is shut out by what was learnt.
    const double spare = 0.15 / double(m_placings[0].size());
    for (View &view : m_views) {
        const auto possible =
            double(std::ranges::count_if(view.kinds, [](const KindOdds &kind) { return kind.fair > 0; }));
        view.ends.clear();
        for (size_t kind = 0; kind < view.kinds.size(); ++kind) {
            const double fair = view.kinds[kind].fair;
            view.ends.push_back(
                view.isLoaded && fair > 0 ? m_kinds[view.reel].chances[kind] + spare * (fair + 0.25 / possible) : fair);
        }
        normalise(view.ends);
        for (size_t kind = 0; kind < view.kinds.size(); ++kind)
            view.kinds[kind].boost = view.ends[kind] > 0 ? view.ends[kind] / view.kinds[kind].fair : 0;
        std::partial_sum(view.ends.begin(), view.ends.end(), view.ends.begin());
    }
}

Aim Aim::raised(const SpinRules &spin, double decay) const
{
    constexpr int furthest = 60;
    Aim aim = *this;
    for (View &view : aim.m_views) {
        const ReelRules &reel = spin.reels[view.reel];
        std::vector<KindOdds> stops;
        view.ends.clear();
        for (int stop = 0; stop < reel.length(); ++stop) {
            double boost = 0;
            for (int above = std::min(furthest, reel.length() - 1); above >= 0; --above)
                boost = decay * boost + view.kinds[view.kindOf({(stop + reel.length() - above) % reel.length()})].boost;
            stops.push_back({{{stop}}, {1}, double(reel.weights[stop]) / double(reel.totalWeight), boost});
            view.ends.push_back((stop > 0 ? view.ends.back() : 0) + stops.back().fair * boost);
        }
        for (KindOdds &stop : stops)
            stop.boost /= view.ends.back();
        view.kinds = std::move(stops);
        std::iota(view.kindOfStop.begin(), view.kindOfStop.end(), 0);
    }
    return aim;
}

void Aim::draw(Random &random, std::span<Stop> stops) const
{
    const std::vector<size_t> &placing = m_placings[random.below(m_placings.size())];
    for (size_t dial = 0; dial < stops.size(); ++dial) {
        const View &view = m_views[placing[dial]];
        // Above 0 and up to the total, so that a kind without a chance is never found.
        const double luck = double((random.next() >> 11) + 1) * 0x1p-53 * view.ends.back();
        const KindOdds &kind = view.kinds[size_t(std::ranges::lower_bound(view.ends, luck) - view.ends.begin())];
        const auto stop = std::ranges::upper_bound(kind.ends, random.below(kind.ends.back())) - kind.ends.begin();
        stops[dial] = kind.stops[size_t(stop)];
    }
}

double Aim::boostAlong(const std::vector<size_t> &placing, std::span<const Stop> stops) const
{
    double boost = 1;
    for (size_t dial = 0; dial < stops.size(); ++dial) {
        const View &view = m_views[placing[dial]];
        boost *= view.kinds[view.kindOf(stops[dial])].boost;
    }
    return boost;
}

double Aim::boost(std::span<const Stop> stops) const
{
    double sum = 0;
    for (const std::vector<size_t> &placing : m_placings)
        sum += boostAlong(placing, stops);
    return sum / double(m_placings.size());
}

size_t Aim::bytes() const
{
    size_t bytes = m_placings.size() * m_placings[0].size() * sizeof(size_t);
    for (const View &view : m_views)
        bytes += 32 * view.kindOfStop.size() + 2 * sizeof(KindOdds) * view.kinds.size();
    return bytes;
}

} // namespace rw
