#include "qml/cabinet/odds_finder.h"

#include "core/base/text.h"
#include "core/review/figure_cache.h"

#include <QCoreApplication>

namespace rw {
namespace {

Figures playersFigures(const Game &game, OddsFinder::Effort effort, Job &job)
{
    AnalysisOptions options{.threads = 1, .patienceSeconds = 3, .wantedError = 0.005};
    if (effort == OddsFinder::Effort::Thorough)
        return analyseCached(game, options, job);
    if (std::optional<Figures> known = cachedFigures(game, options))
        return std::move(*known);
    options.patienceSeconds = 0.4;
    options.samplingSeconds = 0.2;
    return analyse(game, options, job);
}

} // namespace

OddsFinder::~OddsFinder()
{
    cancel();
    m_pool.waitForDone();
}

void OddsFinder::find(const Machine &machine, const Game &game, Effort effort)
{
    if (m_asked == std::tuple(machine, game.wager, effort))
        return;
    cancel();
    m_asked.emplace(machine, game.wager, effort);
    m_figures.reset();
    m_refusal.clear();
    m_pool.start([this, game, effort, job = m_job] {
        std::optional<Figures> figures;
        QString refusal;
        try {
            figures = playersFigures(game, effort, *job);
        } catch (const Error &error) {
            refusal = error.what();
        } catch (const Cancelled &) {
            return;
        }
        QMetaObject::invokeMethod(this, [this, job, figures, refusal] {
            if (job->isCancelled())
                return;
            m_figures = figures;
            m_refusal = refusal;
            emit found();
        });
    });
}

void OddsFinder::cancel()
{
    std::exchange(m_job, std::make_shared<Job>())->cancel();
    if (!m_figures)
        m_asked.reset();
}

void OddsFinder::wait()
{
    m_pool.waitForDone();
    QCoreApplication::sendPostedEvents(this);
}

} // namespace rw
