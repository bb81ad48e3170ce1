#include "core/analysis/whole/stacked_analysis.h"

#include "core/analysis/sample/round_drawer.h"
#include "core/analysis/tail/shape_odds.h"
#include "core/analysis/whole/settling.h"
#include "core/analysis/whole/whole_round.h"
#include "core/base/text.h"

namespace rw {
namespace {

class StackedAnalysis
{
public:
    StackedAnalysis(const Game &game, const AnalysisOptions &options, Job &job)
        : m_game(game)
        , m_options(options)
        , m_job(job)
        , m_book(game, options)
        , m_budget(job, options.exactOnly ? INFINITY : options.patienceSeconds, options.memoryBudget)
        , m_marks(game, options.thresholds)
    {
        m_budget.setProgressRange(0, 0.5);
    }

    Figures run()
    {
        if (m_game.mechanics.areWithin(stackedRound))
            solve(true, false);
        else if (m_options.exactOnly)
            throw Error(tr("there is no exact analysis of %1; let it simulate")
                            .arg(m_game.mechanics.namesBeyond(stackedRound)));
        if (!isSolved() && m_options.exactOnly) {
            throw Error(
                m_lacksMemory
                    ? tr("exact analysis needs more than its memory budget of %1 MB; allow more, or let it simulate")
                          .arg(grouped(static_cast<long long>(m_options.memoryBudget >> 20)))
                    : tr("this machine has too many outcomes for exact analysis; let it simulate"));
        }
        m_pots = m_model && (!m_game.cap || m_model->shape) ? potsOf(m_game, *m_model)
                                                            : likelyPots(m_game, m_settled.policy, m_job);

        std::optional<RoundSample> sample;
        if (!isSolved()) {
            m_job.setSimulating();
            const SampleWatcher watch = [this](const RoundSample &soFar) {
                m_options.watcher->take(figuresWith(&soFar));
            };
            findKnownParts();
            sample = sampleRounds(m_game, m_settled.policy, m_known, m_marks, m_options, m_job,
                                  m_options.watcher ? watch : SampleWatcher());
        }
        Figures figures = figuresWith(sample ? &*sample : nullptr);
        if (m_options.exactOnly && !figures.exact)
            throw Error(tr("the odds of %1 can only be simulated").arg(inQuotes(m_sampledBonus)));
        if (m_options.wholeRound) {
            if (m_options.watcher)
                m_options.watcher->take(figures);
            const RoundModel *exact = m_model ? &*m_model : m_paidSpin ? &*m_paidSpin : nullptr;
            addWholeRound(figures, m_book,
                          {m_settled.policy, m_marks, exact ? exact->uses : std::map<LawKey, double>(),
                           m_model && m_model->shape ? &*m_model->shape : nullptr, sample ? &*sample : nullptr,
                           m_known.openings.empty()},
                          m_options, m_job);
        }
        return figures;
    }

    Figures exactly(bool wantsSpread, double &nanos)
    {
        const bool meansServe = !wantsSpread && !m_game.cap;
        solve(false, meansServe);
        nanos += spentNanos();
        if (meansServe ? !m_model || !m_model->hasRuns : !isSolved())
            throw OutOfReach();
        m_pots = potsOf(m_game, *m_model);
        return meansServe ? figuresFrom(m_game, m_model->sums, m_pots) : figuresWith(nullptr);
    }

private:
    double spentNanos() const { return m_budget.spent() + (m_rest ? m_rest->spent() : 0); }
    bool isSolved() const { return m_model && m_model->meanSquare && (!m_game.cap || m_capped); }

    /// Goes as far as the budget allows: the choices, the means, the wins, the cap.
    void solve(bool wantsFraction, bool meansServe)
    {
        try {
            m_settled = settle(m_book, m_options.threads, m_budget, m_options.samplingSeconds / 4);
            m_model = roundModel(m_book, {m_settled.policy, LawDetail::Turns, wantsFraction}, m_budget);
            if (meansServe)
                return;
            // Without a cap, the RTP is now known, and a sample soon has the rest.
            m_rest.emplace(m_budget.part(m_budget.nanosLeft() / (m_game.cap ? 1e9 : 2e9)));
            RoundModel whole =
                roundModel(m_book, {m_settled.policy, LawDetail::Wins, false, m_model->uses.size()}, *m_rest);
            whole.meanWin = std::move(m_model->meanWin);
            m_openings = openingsOf(m_book, LawDetail::Wins, *m_rest);
            m_model = std::move(whole);
            if (m_game.cap && m_model->shape)
                m_capped = sumsAtCap(m_game, *m_model->shape, m_options.threads, *m_rest);
        } catch (const OutOfReach &reason) {
            m_lacksMemory = reason.forMemory;
        }
    }

    void findKnownParts()
    {
        m_known = {m_model.has_value(), m_model.has_value()};
        if (!m_game.mechanics.areWithin(stackedRound) || !m_game.bought.empty())
            return;
        Budget budget = m_budget.part(std::min(m_options.patienceSeconds, m_options.samplingSeconds) / 4);
        try {
            RoundModel paid{RoundSums(m_game)};
            for (const LawBranch &branch : m_book.branchesOf(-1, {}, {}, LawDetail::Means, budget))
                paid.addPlays(m_game, branch, branch.share);
            m_paidSpin = std::move(paid);
            m_known.paidWin = true;
            m_openings = openingsOf(m_book, LawDetail::Wins, budget);
        } catch (const OutOfReach &) {
            return;
        }
        for (const auto &[turn, carry] : m_openings)
            m_known.openings.push_back(
                {turn.starts, {m_book.stuckSets().cellsOf(carry.stuck), carry.counter, carry.special}, turn.wins});
    }

    RoundSums sumsWith(const RoundSample *sample) const
    {
        RoundSums sums = m_model ? m_model->sums : sample->census.sums;
        if (m_model && !m_model->hasRuns)
            sums.runs = sample->census.sums.runs;
        if (!m_model && m_paidSpin) {
            sums.plays[0] = 1;
            sums.wins[0] = m_paidSpin->sums.wins[0];
            for (size_t spin = 0; spin < sums.spins.size() && sums.spins[spin].id.feature < 0; ++spin)
                sums.spins[spin] = m_paidSpin->sums.spins[spin];
        }
        if (m_game.cap)
            sums.cut = m_capped ? (m_capped->chance > 0 ? std::max(sums.win() - m_capped->win, 0.0) : 0)
                                : sample->census.sums.cut;
        return sums;
    }

    Figures figuresWith(const RoundSample *sample)
    {
        const RoundSums sums = sumsWith(sample);
        const auto price = double(m_game.price);
        Figures figures = figuresFrom(m_game, sums, m_pots);
        figures.exact = !sample;
        figures.isRtpExact = m_model && (!m_game.cap || m_capped) && m_settled.doubts.empty();
        figures.exactSeconds = spentNanos() / 1e9;
        if (sample) {
            const Census &census = sample->census;
            figures.rtpError = figures.isRtpExact ? 0 : sample->rtpError;
            figures.rtpErrorReliable = figures.isRtpExact || sample->isReliable;
            figures.rounds = census.spins;
            figures.hitFrequency = std::min(census.hits, 1.0);
            figures.stdDev = census.deviation() / price;
            figures.unmeasuredPrizes = sample->unmeasuredPrizes;
            figures.distribution = census.paidWins();
            figures.capChance = census.capChance();
            figures.cutShortChance = census.cutShort;
        } else {
            addOpenings(figures);
            figures.capChance = m_capped ? std::min(m_capped->chance, 1.0) : 0;
        }
        if (m_model && m_model->meanSquare && (!m_game.cap || m_capped)) {
            const double square = m_capped && m_capped->chance > 0 ? m_capped->square : *m_model->meanSquare;
            figures.stdDev = std::sqrt(std::max(square - std::pow(sums.win() - sums.cut, 2), 0.0)) / price;
        }
        figures.maxWin = figures.distribution.back().win;
        for (FeatureFigures &feature : figures.features)
            feature.simulated = !m_model;
        if (m_model)
            addBonuses(figures, sums);
        addOptions(figures);
        if (m_model && m_model->meanWin && !m_game.cap && figures.isRtpExact) {
            Rational rtp = *m_model->meanWin / m_game.price;
            for (const auto &[feature, share] : m_pots)
                rtp += *m_game.features[size_t(feature)].bonus()->potShare();
            figures.rtp = toDouble(rtp);
            figures.rtpFraction = fractionText(rtp);
        }
        return figures;
    }

    void addOpenings(Figures &figures) const
    {
        for (const Opening &opening : m_openings) {
            for (const WinChance &win : opening.turn.wins) {
                figures.hitFrequency += win.win > 0 || !opening.turn.starts.empty() ? win.probability : 0;
                figures.distribution.push_back(win);
            }
        }
        figures.hitFrequency = std::min(figures.hitFrequency, 1.0);
        mergeWins(figures.distribution);
    }

    /// Adds the error of those whose worth was sampled, and without a cap the other ways of playing each.
    void addBonuses(Figures &figures, const RoundSums &sums)
    {
        for (size_t entry = 0; entry < m_game.features.size(); ++entry) {
            const FeatureRules &rules = m_game.features[entry];
            const double plays = sums.plays[entry + 1], perPrice = plays / double(m_game.price);
            if (!rules.bonus() || plays == 0)
                continue;
            const BonusWorth &worth = rules.bonus()->worth(m_job);
            FeatureFigures &feature = figures.features[size_t(rules.origin)];
            if (!m_game.cap)
                addStyles(feature, worth, plays / feature.playsPerRound, perPrice, figures.rtp);
            if (worth.samples > 0) {
                m_sampledBonus = rules.name;
                feature.simulated = true;
                figures.exact = figures.isRtpExact = false;
                figures.rtpError += perPrice * halfInterval(toDouble(worth.variance) / double(worth.samples));
                figures.rtpErrorReliable = figures.rtpErrorReliable && !worth.mayHidePrizes;
                figures.rounds += worth.samples;
            }
        }
    }

    void addOptions(Figures &figures) const
    {
        for (const auto &[index, options] : m_settled.options) {
            FeatureFigures &feature = figures.features[size_t(index)];
            const double weight = feature.playsPerRound / double(m_game.price);
            const double taken = options[size_t(m_settled.policy.at(index))].win;
            for (int option = 0; const auto &[win, rtp] : options) {
                feature.styles.push_back({choiceOf(m_game, index)->describe(option++), win / oneCredit,
                                          rtp.value_or(figures.rtp + weight * (win - taken)), rtp.has_value()});
            }
            if (m_settled.doubts.contains(index)) {
                figures.exact = false;
                figures.rtpError += weight * m_settled.doubts.at(index);
            }
        }
    }

    const Game &m_game;
    const AnalysisOptions &m_options;
    Job &m_job;
    LawBook m_book;
    /// For the means, and for what comes after them.
    Budget m_budget;
    std::optional<Budget> m_rest;
    WinMarks m_marks;
    bool m_lacksMemory = false;
    Settlement m_settled;
    std::optional<RoundModel> m_model;
    /// The means of the paid spin alone.
    std::optional<RoundModel> m_paidSpin;
    std::vector<Opening> m_openings;
    std::optional<MarkSums> m_capped;
    PotShares m_pots;
    KnownParts m_known;
    std::string m_sampledBonus;
};

} // namespace

Figures analyseStacked(const Game &game, const AnalysisOptions &options, Job &job)
{
    return StackedAnalysis(game, options, job).run();
}

Figures solveStacked(const Game &game, bool wantsSpread, const AnalysisOptions &options, Job &job, double &nanos)
{
    return StackedAnalysis(game, options, job).exactly(wantsSpread, nanos);
}

Figures sampleStacked(const Game &game, std::int64_t draws, std::uint64_t seed, Job &job, double &nanos)
{
    const Policy policy = playerChoices(game).empty() ? Policy() : SettledPlay(game, 0.05, job).policy;
    const RoundEngine engine(game, policy, job);
    const KnownParts nothing;
    SampledGame sampled(engine, nothing, job);
    sampled.adopt({.splits = 6, .isAligned = true});
    const WinMarks marks(game, {});
    Census drawn(game, marks), round = drawn;
    RoundDrawer drawer(sampled, drawn, job);
    for (std::int64_t index = 0; index < draws; ++index) {
        job.throwIfCancelled();
        drawer.draw(seed, std::uint64_t(index));
    }
    nanos += drawn.nanos + 2e6;
    round.add(drawn, 1 / double(draws));
    Figures figures = figuresFrom(game, round.sums, likelyPots(game, policy, job));
    figures.exact = figures.isRtpExact = false;
    figures.hitFrequency = round.hits;
    figures.stdDev = round.deviation() / double(game.price);
    return figures;
}

} // namespace rw
