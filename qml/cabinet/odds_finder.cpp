#include "qml/cabinet/odds_finder.h"

#include "core/base/text.h"
#include "core/review/figure_cache.h"

#include <QCoreApplication>

namespace rw {

OddsFinder::~OddsFinder()
{
    cancel();
    m_pool.waitForDone();
}

void OddsFinder::find(const Machine &machine, const Game &game)
{
    if (m_asked == std::pair(machine, game.wager))
        return;
    cancel();
    m_asked.emplace(machine, game.wager);
    m_figures.reset();
    m_refusal.clear();
    m_pool.start([this, game, job = m_job] {
        std::optional<Figures> figures;
        QString refusal;
        try {
            figures = analyseCached(game, {.threads = 1, .patienceSeconds = 3, .wantedError = 0.005}, *job);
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
