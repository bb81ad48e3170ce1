#include "core/analysis/round/round_player.h"

#include <utility>

namespace rw {
namespace {

/// What is left of a batch of free spins is thrown away after each block, so theirs are smaller.
constexpr size_t freeSpinBatch = 64;

CompiledGame::Spin compileSpins(const SpinRules &spin, size_t batch, Job &job)
{
    // A slow judge takes few spins at a time, so that it can be cancelled soon.
    constexpr double slowNanos = 500;
    std::unique_ptr<Judge> judge = makeJudge(spin, Detail::Totals, job);
    const bool isSlow = judge->nanosPerWindow() > slowNanos;
    return {std::move(judge), BatchDrawer(spin), isSlow ? LaneRandom::numbersPerStep : batch, &spin};
}

void traceStops(const SpinRules &rules, const StopBatch &batch, size_t first, size_t count, std::deque<Stops> &traced)
{
    for (size_t spin = first; spin < first + count; ++spin) {
        Stops &stops = traced.emplace_back();
        for (const ReelRules &reel : rules.reels) {
            for (int dial = rules.independentCells ? reel.rows : 1; dial > 0; --dial) {
                const auto index = int(batch.ofDial(stops.size())[spin]);
                stops.push_back({index, index == reel.length()});
            }
        }
    }
}

} // namespace

CompiledGame::CompiledGame(const Game &game, Job &job)
    : base(compileSpins(game.base, largestBatch, job))
{
    for (const FeatureRules &feature : game.features) {
        if (const BonusRules *bonus = feature.bonus()) {
            bonus->prepare(job);
            features.emplace_back(bonus);
        } else {
            features.emplace_back(compileSpins(*feature.spin(), freeSpinBatch, job));
        }
    }
}

void RoundPlayer::Queue::refill(const CompiledGame::Spin &spin, BlockRandom &random)
{
    spin.drawer.draw(random, spin.batch, stops);
    (ownJudge ? ownJudge : spin.judge)->judgeBatch(stops, verdict);
    nextSpin = nextStart = 0;
}

RoundPlayer::RoundPlayer(const CompiledGame &game, const Job &job)
    : m_game(game)
    , m_job(job)
    , m_freeSpins(game.features.size())
    , m_playsLeft(game.features.size())
{
}

void RoundPlayer::copyJudges()
{
    // Later features are seldom played much, and there may be dozens.
    constexpr size_t mostFeatures = 2;
    m_paidSpins.ownJudge = m_game.base.judge->privateCopy();
    for (size_t feature = 0; feature < std::min(m_freeSpins.size(), mostFeatures); ++feature) {
        if (const auto *spin = std::get_if<CompiledGame::Spin>(&m_game.features[feature]))
            m_freeSpins[feature].ownJudge = spin->judge->privateCopy();
    }
}

void RoundPlayer::playBlock(BlockRandom random, std::int64_t rounds, SimulationTotals &totals, std::vector<Money> *wins)
{
    // A block must not begin with spins that another block drew.
    for (Queue &queue : m_freeSpins)
        queue.nextSpin = queue.stops.spins;
    m_wins = m_squares = 0;
    for (auto left = size_t(rounds); left > 0 && !m_job.isCancelled();) {
        m_paidSpins.refill(m_game.base, random);
        const size_t played = playBatch(random, std::min(left, m_game.base.batch), totals);
        left -= played;
        if (m_trace)
            traceStops(*m_game.base.rules, m_paidSpins.stops, 0, played, m_trace->spins[-1]);
        if (wins)
            wins->insert(wins->end(), m_paidSpins.verdict.wins.begin(), m_paidSpins.verdict.wins.begin() + played);
    }
    totals.wins += toBig(m_wins);
    totals.squares += toBig(m_squares);
}

size_t RoundPlayer::playBatch(BlockRandom &random, size_t rounds, SimulationTotals &totals)
{
    BatchVerdict &verdict = m_paidSpins.verdict;
    m_longRounds.clear();
    while (m_paidSpins.nextStart < verdict.starts.size() && verdict.starts[m_paidSpins.nextStart].spin < rounds) {
        const size_t spin = verdict.starts[m_paidSpins.nextStart].spin;
        Money win = take(m_paidSpins, spin);
        if (!playFeatures(random, win, totals.spins)) {
            rounds = spin;
            break;
        }
        m_longRounds.emplace_back(spin, win);
        verdict.wins[spin] = 0;
    }

    const std::span<const Money> wins(verdict.wins.data(), rounds);
    const WinSums sums = sumWins(wins);
    if (sums.largest > largestSpinWin)
        throwSpinTooLarge();
    if (sums.largest < WinSums::smallWin) {
        totals.maxWin = std::max(totals.maxWin, sums.largest);
        m_wins += sums.wins;
        m_squares += sums.squares;
    } else {
        for (const Money win : wins)
            addWin(win, totals);
    }
    for (const auto &[spin, win] : m_longRounds)
        addWin(verdict.wins[spin] = win, totals);
    totals.hits += std::int64_t(sums.hits + m_longRounds.size());
    totals.rounds += std::int64_t(rounds);
    totals.spins += std::int64_t(rounds);
    return rounds;
}

void RoundPlayer::addWin(Money win, SimulationTotals &totals)
{
    // A block of wins up to this size cannot overflow the sum of squares.
    constexpr Money modestWin = Money(1) << 56;
    totals.maxWin = std::max(totals.maxWin, win);
    m_wins += std::uint64_t(win);
    if (win < modestWin)
        m_squares += Wide(std::uint64_t(win)) * std::uint64_t(win);
    else
        totals.squares += BigInt(win) * win;
}

Money RoundPlayer::take(Queue &queue, size_t spin)
{
    if (queue.verdict.wins[spin] > largestSpinWin)
        throwSpinTooLarge();
    const std::vector<BatchVerdict::SpinStart> &starts = queue.verdict.starts;
    for (; queue.nextStart < starts.size() && starts[queue.nextStart].spin == spin; ++queue.nextStart) {
        const Start &start = starts[queue.nextStart].start;
        std::int64_t &left = m_playsLeft[size_t(start.feature)];
        if (left == 0)
            m_waiting.push_back(size_t(start.feature));
        left = addMoney(left, start.times);
    }
    return queue.verdict.wins[spin];
}

bool RoundPlayer::playFeatures(BlockRandom &random, Money &win, std::int64_t &spins)
{
    std::int64_t freeSpins = 0;
    while (!m_waiting.empty()) {
        const size_t feature = m_waiting.back();
        m_waiting.pop_back();
        if (const auto *bonus = std::get_if<const BonusRules *>(&m_game.features[feature])) {
            for (; m_playsLeft[feature] > 0 && !m_job.isCancelled(); --m_playsLeft[feature]) {
                if (m_trace)
                    m_trace->bonuses[int(feature)].push_back(random.single);
                win = addMoney(win, (*bonus)->simulate(random.single));
            }
        } else {
            win = addMoney(win, playFreeSpins(feature, random, freeSpins));
        }
        if (m_playsLeft[feature] > 0)
            return false;
    }
    spins += freeSpins;
    return true;
}

Money RoundPlayer::playFreeSpins(size_t feature, BlockRandom &random, std::int64_t &spins)
{
    Queue &queue = m_freeSpins[feature];
    std::int64_t &left = m_playsLeft[feature];
    Money win = 0;
    while (left > 0) {
        if (queue.nextSpin == queue.stops.spins) {
            if (m_job.isCancelled())
                break;
            queue.refill(std::get<CompiledGame::Spin>(m_game.features[feature]), random);
        }
        // They are counted off last, so that a retrigger finds the feature still being played.
        const auto stretch = std::min(size_t(left), queue.stops.spins - queue.nextSpin);
        if (m_trace)
            traceStops(*std::get<CompiledGame::Spin>(m_game.features[feature]).rules, queue.stops, queue.nextSpin,
                       stretch, m_trace->spins[int(feature)]);
        Money sum = 0;
        for (const size_t end = queue.nextSpin + stretch; queue.nextSpin < end; ++queue.nextSpin)
            sum += take(queue, queue.nextSpin);
        win = addMoney(win, sum);
        left -= std::int64_t(stretch);
        spins += std::int64_t(stretch);
    }
    return win;
}

} // namespace rw
