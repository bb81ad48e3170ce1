#pragma once

#include "editor/bench/bench.h"
#include "editor/shared/panel.h"

class QLabel;

namespace rw {

class Grid;

/// The machine's saved rounds, each checked against its pay after every edit.
class ScenariosPanel : public Panel
{
    Q_OBJECT

public:
    explicit ScenariosPanel(Bench &bench);

private:
    void refresh();
    /// Changes the selected scenario, or does nothing if there is none.
    void edit(const EditTag &tag, const std::function<void(std::vector<Scenario> &, size_t row)> &change);
    void showEvent(QShowEvent *event) override;

    Bench &m_bench;
    Grid *m_grid;
    QLabel *m_summary;
    std::vector<Scenario> m_scenarios;
    /// Empty while the machine has faults.
    std::vector<ScenarioResult> m_results;
};

} // namespace rw
