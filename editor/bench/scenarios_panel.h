#pragma once

#include "core/proofs/verdict.h"
#include "editor/bench/bench.h"
#include "editor/shared/panel.h"

class QLabel;
class QPlainTextEdit;

namespace rw {

class Grid;

/// The saved rounds of the edition in use, and its pinned maths, checked after every edit.
class ScenariosPanel : public Panel
{
    Q_OBJECT

public:
    explicit ScenariosPanel(Bench &bench);

private:
    void record();
    void refresh();
    /// Changes the selected scenario, or does nothing if there is none.
    void edit(const EditTag &tag, const std::function<void(std::vector<Scenario> &, const ScenarioVerdict &)> &change);
    void showEvent(QShowEvent *event) override;

    Bench &m_bench;
    Grid *m_grid;
    QLabel *m_summary;
    QPlainTextEdit *m_findings;
    /// Of all editions.
    std::vector<Scenario> m_scenarios;
    /// Those that fail come first. Their results are blank while the machine has faults.
    std::vector<ScenarioVerdict> m_rows;
};

} // namespace rw
