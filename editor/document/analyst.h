#pragma once

#include "core/analysis/results/figures.h"
#include "core/review/machine_review.h"
#include "editor/document/document.h"

#include <QThreadPool>
#include <QTimer>

namespace rw {

/// What is known so far of the document's maths, at one wager.
struct Findings {
    Wager wager;
    /// What a round costs.
    Money price = 0;
    /// Known long before the rest.
    std::optional<double> rtp;
    std::optional<Figures> figures;
    std::vector<ButtonReturn> buttons;
    /// Mode by mode, at the default bet and lines.
    std::vector<ButtonReturn> modes;
    Faults faults;
    /// Why there are no figures, or no more to come.
    QString refusal;
    bool working = false;
};

/// Works out the figures and the faults off the UI thread after every edit. Work on an older snapshot is cancelled.
class Analyst : public QObject
{
    Q_OBJECT

public:
    explicit Analyst(Document &document);
    ~Analyst() override;

    const Findings &findings() const { return m_findings; }
    /// Those of the maths, then those of the themes.
    Faults faults() const;
    /// For progress; never null.
    const Job &job() const { return *m_job; }

    void setWager(const Wager &wager);
    /// Keeps the bet and the lines. An empty id is for no mode.
    void setMode(const std::string &id);
    void restart();
    void cancel();

signals:
    void updated();
    void faultsUpdated();

private:
    void work(const Machine &machine, Findings findings, const std::shared_ptr<Job> &job);
    void publish(const Findings &findings, const std::shared_ptr<Job> &job);
    void checkArt();

    Document &m_document;
    std::optional<Wager> m_chosenWager;
    Findings m_findings;
    Faults m_artFaults;
    std::shared_ptr<Job> m_job = std::make_shared<Job>();
    QTimer m_artDelay;
    QThreadPool m_pool;
};

} // namespace rw
