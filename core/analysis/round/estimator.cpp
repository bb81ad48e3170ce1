#include "core/analysis/round/estimator.h"

#include "core/analysis/spin/sampler.h"

namespace rw {
namespace {

/// In modelled time on one core: all the sampling, and the first sample of each spin.
constexpr double mostNanos = 40e9;
constexpr double firstSampleNanos = 1.5e9;

/// Enough to see the rare wins that the error estimate rests on. With exact means this is the only sample.
double firstSampleSize(double wantedError, bool hasExactMeans)
{
    return std::max((hasExactMeans ? 20 : 1) / (wantedError * wantedError), 20'000.0);
}

/// The part of the error that more spins can remove: a simulated bonus adds its own.
double spinError(const RoundFigures &round)
{
    double variance = 0;
    for (const auto &[feature, own] : round.samplingVariances)
        variance += own;
    return halfInterval(variance);
}

class Estimator
{
public:
    Estimator(const Game &game, SpinsByFeature spins, const AnalysisOptions &options, Job &job)
        : m_game(game)
        , m_spins(std::move(spins))
        , m_options(options)
        , m_progress(job, INFINITY, options.memoryBudget)
    {
    }

    void takeFirstSample(int feature, const std::optional<SpinSums> &means, size_t samplesInAll)
    {
        const SpinRules &spin = m_game.spinOf(feature);
        std::unique_ptr<Judge> judge = makeJudge(spin, means ? Detail::Totals : Detail::Itemised, m_progress.job());
        Sampler &sampler = m_samplers.try_emplace(feature, spin, std::move(judge), feature + 1).first->second;
        const double share = (means ? 1 : 0.02) / double(samplesInAll);
        m_progress.setProgressRange(m_progress.job().progress(), m_progress.job().progress() + share);
        const double wanted = firstSampleSize(m_options.wantedError, means.has_value());
        const double nanos = std::min(firstSampleNanos, mostNanos / 4 / double(samplesInAll));
        // No spin adds more than one entry, so this many are sure to fit.
        const double fitting = double(m_options.memoryBudget) / double(samplesInAll * Tally<Wide>::bytesPerWin);
        sampler.enlarge(std::min(wanted, fitting), nanos, m_options.threads, m_progress);
        m_spins[feature] = sampler.figures();
        if (means)
            m_spins[feature] = {*means, std::move(m_spins[feature].outcomes)};
    }

    Figures refine()
    {
        RoundFigures round = roundFigures(m_game, m_spins, m_progress.job());
        while (spinError(round) > m_options.wantedError && enlargeBest(round))
            round = roundFigures(m_game, m_spins, m_progress.job());
        round.figures.exact = false;
        for (const auto &[feature, sampler] : m_samplers)
            round.figures.rounds += sampler.size();
        return std::move(round.figures);
    }

private:
    /// Enlarges the sample that removes the most error for its time. False at the limit of time or memory.
    bool enlargeBest(const RoundFigures &round)
    {
        double spent = 0;
        size_t bytes = 0;
        for (const auto &[feature, sampler] : m_samplers) {
            spent += sampler.nanos();
            bytes += sampler.bytes();
        }
        if (spent >= mostNanos || 2 * bytes > m_options.memoryBudget)
            return false;
        const int best = std::ranges::max_element(round.samplingVariances, {}, [&](const auto &entry) {
                             return entry.second / m_samplers.at(entry.first).nanos();
                         })->first;
        Sampler &sampler = m_samplers.at(best);
        const double shortBy = std::pow(spinError(round) / m_options.wantedError, 2);
        const double growth = std::clamp(shortBy - 0.99, 0.05, 1.0);
        const double expected = std::min(spent * shortBy, mostNanos);
        m_progress.setProgressRange(spent / expected, std::min((spent + growth * sampler.nanos()) / expected, 1.0));
        sampler.enlarge(growth * double(sampler.size()), mostNanos - spent, m_options.threads, m_progress);
        m_spins[best] = sampler.figures();
        return true;
    }

    const Game &m_game;
    SpinsByFeature m_spins;
    const AnalysisOptions &m_options;
    Budget m_progress;
    std::map<int, Sampler> m_samplers;
};

} // namespace

Figures estimateFigures(const Game &game, SpinsByFeature spins, const std::map<int, std::optional<SpinSums>> &unknown,
                        const AnalysisOptions &options, Job &job)
{
    job.setProgress(0);
    Estimator estimator(game, std::move(spins), options, job);
    for (const auto &[feature, means] : unknown)
        estimator.takeFirstSample(feature, means, unknown.size());
    return estimator.refine();
}

} // namespace rw
