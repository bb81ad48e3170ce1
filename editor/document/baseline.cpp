#include "editor/document/baseline.h"

#include "core/machine/validation.h"
#include "core/review/figure_cache.h"

#include <QLocale>

#include <cmath>

namespace rw {

Baseline::Baseline(const Document &document, const Storage &storage, const Analyst &analyst, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_storage(storage)
    , m_analyst(analyst)
    , m_machine(storage.stored()->package.machine)
{
    m_pool.setMaxThreadCount(1);
    connect(&storage, &Storage::moved, this, &Baseline::restart);
    connect(&analyst, &Analyst::updated, this, &Baseline::follow);
}

Baseline::~Baseline()
{
    m_job->cancel();
    m_pool.waitForDone();
}

const Figures *Baseline::figures() const
{
    const auto known = m_known.find(m_analyst.findings().wager);
    return m_edited && known != m_known.end() && known->second ? &*known->second : nullptr;
}

void Baseline::restart()
{
    std::exchange(m_job, std::make_shared<Job>())->cancel();
    m_machine = m_storage.stored()->package.machine;
    m_known.clear();
    follow();
}

void Baseline::keep(const Wager &wager, Figures figures)
{
    figures.distribution = std::vector<WinChance>();
    m_known[wager] = std::move(figures);
}

void Baseline::follow()
{
    const Findings &findings = m_analyst.findings();
    m_edited = m_document.machine() != m_machine;
    if (findings.figures && !m_edited) {
        keep(findings.wager, *findings.figures);
    } else if (findings.figures && m_known.try_emplace(findings.wager).second) {
        // The first edit came before the figures did, or another button has been chosen since.
        m_pool.start([this, machine = m_machine, wager = findings.wager, job = m_job] {
            try {
                if (hasErrors(validate(machine)))
                    return;
                const Figures found =
                    analyseCached(compileGame(machine, wager), {.threads = 1, .patienceSeconds = 12}, *job);
                const auto publish = [this, wager, job, found] {
                    if (job != m_job)
                        return;
                    keep(wager, found);
                    emit updated();
                };
                QMetaObject::invokeMethod(this, publish, Qt::QueuedConnection);
            } catch (const Cancelled &) {
                return;
            } catch (const std::exception &) {
                // The saved machine has no figures at this wager, so no change is shown.
                return;
            }
        });
    }
    emit updated();
}

QString changeText(double change, int decimals)
{
    if (std::abs(change) < 0.5 * std::pow(10, -decimals))
        return {};
    return (change > 0 ? "+" : "−") + QLocale().toString(std::abs(change), 'f', decimals);
}

} // namespace rw
