#include "core/analysis/sample/sampled_game.h"

#include "core/analysis/round/endless.h"

namespace rw {
namespace {

std::optional<SampledGame::KnownBonus> knownBonus(const Game &game, const BonusRules &bonus, const Job &job)
{
    if (!bonus.isQuicklyExact())
        return std::nullopt;
    SampledGame::KnownBonus known{toDouble(bonus.worth(job).mean)};
    if (!game.cap)
        return known;
    const std::optional<BonusOdds> odds = bonus.odds(job);
    if (!odds)
        return std::nullopt;
    known.from.resize(odds->wins.size() + 1);
    std::ranges::transform(odds->wins, std::back_inserter(known.wins), &WinChance::win);
    for (size_t index = odds->wins.size(); index-- > 0;) {
        const auto [win, chance] = odds->wins[index];
        known.from[index] = {known.from[index + 1].first + chance, known.from[index + 1].second + chance * double(win)};
    }
    return known;
}

bool endsWithoutCap(Game game)
{
    game.cap.reset();
    return endlessFeatures(game).empty();
}

} // namespace

double SampledGame::KnownBonus::excess(Money room) const
{
    const auto [chance, win] = from[size_t(std::ranges::upper_bound(wins, room) - wins.begin())];
    return win - chance * double(room);
}

SampledGame::SampledGame(const RoundEngine &rounds, const KnownParts &parts, Job &job)
    : engine(rounds)
    , known(parts)
    , playsOn(!rounds.game().cap || parts.featureWins || endsWithoutCap(rounds.game()))
{
    for (const int feature : engine.game().plays()) {
        const BonusRules *bonus = engine.feature(feature).bonus;
        bonuses.push_back(bonus ? knownBonus(engine.game(), *bonus, job) : std::nullopt);
    }
    listOpenings();
    adopt({});
}

void SampledGame::adopt(SamplePlan chosen)
{
    plan = std::move(chosen);
    aims.clear();
    for (const int feature : engine.game().plays())
        aims.emplace_back(engine, feature, plan.rare);
}

/// A quarter of the draws is shared evenly among the things that can be started, however rare some are.
void SampledGame::listOpenings()
{
    std::map<Starts, double> byStarts;
    for (const KnownOpening &opening : known.openings) {
        for (const WinChance &win : opening.starts.empty() ? std::span<const WinChance>() : std::span(opening.wins)) {
            byStarts[opening.starts] += win.probability;
            m_startChance += win.probability;
        }
    }
    double sum = 0;
    for (const KnownOpening &opening : known.openings) {
        if (opening.starts.empty())
            continue;
        const double boost = 0.75 / m_startChance + 0.25 / double(byStarts.size()) / byStarts[opening.starts];
        for (const auto &[win, chance] : opening.wins) {
            m_drawable.push_back({&opening, win, 1 / boost});
            m_ends.push_back(sum += chance * boost);
        }
    }
}

std::tuple<const KnownOpening *, Money, double> SampledGame::drawOpening(Random &random) const
{
    if (m_ends.empty())
        return {};
    const Drawable &drawn =
        m_drawable[size_t(std::ranges::lower_bound(m_ends, drawShare(random) * m_ends.back()) - m_ends.begin())];
    return {drawn.opening, drawn.win, drawn.weight};
}

void SampledGame::addKnown(Census &census) const
{
    const Game &game = engine.game();
    for (const KnownOpening &opening : known.openings) {
        for (const auto &[win, chance] : opening.wins) {
            census.noteOpening(win, opening.starts, chance);
            census.notePlay(-1, double(win), opening.starts, chance);
            census.sums.cut += chance * double(win - std::min(win, game.cap.value_or(win)));
            if (opening.starts.empty())
                census.noteKnownEnd(win, chance);
        }
    }
}

} // namespace rw
