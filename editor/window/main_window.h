#pragma once

#include "editor/canvas/part_commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/workspaces.h"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QToolBar;

namespace rw {

class NoticeBar;
class PlayerWindow;

/// The editor.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Offers work lost in a crash and, failing that and if `mayWelcome`, the welcome screen to a returning user.
    void greet(bool mayWelcome);

    Document &document() { return m_document; }
    Storage &storage() { return m_storage; }
    Analyst &analyst() { return m_analyst; }
    FileCommands &files() { return m_files; }
    StageView &stage() const { return *m_stage; }
    Workspaces &workspaces() const { return *m_workspaces; }
    /// Null until Play has been used.
    PlayerWindow *playerWindow() const { return m_playerWindow.get(); }

private:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

    void addFileMenu();
    void addShareMenu(QMenu &menu);
    void addEditMenu();
    void addMathsMenu();
    void addStageMenu();
    void addMotionCommands(QMenu &menu);
    void addArrangeMenu();
    void addViewMenu();
    void addHelpMenu();
    void addMainToolBar();
    QToolBar *makeStageBar();
    void addActionsTo(QWidget &widget, const QStringList &ids) const;

    void refreshTitle();
    void refreshScopes();
    void refreshStageControls();
    void refreshHint();
    void showWelcome();
    void openPlayer();
    void editHelpPage(const std::string &id);

    Document m_document;
    Storage m_storage{m_document};
    Analyst m_analyst{m_document};
    FileCommands m_files{*this, m_document, m_storage};
    PartCommands m_parts{m_document};
    ActionRegistry m_actions{*this};
    StageView *m_stage;
    NoticeBar *m_notice;
    QLabel *m_hint;
    QComboBox *m_scopes;
    QAction *m_scopeAction = nullptr;
    QComboBox *m_screens;
    std::unique_ptr<Workspaces> m_workspaces;
    std::unique_ptr<PlayerWindow> m_playerWindow;
    /// Those that need the canvas, and those that also need a selection.
    QList<QAction *> m_canvasActions;
    QList<QAction *> m_selectionActions;
};

} // namespace rw
