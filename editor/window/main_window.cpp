#include "editor/window/main_window.h"

#include "editor/art/art_drop.h"
#include "editor/exchange/report/part_words.h"
#include "editor/timeline/clip_desk.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/notice_bar.h"
#include "editor/window/welcome_dialog.h"
#include "qml/art/words.h"
#include "qml/player/player_window.h"

#include <QCloseEvent>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace rw {

/// For the title bar and the borders, whose size is not known before the window is shown.
constexpr QSize frameAllowance(12, 40);

MainWindow::MainWindow()
    : m_stage(new StageView(m_document, this))
    , m_notice(new NoticeBar)
    , m_hint(new QLabel)
    , m_scopes(new QComboBox)
    , m_screens(new QComboBox)
    , m_workspaces(std::make_unique<Workspaces>(*this, m_document, m_analyst, m_storage, *m_stage))
{
    applyAppearance(QSettings().value("preferences/dark", true).toBool());
    setAcceptDrops(true);
    addFileMenu();
    addEditMenu();
    addMathsMenu();
    addStageMenu();
    addArrangeMenu();
    addViewMenu();
    addHelpMenu();
    addMainToolBar();

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeStageBar());
    column->addWidget(m_stage, 1);
    column->addWidget(m_notice);
    // Not showMessage(), which repaints the window at once, perhaps while panels are still hearing of an edit.
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    statusBar()->addWidget(m_hint, 1);

    connect(&m_document, &Document::notice, m_notice, &NoticeBar::showNotice);
    connect(&m_document, &Document::replaced, m_notice, &QWidget::hide);
    connect(&m_document, &Document::designChanged, this, &MainWindow::refreshScopes);
    connect(&m_document, &Document::mathsChanged, this, &MainWindow::refreshTitle);
    connect(&m_document, &Document::mathsChanged, this, &MainWindow::refreshStageControls, Qt::QueuedConnection);
    connect(&m_document, &Document::selectionChanged, this, &MainWindow::refreshStageControls);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::refreshTitle);
    connect(&m_document.history(), &QUndoStack::canRedoChanged, m_notice,
            [this](bool undone) { m_notice->setVisible(m_notice->isVisible() && !undone); });
    connect(&m_storage, &Storage::moved, this, &MainWindow::refreshTitle);
    connect(m_stage, &StageView::modeChanged, this, &MainWindow::refreshStageControls);
    connect(m_workspaces.get(), &Workspaces::switched, this, [this] {
        m_stage->setArranging(m_workspaces->current() == Workspaces::Art);
        refreshStageControls();
    });

    resize(QSize(1560, 920).boundedTo(screen()->availableSize() - frameAllowance));
    restoreGeometry(QSettings().value("session/geometry").toByteArray());
    m_storage.adoptCopy({});
    m_workspaces->restore();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the document, so they go before it does.
    // Hidden first, so that the focus does not wander into panels that are half destroyed.
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    hide();
    m_document.disconnect();
    m_workspaces->clipDesk().disconnect();
    m_document.history().blockSignals(true);
    qDeleteAll(m_workspaces->docks());
    delete centralWidget();
}

void MainWindow::greet(bool mayWelcome)
{
    if (!m_files.offerRecovery() && mayWelcome && WelcomeDialog::showsAtStart()
        && !FileCommands::recentFiles().isEmpty())
        showWelcome();
}

void MainWindow::showWelcome()
{
    WelcomeDialog dialog(this, FileCommands::recentFiles());
    connect(&dialog, &WelcomeDialog::templateChosen, &m_files, &FileCommands::newFromTemplate);
    connect(&dialog, &WelcomeDialog::machineChosen, &m_files, &FileCommands::open);
    connect(&dialog, &WelcomeDialog::otherMachineWanted, &m_files, &FileCommands::chooseAndOpen);
    dialog.exec();
}

void MainWindow::openPlayer()
{
    if (!m_stage->player().session().game()) {
        m_notice->showNotice(qs(m_stage->player().session().refusal()));
        m_workspaces->raise("faultsDock");
        return;
    }
    m_playerWindow = std::make_unique<PlayerWindow>(m_document.snapshot(), m_document.theme().id);
    m_playerWindow->player().setFileChooser(saveFileChooser(this));
    m_playerWindow->open();
}

void MainWindow::editHelpPage(const std::string &id)
{
    if (!m_document.layout().find(id)) {
        m_notice->showNotice(tr("This machine has no pay lines."));
        return;
    }
    m_workspaces->reveal({m_document.theme().id, -1, {"parts", id, "markup"}});
    m_stage->showScreen(id);
}

void MainWindow::refreshTitle()
{
    const QString place = m_storage.location().isEmpty() ? tr("not saved yet") : m_storage.location();
    setWindowTitle(tr("%1[*] (%2) – Reelwright").arg(qs(m_document.machine().name).replace("[*]", "[*][*]"), place));
    setWindowModified(!m_document.history().isClean());
}

void MainWindow::refreshScopes()
{
    m_scopes->clear();
    for (const SpinId &id : m_document.machine().storedSpins()) {
        m_scopes->addItem(tr("Editing: %1").arg(qs(spinTitle(m_document.machine(), id))));
        if (id == m_document.scope())
            m_scopes->setCurrentIndex(m_scopes->count() - 1);
    }
    m_scopeAction->setVisible(m_scopes->count() > 1);
}

void MainWindow::refreshStageControls()
{
    const bool arranging = m_stage->isArranging();
    m_actions["stage.preview"]->setChecked(!arranging);
    m_actions["stage.arrange"]->setChecked(arranging);
    m_actions["view.maths"]->setChecked(m_workspaces->current() == Workspaces::Maths);
    m_actions["view.art"]->setChecked(m_workspaces->current() == Workspaces::Art);
    m_actions["view.test"]->setChecked(m_workspaces->current() == Workspaces::Test);
    for (QAction *action : std::as_const(m_canvasActions))
        action->setEnabled(arranging);
    for (QAction *action : std::as_const(m_selectionActions))
        action->setEnabled(arranging && !m_document.selection().empty());
    m_screens->clear();
    for (const auto &[keyword, label] : m_stage->player().screenNames())
        m_screens->addItem(label, qs(keyword));
    m_screens->setCurrentIndex(arranging ? m_screens->findData(qs(m_stage->screen())) : -1);
    refreshHint();
}

void MainWindow::refreshHint()
{
    const ClipDesk &desk = m_workspaces->clipDesk();
    m_hint->setText(
        desk.isRecording() ? tr("Recording: drag to move, the round handle to turn, a square one to scale. Each makes "
                                "a key at the playhead.")
        : desk.editsJoints() ? tr("Drag the cross to where the part turns. Drag the link onto the part that it moves "
                                  "with, or onto nothing to detach it.")
        : m_stage->isArranging()
            ? tr("Drag to move; Shift keeps the aspect, Alt ignores snapping. Double-click for a single reel or "
                 "button. Ctrl+wheel zooms; Space+drag pans. Drop art anywhere.")
            : tr("The preview is the real player, with play money. Choose Arrange to move its parts."));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files.confirmDiscard());
    if (!event->isAccepted())
        return;
    m_playerWindow.reset();
    m_workspaces->store();
    QSettings().setValue("session/geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = droppedPaths(*event);
    if (isMachinePath(paths.first()))
        m_files.open(paths.first());
    else
        dropArt(this, m_document, paths, {});
}

} // namespace rw
