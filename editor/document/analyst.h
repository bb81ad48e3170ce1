#pragma once

#include "core/review/machine_review.h"
#include "editor/document/document.h"
#include "editor/document/figure_work.h"

#include <QThreadPool>
#include <QTimer>

namespace rw {

/// What is known so far of the document's maths, at one wager.
struct Findings {
    Wager wager;
    /// What a round costs.
    Money price = 0;
    /// There whenever the figures are.
    std::shared_ptr<const Game> game;
    /// The best that is known, which may be better than that of the figures.
    std::optional<double> rtp;
    /// Half its 95% interval, which only ever narrows; 0 where it is exact.
    double rtpError = 0;
    bool isRtpExact = false;
    std::optional<Figures> figures;
    /// Until then, the figures are an estimate that a better one will replace.
    bool areFiguresFinal = false;
    std::vector<ButtonReturn> buttons;
    /// Mode by mode, at the default bet and lines.
    std::vector<ButtonReturn> modes;
    Faults faults;
    /// Why there are no figures, or no more to come.
    QString refusal;
    bool working = false;

    /// Between an edit and its first figures, when a panel does best to keep what it shows.
    bool awaitsFigures() const { return working && !figures && refusal.isEmpty(); }
};

/// Works out the figures and the faults off the UI thread after every edit. Work on an older snapshot is cancelled.
/// A first estimate comes before all else; then the figures narrow on one thread while another reviews the machine.
class Analyst : public QObject
{
    Q_OBJECT

public:
    explicit Analyst(Document &document);
    ~Analyst() override;

    const Findings &findings() const { return m_findings; }
    /// Those of the maths, then those of the themes.
    Faults faults() const;
    /// From 0 to 1, of the work in hand.
    double progress() const { return (m_analysing ? m_figureJob : m_reviewJob)->progress(); }

    void setWager(const Wager &wager);
    /// Keeps the bet and the lines. An empty id is for no mode.
    void setMode(const std::string &id);
    /// The user's own wins, in stakes, for the odds of the round.
    const std::vector<double> &thresholds() const { return m_thresholds; }
    void setThresholds(std::vector<double> stakes);
    void restart();
    void cancel();

signals:
    void updated();
    void faultsUpdated();

private:
    /// A quick review leaves out the buttons that need a long analysis, which come after the figures.
    enum class ReviewStage { Waiting, Quick, QuickDone, Buttons, Done };

    void followEdit();
    void startFigures();
    void stopFigures();
    void takeFigures(const Figures &figures, bool areFinal);
    void startReview();
    void takeReview(const Review &review, ReviewStage reached);
    void startButtons();
    /// Starts what can be started now, and tells the panels.
    void advance();
    /// From a worker: calls `take` on the UI thread, unless the job has been cancelled by then.
    void post(const std::shared_ptr<Job> &job, const std::function<void()> &take);
    void checkArt();

    Document &m_document;
    std::optional<Wager> m_chosenWager;
    std::vector<double> m_thresholds;
    Findings m_findings;
    Faults m_artFaults;
    /// What the figures are of.
    Document::Snapshot m_analysed;
    bool m_analysing = false;
    ReviewStage m_stage = ReviewStage::Done;
    std::shared_ptr<Job> m_figureJob = std::make_shared<Job>();
    std::shared_ptr<Job> m_reviewJob = std::make_shared<Job>();
    FigureWork m_work;
    QTimer m_reviewDelay;
    QTimer m_artDelay;
    QThreadPool m_pool;
};

} // namespace rw
