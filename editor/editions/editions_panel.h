#pragma once

#include "core/formats/editions.h"
#include "core/review/figure_list.h"
#include "core/review/key_changes.h"
#include "editor/charts/desk_panel.h"
#include "editor/editions/latest_work.h"
#include "editor/widgets/grid.h"

namespace rw {

/// The machine's own maths and its editions side by side, and what the one in use changes.
class EditionsPanel : public DeskPanel
{
    Q_OBJECT

public:
    EditionsPanel(Document &document, const Analyst &analyst);

    bool reveal(const Place &place) override;

signals:
    void placeWanted(const rw::Place &place);

private:
    enum Row { NameRow, TargetRow, FirstFigureRow };
    struct Column {
        EditionMaths maths;
        FigureList figures;
        /// Why there are none; empty while they are awaited.
        QString refusal;
        bool isComplete = false;
    };

    void refresh() override;
    static Column analysed(Column column, const Wager &wager, bool withOdds, Job &job);
    void findFigures();
    void showTable();
    void showDifferences();
    GridCell cellAt(int row, int column) const;
    bool enter(int row, int column, const QString &text, int gesture);
    void rebalance();

    Grid *m_table;
    QLabel *m_heading;
    Grid *m_differences;
    QAction *m_remove = nullptr;
    std::vector<Column> m_columns;
    Wager m_wager;
    FigureList m_rows;
    std::vector<KeyChange> m_changes;
    /// The split follows a new RTP from what it was, and not from each half-typed number.
    Targets m_beforeTyping;
    int m_typingGesture = 0;
    LatestWork m_work;
};

} // namespace rw
