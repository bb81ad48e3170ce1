// The RTP of plain play and of each mode, which the rules get one by one from another thread: first each briefly, and
// then thoroughly where that took a sample.

#include "core/base/text.h"
#include "core/features/buttons.h"
#include "core/machine/mechanics_used.h"
#include "qml/help/help_book.h"

#include <QLocale>

namespace rw {

std::vector<Wager> HelpBook::quotedWagers() const
{
    if (!m_session.game() || (!m_edition && mechanicsOf(m_session.machine()).areWithin(formatOneRound)))
        return {};
    const Wager &now = m_session.wager();
    std::vector<Wager> wagers{{now.lines, now.bet}};
    for (const BetMode &mode : m_session.machine().modes)
        wagers.push_back({now.lines, now.bet, mode.id});
    return wagers;
}

void HelpBook::findReturns()
{
    if (!isOpen()) {
        m_odds.cancel();
        m_sought.reset();
        return;
    }
    if (current()->topic != "rules" || m_returnsOf != m_session.machine())
        return;
    std::vector<Wager> wagers = quotedWagers();
    std::ranges::stable_partition(wagers, [this](const Wager &wager) { return !m_returns.contains(wager); });
    for (const Wager &wager : wagers) {
        const bool isFirst = !m_returns.contains(wager);
        if (!isFirst && !m_roughReturns.contains(wager))
            continue;
        try {
            m_odds.find(m_returnsOf, isFirst ? compileHurriedGame(m_returnsOf, wager) : compileGame(m_returnsOf, wager),
                        isFirst ? OddsFinder::Effort::Brief : OddsFinder::Effort::Thorough);
            m_sought = wager;
            // It may know the answer from before.
            if (m_odds.figures() || !m_odds.refusal().isEmpty())
                QMetaObject::invokeMethod(&m_odds, &OddsFinder::found, Qt::QueuedConnection);
            return;
        } catch (const Error &) {
            m_returns[wager] = tr("RTP unknown") + '.';
        }
    }
}

void HelpBook::takeReturn()
{
    const std::optional<Figures> &figures = m_odds.figures();
    if (!m_sought || (!figures && m_odds.refusal().isEmpty()))
        return;
    const auto percent = [](double share, int decimals) { return QLocale().toString(100 * share, 'f', decimals); };
    if (!m_returns.contains(*m_sought) && figures && !figures->isRtpExact)
        m_roughReturns.insert(*m_sought);
    else
        m_roughReturns.erase(*m_sought);
    QString &words = m_returns[*std::exchange(m_sought, {})];
    if (!figures)
        words = tr("RTP unknown") + '.';
    else if (!figures->isRtpExact)
        words = tr("The RTP is about %1% (± %2), by simulation.")
                    .arg(percent(figures->rtp, 1), percent(std::max(0.001, figures->rtpError), 1));
    else
        words = tr("The RTP is %1%.").arg(percent(figures->rtp, 2));
    rebuild();
}

void HelpBook::awaitReturns()
{
    while (m_sought && !m_returns.contains(*m_sought))
        m_odds.wait();
}

} // namespace rw
