#include "core/analysis/analyser.h"

#include "core/analysis/round/estimator.h"
#include "core/analysis/round/exact_spins.h"
#include "core/analysis/spin/closed_form.h"
#include "core/analysis/spin/enumeration.h"
#include "core/analysis/spin/means.h"
#include "core/analysis/spin/sweep.h"
#include "core/analysis/whole/settling.h"
#include "core/analysis/whole/stacked_analysis.h"
#include "core/analysis/whole/whole_round.h"
#include "core/base/text.h"

namespace rw {
namespace {

/// In modelled time: how long the exact means of one spin may take in quickRtp().
constexpr double quickSeconds = 0.1;
/// Any other goes to analyseStacked().
constexpr Mechanics analysedMechanics = independentPlays;

bool isFreeSpin(const FeatureRules &feature)
{
    return feature.spin() != nullptr;
}

/// Calls `study(feature)` for the paid spin (-1) and, once each, for the free spins that it says can be started.
template <typename Study>
void forEachReachableSpin(const Game &game, Study study)
{
    std::vector<int> reached{-1};
    for (size_t next = 0; next < reached.size(); ++next) {
        const std::vector<Rational> starts = study(reached[next]);
        for (int feature = 0; feature < std::ssize(starts); ++feature) {
            if (starts[feature] > 0 && isFreeSpin(game.features[feature])
                && std::ranges::find(reached, feature) == reached.end())
                reached.push_back(feature);
        }
    }
}

SpinFigures quickMeans(const SpinRules &spin, Job &job)
{
    Budget budget(job, quickSeconds, size_t(64) << 20);
    return {exactMeans(ReelwiseSpin(spin, budget), budget)};
}

std::optional<MeanReturn> stackedReturn(const Game &game, Job &job)
{
    if (!game.mechanics.areWithin(stackedRound) || game.cap)
        return std::nullopt;
    const AnalysisOptions options{.threads = 1};
    LawBook book(game, options);
    Budget budget(job, quickSeconds, size_t(64) << 20);
    budget.setProgressRange(0, 0);
    try {
        const Policy policy = exactSettlement(book, 1, budget).policy;
        const RoundModel model = roundModel(book, {policy}, budget);
        return MeanReturn{model.sums.win() / double(game.price) + sumOfShares(potsOf(game, model)),
                          std::ranges::none_of(model.reached, [&](int feature) {
                              const BonusRules *bonus = game.features[size_t(feature)].bonus();
                              return bonus && bonus->worth(job).samples > 0;
                          })};
    } catch (const OutOfReach &) {
        return std::nullopt;
    }
}

class Analysis
{
public:
    Analysis(const Game &game, const AnalysisOptions &options, Job &job)
        : m_game(game)
        , m_options(options)
        , m_job(job)
        , m_budget(job, options.exactOnly ? INFINITY : options.patienceSeconds, options.memoryBudget)
        , m_byRuleBudget(job, options.samplingSeconds / 6, options.memoryBudget)
    {
    }

    Figures run()
    {
        Figures figures = withoutWholeRound();
        if (m_options.wholeRound) {
            if (m_options.watcher)
                m_options.watcher->take(figures);
            addWholeRound(figures, m_game, m_spins, m_options, m_job);
        }
        return figures;
    }

private:
    Figures withoutWholeRound()
    {
        const double spinKinds = 1 + double(std::ranges::count_if(m_game.features, isFreeSpin));
        forEachReachableSpin(m_game, [&](int feature) {
            const auto done = double(m_spins.size() + m_unknown.size());
            m_budget.setProgressRange(done / spinKinds, (done + 1) / spinKinds);
            return study(feature);
        });
        addUnreachable();
        if (m_unknown.empty()) {
            Figures figures = roundFigures(m_game, m_spins, m_job).figures;
            const auto simulated = std::ranges::find_if(figures.features, [](const FeatureFigures &feature) {
                return feature.simulated && feature.playsPerRound > 0;
            });
            if (m_options.exactOnly && simulated != figures.features.end()) {
                throw Error(tr("the odds of %1 can only be simulated")
                                .arg(inQuotes(m_game.features[size_t(simulated - figures.features.begin())].name)));
            }
            return figures;
        }
        return estimateFigures(m_game, m_spins, m_unknown, m_options, m_job);
    }

    /// Gives something above 0 for each feature that the spin may start.
    std::vector<Rational> study(int feature)
    {
        const SpinRules &spin = m_game.spinOf(feature);
        const size_t features = m_game.features.size();
        Fingerprint print = fingerprint(spin);
        std::optional<SpinSums> means;
        std::optional<SpinFigures> figures = m_exact.find(print);
        if (!figures)
            figures = rememberedFigures(spin, print, means);
        if (figures) {
            m_exact.add(std::move(print), m_spins[feature] = std::move(*figures));
            return meanStarts(m_spins[feature].sums, features);
        }
        m_job.setSimulating();
        const KnownMeans &known = m_unknown[feature] = means ? KnownMeans{means} : meansByRule(spin, m_byRuleBudget);
        return known.areComplete() ? meanStarts(*known.sums, features) : namedFeatures(spin, features);
    }

    std::optional<SpinFigures> rememberedFigures(const SpinRules &spin, const Fingerprint &print,
                                                 std::optional<SpinSums> &means)
    {
        if (!m_options.memory)
            return exactFigures(spin, means);
        try {
            return *m_options.memory->spins.to(std::to_string(print.unit) + ' ' + print.bytes, [&] {
                std::optional<SpinFigures> found = exactFigures(spin, means);
                return found ? std::make_shared<const SpinFigures>(std::move(*found)) : throw OutOfReach();
            });
        } catch (const OutOfReach &) {
            return std::nullopt;
        }
    }

    /// Tries the sweep, then the walk. Where both are out of reach, `means` may still have been found.
    std::optional<SpinFigures> exactFigures(const SpinRules &spin, std::optional<SpinSums> &means)
    {
        bool outOfMemory = false;
        try {
            const double meansSeconds = std::max(m_options.samplingSeconds / 10, quickSeconds);
            Budget meansBudget(m_job, m_options.exactOnly ? INFINITY : meansSeconds, m_options.memoryBudget);
            const ReelwiseSpin reelwise(spin, meansBudget);
            means = exactMeans(reelwise, meansBudget);
            return SpinFigures{*means, sweepReels(reelwise, m_budget)};
        } catch (const OutOfReach &reason) {
            outOfMemory = reason.forMemory;
        }
        try {
            // What was too much for the sweep is seldom walked in a lifetime, so that is tried only if it is quick.
            Budget brief(m_job, m_options.patienceSeconds, m_options.memoryBudget);
            return walkSpin(spin, *makeJudge(spin, Detail::Itemised, m_job), m_options.threads,
                            outOfMemory && m_options.exactOnly ? brief : m_budget);
        } catch (const OutOfReach &reason) {
            outOfMemory = outOfMemory || reason.forMemory;
        }
        if (!m_options.exactOnly)
            return std::nullopt;
        if (outOfMemory) {
            throw Error(tr("exact analysis needs more than its memory budget of %1 MB; allow more, or let it simulate")
                            .arg(grouped(static_cast<long long>(m_options.memoryBudget >> 20))));
        }
        throw Error(tr("exact analysis of this machine would take more than a year; let it simulate"));
    }

    /// A free spin that nothing starts yet still shows what one play would win, where that is quickly known.
    void addUnreachable()
    {
        for (int feature = 0; feature < std::ssize(m_game.features); ++feature) {
            if (!isFreeSpin(m_game.features[feature]) || m_spins.contains(feature) || m_unknown.contains(feature))
                continue;
            try {
                m_spins[feature] = quickMeans(m_game.spinOf(feature), m_job);
            } catch (const OutOfReach &) {
                continue;
            } catch (const Error &) {
                // A win over the limit, in a spin that is never played.
                continue;
            }
        }
    }

    const Game &m_game;
    const AnalysisOptions &m_options;
    Job &m_job;
    Budget m_budget;
    Budget m_byRuleBudget;
    SpinsByFeature m_spins;
    ExactSpins m_exact;
    std::map<int, KnownMeans> m_unknown;
};

} // namespace

std::optional<Rational> quickRtp(const Game &game)
{
    if (std::ranges::any_of(game.features, [](const FeatureRules &feature) {
            return feature.bonus() && !feature.bonus()->isQuicklyExact();
        }))
        return std::nullopt;
    Job job;
    const std::optional<MeanReturn> found = meanReturn(game, job);
    return found ? std::optional(found->rtp) : std::nullopt;
}

std::optional<MeanReturn> meanReturn(const Game &game, Job &job)
{
    if (!game.mechanics.areWithin(analysedMechanics))
        return stackedReturn(game, job);
    SpinsByFeature spins;
    ExactSpins exact;
    try {
        forEachReachableSpin(game, [&](int feature) {
            const SpinRules &spin = game.spinOf(feature);
            if (std::optional<SpinSums> sums = closedFormMeans(spin)) {
                spins[feature].sums = std::move(*sums);
            } else {
                Fingerprint print = game.features.empty() ? Fingerprint() : fingerprint(spin);
                std::optional<SpinFigures> known = exact.find(print);
                exact.add(std::move(print), spins[feature] = known ? std::move(*known) : quickMeans(spin, job));
            }
            return meanStarts(spins[feature].sums, game.features.size());
        });
    } catch (const OutOfReach &) {
        return std::nullopt;
    }
    // RoundMeans refuses the endless features that are reached.
    if (std::ssize(spins) <= std::ranges::count_if(game.features, isFreeSpin))
        refuse(endlessFeatures(game));
    const RoundMeans means(game, spins, job);
    MeanReturn found{means.rtp};
    for (size_t feature = 0; feature < game.features.size(); ++feature) {
        const BonusRules *bonus = game.features[feature].bonus();
        found.exact = found.exact && !(bonus && means.plays[feature] > 0 && bonus->worth(job).samples > 0);
    }
    return found;
}

Figures analyse(const Game &game, const AnalysisOptions &options, Job &job)
{
    refuseEndless(game, job);
    Figures figures = game.mechanics.areWithin(analysedMechanics) ? Analysis(game, options, job).run()
                                                                  : analyseStacked(game, options, job);
    job.setProgress(1);
    return figures;
}

std::optional<RtpChange> rtpChange(const Game &before, const Game &after, const AnalysisOptions &options, Job &job)
{
    if (!before.mechanics.areWithin(stackedRound) || !after.mechanics.areWithin(stackedRound))
        return std::nullopt;
    refuseEndless(before, job);
    refuseEndless(after, job);
    const SettledPlay first(before, options.samplingSeconds / 4, job), second(after, options.samplingSeconds / 4, job);
    const MeanChange found =
        sampleChange(RoundEngine(before, first.policy, job), RoundEngine(after, second.policy, job), options, job);
    return RtpChange{found.change + second.jackpotShare - first.jackpotShare, found.error};
}

std::optional<KnownSpread> quickSpread(const Game &game, int threads, Job &job)
{
    try {
        return spreadOf(analyse(
            game, {.threads = threads, .patienceSeconds = 0.5, .samplingSeconds = 0.4, .wantedError = 0.005}, job));
    } catch (const Error &) {
        // It may be of a round too rare ever to be played.
        return std::nullopt;
    } catch (const Cancelled &) {
        return std::nullopt;
    }
}

} // namespace rw
