#pragma once

#include "core/analysis/balance/balance.h"
#include "editor/widgets/grid.h"

class QLabel;
class QTabWidget;

namespace rw {

/// A machine before and after balancing: its figures, what changed, and every button.
class BalanceView : public QWidget
{
    Q_OBJECT

public:
    explicit BalanceView(const Document &document);

    /// With no result: what is known of the machine as it is, and a message.
    void showWaiting(const BalanceRequest &request, const std::optional<Figures> &figures, const QString &message);
    void showResult(const Machine &machine, const BalanceRequest &request, const BalanceResult &result);

private:
    void say(const QString &verdict, const QColor &colour, const QStringList &notes);
    void fillFigures(const BalanceRequest &request, const Figures *before, const Figures *after);
    void fillChanges(const Machine &before, const Machine &after);
    void fillButtons(const std::vector<ButtonChange> &buttons, const Wager &wager);

    const Document &m_document;
    QLabel *m_verdict;
    QLabel *m_notes;
    Grid *m_figures;
    Grid *m_changes;
    Grid *m_buttons;
};

} // namespace rw
