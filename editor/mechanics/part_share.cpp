#include "editor/mechanics/part_share.h"

#include "core/machine/validation.h"
#include "core/review/figure_cache.h"
#include "editor/widgets/number_text.h"

namespace rw {
namespace {

/// Nothing if it cannot be played or worked out, or the job is cancelled.
std::optional<Figures> figuresIfPlayable(const Machine &machine, const Wager &wager, Job &job)
{
    try {
        if (hasErrors(validate(machine)))
            return std::nullopt;
        return analyseCached(compileGame(machine, wager), {.threads = 1, .patienceSeconds = 6, .samplingSeconds = 6},
                             job);
    } catch (const Cancelled &) {
        return std::nullopt;
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

} // namespace

PartShare::PartShare(const Document &document, const Analyst &analyst)
    : m_document(document)
    , m_analyst(analyst)
{
    setObjectName("partShare");
    setWordWrap(true);
    setTextFormat(Qt::PlainText);
    setContentsMargins(10, 4, 10, 0);
    m_pool.setMaxThreadCount(1);
}

PartShare::~PartShare()
{
    if (m_job)
        m_job->cancel();
    m_pool.waitForDone();
}

void PartShare::showPart(const std::optional<MechanicPart> &part)
{
    const Findings &findings = m_analyst.findings();
    const SpinId &scope = m_document.scope();
    const int mode = m_document.machine().findMode(findings.wager.mode);
    std::optional<std::pair<Machine, Wager>> question;
    if (part && part->key() && part->kind != MechanicPart::Variant && (findings.areFiguresFinal || findings.working)
        && (scope.mode < 0 || scope.mode == mode)) {
        question.emplace(m_document.machine(), findings.wager);
        removePart(question->first, scope, *part);
    }
    if (question != m_question || !findings.areFiguresFinal) {
        m_question = std::move(question);
        m_answered = false;
        if (const std::shared_ptr<Job> old = std::exchange(m_job, nullptr))
            old->cancel();
    }
    setVisible(m_question.has_value());
    showAnswer();
    update();
}

void PartShare::paintEvent(QPaintEvent *event)
{
    QLabel::paintEvent(event);
    if (m_job || !m_question || !m_analyst.findings().areFiguresFinal)
        return;
    m_job = std::make_shared<Job>();
    m_pool.start([this, question = *m_question, job = m_job] {
        QMetaObject::invokeMethod(
            this,
            [this, job, without = figuresIfPlayable(question.first, question.second, *job)] {
                if (job != m_job)
                    return;
                m_answered = true;
                m_without = without;
                showAnswer();
            },
            Qt::QueuedConnection);
    });
}

void PartShare::showAnswer()
{
    const std::optional<Figures> &with = m_analyst.findings().figures;
    if (!m_answered || !with) {
        setText(tr("Working out its share of the RTP…"));
        return;
    }
    if (!m_without) {
        setText(tr("Its share of the RTP is not known: the machine has no figures without it."));
        return;
    }
    const double error = std::hypot(with->rtpError, m_without->rtpError);
    const QString share = percentText(with->rtp - m_without->rtp), rest = percentText(m_without->rtp);
    setText(error > 0 ? tr("It adds about %1 (± %2) to the RTP, which would be about %3 without it.")
                            .arg(share, percentText(error), rest)
                      : tr("It adds %1 to the RTP, which would be %2 without it.").arg(share, rest));
}

} // namespace rw
