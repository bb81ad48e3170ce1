#include "core/analysis/spin/sampler.h"

#include "core/analysis/work/parallel.h"

#include <mutex>
#include <numeric>
#include <utility>

namespace rw {
namespace {

constexpr int weightBits = 128;
/// The aimed draws for each fair spin that the aims share evenly, and the most that they may get beyond that.
constexpr double evenShare = 1.0 / 16;
constexpr double steeredShare = 2;
/// A cascade's prize gets draws as if their deviation were at least this many times their mean, since the ways to it
/// that have not come up yet do not show in the deviation.
constexpr double cascadeSpread = 30;
/// A chance counts as measured by so many hits of equal weight.
constexpr double enoughHits = 25;

/// A sum of the rare weights, or of their squares, as one of fair spins.
double inSpins(const BigInt &sum, int power)
{
    return std::ldexp(sum.get_d(), -power * weightBits);
}

} // namespace

Sampler::Findings::Findings(int combinations)
    : common(combinations)
    , rare(combinations)
    , rareSquares(combinations)
    , cascaded(size_t(combinations))
{
}

void Sampler::Findings::take(Findings &other)
{
    common.take(other.common);
    rare.take(other.rare);
    rareSquares.take(other.rareSquares);
    for (size_t combination = 0; combination < cascaded.size(); ++combination)
        cascaded[combination] += std::exchange(other.cascaded[combination], 0);
    largestRare = std::max(largestRare, other.largestRare);
    for (size_t depth = 0; depth < depths.size(); ++depth)
        depths[depth] += std::exchange(other.depths[depth], 0);
    draws += std::exchange(other.draws, 0);
    nanos += std::exchange(other.nanos, 0);
}

Sampler::Sampler(const SpinRules &spin, std::unique_ptr<Judge> judge, std::uint64_t seed, RarePrizes rare)
    : m_spin(spin)
    , m_combinations(spin)
    , m_judge(std::move(judge))
    , m_drawer(spin)
    , m_seed(seed)
    , m_rare(std::move(rare))
    , m_blockSize(std::int64_t(std::clamp(5e4 / m_judge->nanosPerWindow(), 4.0, 1024.0)))
    , m_shares(m_rare.aimed().size(), 2 * evenShare / double(std::max<size_t>(m_rare.aimed().size(), 1)))
    , m_aimedDraws(m_shares.size())
    , m_findings(m_combinations.size())
{
}

void Sampler::enlarge(double spins, double nanos, int threads, const Budget &budget)
{
    // In growing steps, since only the spins so far tell what the next will cost.
    const double startNanos = this->nanos();
    const std::int64_t startBlocks = m_blocks;
    for (double perBlock = 0;;) {
        const auto done = double(m_blocks - startBlocks);
        const double left = std::min(spins / double(m_blockSize) - done,
                                     done > 0 ? (startNanos + nanos - this->nanos()) / perBlock : INFINITY);
        if (done > 0 && left < 1)
            return;
        const auto blocks = std::int64_t(std::clamp(left, 1.0, 1 + 7 * done));
        const double all = done + std::max(left, 1.0);
        draw(blocks, threads, done > 0 ? budget.stretch(done / all, (done + double(blocks)) / all) : budget);
        perBlock = (this->nanos() - startNanos) / double(m_blocks - startBlocks);
    }
}

void Sampler::draw(std::int64_t blocks, int threads, const Budget &budget)
{
    std::mutex mutex;
    runWorkers(threads, blocks, [&](Tasks &tasks) {
        Findings own(m_combinations.size());
        const auto handOver = [&] {
            const std::scoped_lock lock(mutex);
            m_findings.take(own);
        };
        while (const std::optional<std::int64_t> block = tasks.take()) {
            if (*block % 256 == 255)
                budget.report(double(*block) / double(blocks));
            drawBlock(m_blocks + *block, own, budget.job());
            if (own.bytes() > Tally<Wide>::workerBytes)
                handOver();
        }
        handOver();
    });
    m_blocks += blocks;
    for (size_t prize = 0; prize < m_shares.size(); ++prize)
        m_aimedDraws[prize] += m_shares[prize] * double(blocks * m_blockSize);
}

void Sampler::drawBlock(std::int64_t block, Findings &findings, const Job &job) const
{
    Random random(m_seed, std::uint64_t(block));
    Stops stops(m_drawer.stopCount());
    Verdict verdict;
    const double perWindow = m_judge->nanosPerWindow();
    // Stops in no order defeat the processor's guesses at branches.
    constexpr double unforeseen = 1.5;
    double nanos = 0;
    const auto judge = [&](bool isFair) {
        job.throwIfCancelled();
        m_judge->judge(stops, verdict);
        ++findings.draws;
        nanos += (isFair ? 15 : 130 * double(stops.size())) + unforeseen * verdict.nanos(perWindow);
        if (m_rare.areIn(verdict))
            addRare(stops, verdict, findings);
        else if (isFair)
            findings.common.add(verdict, 1);
    };
    for (std::int64_t spin = 0; spin < m_blockSize; ++spin) {
        m_drawer.draw(random, stops);
        judge(true);
        ++findings.depths[size_t(verdict.windows - 1)];
    }
    for (size_t prize = 0; prize < m_shares.size(); ++prize) {
        const std::vector<Aim> &aims = m_rare.aimed()[prize].aims;
        // Rounded by chance, so that the mean is the share.
        auto left = std::int64_t(m_shares[prize] * double(m_blockSize) + double(random.next() >> 11) * 0x1p-53);
        for (; left > 0; --left) {
            aims[random.below(aims.size())].draw(random, stops);
            judge(false);
        }
    }
    findings.nanos += std::int64_t(nanos);
}

double Sampler::weightOf(const Stops &stops) const
{
    double boost = 1;
    for (size_t prize = 0; prize < m_shares.size(); ++prize) {
        const std::vector<Aim> &aims = m_rare.aimed()[prize].aims;
        for (const Aim &aim : aims)
            boost += m_shares[prize] / double(aims.size()) * aim.boost(stops);
    }
    return std::isnan(boost) ? 0 : 1 / boost;
}

void Sampler::addRare(const Stops &stops, const Verdict &verdict, Findings &findings) const
{
    findings.nanos += std::int64_t(1500 + 200 * double(verdict.payments.size()) + m_rare.boostNanos());
    if (const BigInt weight(std::ldexp(weightOf(stops), weightBits)); weight > 0) {
        findings.rare.add(verdict, weight);
        findings.rareSquares.add(verdict, weight * weight);
        findings.largestRare = std::max(findings.largestRare, verdict.win);
        for (const Payment &payment : verdict.payments) {
            // A prize that tumbles brings one more window itself.
            const PayRule &rule = *m_combinations[payment.combination].rule;
            if (verdict.windows > (rule.cascades() ? 2 : 1))
                findings.cascaded[size_t(payment.combination)] += weight;
        }
    }
}

void Sampler::steer(const FeatureWorth &worthOf)
{
    // Each part of a sample is best drawn in proportion to the deviation of one of its draws.
    const auto spins = double(size());
    const double whole = m_shares.empty() ? 0 : std::sqrt(variance(worthOf) * spins);
    if (whole <= 0)
        return;
    std::vector<double> spreads;
    for (size_t prize = 0; prize < m_shares.size(); ++prize) {
        const int index = m_rare.aimed()[prize].combination;
        const double hits = index < 0 ? 0 : inSpins(m_findings.rare.hits(index), 1);
        if (hits == 0) {
            spreads.push_back(index < 0 ? std::max(whole / 4, cascadeSpread * rareWins() / spins) : 0);
            continue;
        }
        const Combination &combination = m_combinations[index];
        const double started = combination.times > 0 ? worthOf(combination.rule->featureAt(combination.count)) : 0;
        const double worth = inSpins(m_findings.rare.wins(index), 1) / hits + double(combination.times) * started;
        const double seen = std::sqrt(m_shares[prize] * inSpins(m_findings.rareSquares.hits(index), 2) / spins);
        spreads.push_back(worth * std::max(seen, m_spin.cascades() ? cascadeSpread * hits / spins : 0));
    }
    const double scale = std::max(whole, std::accumulate(spreads.begin(), spreads.end(), 0.0) / steeredShare);
    for (size_t prize = 0; prize < m_shares.size(); ++prize)
        m_shares[prize] = evenShare / double(m_shares.size()) + spreads[prize] / scale;
}

SpinFigures Sampler::figures() const
{
    Tally<BigInt> whole = m_findings.rare;
    whole.addScaled(m_findings.common, BigInt(1) << weightBits);
    SpinFigures figures = whole.figures(whole.total());
    figures.samples = size();
    return figures;
}

double Sampler::variance(const FeatureWorth &worthOf) const
{
    // The sums over some spins of their weight times (worth - `centre`) to the powers 0, 1 and 2.
    using Sums = std::array<long double, 3>;
    const auto about = [&](const std::map<Starts, WinMoments> &moments, int power, long double centre) {
        Sums sums{};
        for (const auto &[starts, wins] : moments) {
            long double shift = -centre;
            for (const Start &start : starts)
                shift += static_cast<long double>(start.times) * worthOf(start.feature);
            const Sums own{inSpins(wins[0], power), inSpins(wins[1], power), inSpins(wins[2], power)};
            sums = {sums[0] + own[0], sums[1] + own[1] + shift * own[0],
                    sums[2] + own[2] + shift * (2 * own[1] + shift * own[0])};
        }
        return sums;
    };
    const std::map<Starts, WinMoments> common = m_findings.common.moments();
    const Sums fair = about(common, 0, 0), rare = about(m_findings.rare.moments(), 1, 0);
    const long double total = fair[0] + rare[0], mean = (fair[1] + rare[1]) / total;
    const long double squares = about(common, 0, mean)[2] + about(m_findings.rareSquares.moments(), 2, mean)[2];
    return std::max(double(squares / (total * total)), 0.0);
}

double Sampler::rareWins() const
{
    double sum = 0;
    for (int index = 0; index < m_combinations.size(); ++index)
        sum += inSpins(m_findings.rare.wins(index), 1);
    return sum;
}

double Sampler::unmeasured(const FeatureWorth &worthOf, const SpinSums *exact) const
{
    double sum = unmeasuredCascades() + unseenWays(worthOf);
    for (int index = 0; index < m_combinations.size(); ++index) {
        const auto fair = double(m_findings.common.hits(index));
        const double hits = fair + inSpins(m_findings.rare.hits(index), 1);
        const double even = hits > 0 ? hits * hits / (fair + inSpins(m_findings.rareSquares.hits(index), 2)) : 0;
        if (even >= enoughHits || (exact ? exact->hits[index] == 0 : !mayHappen(m_spin, m_combinations[index])))
            continue;
        // A few aimed hits tell roughly how rare it is: it is then allowed to be a hundred times as likely.
        const double share = even >= 3 ? std::min(100 * hits / mostUnseenHits, 1.0) : 1;
        sum += share * prizeOf(m_spin, m_combinations[index], worthOf);
    }
    return sum;
}

/// A cascade may have ways to an aimed prize that no draw has taken. Each would weigh what the outer draws of the
/// widest aim do. Together they are allowed about what the known ways through cascades return, less with more draws.
double Sampler::unseenWays(const FeatureWorth &worthOf) const
{
    constexpr double fewDraws = 1e5;
    double sum = 0;
    for (size_t prize = 0; m_spin.cascades() && prize < m_shares.size(); ++prize) {
        const auto &[aims, index] = m_rare.aimed()[prize];
        Random random(m_seed);
        Stops stops(m_drawer.stopCount());
        std::array<double, 32> weights;
        for (double &weight : weights) {
            aims.back().draw(random, stops);
            weight = weightOf(stops);
        }
        std::ranges::sort(weights);
        const double worth =
            index < 0 ? double(m_findings.largestRare) : prizeOf(m_spin, m_combinations[index], worthOf);
        const double known =
            index < 0 ? rareWins()
                      : worth * inSpins(m_findings.cascaded[size_t(index)] + m_findings.rare.hits(index) / 20, 1);
        sum += std::min(weights[3 * weights.size() / 4] * worth,
                        known / std::max(m_aimedDraws[prize] / fewDraws, 1.0) / mostUnseenHits);
    }
    return sum;
}

/// An ordinary win at the largest cascade multiplier that too few spins reached.
double Sampler::unmeasuredCascades() const
{
    const std::vector<Rational> &multipliers = m_spin.cascadeMultipliers;
    double reached = double(size()), paid = 0, largest = 0;
    for (size_t level = 0; m_spin.cascades() && level <= limits::refills; ++level) {
        // A window that pays is refilled, but for the very last.
        reached -= level < limits::refills ? double(m_findings.depths[level]) : 0;
        const double multiplier = toDouble(multipliers[std::min(level, multipliers.size() - 1)]);
        paid += reached * multiplier;
        largest = reached < enoughHits ? std::max(largest, multiplier) : 0;
    }
    double won = 0;
    for (int index = 0; index < m_combinations.size(); ++index)
        won += double(m_findings.common.wins(index));
    return paid > 0 ? largest * won / paid : 0;
}

double Sampler::nanos() const
{
    constexpr double nanosPerWin = 25'000;
    return m_rare.nanosSpent() + double(m_findings.nanos)
           + nanosPerWin * double(m_findings.common.entries() + m_findings.rare.entries());
}

} // namespace rw
