#include "editor/document/analyst.h"

#include "core/machine/validation.h"
#include "core/review/edition_review.h"
#include "core/review/figure_cache.h"
#include "core/review/odds_view.h"
#include "core/review/odds_warnings.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

namespace rw {
namespace {

void renewJob(std::shared_ptr<Job> &job)
{
    std::exchange(job, std::make_shared<Job>())->cancel();
}

/// Why the work failed; empty if it did not, or was cancelled.
QString refusalOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Cancelled &) {
        return {};
    } catch (const Error &error) {
        return qs(error.what());
    } catch (const std::bad_alloc &) {
        return Analyst::tr("There is not enough memory for these figures.");
    }
    return {};
}

/// Fills in the returns that the quick review left out.
void completeButtons(const Machine &machine, Review &review, Job &job, const std::function<void()> &show)
{
    for (std::vector<ButtonReturn> *list : {&review.modes, &review.buttons}) {
        for (ButtonReturn &button : *list) {
            if (button.rtp)
                continue;
            const Figures figures = analyseCached(compileGame(machine, button.wager), editorOptions(), job);
            button = {button.wager, figures.rtp, figures.isRtpExact};
            show();
        }
    }
}

} // namespace

Analyst::Analyst(Document &document)
    : m_document(document)
{
    m_pool.setMaxThreadCount(5);
    // The review waits for the first estimate, but no longer than that should take.
    m_reviewDelay.setSingleShot(true);
    m_reviewDelay.setInterval(200);
    connect(&m_reviewDelay, &QTimer::timeout, this, &Analyst::startReview);
    m_artDelay.setSingleShot(true);
    m_artDelay.setInterval(150);
    connect(&m_artDelay, &QTimer::timeout, this, &Analyst::checkArt);
    connect(&document, &Document::changed, &m_artDelay, qOverload<>(&QTimer::start));
    connect(&document, &Document::mathsChanged, this, &Analyst::followEdit);
}

Analyst::~Analyst()
{
    m_figureJob->cancel();
    m_reviewJob->cancel();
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

void Analyst::setThresholds(std::vector<double> stakes)
{
    const std::vector<double> before = std::exchange(m_thresholds, std::move(stakes));
    const Game *game = m_findings.game.get();
    if (game ? !std::ranges::includes(unusualThresholds(*game, before), unusualThresholds(*game, m_thresholds))
             : m_analysing)
        startFigures();
    advance();
}

void Analyst::cancel()
{
    stopFigures();
    renewJob(m_reviewJob);
    m_reviewDelay.stop();
    m_stage = ReviewStage::Done;
    m_findings.refusal = tr("Cancelled.");
    advance();
}

void Analyst::followEdit()
{
    if (m_findings.figures && m_findings.refusal.isEmpty() && playAlike(m_analysed->machine, m_document.machine())) {
        startReview();
        advance();
    } else {
        restart();
    }
}

void Analyst::restart()
{
    const Machine &machine = m_document.machine();
    const bool stillOffered = m_chosenWager && std::ranges::count(machine.offeredLines(), m_chosenWager->lines) > 0
                              && std::ranges::count(machine.offeredBets(), m_chosenWager->bet) > 0
                              && (m_chosenWager->mode.empty() || machine.findMode(m_chosenWager->mode) >= 0);
    // The faults stay until new ones come, so that their list does not blink.
    m_findings = {.wager = stillOffered ? *m_chosenWager : machine.defaultWager(), .faults = m_findings.faults};
    renewJob(m_reviewJob);
    m_stage = ReviewStage::Waiting;
    m_reviewDelay.start();
    startFigures();
    advance();
}

void Analyst::post(const std::shared_ptr<Job> &job, const std::function<void()> &take)
{
    const auto arrive = [this, job, take] {
        if (job->isCancelled())
            return;
        take();
        advance();
    };
    QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
}

void Analyst::stopFigures()
{
    renewJob(m_figureJob);
    m_analysing = false;
}

void Analyst::startFigures()
{
    stopFigures();
    m_analysing = true;
    m_analysed = m_document.snapshot();
    m_findings.refusal.clear();
    m_pool.start([this, snapshot = m_analysed, wager = m_findings.wager, thresholds = m_thresholds,
                  shown = m_findings.figures, job = m_figureJob] {
        const QString refusal = refusalOf([&] {
            job->throwIfCancelled();
            const Machine &machine = snapshot->machine;
            if (hasErrors(validate(machine)))
                throw Error(tr("Mend the errors to see the figures.").toStdString());
            const auto game = std::make_shared<const Game>(compileGame(machine, wager));
            const auto show = [&](const Figures &figures, bool areFinal = false) {
                post(job, [this, game, figures, areFinal] {
                    m_findings.game = m_findings.game ? m_findings.game : game;
                    takeFigures(figures, areFinal);
                });
            };
            show(m_work.run({machine, *game, unusualThresholds(*game, thresholds), shown, show}, *job), true);
        });
        post(job, [this, refusal] {
            m_analysing = false;
            m_findings.refusal = refusal;
            if (!refusal.isEmpty() && !m_findings.areFiguresFinal) {
                m_findings.figures.reset();
                m_findings.rtp = m_findings.isRtpExact ? m_findings.rtp : std::nullopt;
            }
        });
    });
}

void Analyst::takeFigures(const Figures &figures, bool areFinal)
{
    Findings &now = m_findings;
    if (now.areFiguresFinal && !areFinal)
        return;
    now.figures = figures;
    now.areFiguresFinal = areFinal;
    now.price = now.game->price;
    if (now.isRtpExact && !figures.isRtpExact)
        return;
    // A larger sample with a wider interval has met a prize that the smaller ones missed.
    if (now.rtp && figures.rtpError > now.rtpError)
        now.figures->rtpErrorReliable = false;
    else
        now.rtpError = figures.rtpError;
    now.rtp = figures.rtp;
    now.isRtpExact = figures.isRtpExact;
}

void Analyst::startReview()
{
    renewJob(m_reviewJob);
    m_reviewDelay.stop();
    m_stage = ReviewStage::Quick;
    m_pool.start([this, snapshot = m_document.snapshot(), job = m_reviewJob] {
        Review review;
        const QString refusal = refusalOf([&] {
            job->throwIfCancelled();
            review.faults = validate(snapshot->machine);
            if (!hasErrors(review.faults))
                review = reviewMachine(snapshot->machine, *job);
        });
        post(job, [this, review, refusal] {
            takeReview(review, refusal.isEmpty() ? ReviewStage::QuickDone : ReviewStage::Done);
        });
    });
}

void Analyst::takeReview(const Review &review, ReviewStage reached)
{
    m_stage = reached;
    const bool faultsDiffer = m_findings.faults != review.faults;
    const auto stopsTheFigures = [](const Fault &fault) {
        return fault.severity == Severity::Error && !isWithin(fault.path, "editions");
    };
    if (std::ranges::any_of(review.faults, stopsTheFigures)) {
        stopFigures();
        m_findings = {.wager = m_findings.wager, .refusal = tr("Mend the errors to see the figures.")};
    }
    m_findings.faults = review.faults;
    m_findings.buttons = review.buttons;
    m_findings.modes = review.modes;
    if (faultsDiffer)
        emit faultsUpdated();
}

void Analyst::startButtons()
{
    m_stage = ReviewStage::Buttons;
    Review review{m_findings.faults, m_findings.buttons, m_findings.modes};
    const std::vector<ButtonReturn> quick = review.buttons;
    std::vector<ButtonReturn> &listed = m_findings.wager.mode.empty() ? review.buttons : review.modes;
    if (const auto chosen = std::ranges::find(listed, m_findings.wager, &ButtonReturn::wager); chosen != listed.end())
        *chosen = {m_findings.wager, m_findings.rtp, m_findings.isRtpExact};
    takeReview(review, m_stage);
    m_pool.start([this, snapshot = m_document.snapshot(), begun = review, quick, job = m_reviewJob] {
        Review found = begun;
        const QString refusal = refusalOf([&] {
            completeButtons(snapshot->machine, found, *job,
                            [&] { post(job, [this, found] { takeReview(found, ReviewStage::Buttons); }); });
        });
        for (const auto warningOf : {unevenButtonsWarning, generosityWarning}) {
            if (const std::optional<Fault> warning = warningOf(found.buttons); warning && warning != warningOf(quick)) {
                std::erase(found.faults, warningOf(quick));
                found.faults.push_back(*warning);
            }
        }
        refusalOf([&] { addFaultsOfEditions(*snapshot, found.faults, *job); });
        post(job, [this, found, refusal] {
            takeReview(found, ReviewStage::Done);
            m_findings.refusal = refusal;
        });
    });
}

void Analyst::advance()
{
    Findings &now = m_findings;
    if (m_stage == ReviewStage::Waiting && (now.figures || !m_analysing))
        startReview();
    const std::vector<ButtonReturn> &listed = now.wager.mode.empty() ? now.buttons : now.modes;
    if (const auto chosen = std::ranges::find(listed, now.wager, &ButtonReturn::wager);
        !now.isRtpExact && chosen != listed.end() && chosen->rtp && chosen->exact) {
        now.rtp = chosen->rtp;
        now.rtpError = 0;
        now.isRtpExact = true;
    }
    if (m_stage == ReviewStage::QuickDone && !m_analysing) {
        if (now.areFiguresFinal)
            startButtons();
        else
            m_stage = ReviewStage::Done;
    }
    now.working = m_analysing || m_stage != ReviewStage::Done;
    emit updated();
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
