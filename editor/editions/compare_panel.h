#pragma once

#include "core/review/comparison.h"
#include "editor/charts/desk_panel.h"
#include "editor/document/storage.h"
#include "editor/editions/latest_work.h"
#include "editor/widgets/grid.h"

class QComboBox;

namespace rw {

/// The maths in use against the last save, another edition or another machine.
class ComparePanel : public DeskPanel
{
    Q_OBJECT

public:
    ComparePanel(Document &document, const Analyst &analyst, const Storage &storage);

signals:
    void placeWanted(const rw::Place &place);

private:
    enum class Source { LastSave, Edition, OtherMachine };

    void refresh() override;
    void listSources();
    void chooseSource(int index);
    /// In the edition that is in use here, if it has that.
    Package reference() const;
    void start();
    void showComparison(Comparison comparison, const QString &status);
    void showFigures();
    GridCell changeCell(int row, int column) const;
    GridCell figureCell(int row, int column) const;

    const Storage &m_storage;
    QComboBox *m_sources;
    QLabel *m_status;
    Grid *m_changes;
    Grid *m_figures;
    Source m_source = Source::LastSave;
    std::string m_edition;
    std::optional<Package> m_other;
    /// What is being compared.
    std::optional<std::tuple<Package, Package, Wager>> m_sides;
    Comparison m_comparison;
    FigureList m_rows;
    LatestWork m_work;
};

} // namespace rw
