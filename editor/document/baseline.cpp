#include "editor/document/baseline.h"

#include "core/formats/editions.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"

#include <QLocale>

#include <cmath>

namespace rw {

Baseline::Baseline(Document &document, const Storage &storage, const Analyst &analyst, QObject *parent)
    : QObject(parent)
    , m_document(document)
    , m_storage(storage)
    , m_analyst(analyst)
    , m_saved(std::make_shared<EarlierMachine>(EarlierMachine{storage.stored()->package.machine}))
    , m_sinceSave(analyst)
    , m_sinceEdit(analyst)
{
    m_pool.setMaxThreadCount(1);
    connect(&storage, &Storage::moved, this, &Baseline::restart);
    connect(&analyst, &Analyst::updated, this, &Baseline::follow);
    connect(&document, &Document::replaced, this, [this] { m_latest = m_previous = nullptr; });
    for (const RtpShift *shift : {&m_sinceSave, &m_sinceEdit})
        connect(shift, &RtpShift::updated, this, &Baseline::updated);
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
    Package saved = m_storage.stored()->package;
    m_edition = m_document.package().edition();
    useEdition(saved, std::ranges::count(editionIds(saved), m_edition) > 0 ? m_edition : std::string());
    m_saved = std::make_shared<EarlierMachine>(EarlierMachine{saved.machine});
    m_previous = nullptr;
    m_known.clear();
    follow();
}

void Baseline::keep(const Wager &wager, Figures figures)
{
    figures.distribution = std::vector<WinChance>();
    if (figures.isRtpExact)
        m_saved->returns[wager] = figures.rtp;
    m_known[wager] = std::move(figures);
}

void Baseline::noteEdit()
{
    const Findings &findings = m_analyst.findings();
    if (!m_latest || !playAlike(m_latest->machine, m_document.machine())) {
        // What is typed into one field is one step, and is set against what the field held before.
        const int step = m_document.history().index();
        if (std::exchange(m_latestStep, step) != step)
            m_previous = m_latest;
        m_latest = std::make_shared<EarlierMachine>(EarlierMachine{m_document.machine()});
    }
    if (findings.isRtpExact)
        m_latest->returns[findings.wager] = *findings.rtp;
}

void Baseline::follow()
{
    if (m_edition != m_document.package().edition()) {
        m_latest = nullptr;
        restart();
        return;
    }
    const Findings &findings = m_analyst.findings();
    m_edited = !playAlike(machine(), m_document.machine());
    if (findings.figures)
        noteEdit();
    if (findings.areFiguresFinal && !m_edited)
        keep(findings.wager, *findings.figures);
    else if (findings.areFiguresFinal && m_known.try_emplace(findings.wager).second)
        analyseSaved(findings.wager);
    m_sinceSave.follow(m_edited ? m_saved : nullptr);
    m_sinceEdit.follow(m_previous && !playAlike(machine(), m_previous->machine) ? m_previous : nullptr);
    emit updated();
}

/// For when the first edit came before the figures did, or another button has been chosen since.
void Baseline::analyseSaved(const Wager &wager)
{
    m_pool.start([this, saved = machine(), wager, job = m_job] {
        try {
            if (hasErrors(validate(saved)))
                return;
            const Figures found = analyseCached(compileGame(saved, wager),
                                                {.threads = 1, .patienceSeconds = 12, .wholeRound = true}, *job);
            const auto publish = [this, wager, job, found] {
                if (job != m_job)
                    return;
                keep(wager, found);
                follow();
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

QString changeText(double change, int decimals)
{
    if (std::abs(change) < 0.5 * std::pow(10, -decimals))
        return {};
    return (change > 0 ? "+" : "−") + QLocale().toString(std::abs(change), 'f', decimals);
}

} // namespace rw
