#pragma once

#include "core/features/spin_order.h"

#include <QCoreApplication>

namespace rw {

class Session;

/// What the stops in a session's queue will do, each on the strips of the spin that it goes to.
class QueuePreview
{
    Q_DECLARE_TR_FUNCTIONS(rw::QueuePreview)

public:
    /// The session must have a game, and outlive this.
    explicit QueuePreview(const Session &session);

    /// One for each queued spin, up to the first that cannot be played.
    const QStringList &lines() const { return m_lines; }
    /// False if an edit has left a queued spin without its stops.
    bool isPlayable() const { return m_playable; }
    /// The free spin that further stops would go to, or -1.
    int nextSpin() const { return m_order.next(); }
    /// What further stops would pay and start, as a sentence. Throws Error with why they do not fit their spin.
    QString verdictOn(const Stops &stops) const;

private:
    /// `known` ends once a draw decides what a spin does, and so which spin comes next.
    QString take(SpinOrder &order, bool &known, const Stops &stops) const;

    const Game &m_game;
    SpinOrder m_order;
    QStringList m_lines;
    bool m_playable = true;
    bool m_known = true;
};

} // namespace rw
