#include "core/analysis/round/estimator.h"

#include "core/analysis/spin/sampler.h"

namespace rw {
namespace {

/// In modelled time on one core, for each sample at most: finding its rare prizes, and its first spins.
constexpr double aimingNanos = 1e9;
constexpr double firstSampleNanos = 1.5e9;

/// What samples leave open of the RTP.
struct SamplingError {
    double variance = 0;
    /// The most that the prizes which they could not measure can add.
    double unseen = 0;

    double reach() const { return halfInterval(variance) + unseen; }
};

class Estimator
{
public:
    Estimator(const Game &game, SpinsByFeature &spins, const std::map<int, KnownMeans> &unknown,
              const AnalysisOptions &options, Job &job)
        : m_game(game)
        , m_spins(spins)
        , m_unknown(unknown)
        , m_options(options)
        , m_progress(job, INFINITY, options.memoryBudget)
    {
        for (const auto &[feature, known] : unknown)
            m_samplesInAll += known.rest ? 2 : 1;
    }

    Figures run()
    {
        for (const auto &[feature, known] : m_unknown) {
            if (known.sums) {
                const Sampler &sampler = firstSample(m_ofOutcomes, feature, m_game.spinOf(feature), 20);
                m_spins[feature] = {*known.sums, sampler.figures().outcomes};
            }
            if (!known.areComplete()) {
                firstSample(m_ofMeans, feature, known.rest ? *known.rest : m_game.spinOf(feature), 1);
                noteMeans(feature);
            }
        }
        do {
            assess();
            if (m_options.watcher)
                m_options.watcher->take(finished());
        } while (m_whole.reach() > wantedError() && enlargeBest());
        return finished();
    }

private:
    /// Its size is `effort` ÷ the wanted error², if time and memory allow.
    const Sampler &firstSample(std::map<int, Sampler> &samplers, int feature, const SpinRules &spin, double effort)
    {
        Job &job = m_progress.job();
        const double nanos = m_options.samplingSeconds * 1e9 / m_samplesInAll;
        std::unique_ptr<Judge> judge = makeJudge(spin, Detail::Itemised, job, std::clamp(nanos / 1e9, 0.1, 1.0));
        RarePrizes rare(spin, *judge, std::min(aimingNanos, nanos / 3), job);
        Sampler &sampler =
            samplers.try_emplace(feature, spin, std::move(judge), feature + 1, std::move(rare)).first->second;
        const bool isRefined =
            std::ranges::any_of(m_unknown, [](const auto &each) { return !each.second.areComplete(); });
        m_progress.setProgressRange(job.progress(), job.progress() + (isRefined ? 0.02 : 1) / m_samplesInAll);
        // No spin adds more than one entry, so this many are sure to fit.
        const double fitting = double(m_options.memoryBudget) / (m_samplesInAll * 4 * Tally<Wide>::bytesPerWin);
        const double wanted =
            std::min(std::max(effort / (m_options.wantedError * m_options.wantedError), 20'000.0), fitting);
        const double allowed = std::min(firstSampleNanos, nanos / 3);
        sampler.enlarge(wanted / 32, allowed / 32, m_options.threads, m_progress.stretch(0, 0));
        // What features are worth is not known yet, so a rare trigger is taken to matter.
        sampler.steer([this](int) { return 1e4 * double(m_game.price); });
        sampler.enlarge(wanted, allowed, m_options.threads, m_progress);
        return sampler;
    }

    void noteMeans(int feature)
    {
        SpinFigures sample = m_ofMeans.at(feature).figures();
        SpinFigures &spin = m_spins[feature];
        if (const KnownMeans &known = m_unknown.at(feature); known.rest) {
            spin.sums = *known.sums;
            addPartSums(spin.sums, m_game.spinOf(feature), sample.sums, *known.rest);
            spin.samples = sample.samples;
        } else {
            spin = std::move(sample);
        }
    }

    /// The round's figures have no worth for a bonus that no sampled spin started.
    FeatureWorth worths() const
    {
        return [this](int feature) {
            const BonusRules *bonus = m_game.features[size_t(feature)].bonus();
            return bonus ? toDouble(bonus->worth(m_progress.job()).mean) : m_round.worths[size_t(feature)];
        };
    }

    /// Turns hundredths in one spin of this kind into stakes in a round.
    double weightOf(int feature) const
    {
        return (feature < 0 ? 1 : m_round.figures.features[size_t(feature)].playsPerRound) / double(m_game.price);
    }

    void assess()
    {
        m_round = roundFigures(m_game, m_spins, m_progress.job());
        m_whole = {};
        for (const auto &[feature, sampler] : m_ofMeans) {
            const double weight = weightOf(feature);
            const SamplingError &error =
                m_errors[feature] = {weight * weight * sampler.variance(worths()),
                                     weight * sampler.unmeasured(worths()) * mostUnseenHits / double(sampler.size())};
            m_whole.variance += error.variance;
            m_whole.unseen += error.unseen;
        }
    }

    double wantedError() const
    {
        const double rtp = m_round.figures.rtp;
        return m_options.wantedError * (m_options.scaledTo && rtp > 0 ? rtp / *m_options.scaledTo : 1);
    }

    /// Enlarges the sample that removes the most error for its time. False at the limit of time or memory.
    bool enlargeBest()
    {
        const double mostNanos = m_options.samplingSeconds * 1e9;
        double spent = 0;
        size_t bytes = 0;
        for (const std::map<int, Sampler> *samplers : {&m_ofOutcomes, &m_ofMeans}) {
            for (const auto &[feature, sampler] : *samplers) {
                spent += sampler.nanos();
                bytes += sampler.bytes();
            }
        }
        if (spent >= 0.98 * mostNanos || 3 * bytes > m_options.memoryBudget)
            return false;
        const int best = std::ranges::max_element(m_errors, {}, [&](const auto &entry) {
                             return entry.second.reach() * entry.second.reach() / m_ofMeans.at(entry.first).nanos();
                         })->first;
        Sampler &sampler = m_ofMeans.at(best);
        const double shortBy = (m_whole.reach() / wantedError()) * (m_whole.reach() / wantedError());
        const double growth = std::clamp(shortBy - 0.99, 0.05, 1.0);
        const double expected = std::min(spent * shortBy, mostNanos);
        m_progress.setProgressRange(spent / expected, std::min((spent + growth * sampler.nanos()) / expected, 1.0));
        sampler.steer(worths());
        sampler.enlarge(growth * double(sampler.size()), mostNanos - spent, m_options.threads, m_progress);
        noteMeans(best);
        return true;
    }

    Figures finished()
    {
        constexpr int fewestSpins = 100;
        Figures figures = m_round.figures;
        figures.exact = false;
        const double ofSpins = halfInterval(m_whole.variance);
        const double measured = std::sqrt(ofSpins * ofSpins + figures.rtpError * figures.rtpError);
        figures.rtpError = measured + m_whole.unseen;
        figures.rtpErrorReliable = figures.rtpErrorReliable && m_whole.unseen <= std::max(measured, wantedError());
        for (const auto &[feature, known] : m_unknown) {
            const Sampler &ofAllRules = (known.sums ? m_ofOutcomes : m_ofMeans).at(feature);
            figures.rtpErrorReliable =
                figures.rtpErrorReliable && (known.areComplete() || ofAllRules.size() >= fewestSpins);
            figures.unmeasuredPrizes +=
                weightOf(feature) * ofAllRules.unmeasured(worths(), known.areComplete() ? &*known.sums : nullptr);
            figures.rounds += ofAllRules.spinsDrawn() + (known.rest ? m_ofMeans.at(feature).spinsDrawn() : 0);
        }
        return figures;
    }

    const Game &m_game;
    SpinsByFeature &m_spins;
    const std::map<int, KnownMeans> &m_unknown;
    const AnalysisOptions &m_options;
    Budget m_progress;
    double m_samplesInAll = 0;
    /// By feature. A spin with some exact means has a sample that serves only its distribution.
    std::map<int, Sampler> m_ofOutcomes;
    std::map<int, Sampler> m_ofMeans;
    std::map<int, SamplingError> m_errors;
    SamplingError m_whole;
    RoundFigures m_round;
};

} // namespace

Figures estimateFigures(const Game &game, SpinsByFeature &spins, const std::map<int, KnownMeans> &unknown,
                        const AnalysisOptions &options, Job &job)
{
    job.setProgress(0);
    return Estimator(game, spins, unknown, options, job).run();
}

} // namespace rw
