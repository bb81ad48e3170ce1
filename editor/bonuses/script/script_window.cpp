#include "editor/bonuses/script/script_window.h"

#include "core/features/script/script_edits.h"
#include "core/machine/edits.h"
#include "editor/bonuses/script/actions_page.h"
#include "editor/bonuses/script/debugger_panel.h"
#include "editor/bonuses/script/script_pages.h"
#include "editor/bonuses/script/state_graph.h"
#include "editor/document/analyst.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QLocale>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {

void ScriptWindow::open(QWidget &owner, Document &document, const Analyst &analyst, int feature)
{
    finishTyping();
    const QList<ScriptWindow *> all = owner.findChildren<ScriptWindow *>();
    const auto found = std::ranges::find(
        all, feature, [](const ScriptWindow *each) { return each->isHidden() ? -1 : each->m_handle.feature(); });
    ScriptWindow *window = found == all.end() ? new ScriptWindow(document, analyst, feature) : *found;
    if (window->parent())
        window->raise();
    else
        window->setParent(&owner, Qt::Window);
    window->show();
    window->activateWindow();
}

ScriptWindow::ScriptWindow(Document &document, const Analyst &analyst, int feature)
    : Panel(document)
    , m_analyst(analyst)
    , m_handle(document, feature)
    , m_graph(new StateGraph(m_handle))
    , m_scroller(new QScrollArea)
    , m_actions(new ActionsPage(m_handle))
    , m_debugger(new DebuggerPanel(m_handle, analyst))
    , m_pages(new QTabWidget)
    , m_findings(hintLabel())
{
    setObjectName("scriptWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(1160, 780);
    addTools();
    m_scroller->setWidget(m_graph);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_pages->setObjectName("scriptPages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_actions, tr("Actions"));
    m_pages->addTab(new VariablesPage(m_handle), tr("Variables"));
    m_pages->addTab(new ScreenPage(m_handle), tr("Screen"));
    auto *left = new QSplitter(Qt::Vertical);
    left->addWidget(m_scroller);
    left->addWidget(m_debugger);
    left->setSizes({470, 230});
    auto *whole = new QSplitter;
    whole->addWidget(left);
    whole->addWidget(m_pages);
    whole->setSizes({670, 490});
    m_findings->setObjectName("scriptFindings");
    m_findings->setContentsMargins(8, 6, 8, 6);
    column().addWidget(whole, 1);
    column().addWidget(m_findings);
    // Its keys work wherever the focus is in this window.
    addActions(m_debugger->actions());

    connect(m_graph, &StateGraph::stateChosen, this, &ScriptWindow::selectState);
    connect(m_actions, &ActionsPage::listChanged, this, &ScriptWindow::light);
    connect(m_debugger, &DebuggerPanel::moved, this, &ScriptWindow::followDebugger);
    connect(&m_handle, &ScriptHandle::changed, this, &ScriptWindow::light);
    connect(&m_handle, &ScriptHandle::changed, this, &ScriptWindow::showFindings);
    connect(&m_handle, &ScriptHandle::gone, this, &QWidget::close);
    connect(&analyst, &Analyst::updated, this, &ScriptWindow::showFindings);
    // The owner destroys its document before its children.
    connect(&analyst, &QObject::destroyed, this, [this] { delete this; });
    light();
    showFindings();
    m_graph->setFocus();
}

ScriptWindow::~ScriptWindow()
{
    // The views go before the handle that they read, and a field that loses the focus now must not write.
    for (QWidget *child : findChildren<QWidget *>())
        child->blockSignals(true);
    qDeleteAll(findChildren<QSplitter *>(Qt::FindDirectChildrenOnly));
}

void ScriptWindow::closeEvent(QCloseEvent * /*event*/)
{
    if (m_handle.feature() >= 0)
        finishTyping();
}

void ScriptWindow::addTools()
{
    QUndoStack &history = document().history();
    toolBar().setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction *undo = addTool("scriptUndo", "undo", tr("Undo"), [&history] { history.undo(); }, QKeySequence::Undo);
    QAction *redo = addTool("scriptRedo", "redo", tr("Redo"), [&history] { history.redo(); }, QKeySequence::Redo);
    undo->setEnabled(history.canUndo());
    redo->setEnabled(history.canRedo());
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    toolBar().addSeparator();
    addTool("addState", "add", tr("Add state"), [this] {
        m_handle.edit(tr("Add a state"),
                      [](Scripted &script) { script.states.push_back({unusedName("state", script.stateNames())}); });
        selectState(int(m_handle.script().states.size()) - 1);
        auto *name = m_actions->findChild<QLineEdit *>("stateName");
        name->setFocus();
        name->selectAll();
    });
    const auto addStateTool = [this](const QString &name, const QString &iconName, const QString &text,
                                     void (*change)(Scripted &, int)) {
        QAction *tool = addTool(name, iconName, text, [=, this] {
            m_handle.edit(text, [&](Scripted &script) { change(script, m_actions->list()); });
        });
        tool->setEnabled(m_actions->list() >= 0);
        connect(m_actions, &ActionsPage::listChanged, tool, [this, tool] { tool->setEnabled(m_actions->list() >= 0); });
    };
    addStateTool("startHere", "play", tr("Start here"), [](Scripted &script, int state) {
        script.start = state == 0 ? std::string() : script.states[size_t(state)].name;
    });
    addStateTool("deleteState", "delete", tr("Delete state"), &removeState);
    m_showMistake = addTool("showMistake", "error", tr("Go to the mistake"), [this] { showMistake(); });
}

void ScriptWindow::selectState(int state)
{
    finishTyping();
    m_actions->select(state);
    m_pages->setCurrentWidget(m_actions);
}

std::optional<Mistake> ScriptWindow::firstMistake() const
{
    if (!m_handle.mistakes().empty())
        return m_handle.mistakes().front();
    const Findings &findings = m_analyst.findings();
    const auto deep = std::ranges::find_if(findings.faults, [this](const Fault &fault) {
        return fault.severity == Severity::Error && isWithin(fault.path, m_handle.path());
    });
    return findings.working || deep == findings.faults.end() ? std::nullopt
                                                             : std::optional(Mistake{deep->path, 0, deep->message});
}

void ScriptWindow::showMistake()
{
    const std::string place = firstMistake().value_or(Mistake()).path;
    for (int list = Scripted::beforeList; list < std::ssize(m_handle.script().states); ++list) {
        if (const std::string path = m_handle.script().listPath(m_handle.path(), list); isWithin(place, path))
            m_actions->select(list, place == path ? 0 : std::atoi(place.c_str() + path.size() + 1));
    }
    const auto under = [&](const char *key) { return isWithin(place, keyPath(m_handle.path(), key)); };
    m_pages->setCurrentIndex(under("variables") ? 1 : under("meters") || under("track") ? 2 : 0);
}

void ScriptWindow::showFindings()
{
    const std::optional<Figures> &figures = m_analyst.findings().figures;
    const std::optional<Mistake> first = firstMistake();
    const bool faulty = first.has_value();
    QString text = m_analyst.findings().working ? tr("Working out its figures…") : m_analyst.findings().refusal;
    if (faulty) {
        const size_t within = m_handle.path().size() + 1;
        text = qs((first->path.size() > within ? first->path.substr(within) + ": " : "") + first->text());
    } else if (figures && size_t(m_handle.feature()) < figures->features.size()) {
        const FeatureFigures &own = figures->features[size_t(m_handle.feature())];
        const auto credits = [](double amount) { return QLocale().toString(amount, 'f', 2); };
        const auto method = [](bool exact) { return exact ? tr("exact") : tr("simulated"); };
        QStringList sentences{
            tr("One play wins %1 credits on average (%2).").arg(credits(own.meanWinPerPlay), method(!own.simulated))};
        for (const StyleFigures &style : own.styles)
            sentences
                << tr("%1: %2 credits (%3).").arg(qs(style.label), credits(style.meanWinPerPlay), method(style.exact));
        text = (sentences << tr("The machine returns %1.").arg(percentText(figures->rtp))).join("  ");
    }
    m_findings->setText(text);
    setTextColour(*m_findings, faulty ? errorColour() : palette().text().color());
    m_showMistake->setVisible(faulty);
    setWindowTitle(
        tr("Script: %1").arg(qs(m_handle.script().title.empty() ? m_handle.path() : m_handle.script().title)));
}

void ScriptWindow::light()
{
    const ScriptTrial *trial = m_debugger->trial();
    const ScriptInstruction *next = trial ? trial->next() : nullptr;
    m_graph->light(m_actions->list(), next ? trial->state() : trial ? int(m_handle.script().states.size()) : -1);
    m_actions->light(next ? next->list : 0, next ? next->index : -1);
}

void ScriptWindow::followDebugger()
{
    if (const ScriptTrial *trial = m_debugger->trial(); trial && trial->next()) {
        m_actions->select(trial->next()->list, trial->next()->index);
        const QPoint centre = m_graph->boxOf(trial->state()).center();
        m_scroller->ensureVisible(centre.x(), centre.y());
    }
    light();
}

} // namespace rw
