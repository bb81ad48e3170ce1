#pragma once

#include "editor/document/baseline.h"
#include "editor/widgets/grid.h"

#include <QTabWidget>

namespace rw {

class WinsPage;

/// The figures in detail: by button, by rule and feature, by paying combination, and by size of win.
class FigureTables : public QTabWidget
{
    Q_OBJECT

public:
    FigureTables(const Document &document, Analyst &analyst, const Baseline &baseline);

private:
    using Rows = std::vector<std::vector<GridCell>>;

    void refresh();
    Grid *addTable(const QString &name, const QString &title);
    void fill(Grid &table, const QStringList &titles, Rows rows);
    void fillButtons();
    /// The spin that the figures mean by that feature and variant.
    SpinId spinOf(int feature, int variant) const;
    GridCell ruleCell(const SpinId &spin, int rule, const QString &text) const;
    Rows partRows(const Figures &figures) const;
    Rows combinationRows(const Figures &figures) const;
    Rows featureRows(const Figures &figures) const;

    const Document &m_document;
    const Analyst &m_analyst;
    const Baseline &m_baseline;
    Grid *m_buttons;
    Grid *m_parts;
    Grid *m_combinations;
    Grid *m_features;
    WinsPage *m_wins;
    /// The rows in view are of an earlier edit, and stay greyed until new ones come.
    bool m_stale = false;
};

} // namespace rw
