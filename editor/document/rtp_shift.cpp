#include "editor/document/rtp_shift.h"

#include "core/features/fingerprint.h"
#include "core/machine/validation.h"
#include "core/review/figure_cache.h"

namespace rw {
namespace {

std::optional<double> quicklyExactReturn(const Game &game, Job &job)
{
    if (const std::optional<Figures> known = cachedFigures(game))
        return known->isRtpExact ? std::optional(known->rtp) : std::nullopt;
    const std::optional<MeanReturn> mean = meanReturn(game, job);
    return mean && mean->exact ? std::optional(mean->rtp.get_d()) : std::nullopt;
}

} // namespace

RtpShift::RtpShift(const Analyst &analyst)
    : m_analyst(analyst)
{
    m_pool.setMaxThreadCount(1);
}

RtpShift::~RtpShift()
{
    m_job->cancel();
    m_pool.waitForDone();
}

void RtpShift::follow(const std::shared_ptr<EarlierMachine> &before)
{
    const Findings &findings = m_analyst.findings();
    const bool isNew = before != m_before || findings.game != m_after;
    if (isNew) {
        std::exchange(m_job, std::make_shared<Job>())->cancel();
        m_before = before;
        m_after = findings.game;
        m_change.reset();
    }
    if (!before || !m_after) {
        m_awaited = before && findings.awaitsFigures();
    } else if (findings.isRtpExact && before->returns.contains(findings.wager)) {
        m_job->cancel();
        m_change = RtpChange{*findings.rtp - before->returns.at(findings.wager)};
    } else if (!findings.refusal.isEmpty() && !findings.areFiguresFinal) {
        m_job->cancel();
        m_awaited = false;
    } else if (isNew) {
        m_awaited = true;
        m_pool.start([this, machine = before->machine, after = m_after, job = m_job] {
            try {
                measure(machine, *after, job);
            } catch (const Cancelled &) {
                return;
            } catch (const std::exception &) {
                // The earlier machine has no RTP at this wager, so no change is shown.
                post(job, [this] { m_change.reset(); });
            }
            post(job, [this] { m_awaited = false; });
        });
    }
}

void RtpShift::measure(const Machine &machine, const Game &after, const std::shared_ptr<Job> &job)
{
    constexpr double wantedError = 0.00005;
    job->throwIfCancelled();
    if (hasErrors(validate(machine)))
        return;
    const Game before = compileGame(machine, after.wager);
    if (const std::optional<Fingerprint> one = fingerprint(before), other = fingerprint(after);
        one && other && one->bytes == other->bytes)
        return;
    if (const std::optional<double> rtp = quicklyExactReturn(before, *job)) {
        post(job, [this, rtp] {
            m_before->returns[m_after->wager] = *rtp;
            follow(m_before);
        });
    }
    double narrowest = INFINITY;
    for (const double seconds : {0.1, 0.8, 5.0}) {
        const std::optional<RtpChange> change =
            rtpChange(before, after, {.threads = 1, .samplingSeconds = seconds, .wantedError = wantedError}, *job);
        if (change && change->error <= narrowest) {
            narrowest = change->error;
            post(job, [this, change] { m_change = change; });
        }
        if (!change || narrowest <= wantedError)
            return;
    }
}

void RtpShift::post(const std::shared_ptr<Job> &job, const std::function<void()> &take)
{
    const auto arrive = [this, job, take] {
        if (job->isCancelled())
            return;
        take();
        emit updated();
    };
    QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
}

} // namespace rw
