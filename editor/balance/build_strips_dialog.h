#pragma once

#include "core/analysis/balance/strip_builder.h"
#include "editor/widgets/grid.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace rw {

class ConstraintsForm;

/// Builds the strips in scope from a table of symbol counts, and stores the constraints, as one undo step.
class BuildStripsDialog : public QDialog
{
    Q_OBJECT

public:
    BuildStripsDialog(QWidget *parent, Document &document);

private:
    bool isLocked(int row, int reel) const;
    /// The row after the last symbol is the total.
    int countAt(int row, int reel) const;
    GridCell countCell(int row, int reel) const;
    bool enterCounts(int row, int reel, const QString &text);
    void refresh();
    void build();

    Document &m_document;
    const Machine m_machine;
    const std::vector<std::string> m_ids;
    /// What the strips hold now.
    std::vector<StopCounts> m_present;
    StripOrder m_order;
    Grid *m_counts;
    ConstraintsForm *m_constraints;
    QSpinBox *m_seed;
    QLabel *m_failure;
};

} // namespace rw
