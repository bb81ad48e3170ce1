#include "editor/document/analyst.h"

#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "core/review/odds_warnings.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

#include <QThread>

namespace rw {
namespace {

AnalysisOptions editorOptions()
{
    // One core stays with the user, who would rather see a simulated figure soon than an exact one much later.
    return {.threads = std::max(1, QThread::idealThreadCount() - 1), .patienceSeconds = 12};
}

} // namespace

Analyst::Analyst(Document &document)
    : m_document(document)
{
    m_pool.setMaxThreadCount(3);
    m_artDelay.setSingleShot(true);
    m_artDelay.setInterval(150);
    connect(&m_artDelay, &QTimer::timeout, this, &Analyst::checkArt);
    connect(&document, &Document::changed, &m_artDelay, qOverload<>(&QTimer::start));
    connect(&document, &Document::mathsChanged, this, &Analyst::restart);
}

Analyst::~Analyst()
{
    m_job->cancel();
    m_pool.waitForDone();
}

Faults Analyst::faults() const
{
    Faults all = m_findings.faults;
    all.insert(all.end(), m_artFaults.begin(), m_artFaults.end());
    std::ranges::stable_sort(all, {}, &Fault::severity);
    return all;
}

void Analyst::setWager(const Wager &wager)
{
    m_chosenWager = wager;
    if (wager != m_findings.wager)
        restart();
}

void Analyst::setMode(const std::string &id)
{
    setWager({m_findings.wager.lines, m_findings.wager.bet, id});
}

void Analyst::cancel()
{
    std::exchange(m_job, std::make_shared<Job>())->cancel();
    m_findings.working = false;
    m_findings.refusal = tr("Cancelled.");
    emit updated();
}

void Analyst::restart()
{
    std::exchange(m_job, std::make_shared<Job>())->cancel();
    const Machine &machine = m_document.machine();
    const bool stillOffered = m_chosenWager && std::ranges::count(machine.offeredLines(), m_chosenWager->lines) > 0
                              && std::ranges::count(machine.offeredBets(), m_chosenWager->bet) > 0
                              && (m_chosenWager->mode.empty() || machine.findMode(m_chosenWager->mode) >= 0);
    // The faults stay until new ones come, so that their list does not blink.
    m_findings = {
        .wager = stillOffered ? *m_chosenWager : machine.defaultWager(), .faults = m_findings.faults, .working = true};
    emit updated();
    m_pool.start([this, snapshot = m_document.snapshot(), findings = m_findings, job = m_job] {
        work(snapshot->machine, findings, job);
    });
}

void Analyst::publish(const Findings &findings, const std::shared_ptr<Job> &job)
{
    QMetaObject::invokeMethod(
        this,
        [this, findings, job] {
            if (job != m_job)
                return;
            if (std::exchange(m_findings, findings).faults != findings.faults)
                emit faultsUpdated();
            emit updated();
        },
        Qt::QueuedConnection);
}

void Analyst::work(const Machine &machine, Findings findings, const std::shared_ptr<Job> &job)
{
    try {
        job->throwIfCancelled();
        findings.faults = validate(machine);
        if (!hasErrors(findings.faults)) {
            Review review = reviewMachine(machine, *job);
            findings.faults = std::move(review.faults);
            findings.buttons = std::move(review.buttons);
            findings.modes = std::move(review.modes);
        }
        if (hasErrors(findings.faults))
            throw Error(tr("Mend the errors to see the figures.").toStdString());

        findings.price = machine.price(findings.wager);
        std::vector<ButtonReturn> &listed = findings.wager.mode.empty() ? findings.buttons : findings.modes;
        const auto chosen = std::ranges::find(listed, findings.wager, &ButtonReturn::wager);
        if (chosen != listed.end() && chosen->exact)
            findings.rtp = chosen->rtp;
        publish(findings, job);

        const std::vector<ButtonReturn> quickButtons = findings.buttons;
        findings.figures = analyseCached(compileGame(machine, findings.wager), editorOptions(), *job);
        findings.rtp = findings.figures->rtp;
        if (chosen != listed.end())
            *chosen = {findings.wager, findings.rtp, !findings.figures->rtpFraction.empty()};
        for (std::vector<ButtonReturn> *list : {&findings.modes, &findings.buttons}) {
            for (ButtonReturn &button : *list) {
                if (button.rtp)
                    continue;
                publish(findings, job);
                const Figures figures = analyseCached(compileGame(machine, button.wager), editorOptions(), *job);
                button = {button.wager, figures.rtp, !figures.rtpFraction.empty()};
            }
        }
        for (const auto warningOf : {unevenButtonsWarning, generosityWarning}) {
            if (const std::optional<Fault> warning = warningOf(findings.buttons);
                warning && warning != warningOf(quickButtons)) {
                std::erase(findings.faults, warningOf(quickButtons));
                findings.faults.push_back(*warning);
            }
        }
    } catch (const Cancelled &) {
        return;
    } catch (const Error &error) {
        findings.refusal = qs(error.what());
    } catch (const std::bad_alloc &) {
        findings.refusal = tr("There is not enough memory for these figures.");
    }
    findings.working = false;
    publish(findings, job);
}

void Analyst::checkArt()
{
    m_pool.start([this, snapshot = m_document.snapshot()] {
        QMetaObject::invokeMethod(
            this,
            [this, snapshot, faults = checkThemes(*snapshot)] {
                if (snapshot == m_document.snapshot() && std::exchange(m_artFaults, faults) != faults)
                    emit faultsUpdated();
            },
            Qt::QueuedConnection);
    });
}

} // namespace rw
