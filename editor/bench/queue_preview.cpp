#include "editor/bench/queue_preview.h"

#include "core/base/text.h"
#include "qml/art/words.h"
#include "qml/play/session.h"

namespace rw {
namespace {

/// A round that waits for a choice may have free spins still to come, and those take queued stops first.
RoundState undecidedPart(const Session &session)
{
    const bool goesOn = session.inRound() && !session.isReplaying() && !session.round().progress().finished;
    return goesOn ? session.round().state() : RoundState();
}

} // namespace

QueuePreview::QueuePreview(const Session &session)
    : m_game(*session.game())
    , m_order(m_game, undecidedPart(session))
{
    for (auto stops = session.queuedStops().begin(); stops != session.queuedStops().end() && m_playable; ++stops) {
        QString verdict;
        try {
            verdict = take(m_order, *stops);
        } catch (const Error &error) {
            verdict = qs(error.what());
            m_playable = false;
        }
        m_lines << tr("%1 – %2").arg(qs(stopsText(*stops)), verdict);
    }
}

QString QueuePreview::verdictOn(const Stops &stops) const
{
    SpinOrder order = m_order;
    return take(order, stops);
}

QString QueuePreview::take(SpinOrder &order, const Stops &stops) const
{
    const auto nameOf = [this](int feature) { return qs(m_game.features[size_t(feature)].name); };
    const int feature = order.next();
    try {
        checkStops(m_game.spinOf(feature), stops, 1);
    } catch (const Error &error) {
        throw Error((feature < 0 ? tr("In a paid spin, %1.").arg(qs(error.what()))
                                 : tr("In a spin of %1, %2.").arg(nameOf(feature), qs(error.what())))
                        .toStdString());
    }
    const ReelsSpun spun = order.take(stops);
    const QString spin = feature < 0 ? tr("A paid spin")
                                     : tr("Spin %1 of %2 in %3").arg(spun.number).arg(spun.total).arg(nameOf(feature));
    QStringList started;
    for (const auto &[each, times] : spun.result.starts)
        started << nameOf(each);
    return started.isEmpty()
               ? tr("%1: pays %2.").arg(spin, moneyText(spun.result.win))
               : tr("%1: pays %2 and starts %3.").arg(spin, moneyText(spun.result.win), started.join(", "));
}

} // namespace rw
