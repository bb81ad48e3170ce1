#include "editor/document/figure_work.h"

#include "core/analysis/law/law_book.h"
#include "core/features/buttons.h"
#include "core/features/fingerprint.h"
#include "core/review/figure_cache.h"

#include <QThread>

namespace rw {
namespace {

/// In modelled time: the short analyses that come before the full one, which may be long in saying anything.
constexpr std::array glanceSeconds{0.02, 0.5};

bool isWhollyExact(const Figures &figures)
{
    return figures.exact && figures.round->exact && figures.round->areChancesExact;
}

/// Passes on those estimates that are no wider than the last.
class Narrowing : public EstimateWatcher
{
public:
    Narrowing(const FigureWork::Request &request, const Job &job)
        : m_show(request.show)
        , m_job(job)
        , m_best(request.shown)
    {
    }

    void take(const Figures &figures) override
    {
        // A late estimate may by chance be narrower than the finished figures, whose interval would then be seen to
        // grow.
        if (!m_best || figures.isRtpExact || m_job.progress() < 0.6)
            offer(figures);
    }

    void offer(Figures figures)
    {
        figures.rtpError = shownError(figures);
        const auto roughness = [](const Figures &each) { return std::tuple(each.rtpError, !each.exact, -each.rounds); };
        if (!m_best || roughness(figures) <= roughness(*m_best)) {
            if (m_best && !figures.round)
                takeRound(figures, *m_best);
            m_best = std::move(figures);
        } else if (figures.round) {
            takeRound(*m_best, figures);
        } else {
            return;
        }
        m_show(*m_best);
    }

private:
    /// The full analysis may stop at the error that it wants, so no estimate claims less.
    static double shownError(const Figures &figures)
    {
        const double wanted = editorOptions().wantedError * std::max(figures.rtp, 1.0);
        return figures.isRtpExact ? 0 : std::max(figures.rtpError, wanted);
    }

    /// The odds of the round come only at the end of an analysis, so those of the one before stand in for them.
    static void takeRound(Figures &figures, const Figures &from)
    {
        const auto nameOf = [](const CombinationFigures &row) {
            return std::tuple(row.feature, row.variant, row.rule, row.count);
        };
        figures.round = from.round;
        for (CombinationFigures &row : figures.combinations) {
            const auto same = std::ranges::find(from.combinations, nameOf(row), nameOf);
            // Scaled to these hits, or a spin with a win might seem more common than the win.
            if (same != from.combinations.end() && same->chance && same->hitsPerSpin > 0)
                row.chance = std::min(*same->chance * row.hitsPerSpin / same->hitsPerSpin, 1.0);
        }
    }

    const std::function<void(const Figures &)> &m_show;
    const Job &m_job;
    std::optional<Figures> m_best;
};

} // namespace

AnalysisOptions editorOptions()
{
    // One core stays with the user, who would rather see a simulated figure soon than an exact one much later.
    return {.threads = std::max(1, QThread::idealThreadCount() - 1), .patienceSeconds = 12};
}

bool playAlike(const Machine &one, Machine other)
{
    other.name = one.name;
    other.cabinet = one.cabinet;
    return one == other;
}

FigureWork::FigureWork()
    : m_memory(std::make_unique<AnalysisMemory>())
{
}

FigureWork::~FigureWork() = default;

Figures FigureWork::run(const Request &request, Job &job)
{
    std::optional<Fingerprint> print = fingerprint(request.game);
    if (!print)
        return workOut(request, job);
    print->bytes += '\n' + std::to_string(print->unit);
    for (const double stakes : request.thresholds)
        print->bytes += ' ' + QByteArray::number(stakes, 'g', 17).toStdString();
    // The options of a choice are described by these.
    for (const FeatureRules &feature : request.game.features)
        print->bytes += '\n' + feature.name;
    return *m_finished.to(print->bytes, [&] { return std::make_shared<const Figures>(workOut(request, job)); });
}

Figures FigureWork::workOut(const Request &request, Job &job)
{
    Narrowing narrowing(request, job);
    AnalysisOptions options = editorOptions();
    options.wholeRound = true;
    options.thresholds = request.thresholds;
    options.memory = m_memory.get();
    options.watcher = &narrowing;
    if (std::optional<Figures> known = cachedFigures(request.game, options)) {
        narrowing.offer(std::move(*known));
    } else if (!request.shown) {
        const Game hurried = compileHurriedGame(request.machine, request.game.wager);
        for (const double seconds : glanceSeconds) {
            AnalysisOptions brief = options;
            brief.patienceSeconds = brief.samplingSeconds = seconds;
            Figures figures = analyse(hurried, brief, job);
            if (isWhollyExact(figures))
                return figures;
            narrowing.offer(std::move(figures));
        }
        job.setProgress(0);
    }
    return analyseCached(request.game, options, job);
}

} // namespace rw
