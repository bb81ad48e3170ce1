#include "core/analysis/whole/whole_round.h"

#include "core/analysis/tail/branching_shape.h"
#include "core/analysis/tail/shape_odds.h"
#include "core/base/text.h"

namespace rw {
namespace {

class WholeRound
{
public:
    WholeRound(Figures &figures, LawBook &book, const RoundFindings &findings, const AnalysisOptions &options, Job &job)
        : m_figures(figures)
        , m_book(book)
        , m_game(book.game())
        , m_findings(findings)
        , m_options(options)
        , m_job(job)
    {
    }

    void run()
    {
        m_figures.round = fromShape();
        if (!m_figures.round)
            m_figures.round = sampledOdds();
        if (m_options.exactOnly && !m_figures.round->exact)
            throw Error(tr("the odds of the whole round can only be simulated"));
        addChances();
    }

private:
    std::optional<RoundOdds> fromShape()
    {
        if (!m_findings.shape)
            return std::nullopt;
        std::vector<double> means{(m_figures.rtp - m_figures.jackpotShare) * double(m_game.price)};
        for (const int feature : m_findings.shape->features)
            means.push_back(m_figures.features[size_t(feature)].meanWin * oneCredit);
        Budget budget(m_job, m_options.exactOnly ? INFINITY : m_options.patienceSeconds, m_options.memoryBudget);
        m_job.setProgress(0);
        try {
            return shapeOdds(m_game, *m_findings.shape, m_figures.exact ? means : std::vector<double>(),
                             m_findings.marks, m_options.threads, budget);
        } catch (const OutOfReach &) {
            return std::nullopt;
        }
    }

    RoundOdds sampledOdds()
    {
        RoundOdds round = (m_findings.sample ? *m_findings.sample : ownSample()).census.odds();
        // A top win may be known although the odds below it are not.
        const auto takeTop = [&](WinOdds &odds, const TopWin &top) {
            if (odds.atLeast.size() == m_findings.marks.wins.size() && odds.top.kind == TopWin::AtLeast
                && (m_figures.exact || top.kind == TopWin::Unbounded)) {
                odds.top = top.kind == TopWin::AtLeast && top.win < odds.top.win ? odds.top : top;
                finishOdds(odds, m_game, m_findings.marks);
            }
        };
        const std::vector<bool> goesOn = goingOnForEver();
        for (size_t feature = 0; feature < goesOn.size() && !m_findings.shape; ++feature) {
            if (goesOn[feature]) {
                takeTop(round.whole, {TopWin::Unbounded});
                takeTop(round.features[feature], {TopWin::Unbounded});
            }
        }
        for (size_t view = 0; m_findings.shape && view < m_findings.shape->tops.size(); ++view)
            takeTop(view == 0 ? round.whole : round.features[size_t(m_findings.shape->features[view - 1])],
                    m_findings.shape->tops[view]);
        return round;
    }

    /// By the machine's feature: it leads to some that pay, and that were seen to start one another with nothing to
    /// stop them. A meter's levels, a limit on plays and a count of new cells all run out.
    std::vector<bool> goingOnForEver() const
    {
        const size_t count = m_figures.features.size();
        Matrix starts(count, std::vector<Rational>(count));
        const auto link = [&](int from, int to) {
            starts[size_t(from)][size_t(to)] = m_game.features[size_t(to)].mostPlays ? 0 : 1;
        };
        for (const FlowFigures &flow : m_figures.flows) {
            if (flow.from >= 0 && flow.playsPerRound > 0 && m_game.features[size_t(flow.from)].bonus())
                link(flow.from, flow.to);
        }
        for (const CombinationFigures &row : m_figures.combinations) {
            if (row.feature < 0 || row.hitsPerSpin == 0 || m_figures.features[size_t(row.feature)].playsPerRound == 0)
                continue;
            const PayRule &rule =
                *std::ranges::find(m_game.spinOf(row.feature).variant(row.variant).rules, row.rule, &PayRule::index);
            if (const Tier<std::int64_t> *times = tierFor(rule.times, row.count);
                times && times->value > 0 && !rule.counted.onlyNew)
                link(row.feature, rule.feature);
        }
        const std::vector<std::vector<bool>> leads = leadsTo(starts);
        std::vector<bool> goesOn(count);
        for (size_t from = 0; from < count; ++from) {
            for (size_t to = 0; to < count; ++to)
                goesOn[from] =
                    goesOn[from] || (leads[from][to] && leads[to][to] && m_figures.features[to].meanWinPerPlay > 0);
        }
        return goesOn;
    }

    const RoundSample &ownSample()
    {
        if (!m_sample) {
            AnalysisOptions brief = m_options;
            brief.samplingSeconds /= 8;
            m_job.setSimulating();
            m_sample = sampleRounds(m_game, m_findings.policy, {}, m_findings.marks, brief, m_job);
        }
        return *m_sample;
    }

    /// The spins for which they cannot be had are left without plays.
    RoundSums exactChances()
    {
        constexpr size_t mostLaws = 256;
        Budget budget(m_job, m_options.patienceSeconds / 6, m_options.memoryBudget);
        budget.setProgressRange(0, 0);
        std::map<int, std::vector<std::pair<LawKey, double>>> byFeature;
        for (const auto &use : m_findings.uses)
            byFeature[use.first.spin.feature].emplace_back(use);
        RoundSums sums(m_game);
        for (const auto &[feature, uses] : byFeature) {
            try {
                RoundSums own(m_game);
                for (const auto &[key, plays] : uses.size() <= mostLaws ? std::span(uses) : std::span(uses).first(0)) {
                    for (size_t row = 0; const double chance : m_book.chancesOf(key, budget))
                        own.spins[own.indexOf(key.spin)].rows[row++].spins += plays * chance;
                    own.plays[size_t(feature + 1)] += plays;
                }
                sums.add(own, 1);
            } catch (const OutOfReach &) {
                continue;
            }
        }
        return sums;
    }

    void addChances()
    {
        constexpr std::int64_t fewestSeen = 20;
        const RoundSums exact = exactChances();
        const std::map<RowName, RoundSums::Row> known = namedRows(m_game, exact);
        std::optional<std::map<RowName, RoundSums::Row>> sampled;
        m_figures.round->areChancesExact = true;
        for (CombinationFigures &row : m_figures.combinations) {
            const RowName name(row.feature, row.variant, row.rule, row.count);
            const double plays = exact.plays[size_t(row.feature + 1)];
            const bool isPlayed = row.feature < 0 || m_figures.features[size_t(row.feature)].playsPerRound > 0;
            if (plays > 0 || row.hitsPerSpin == 0) {
                row.chance = plays > 0 ? std::min(known.at(name).spins / plays, row.hitsPerSpin) : 0;
            } else if (isPlayed && !m_options.exactOnly) {
                if (!sampled)
                    sampled = namedRows(m_game, (m_findings.sample && (m_findings.hasPaidSpins || exact.plays[0] > 0)
                                                     ? *m_findings.sample
                                                     : ownSample())
                                                    .census.sums);
                m_figures.round->areChancesExact = false;
                if (const RoundSums::Row &seen = sampled->at(name); seen.seen >= fewestSeen)
                    row.chance = std::min(row.hitsPerSpin * seen.spins / seen.hits, 1.0);
            }
        }
    }

    Figures &m_figures;
    LawBook &m_book;
    const Game &m_game;
    const RoundFindings &m_findings;
    const AnalysisOptions &m_options;
    Job &m_job;
    std::optional<RoundSample> m_sample;
};

/// Nothing if a feature that can be started does not give its odds.
std::optional<RoundShape> shapeOfSpins(LawBook &book, const SpinsByFeature &spins, const Job &job)
{
    BranchingRound round{spins.at(-1).outcomes};
    std::vector<const Outcomes *> waiting{&round.opening};
    for (size_t next = 0; next < waiting.size(); ++next) {
        for (const auto &[starts, wins] : *waiting[next]) {
            for (const Start &start : starts) {
                if (round.plays.contains(start.feature))
                    continue;
                Outcomes &own = round.plays[start.feature];
                if (const auto spin = spins.find(start.feature); spin != spins.end()) {
                    own = spin->second.outcomes;
                } else if (const BonusOdds *odds = book.game().features[size_t(start.feature)].bonus()
                                                       ? book.oddsOf(start.feature, job)
                                                       : nullptr) {
                    own[{}] = odds->wins;
                    round.goingOn.insert(round.goingOn.end(), odds->goesOn ? 1 : 0, start.feature);
                }
                if (own.empty())
                    return std::nullopt;
                waiting.push_back(&own);
            }
        }
    }
    return branchingShape(book.game(), round);
}

} // namespace

void addWholeRound(Figures &figures, LawBook &book, const RoundFindings &findings, const AnalysisOptions &options,
                   Job &job)
{
    WholeRound(figures, book, findings, options, job).run();
}

void addWholeRound(Figures &figures, const Game &game, const SpinsByFeature &spins, const AnalysisOptions &options,
                   Job &job)
{
    LawBook book(game, options);
    const std::optional<RoundShape> shape = shapeOfSpins(book, spins, job);
    const Policy none;
    const WinMarks marks(game, options.thresholds);
    RoundFindings findings{none, marks, {}, shape ? &*shape : nullptr};
    for (const auto &[feature, spin] : spins)
        findings.uses[{{feature}}] = 1;
    addWholeRound(figures, book, findings, options, job);
}

} // namespace rw
