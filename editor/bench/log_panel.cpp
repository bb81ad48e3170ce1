#include "editor/bench/log_panel.h"

#include "core/io/file_writing.h"
#include "core/machine/edits.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "editor/widgets/grid.h"
#include "qml/art/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QVBoxLayout>

namespace rw {
namespace {

enum LogColumn { Seed, SpinStops, Won, Note };

} // namespace

LogPanel::LogPanel(Bench &bench)
    : Panel(bench.document())
    , m_bench(bench)
    , m_grid(new Grid("log"))
{
    addTool("keepRound", "save", tr("Save the round as a scenario…"), [this] { keep(); });
    addTool(
        "copyRound", "copy", tr("Copy the round"),
        [this] {
            if (const LoggedRound *entry = entryAt(m_grid->currentRow()))
                QGuiApplication::clipboard()->setText(qs(scenariosText({entry->round})));
        },
        QKeySequence::Copy);
    addTool("pasteRound", "paste", tr("Paste and play a copied round"), [this] { paste(); }, QKeySequence::Paste);
    addTool("exportLog", "export", tr("Export the log as CSV…"), [this] { exportCsv(); });
    addTool("clearLog", "delete", tr("Clear the log"), [this] { m_bench.clearLog(); });

    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->contents().rowTitle = [this](int row) {
        return entryAt(row) ? QString::number(entryAt(row)->number) : QString();
    };
    m_grid->contents().cell = [this](int row, int column) -> GridCell {
        const LoggedRound *entry = entryAt(row);
        if (!entry)
            return {};
        const auto &spins = entry->round.record.forcedStops;
        if (column == Won)
            return {.text = moneyText(entry->round.win + entry->pots),
                    .bold = entry->round.win + entry->pots >= entry->price};
        const QString text = column == Seed   ? (entry->seed ? QString::number(*entry->seed) : QString())
                             : column == Note ? qs(entry->round.name)
                             : spins.empty()  ? QString()
                                              : qs(stopsText(spins.begin()->second));
        return {.text = text,
                .colour = column == SpinStops ? QColor() : quietColour(),
                .align = Qt::AlignLeft,
                .tip = text};
    };
    QLabel *hint = hintLabel(tr("Every round of the preview is logged here. Click one to play it again."));
    hint->setMargin(6);
    column().addWidget(m_grid, 1);
    column().addWidget(hint);

    const auto refresh = [this] {
        m_grid->contents().reshape(int(m_bench.log().size()), {tr("Seed"), tr("Stops"), tr("Win"), tr("Note")});
        m_grid->setCurrentRow(0);
    };
    refresh();
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_grid->horizontalHeader()->setResizeContentsPrecision(30);
    m_grid->horizontalHeader()->setStretchLastSection(true);
    connect(&bench, &Bench::logChanged, this, refresh);
    const auto replay = [this](const QModelIndex &index) {
        m_bench.stopTour();
        if (const LoggedRound *entry = entryAt(index.row()))
            m_bench.replay(Scenario(entry->round));
    };
    connect(m_grid, &Grid::clicked, this, replay);
    connect(m_grid, &Grid::activated, this, replay);
}

const LoggedRound *LogPanel::entryAt(int row) const
{
    const std::deque<LoggedRound> &log = m_bench.log();
    return row >= 0 && row < std::ssize(log) ? &log[log.size() - 1 - size_t(row)] : nullptr;
}

void LogPanel::keep()
{
    const LoggedRound *entry = entryAt(m_grid->currentRow());
    if (!entry || !m_bench.game()) {
        emit document().notice(tr("Play a round in the preview first, and then save it."));
        return;
    }
    Scenario scenario = entry->round;
    try {
        std::vector<Scenario> scenarios = scenariosOf(document().package());
        // The machine may have been edited since the round was played.
        const ScenarioResult now = runScenario(document().machine(), scenario);
        if (!now.win)
            throw Error(now.failure);
        scenario = lastingScenario(compileGame(document().machine(), scenario.record.wager), scenario);
        scenario.win = *now.win;
        scenario.edition = document().package().edition();
        scenario.recorded = false;
        const QString suggestion =
            entry->seed || scenario.name.empty() ? tr("Round %1").arg(entry->number) : qs(scenario.name);
        const QString name =
            QInputDialog::getText(this, tr("Save as a scenario"), tr("Name"), QLineEdit::Normal, suggestion).trimmed();
        if (name.isEmpty())
            return;
        std::vector<std::string> taken;
        std::ranges::transform(scenarios, std::back_inserter(taken), &Scenario::name);
        scenario.name = unusedName(name.toStdString(), taken);
        scenarios.push_back(scenario);
        document().edit(tr("Add a scenario"), [&](Package &package) { setScenarios(package, scenarios); });
    } catch (const Error &error) {
        emit document().notice(tr("The round was not saved: %1").arg(error.what()));
    }
}

void LogPanel::paste()
{
    try {
        for (const Scenario &round :
             parseScenarios(QGuiApplication::clipboard()->text().toStdString(), tr("the clipboard").toStdString()))
            m_bench.adopt(round);
    } catch (const Error &error) {
        emit document().notice(tr("Copy a round on the player's Recall screen first. %1").arg(error.what()));
    }
}

void LogPanel::exportCsv()
{
    const QString file = saveFileChooser(this)(tr("Export the log"), tr("CSV tables (*.csv)"), tr("spin-log") + ".csv");
    try {
        if (!file.isEmpty())
            writeFileAtomically(file, "\xEF\xBB\xBF" + m_bench.logText());
    } catch (const Error &error) {
        ask(this, QMessageBox::Warning, tr("Export the log"), error.what());
    }
}

} // namespace rw
