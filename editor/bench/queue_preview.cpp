#include "editor/bench/queue_preview.h"

#include "core/base/text.h"
#include "core/features/choice/choice.h"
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

bool drawsMoreThanStops(const SpinRules &spin)
{
    const auto draws = [](const ModifierRules &each) { return !std::holds_alternative<SpreadingRules>(each); };
    return !spin.variants.values.empty() || !spin.parts.heights.empty()
           || std::ranges::any_of(spin.parts.modifiers, draws)
           || std::ranges::count(spin.rules, RuleKind::Special, &PayRule::kind) > 0;
}

} // namespace

QueuePreview::QueuePreview(const Session &session)
    : m_game(*session.game())
    , m_order(m_game, undecidedPart(session))
{
    for (auto stops = session.queuedStops().begin(); stops != session.queuedStops().end() && m_playable; ++stops) {
        QString verdict;
        try {
            verdict = take(m_order, m_known, *stops);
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
    bool known = m_known;
    return take(order, known, stops);
}

QString QueuePreview::take(SpinOrder &order, bool &known, const Stops &stops) const
{
    if (!known)
        return tr("Which spin takes these depends on draws that are not yet made.");
    const auto nameOf = [this](int feature) { return qs(m_game.features[size_t(feature)].name); };
    const int feature = order.next();
    try {
        for (const SpinRules *played : m_game.spinOf(feature).playedSpins())
            checkStops(*played, stops, 1);
    } catch (const Error &error) {
        throw Error((feature < 0 ? tr("In a paid spin, %1.").arg(qs(error.what()))
                                 : tr("In a spin of %1, %2.").arg(nameOf(feature), qs(error.what())))
                        .toStdString());
    }
    if (drawsMoreThanStops(m_game.spinOf(feature))) {
        known = false;
        return tr("What these stops pay depends on draws that are not yet made.");
    }
    const ReelsSpun spun = order.take(stops);
    const QString spin = feature < 0 ? tr("A paid spin")
                                     : tr("Spin %1 of %2 in %3").arg(spun.number).arg(spun.total).arg(nameOf(feature));
    QStringList started;
    for (const auto &[each, times] : spun.result.starts) {
        started << nameOf(each);
        known = known && !dynamic_cast<const ChoiceRules *>(m_game.features[size_t(each)].bonus());
    }
    const QString verdict =
        started.isEmpty() ? tr("%1: pays %2.").arg(spin, moneyText(spun.result.win))
                          : tr("%1: pays %2 and starts %3.").arg(spin, moneyText(spun.result.win), started.join(", "));
    return m_game.cap && spun.result.win > 0 ? verdict + ' ' + tr("That is before the cap.") : verdict;
}

} // namespace rw
