#pragma once

#include "editor/charts/bar_chart.h"
#include "editor/charts/desk_panel.h"

class QTabWidget;

namespace rw {

class ViewChooser;

/// The live figures as bars: by size of win, by symbol and feature, and by button.
class ChartsPanel : public DeskPanel
{
    Q_OBJECT

public:
    ChartsPanel(Document &document, const Analyst &analyst);

private:
    /// A tab with a chart for each pair of an object name and a title.
    QList<BarChart *> addTab(const QString &title, const QList<std::pair<QString, QString>> &charts,
                             const QList<QWidget *> &above = {});
    void refresh() override;
    void showWins();
    void showSources(const Figures &figures);
    void showButtons();

    QTabWidget *m_tabs;
    QLabel *m_status;
    ViewChooser *m_view;
    QLabel *m_top;
    QList<BarChart *> m_wins;
    BarChart *m_sources;
    BarChart *m_buttons;
};

} // namespace rw
