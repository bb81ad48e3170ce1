#include "core/analysis/sample/round_drawer.h"

namespace rw {
namespace {

/// The aimed spins for each fair one.
constexpr double aimedShare = 1.0 / 16;
/// Beyond so many in one round they stop, or long rounds would branch without end.
constexpr int mostAimed = 2;

} // namespace

double RoundDrawer::draw(std::uint64_t seed, std::uint64_t index)
{
    Branch &round = m_root;
    round.position.reset();
    round.luck.random = Random(seed, index);
    round.path = round.luck.random.next();
    round.weight = 1;
    round.win = round.plays = 0;
    m_worth = 0;
    m_census.nanos += 25;

    if (!m_game.known.openings.empty()) {
        openAsKnown(round);
    } else if (const Game &game = m_engine.game(); !game.bought.empty()) {
        const Starts starts = boughtStarts(game);
        m_census.noteOpening(0, starts, 1);
        m_census.notePlay(-1, 0, starts, 1);
        begin(round, starts);
        finish(round);
    } else {
        playSpin(round, -1);
        if (round.position.runs.empty() || m_game.plan.splits == 1)
            finish(round);
        else
            split(round);
    }
    m_census.noteDraw(m_worth);
    return m_worth;
}

void RoundDrawer::openAsKnown(Branch &round)
{
    const auto [opening, win, weight] = m_game.drawOpening(round.luck.random);
    if (!opening)
        return;
    round.position.carry = opening->carry;
    round.win = win;
    round.weight = weight;
    begin(round, opening->starts);
    finish(round);
}

void RoundDrawer::begin(Branch &round, const Starts &starts)
{
    round.position.start(m_engine.game(), starts);
    for (const Start &start : starts)
        round.followed.push_back({start.feature});
}

void RoundDrawer::split(Branch &round)
{
    const double ways = m_game.plan.splits;
    double sum = 0, squares = 0;
    for (int way = 0; way < m_game.plan.splits; ++way) {
        m_split = round;
        m_split.luck.random = Random(round.path, ~std::uint64_t(way));
        m_split.path = m_split.luck.random.next();
        m_split.weight /= ways;
        const double before = m_worth;
        finish(m_split);
        sum += (m_worth - before) * ways;
        squares += std::pow((m_worth - before) * ways, 2);
    }
    m_census.afterOpening += (squares - sum * sum / ways) / (ways - 1);
    round.followed.clear();
}

void RoundDrawer::finish(Branch &round)
{
    while (round.position.goesOn() && round.plays < m_engine.mostPlays() && (m_game.playsOn || round.win < m_cap)) {
        m_job.throwIfCancelled();
        endRuns(round, false);
        ++round.plays;
        const int feature = round.position.takePlay();
        for (Followed &run : round.followed)
            run.plays += run.feature == feature;
        if (m_engine.feature(feature).bonus)
            playBonus(round, feature);
        else
            playSpin(round, feature);
    }
    endRuns(round, true);
    m_census.noteEnd(round.win, !round.position.runs.empty(), round.weight);
}

void RoundDrawer::endRuns(Branch &round, bool all)
{
    for (size_t index = round.followed.size(); index-- > 0;) {
        const Followed run = round.followed[index];
        if (all || std::ranges::count(round.position.runs, run.feature, &RoundPosition::Run::feature) == 0) {
            m_census.noteRun(run.feature, run.plays, run.win, round.weight);
            round.followed.erase(round.followed.begin() + std::ptrdiff_t(index));
        }
    }
}

void RoundDrawer::playSpin(Branch &round, int feature)
{
    if (m_game.plan.isAligned)
        round.luck.random = Random(round.path, std::uint64_t(round.plays));
    const RareAims &aims = m_game.aims[size_t(feature + 1)];
    const bool isAimedAt = !aims.areNone() && round.aimed < mostAimed;
    if (const std::uint64_t ticket = round.luck.random.next(); isAimedAt && ticket < std::uint64_t(aimedShare * 0x1p64))
        playAimed(round, feature, ticket);

    const size_t spin = m_engine.drawSpin(m_engine.feature(feature), round.luck);
    m_play.areStopsGiven = false;
    m_engine.spins()[spin].engine->play(round.position.carry, round.luck, m_play);
    if (isAimedAt && aims.isRare(spin, m_play))
        round.weight /= 1 + aimedShare * aims.boost(spin, m_play.stops);
    settleSpin(round, feature, spin);
}

void RoundDrawer::playAimed(Branch round, int feature, std::uint64_t seed)
{
    const RareAims &aims = m_game.aims[size_t(feature + 1)];
    round.luck.random = Random(round.path = seed, UINT64_MAX);
    ++round.aimed;
    const size_t spin = aims.draw(round.luck.random, m_play.stops);
    m_play.areStopsGiven = true;
    m_engine.spins()[spin].engine->play(round.position.carry, round.luck, m_play);
    m_census.nanos += m_play.nanos + 250;
    if (!aims.isRare(spin, m_play))
        return;
    round.weight /= 1 + aimedShare * aims.boost(spin, m_play.stops);
    settleSpin(round, feature, spin);
    finish(round);
}

void RoundDrawer::settleSpin(Branch &round, int feature, size_t spin)
{
    const double nanos = m_play.nanos + 15 + 10 * double(m_play.payments.size());
    ++m_census.spins;
    m_census.nanos += nanos;
    m_census.paidNanos += feature < 0 ? nanos : 0;
    m_census.noteRows(spin, m_play.payments, round.weight);
    const Money room = m_cap - std::min(round.win, m_cap);
    settle(round, feature, double(m_play.win), double(m_play.win - std::min(m_play.win, room)));
}

void RoundDrawer::playBonus(Branch &round, int feature)
{
    if (m_game.plan.isAligned)
        round.luck.random = Random(round.path, std::uint64_t(round.plays));
    m_engine.playOnce(feature, round.position.carry, round.luck, m_play);
    m_census.nanos += m_play.nanos + 20;
    // A tenth of the time all options are equally likely, so that a rare one is measured too.
    if (const RoundEngine::Feature &own = m_engine.feature(feature); !own.picker.weights().empty()) {
        const std::vector<std::uint64_t> &weights = own.picker.weights();
        const bool isEven = round.luck.random.below(10) == 0;
        const size_t option =
            isEven ? round.luck.random.below(weights.size()) : size_t(own.picker.draw(round.luck.random));
        const double chance = own.picker.chanceOf(option);
        if (own.picker.leastChance() < 0.01) {
            round.weight *= chance / (0.9 * chance + 0.1 / double(weights.size()));
            m_play.starts = chance > 0 ? own.options[option] : Starts();
        }
    }
    const Money room = m_cap - std::min(round.win, m_cap);
    if (const std::optional<SampledGame::KnownBonus> &known = m_game.bonuses[size_t(feature + 1)])
        settle(round, feature, known->mean, m_engine.game().cap ? known->excess(room) : 0);
    else
        settle(round, feature, double(m_play.win), double(m_play.win - std::min(m_play.win, room)));
}

void RoundDrawer::settle(Branch &round, int feature, double mean, double cut)
{
    const bool isKnown = feature < 0 ? m_game.known.paidWin : m_game.known.featureWins;
    m_worth += round.weight * ((isKnown ? 0 : mean) - cut);
    m_census.notePlay(feature, mean, m_play.starts, round.weight);
    m_census.sums.cut += round.weight * cut;
    if (feature < 0) {
        round.win = m_play.win;
        m_census.noteOpening(m_play.win, m_play.starts, round.weight);
        if (!m_play.starts.empty())
            begin(round, m_play.starts);
        return;
    }
    round.win = addMoney(round.win, m_play.win);
    for (Followed &run : round.followed)
        run.win += run.plays > 0 ? m_play.win : 0;
    round.position.start(m_engine.game(), m_play.starts);
}

} // namespace rw
