#include "core/analysis/engine/round_sums.h"

#include "core/analysis/compiled/combinations.h"

#include <numeric>

namespace rw {
namespace {

void addRow(RoundSums::Row &row, const RoundSums::Row &other, double scale)
{
    row = {row.hits + scale * other.hits, row.win + scale * other.win, row.spins + scale * other.spins,
           row.seen + other.seen};
}

double perOne(double sum, double count)
{
    return count > 0 ? sum / count : 0;
}

} // namespace

RoundSums::RoundSums(const Game &game)
    : plays(game.features.size() + 1)
    , wins(plays.size())
    , runs(size_t(game.designedFeatures()))
{
    for (const int feature : game.spins()) {
        for (const auto &[id, chance] : drawableSpins(game, feature))
            spins.push_back({id, std::vector<Row>(size_t(Combinations(id.rules(game)).size()))});
    }
}

size_t RoundSums::indexOf(PlayedSpin id) const
{
    return size_t(std::ranges::lower_bound(spins, id, {}, &Spin::id) - spins.begin());
}

double RoundSums::win() const
{
    return std::accumulate(wins.begin(), wins.end(), 0.0);
}

void RoundSums::addFlow(const Game &game, int from, int to, double started)
{
    flows[{from < 0 ? -1 : game.features[size_t(from)].origin, game.features[size_t(to)].origin}] += started;
}

void RoundSums::add(const RoundSums &other, double scale)
{
    for (size_t index = 0; index < spins.size(); ++index) {
        spins[index].plays += scale * other.spins[index].plays;
        spins[index].seen += other.spins[index].seen;
        for (size_t row = 0; row < spins[index].rows.size(); ++row)
            addRow(spins[index].rows[row], other.spins[index].rows[row], scale);
    }
    for (size_t entry = 0; entry < plays.size(); ++entry) {
        plays[entry] += scale * other.plays[entry];
        wins[entry] += scale * other.wins[entry];
    }
    for (const auto &[link, started] : other.flows)
        flows[link] += scale * started;
    for (size_t feature = 0; feature < runs.size(); ++feature) {
        for (double Run::*member : {&Run::chance, &Run::weight, &Run::plays, &Run::win})
            runs[feature].*member += scale * other.runs[feature].*member;
    }
    cut += scale * other.cut;
}

double sumOfShares(const PotShares &pots)
{
    double sum = 0;
    for (const auto &[feature, share] : pots)
        sum += share;
    return sum;
}

std::map<RowName, RoundSums::Row> namedRows(const Game &game, const RoundSums &sums)
{
    std::map<RowName, RoundSums::Row> rows;
    for (const RoundSums::Spin &spin : sums.spins) {
        const SpinRules &rules = spin.id.rules(game);
        const Combinations combinations(rules);
        for (int index = 0; index < combinations.size() && (spin.id.feature >= 0 || game.bought.empty()); ++index) {
            addRow(rows[{spin.id.feature, rules.hasOwnRules ? spin.id.variant : -1, combinations[index].rule->index,
                         combinations[index].count}],
                   spin.rows[size_t(index)], 1);
        }
    }
    return rows;
}

Figures figuresFrom(const Game &game, const RoundSums &sums, const PotShares &pots)
{
    const auto price = double(game.price);
    Figures figures{.rtp = (sums.win() - sums.cut) / price + sumOfShares(pots),
                    .baseRtp = sums.wins[0] / price,
                    .jackpotShare = sumOfShares(pots)};
    for (const auto &[name, row] : namedRows(game, sums)) {
        const auto [spin, variant, rule, count] = name;
        figures.combinations.push_back(
            {spin, rule, count, perOne(row.hits, sums.plays[size_t(spin + 1)]), row.win / price, variant});
        if (spin >= 0)
            continue;
        if (figures.parts.empty() || figures.parts.back().rule != rule || figures.parts.back().variant != variant)
            figures.parts.push_back({.rule = rule, .variant = variant});
        figures.parts.back().rtp += row.win / price;
    }
    for (int feature = 0; const RoundSums::Run &run : sums.runs) {
        double plays = 0, win = 0;
        for (size_t entry = 0; entry < game.features.size(); ++entry) {
            plays += game.features[entry].origin == feature ? sums.plays[entry + 1] : 0;
            win += game.features[entry].origin == feature ? sums.wins[entry + 1] : 0;
        }
        figures.parts.push_back(
            {.feature = feature, .rtp = win / price + (pots.contains(feature) ? pots.at(feature) : 0)});
        figures.features.push_back({std::min(run.chance, 1.0), plays, perOne(run.plays, run.weight),
                                    perOne(run.win, run.weight) / oneCredit, perOne(win, plays) / oneCredit});
        ++feature;
    }
    if (game.cap)
        figures.parts.push_back({.rtp = sums.cut > 0 ? -sums.cut / price : 0});
    for (const auto &[link, started] : sums.flows)
        figures.flows.push_back({link.first, link.second, started});
    return figures;
}

} // namespace rw
