#pragma once

#include "core/analysis/sessions.h"
#include "editor/charts/line_chart.h"
#include "editor/charts/run_panel.h"

class QComboBox;
class QLineEdit;

namespace rw {

/// How a bankroll fares at a bet: how long it lasts, the chance of leaving ahead, and the spread of the balance.
class SessionsPanel : public RunPanel
{
    Q_OBJECT

public:
    SessionsPanel(Document &document, const Analyst &analyst);

private:
    struct Result {
        Wager wager;
        Money stake = 0;
        SessionPlan plan;
        SessionFigures figures;
    };

    void refresh() override;
    void run() override;
    QString showResult() override;
    Wager wager() const;
    LinePlot balancePlot() const;
    LinePlot solventPlot() const;

    QLineEdit *m_bankroll;
    QComboBox *m_bet;
    QLineEdit *m_rounds;
    QLabel *m_lasts;
    QLabel *m_broke;
    QLabel *m_ahead;
    QLabel *m_balance;
    LineChart *m_balances;
    LineChart *m_solvent;
    std::vector<Money> m_bets;
    Result m_result;
};

} // namespace rw
