#include "editor/bench/scenarios_panel.h"

#include "core/base/text.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QVBoxLayout>

namespace rw {

ScenariosPanel::ScenariosPanel(Bench &bench)
    : Panel(bench.document())
    , m_bench(bench)
    , m_grid(new Grid("scenarios"))
    , m_summary(hintLabel())
{
    addTool("playScenario", "play", tr("Play the scenario"), [this] {
        m_bench.stopTour();
        if (const int row = m_grid->currentRow(); row >= 0)
            m_bench.replay(Scenario(m_scenarios[size_t(row)]));
    });
    addTool("acceptScenario", "ok", tr("Accept what it now pays"), [this] {
        edit(tr("Accept a scenario's pay"), [this](std::vector<Scenario> &scenarios, size_t row) {
            if (row < m_results.size())
                scenarios[row].win = m_results[row].win.value_or(scenarios[row].win);
        });
    });
    addTool("deleteScenario", "delete", tr("Delete the scenario"), [this] {
        edit(tr("Delete a scenario"), [](std::vector<Scenario> &scenarios, size_t row) {
            scenarios.erase(scenarios.begin() + std::ptrdiff_t(row));
        });
    });
    m_grid->contents().rowTitle = [](int row) { return QString::number(row + 1); };
    m_grid->contents().cell = [this](int row, int column) -> GridCell {
        const Scenario &scenario = m_scenarios[size_t(row)];
        if (column == 0)
            return {.text = qs(scenario.name), .editable = true, .align = Qt::AlignLeft};
        if (column == 1 || m_results.empty())
            return {.text = column == 1 ? moneyText(scenario.win) : QString()};
        const ScenarioResult &result = m_results[size_t(row)];
        if (result.failure.empty())
            return {.text = tr("the same"), .colour = goodColour()};
        return {.text = result.win ? moneyText(*result.win) : tr("does not fit"),
                .colour = errorColour(),
                .bold = true,
                .tip = qs(result.failure)};
    };
    m_grid->contents().enter = [this](int /*row*/, int /*column*/, const QString &name, int gesture) {
        if (!name.trimmed().isEmpty())
            edit({tr("Rename a scenario"), gesture}, [&](std::vector<Scenario> &scenarios, size_t row) {
                scenarios[row].name = name.trimmed().toStdString();
            });
        return !name.trimmed().isEmpty();
    };
    m_summary->setObjectName("scenarioSummary");
    m_summary->setMargin(6);
    column().addWidget(m_grid, 1);
    column().addWidget(m_summary);
    connect(&document(), &Document::changed, this, &ScenariosPanel::refresh, Qt::QueuedConnection);
}

void ScenariosPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ScenariosPanel::edit(const EditTag &tag, const std::function<void(std::vector<Scenario> &, size_t)> &change)
{
    if (const int row = m_grid->currentRow(); row >= 0) {
        std::vector<Scenario> changed = m_scenarios;
        change(changed, size_t(row));
        if (changed != m_scenarios)
            document().edit(tag, [&](Package &package) { setScenarios(package, changed); });
        refresh();
    }
}

void ScenariosPanel::refresh()
{
    if (!isVisible())
        return;
    std::vector<Scenario> scenarios;
    std::vector<ScenarioResult> results;
    try {
        scenarios = scenariosOf(document().package());
        for (size_t index = 0; index < scenarios.size() && m_bench.session().game(); ++index)
            results.push_back(runScenario(m_bench.session().machine(), scenarios[index]));
        const auto changed =
            std::ranges::count_if(results, [](const ScenarioResult &result) { return !result.failure.empty(); });
        m_summary->setText(scenarios.empty() ? tr("Save a round from the log to keep it with the machine. “reelwright "
                                                  "test” fails if its pay changes.")
                           : results.empty() ? qs(m_bench.session().refusal())
                           : changed == 0    ? tr("All pay as they did.")
                                             : tr("Changed: %1 of %2.").arg(changed).arg(scenarios.size()));
    } catch (const Error &error) {
        m_summary->setText(error.what());
    }
    // The table must never have more rows than there are scenarios.
    const QStringList titles{tr("Name"), tr("Paid"), tr("Pays now")};
    m_grid->contents().reshape(int(std::min(scenarios.size(), m_scenarios.size())), titles);
    m_scenarios = std::move(scenarios);
    m_results = std::move(results);
    m_grid->contents().reshape(int(m_scenarios.size()), titles);
    if (m_grid->currentRow() < 0)
        m_grid->setCurrentRow(0);
}

} // namespace rw
