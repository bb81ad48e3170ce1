#pragma once

#include "editor/canvas/stage_view.h"

#include "core/analysis/search/sights.h"
#include "core/formats/scenarios.h"

namespace rw {

struct LoggedRound {
    std::int64_t number = 0;
    /// Absent for a round that was not drawn here.
    std::optional<std::uint64_t> seed;
    Money price = 0;
    /// What pots paid on top of the round's win.
    Money pots = 0;
    /// Its name says how it came about, such as "forced".
    Scenario round;
};

/// What the tester's panels share: the preview, the log of its rounds, and the tour.
class Bench : public QObject
{
    Q_OBJECT

public:
    Bench(Document &document, StageView &stage, QObject *parent);

    Document &document() const { return m_document; }
    StageView &stage() const { return m_stage; }
    Session &session() const { return m_stage.player().session(); }
    /// The document's machine at the preview's wager. Gives a notice, and nothing, while it has faults.
    std::optional<Game> game() const;

    /// Oldest first.
    const std::deque<LoggedRound> &log() const { return m_log; }
    void clearLog();
    /// As CSV, in which no name can be taken for a formula.
    std::string logText() const;

    /// Plays the round in the preview, on the machine as it now is, and gives it with its draws. Gives a notice, and
    /// nothing, if it no longer fits.
    std::optional<Scenario> replay(const Scenario &kept);
    /// Adds a round from elsewhere to the log.
    void adopt(const Scenario &round);
    /// Drops whatever is playing or queued, and spins to these stops. `seed` makes the draws that are left.
    void force(const std::vector<Stops> &spins, const std::vector<std::uint64_t> &draws,
               std::optional<std::uint64_t> seed = {});

    void startTour(std::vector<Scenario> rounds);
    void stopTour();
    bool isTouring() const { return !m_tour.empty(); }

signals:
    void logChanged();
    /// The round that is to be explained.
    void roundShown(const rw::Scenario &round);
    void tourChanged(const QString &status);

private:
    void append(LoggedRound entry);
    void noteRound();
    void playTourStop();

    Document &m_document;
    StageView &m_stage;
    std::deque<LoggedRound> m_log;
    std::int64_t m_logged = 0;
    std::vector<Scenario> m_tour;
    size_t m_tourStop = 0;
    QTimer m_tourPause;
};

} // namespace rw
