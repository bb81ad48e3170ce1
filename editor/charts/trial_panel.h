#pragma once

#include "core/analysis/sessions.h"
#include "editor/charts/line_chart.h"
#include "editor/charts/run_panel.h"

namespace rw {

/// Plays 100,000 rounds at a click, and shows their return closing in on the RTP.
class TrialPanel : public RunPanel
{
    Q_OBJECT

public:
    TrialPanel(Document &document, const Analyst &analyst);

private:
    struct Expected {
        double rtp = 0;
        KnownSpread spread;
        bool exact = true;
        /// Where the return of so many rounds falls 95 times in 100.
        std::pair<double, double> band(std::int64_t rounds) const;
    };
    struct Result {
        Wager wager;
        Money stake = 0;
        std::uint64_t seed = 0;
        std::vector<TrialMoment> moments;
        /// Absent until the analysis has finished.
        std::optional<Expected> expected;

        double returnAt(const TrialMoment &moment) const;
    };

    void run() override;
    QString showResult() override;
    LinePlot plot() const;

    QLabel *m_bet;
    QLabel *m_won;
    QLabel *m_return;
    QLabel *m_exact;
    QLabel *m_band;
    QLabel *m_caution;
    LineChart *m_chart;
    Result m_result;
};

} // namespace rw
