// The MainWindow's commands, and the menus and tool bars that hold them.

#include "core/theme/emitter_presets.h"
#include "editor/actions/action_list.h"
#include "editor/actions/language_menu.h"
#include "editor/art/art_drop.h"
#include "editor/balance/balance_dialog.h"
#include "editor/balance/build_strips_dialog.h"
#include "editor/canvas/shape_box.h"
#include "editor/editions/edition_box.h"
#include "editor/exports/luanti_dialog.h"
#include "editor/imports/minislots_dialog.h"
#include "editor/imports/table_commands.h"
#include "editor/timeline/clip_desk.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/window/export_commands.h"
#include "editor/window/main_window.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace rw {
namespace {

constexpr double zoomStep = 1.25;

void showTextOn(QToolBar &bar, std::initializer_list<QAction *> actions)
{
    for (QAction *action : actions)
        qobject_cast<QToolButton *>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

void MainWindow::addActionsTo(QWidget &widget, const QStringList &ids) const
{
    for (const QString &id : ids) {
        QAction *action = id.isEmpty() ? new QAction(&widget) : m_actions[id];
        action->setSeparator(id.isEmpty());
        widget.addAction(action);
    }
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(m_actions.add("file.new", "new", tr("&New…"), QKeySequence::New, [this] { showWelcome(); }));
    menu->addAction(
        m_actions.add("file.open", "open", tr("&Open…"), QKeySequence::Open, [this] { m_files.chooseAndOpen(); }));
    QMenu *recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &location : FileCommands::recentFiles())
            recent->addAction(QString(location).replace('&', "&&"), this, [this, location] { m_files.open(location); });
        if (recent->isEmpty())
            recent->addAction(tr("Nothing yet"))->setEnabled(false);
    });
    menu->addSeparator();
    menu->addAction(m_actions.add("file.save", "save", tr("&Save"), QKeySequence::Save, [this] { m_files.save(); }));
    menu->addAction(
        m_actions.add("file.saveAs", "save-as", tr("Save &as…"), tr("Ctrl+Shift+S"), [this] { m_files.saveAs(); }));
    menu->addSeparator();
    menu->addAction(m_actions.add("file.importMinislots", "machine", tr("Import a &Minislots mod…"), {}, [this] {
        importMinislotsMod(this, [this] { return m_files.confirmDiscard(); }, m_storage, m_document);
    }));
    menu->addAction(m_actions.add("file.importArt", "folder", tr("&Import a folder of art…"), tr("Ctrl+I"),
                                  [this] { importArtFolder(this, m_document); }));
    menu->addAction(m_actions.add("file.importTable", "grid", tr("Import a &table…"), tr("Ctrl+Shift+I"),
                                  [this] { chooseAndImportTable(this, m_document); }));
    menu->addAction(m_actions.add("file.pasteTable", "paste", tr("Paste a ta&ble…"), tr("Ctrl+Shift+V"),
                                  [this] { pasteTable(this, m_document); }));
    acceptPastedTables(*this, m_document);
    menu->addSeparator();
    addShareMenu(*menu->addMenu(tr("S&hare")));
    menu->addAction(m_actions.add("file.exportBundle", "export", tr("&Export a .reel bundle…"), tr("Ctrl+E"),
                                  [this] { chooseAndExportBundle(this, m_document, m_storage); }));
    menu->addAction(m_actions.add("file.exportMinislots", "export", tr("Export a Minislots mo&d…"), {},
                                  [this] { LuantiDialog::run(this, m_document, LuantiForm::Mod); }));
    menu->addAction(m_actions.add("file.exportLuantiGame", "export", tr("Export a &Luanti game…"), {},
                                  [this] { LuantiDialog::run(this, m_document, LuantiForm::Game); }));
    menu->addAction(m_actions.add("file.exportGuide", "picture", tr("Export a layout &guide…"), {},
                                  [this] { chooseAndExportLayoutGuide(this, m_document); }));
    menu->addAction(m_actions.add("file.exportParSheet", "figures", tr("Export &PAR sheet…"), {},
                                  [this] { chooseAndExportParSheet(this, m_document, m_analyst); }));
    menu->addAction(m_actions.add("file.exportTables", "grid", tr("Export tables as &CSV…"), {},
                                  [this] { chooseAndExportTables(this, m_document); }));
    menu->addSeparator();
    menu->addAction(m_actions.add("file.quit", {}, tr("&Quit"), tr("Ctrl+Q"), [this] { close(); }));
}

void MainWindow::addEditMenu()
{
    QUndoStack &history = m_document.history();
    QAction *undo = m_actions.add("edit.undo", "undo", tr("&Undo"), QKeySequence::Undo, [&history] { history.undo(); });
    QAction *redo = m_actions.add("edit.redo", "redo", tr("&Redo"), tr("Ctrl+Shift+Z"), [&history] { history.redo(); });
    addAction(m_actions.add("edit.redoToo", "redo", tr("Redo, by a second shortcut"), tr("Ctrl+Y"),
                            [&history] { history.redo(); }));
    const auto followHistory = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));
    };
    connect(&history, &QUndoStack::indexChanged, this, followHistory);
    followHistory();
    m_selectionActions
        << m_actions.add("edit.cut", "cut", tr("Cu&t"), QKeySequence::Cut, [this] { m_parts.cut(); })
        << m_actions.add("edit.copy", "copy", tr("&Copy"), QKeySequence::Copy, [this] { m_parts.copy(); })
        << m_actions.add("edit.duplicate", "duplicate", tr("Dupl&icate"), tr("Ctrl+D"), [this] { m_parts.duplicate(); })
        << m_actions.add("edit.delete", "delete", tr("&Delete"), Qt::Key_Delete, [this] { m_parts.remove(); });
    m_canvasActions << m_actions.add("edit.paste", "paste", tr("&Paste"), QKeySequence::Paste,
                                     [this] { m_parts.paste(); })
                    << m_actions.add("edit.selectAll", {}, tr("Select &all"), QKeySequence::SelectAll,
                                     [this] { m_stage->canvas().selectAll(); });
    m_actions.add("edit.search", "search", tr("&Search commands…"), tr("Ctrl+K"),
                  [this] { ActionSearch(this, m_actions).run(); });
    m_actions.add("edit.shortcuts", "keyboard", tr("&Keyboard shortcuts…"), {},
                  [this] { ShortcutsDialog(this, m_actions).exec(); });

    // Other panels have their own Copy, Paste and Delete, so these keys work only on the canvas and in the layer list.
    const QStringList onParts{"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "edit.selectAll"};
    for (const QString &id : onParts)
        m_actions[id]->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget *widget : {static_cast<QWidget *>(&m_stage->canvas()), findChild<QWidget *>("layers")}) {
        addActionsTo(*widget, onParts);
        widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    }
    addActionsTo(*menuBar()->addMenu(tr("&Edit")), QStringList{"edit.undo", "edit.redo", ""} + onParts
                                                       + QStringList{"", "edit.search", "edit.shortcuts"});
}

void MainWindow::addMathsMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Maths"));
    menu->addAction(m_actions.add("maths.addMechanic", "add", tr("Add a mechanic…"), tr("Ctrl+M"),
                                  [this] { m_workspaces->addMechanic(); }));
    menu->addAction(m_actions.add("maths.balance", "figures", tr("&Balance to a target…"), tr("Ctrl+B"),
                                  [this] { BalanceDialog::run(this, m_document, m_analyst.findings()); }));
    menu->addAction(m_actions.add("maths.buildStrips", "generate", tr("Build &strips from counts…"), {},
                                  [this] { BuildStripsDialog(this, m_document).exec(); }));
    menu->addSeparator();
    menu->addAction(m_actions.add("maths.editions", "layers", tr("&Editions"), {},
                                  [this] { m_workspaces->raise("editionsDock"); }));
    menu->addAction(m_actions.add("maths.compare", "duplicate", tr("&Compare"), {},
                                  [this] { m_workspaces->raise("compareDock"); }));
}

void MainWindow::addStageMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Stage"));
    menu->addAction(
        m_actions.add("stage.spin", "spin", tr("&Spin the preview"), Qt::Key_F6, [this] { m_stage->spin(); }));
    menu->addAction(m_actions.add("stage.play", "play", tr("&Play"), Qt::Key_F5, [this] { openPlayer(); }));
    m_actions["stage.spin"]->setIconText(tr("Spin"));
    menu->addSeparator();
    for (const bool arranging : {false, true}) {
        menu->addAction(m_actions.addToggle(arranging ? "stage.arrange" : "stage.preview",
                                            arranging ? "arrange" : "pointer",
                                            arranging ? tr("&Arrange") : tr("Pre&view"),
                                            arranging ? Qt::Key_F8 : Qt::Key_F7, [this, arranging](bool /*on*/) {
                                                m_stage->setArranging(arranging);
                                                refreshStageControls();
                                            }));
    }
    menu->addAction(
        m_actions.add("stage.otherLayout", {}, tr("Switch between landscape and po&rtrait"), tr("Ctrl+L"), [this] {
            const bool upright = m_document.layout().orientation == Orientation::Portrait;
            m_document.showLayout(upright ? Orientation::Landscape : Orientation::Portrait);
        }));
    menu->addAction(m_actions.addToggle("stage.sound", "sound", tr("S&ound in the preview"), {}, [this](bool on) {
        m_stage->player().sounds().setMuted(!on);
        m_stage->player().sounds().setLooping("music", on);
    }));
    menu->addSeparator();
    const auto onCanvas = [this](void (PartCommands::*command)()) {
        return [this, command] {
            m_stage->setArranging(true);
            (m_parts.*command)();
        };
    };
    menu->addAction(m_actions.add("stage.addPicture", "picture", tr("Add a p&icture…"), {}, [this] {
        if (const QStringList paths = chooseFiles(this, AssetKind::Picture); !paths.isEmpty())
            dropArt(this, m_document, paths, {});
    }));
    menu->addAction(
        m_actions.add("stage.addText", "text", tr("Add &text"), tr("Ctrl+T"), onCanvas(&PartCommands::addText)));
    menu->addAction(m_actions.add("stage.addPanel", "add", tr("Add a pa&nel"), {}, onCanvas(&PartCommands::addPanel)));
    addMotionCommands(*menu);
    menu->addSeparator();
    menu->addAction(m_actions.add("stage.payTablePage", "pays", tr("Edit the pay ta&ble page"), {},
                                  [this] { editHelpPage("paytable"); }));
    menu->addAction(m_actions.add("stage.payLinesPage", "lines", tr("Edit the pay &lines page"), {},
                                  [this] { editHelpPage("paylines"); }));
}

void MainWindow::addMotionCommands(QMenu &menu)
{
    ClipDesk &desk = m_workspaces->clipDesk();
    QMenu *emitters = menu.addMenu(icon("particles"), tr("Add an emitter"));
    emitters->menuAction()->setObjectName("emitters");
    for (const EmitterPreset &preset : emitterPresets()) {
        emitters->addAction(m_actions.add("stage.add_" + qs(preset.keyword), {}, tr("%1 emitter").arg(qs(preset.label)),
                                          {}, [this, &desk, keyword = preset.keyword] {
                                              m_stage->setArranging(true);
                                              m_parts.addEmitter(keyword, desk.moment());
                                          }));
    }
    menu.addSeparator();
    menu.addAction(m_actions.add("stage.playMotion", {}, tr("Play or pause the timeline"), Qt::Key_F9,
                                 [&desk] { desk.setPlaying(!desk.isPlaying()); }));
    menu.addAction(m_actions.addToggle("stage.record", "record", tr("Record"), tr("Ctrl+R"), [this, &desk](bool on) {
        m_workspaces->raise("timelineDock");
        desk.setRecording(on);
    }));
    menu.addAction(m_actions.addToggle("stage.joints", "joint", tr("Edit pivots and parents"), tr("Ctrl+J"),
                                       [&desk](bool on) { desk.setEditsJoints(on); }));
    connect(&desk, &ClipDesk::changed, this, [this, &desk] {
        m_actions["stage.record"]->setChecked(desk.isRecording());
        m_actions["stage.joints"]->setChecked(desk.editsJoints());
        refreshHint();
    });
}

void MainWindow::addArrangeMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Arrange"));
    const QStringList edges{"left", "centre", "right", "top", "middle", "bottom"};
    const QStringList labels{tr("Align &left"), tr("Align &centres"), tr("Align &right"),
                             tr("Align &top"),  tr("Align &middles"), tr("Align &bottom")};
    for (int edge = 0; edge < edges.size(); ++edge)
        menu->addAction(m_actions.add("arrange." + edges[edge], "align-" + edges[edge], labels[edge], {},
                                      [this, edge] { m_parts.align(Arranger::Edge(edge)); }));
    menu->addAction(m_actions.add("arrange.across", "distribute-horizontal", tr("Distribute &across"), {},
                                  [this] { m_parts.distribute(true); }));
    menu->addAction(m_actions.add("arrange.down", "distribute-vertical", tr("Distribute &down"), {},
                                  [this] { m_parts.distribute(false); }));
    menu->addSeparator();
    menu->addAction(m_actions.add("arrange.group", "group", tr("&Group"), tr("Ctrl+G"), [this] { m_parts.group(); }));
    menu->addAction(
        m_actions.add("arrange.ungroup", "ungroup", tr("&Ungroup"), tr("Ctrl+Shift+G"), [this] { m_parts.ungroup(); }));
    m_selectionActions << menu->actions();
    addActionsTo(m_stage->canvas(), {"", "arrange.group", "arrange.ungroup"});
    menu->addSeparator();
    menu->addAction(m_actions.addToggle("arrange.snap", "snap", tr("&Snap to edges and centres"), {},
                                        [this](bool on) { m_stage->canvas().setSnapsToParts(on); }));
    menu->addAction(m_actions.addToggle("arrange.grid", "grid", tr("Snap to the gr&id"), tr("Ctrl+'"),
                                        [this](bool on) { m_stage->canvas().setSnapsToGrid(on); }));
    menu->addSeparator();
    menu->addAction(m_actions.add("arrange.afresh", "generate", tr("Lay out a&fresh for this stage"), {},
                                  [this] { m_parts.layOutAfresh(); }));
    m_actions["arrange.snap"]->setChecked(true);
    m_canvasActions << m_actions["arrange.snap"] << m_actions["arrange.grid"];
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    const QStringList ids{"view.maths", "view.art", "view.test"}, icons{"figures", "theme", "ok"};
    const QStringList titles{tr("&Maths"), tr("&Art"), tr("&Test")}, keys{tr("Ctrl+1"), tr("Ctrl+2"), tr("Ctrl+3")};
    for (const Workspaces::Kind kind : {Workspaces::Maths, Workspaces::Art, Workspaces::Test}) {
        menu->addAction(
            m_actions.addToggle(ids[kind], icons[kind], titles[kind], keys[kind], [this, kind](bool /*on*/) {
                m_workspaces->switchTo(kind);
                refreshStageControls();
            }));
    }
    QMenu *panels = menu->addMenu(tr("&Panels"));
    for (QDockWidget *dock : m_workspaces->docks())
        panels->addAction(m_actions.add("view." + dock->objectName(), {}, tr("Show %1").arg(dock->windowTitle()), {},
                                        [this, dock] { m_workspaces->raise(dock->objectName()); }));
    menu->addAction(
        m_actions.add("view.reset", {}, tr("&Reset the layout"), {}, [this] { m_workspaces->resetCurrent(); }));
    menu->addSeparator();
    Canvas &canvas = m_stage->canvas();
    const QList<QAction *> zooms{
        m_actions.add("view.zoomIn", "zoom-in", tr("Zoom &in"), tr("Ctrl+="), [&canvas] { canvas.zoomBy(zoomStep); }),
        m_actions.add("view.zoomOut", "zoom-out", tr("Zoom &out"), QKeySequence::ZoomOut,
                      [&canvas] { canvas.zoomBy(1 / zoomStep); }),
        m_actions.add("view.actualSize", {}, tr("Actual &size"), {}, [&canvas] { canvas.zoomBy(1 / canvas.zoom()); }),
        m_actions.add("view.fit", "zoom-fit", tr("&Fit the stage"), tr("Ctrl+0"), [&canvas] { canvas.fit(); })};
    menu->addActions(zooms);
    m_canvasActions << zooms;
    menu->addSeparator();
    menu->addAction(m_actions.addToggle("view.dark", {}, tr("&Dark palette, not light"), {}, [this](bool dark) {
        QSettings().setValue("preferences/dark", dark);
        applyAppearance(dark);
        emit m_analyst.updated();
    }));
    m_actions["view.dark"]->setChecked(QSettings().value("preferences/dark", true).toBool());
    addLanguageMenu(*menu);
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(m_actions.add("help.about", "help", tr("&About Reelwright"), {}, [this] {
        ask(this, QMessageBox::Information, tr("About Reelwright"),
            tr("Reelwright %1 designs and plays slot machines. All money in it is fictional.\n\nIt is free software "
               "under the MIT licence. The libraries and fonts that it uses are listed, with their licences, in "
               "CREDITS.md, beside the manual.")
                .arg(QCoreApplication::applicationVersion()));
    }));
}

void MainWindow::addMainToolBar()
{
    QToolBar *bar = addToolBar(tr("Main tools"));
    bar->setObjectName("mainTools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    addActionsTo(*bar, {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo", "edit.search", "",
                        "view.maths", "view.art", "view.test", "", "stage.spin", "stage.play", ""});
    showTextOn(*bar, {m_actions["view.maths"], m_actions["view.art"], m_actions["view.test"], m_actions["stage.spin"],
                      m_actions["stage.play"]});
    addEditionBox(*bar, m_document);
    m_scopes->setObjectName("scopes");
    m_scopes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_scopes->setToolTip(tr("Whose strips, pays and symbols the panels show"));
    connect(m_scopes, &QComboBox::activated, this, [this](int index) {
        const SpinId id = m_document.machine().storedSpins()[size_t(index)];
        m_document.setScope(id);
        // A mode's spin has figures only in that mode.
        if (id.feature < 0)
            m_analyst.setMode(id.mode < 0 ? std::string() : m_document.machine().modes[size_t(id.mode)].id);
    });
    m_scopeAction = bar->addWidget(m_scopes);
}

QToolBar *MainWindow::makeStageBar()
{
    auto *bar = new QToolBar;
    bar->setIconSize({18, 18});
    addActionsTo(*bar, {"stage.preview", "stage.arrange"});
    showTextOn(*bar, {m_actions["stage.preview"], m_actions["stage.arrange"]});
    m_screens->setObjectName("screens");
    m_screens->setPlaceholderText(tr("Hold a screen"));
    m_screens->setToolTip(tr("The state of the game that is shown while you arrange"));
    m_screens->setMinimumContentsLength(11);
    m_screens->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_screens, &QComboBox::activated, this,
            [this] { m_stage->showScreen(m_screens->currentData().toString().toStdString()); });
    bar->addWidget(m_screens);
    bar->addWidget(new ShapeBox(m_document));
    addActionsTo(*bar, {"stage.sound", "", "stage.addPicture", "stage.addText"});
    auto *emitters = findChild<QAction *>("emitters");
    bar->addAction(emitters);
    qobject_cast<QToolButton *>(bar->widgetForAction(emitters))->setPopupMode(QToolButton::InstantPopup);
    addActionsTo(*bar, {"stage.joints", "", "view.zoomOut", "view.zoomIn", "view.fit", "arrange.snap", "arrange.grid",
                        "", "arrange.left", "arrange.centre", "arrange.right", "arrange.top", "arrange.middle",
                        "arrange.bottom", "arrange.across", "arrange.down"});
    return bar;
}

} // namespace rw
