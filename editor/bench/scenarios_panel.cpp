#include "editor/bench/scenarios_panel.h"

#include "core/base/text.h"
#include "core/machine/validation.h"
#include "core/proofs/recording.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {
namespace {

QString scenarioSummaryOf(const EditionVerdict &verdict)
{
    if (!verdict.faults.empty())
        return qs(verdict.faults.front());
    if (verdict.failedScenarios() > 0)
        return qs(tr("Changed: %1 of %2.").arg(verdict.failedScenarios(), verdict.scenarios.size()));
    if (!verdict.changes.empty())
        return qs(tr("All pay as they did, but the maths are not as they were recorded."));
    return qs(verdict.scenarios.empty() ? tr("Record them all, or save a round from the log. “reelwright test” then "
                                             "fails if the maths change.")
                                        : tr("All pay as they did."));
}

QString scenarioFindingsOf(const EditionVerdict &verdict)
{
    std::vector<std::string> parts;
    if (!verdict.changes.empty())
        parts.push_back(tr("Changed since recording:") + "\n• " + joined(verdict.changes, "\n• "));
    if (!verdict.notCovered.empty() && !verdict.scenarios.empty())
        parts.push_back(tr("Not covered:") + "\n• " + joined(verdict.notCovered, "\n• "));
    return qs(joined(parts, "\n"));
}

/// They are shown with every edition, so that they can be deleted.
void addScenariosOfLostEditions(EditionVerdict &verdict, const ScenarioFile &file, const Package &package)
{
    for (size_t index = 0; index < file.scenarios.size(); ++index) {
        const std::string &id = file.scenarios[index].edition;
        if (!id.empty() && std::ranges::count(package.editions, id, &Edition::id) == 0)
            verdict.scenarios.push_back({index, {std::nullopt, tr("unknown edition %1").arg(inQuotes(id))}});
    }
}

} // namespace

ScenariosPanel::ScenariosPanel(Bench &bench)
    : Panel(bench.document())
    , m_bench(bench)
    , m_grid(new Grid("scenarios"))
    , m_summary(hintLabel())
    , m_findings(new QPlainTextEdit)
{
    auto *recordAll = new QPushButton(icon("record"), tr("Record them all"));
    recordAll->setObjectName("recordScenarios");
    recordAll->setToolTip(tr("Saves a scenario for every pay, feature, retrigger, full screen and cap, and pins each "
                             "edition's figures. Your own scenarios stay."));
    connect(recordAll, &QPushButton::clicked, this, &ScenariosPanel::record);
    addTool("playScenario", "play", tr("Play the scenario"), [this] {
        m_bench.stopTour();
        if (const int row = m_grid->currentRow(); row >= 0)
            m_bench.replay(Scenario(m_scenarios[m_rows[size_t(row)].index]));
    });
    addTool("acceptScenario", "ok", tr("Accept what it now pays"), [this] {
        edit(tr("Accept a scenario's pay"), [](std::vector<Scenario> &scenarios, const ScenarioVerdict &row) {
            scenarios[row.index].win = row.result.win.value_or(scenarios[row.index].win);
        });
    });
    addTool("deleteScenario", "delete", tr("Delete the scenario"), [this] {
        edit(tr("Delete a scenario"), [](std::vector<Scenario> &scenarios, const ScenarioVerdict &row) {
            scenarios.erase(scenarios.begin() + std::ptrdiff_t(row.index));
        });
    });
    toolBar().addSeparator();
    toolBar().addWidget(recordAll);
    m_grid->contents().rowTitle = [this](int row) { return QString::number(m_rows[size_t(row)].index + 1); };
    m_grid->contents().cell = [this](int row, int column) -> GridCell {
        const auto &[index, result] = m_rows[size_t(row)];
        const Scenario &scenario = m_scenarios[index];
        if (column == 0)
            return {.text = qs(scenario.name), .editable = true, .align = Qt::AlignLeft, .tip = qs(scenario.name)};
        if (column == 1)
            return {.text = moneyText(scenario.win)};
        if (result.failure.empty())
            return {.text = result.win ? tr("the same") : QString(), .colour = goodColour()};
        return {.text = result.win ? moneyText(*result.win) : tr("does not fit"),
                .colour = errorColour(),
                .bold = true,
                .tip = qs(result.failure)};
    };
    m_grid->contents().enter = [this](int /*row*/, int /*column*/, const QString &name, int gesture) {
        if (!name.trimmed().isEmpty())
            edit({tr("Rename a scenario"), gesture}, [&](std::vector<Scenario> &scenarios, const ScenarioVerdict &row) {
                scenarios[row.index].name = name.trimmed().toStdString();
                // One that the tester has named is the tester's own.
                scenarios[row.index].recorded = false;
            });
        return !name.trimmed().isEmpty();
    };
    m_summary->setObjectName("scenarioSummary");
    m_summary->setMargin(6);
    m_findings->setObjectName("scenarioFindings");
    m_findings->setAccessibleName(tr("What has changed, and what is not covered"));
    m_findings->setReadOnly(true);
    m_findings->setMaximumHeight(8 * fontMetrics().lineSpacing());
    m_findings->hide();
    column().addWidget(m_grid, 1);
    column().addWidget(m_summary);
    column().addWidget(m_findings);
    connect(&document(), &Document::changed, this, &ScenariosPanel::refresh, Qt::QueuedConnection);
}

void ScenariosPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void ScenariosPanel::edit(const EditTag &tag,
                          const std::function<void(std::vector<Scenario> &, const ScenarioVerdict &)> &change)
{
    if (const int row = m_grid->currentRow(); row >= 0) {
        std::vector<Scenario> changed = m_scenarios;
        change(changed, m_rows[size_t(row)]);
        if (changed != m_scenarios)
            document().edit(tag, [&](Package &package) { setScenarios(package, changed); });
        refresh();
    }
}

void ScenariosPanel::record()
{
    const Document::Snapshot before = document().snapshot();
    Package recorded = *before;
    ScenarioRecording recording;
    if (!runWithProgress(this, tr("Recording"), [&](Job &job) {
            recording = recordScenarios(*before, scenarioFileOf(*before), {}, job);
            setScenarioFile(recorded, recording.file);
        }))
        return;
    const Package &now = document().package();
    if (now.machine != before->machine || now.editions != before->editions || now.scenarios != before->scenarios) {
        emit document().notice(tr("The machine changed meanwhile, so nothing was recorded."));
        return;
    }
    document().edit(tr("Record scenarios"), [&](Package &package) { package.scenarios = recorded.scenarios; });
    QStringList notice{qs(rw::tr("Recorded %n scenario(s).", nullptr, std::int64_t(recording.scenarios)))};
    for (const auto &[id, fault] : recording.faulty)
        notice << tr("Left out: %1 (%2).").arg(qs(testedEditionTitle(id)), qs(fault));
    emit document().notice(notice.join(' '));
}

void ScenariosPanel::refresh()
{
    if (!isVisible())
        return;
    ScenarioFile file;
    EditionVerdict verdict{document().package().edition()};
    try {
        file = scenarioFileOf(document().package());
        if (const Faults faults = validate(document().machine()); hasErrors(faults))
            throw Error(faults.front().describe());
        verdict = judgeEdition({verdict.id, document().machine()}, file);
    } catch (const Error &error) {
        verdict.faults = {error.what()};
        for (size_t index = 0; index < file.scenarios.size(); ++index) {
            if (file.scenarios[index].edition == verdict.id)
                verdict.scenarios.push_back({index});
        }
    }
    addScenariosOfLostEditions(verdict, file, document().package());
    m_summary->setText(scenarioSummaryOf(verdict));
    const QString findings = scenarioFindingsOf(verdict);
    if (findings != m_findings->toPlainText())
        m_findings->setPlainText(findings);
    m_findings->setVisible(!findings.isEmpty());

    std::ranges::stable_partition(verdict.scenarios,
                                  [](const ScenarioVerdict &each) { return !each.result.failure.empty(); });
    // The table must never have more rows than there are scenarios.
    const QStringList titles{tr("Name"), tr("Paid"), tr("Pays now")};
    m_grid->contents().reshape(int(std::min(verdict.scenarios.size(), m_rows.size())), titles);
    m_scenarios = std::move(file.scenarios);
    m_rows = std::move(verdict.scenarios);
    m_grid->contents().reshape(int(m_rows.size()), titles);
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_grid->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (m_grid->currentRow() < 0)
        m_grid->setCurrentRow(0);
}

} // namespace rw
