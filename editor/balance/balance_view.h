#pragma once

#include "core/analysis/balance/balance.h"
#include "editor/widgets/grid.h"

class QLabel;
class QTabWidget;

namespace rw {

class EditedStrips;
class GoalTable;

/// A machine before and after balancing: its figures, what changed, and every button.
class BalanceView : public QWidget
{
    Q_OBJECT

public:
    /// `machine` must outlive this.
    BalanceView(const Document &document, const Machine &machine);

    GoalTable &figures() { return *m_figures; }
    /// With no result: what is known of the machine as it is, and a message.
    void showWaiting(const BalanceRequest &request, const std::optional<GoalFigures> &figures, const QString &message);
    void showResult(const BalanceRequest &request, const BalanceResult &result);
    void turnToStrips();

private:
    void say(const QString &verdict, const QColor &colour, const QStringList &notes);
    void fillChanges(const Machine &after);
    void fillButtons(const std::vector<ButtonChange> &buttons, const Wager &wager);

    const Document &m_document;
    const Machine &m_machine;
    QLabel *m_verdict;
    QLabel *m_notes;
    GoalTable *m_figures;
    Grid *m_changes;
    Grid *m_buttons;
    EditedStrips *m_strips;
    QTabWidget *m_tabs;
};

} // namespace rw
