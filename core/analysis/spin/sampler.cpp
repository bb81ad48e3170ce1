#include "core/analysis/spin/sampler.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/work/parallel.h"

#include <mutex>
#include <utility>

namespace rw {

Sampler::Sampler(const SpinRules &spin, std::unique_ptr<Judge> judge, std::uint64_t seed)
    : m_judge(std::move(judge))
    , m_drawer(spin)
    , m_seed(seed)
    , m_combinations(Combinations(spin).size())
    , m_blockSize(std::int64_t(std::clamp(5e4 / m_judge->nanosPerWindow(), 4.0, 1024.0)))
    , m_tally(m_combinations)
{
}

void Sampler::enlarge(double spins, double nanos, int threads, const Budget &budget)
{
    // The first block tells how many windows a spin has.
    if (m_spins == 0)
        draw(1, 1, budget);
    const double affordable = nanos / (this->nanos() / double(m_spins));
    draw(1 + std::int64_t(std::min(spins, affordable)) / m_blockSize, threads, budget);
}

void Sampler::draw(std::int64_t blocks, int threads, const Budget &budget)
{
    const std::int64_t firstBlock = m_spins / m_blockSize;
    std::mutex mutex;
    runWorkers(threads, blocks, [&](Tasks &tasks) {
        Tally<Wide> own(m_combinations);
        std::int64_t windows = 0;
        const auto handOver = [&] {
            const std::scoped_lock lock(mutex);
            m_tally.take(own);
            m_windows += std::exchange(windows, 0);
        };
        Stops stops(m_drawer.stopCount());
        Verdict verdict;
        while (const std::optional<std::int64_t> block = tasks.take()) {
            if (*block % 256 == 255)
                budget.report(double(*block) / double(blocks));
            Random random(m_seed, std::uint64_t(firstBlock + *block));
            for (std::int64_t spin = 0; spin < m_blockSize; ++spin) {
                budget.job().throwIfCancelled();
                m_drawer.draw(random, stops);
                m_judge->judge(stops, verdict);
                own.add(verdict, 1);
                windows += verdict.windows;
            }
            if (own.bytes() > Tally<Wide>::workerBytes)
                handOver();
        }
        handOver();
    });
    m_spins += blocks * m_blockSize;
}

SpinFigures Sampler::figures() const
{
    SpinFigures figures = m_tally.figures(m_spins);
    figures.samples = m_spins;
    return figures;
}

double Sampler::nanos() const
{
    return 15 * double(m_spins) + m_judge->nanosPerWindow() * double(m_windows);
}

} // namespace rw
