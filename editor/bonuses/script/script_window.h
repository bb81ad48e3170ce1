#pragma once

#include "editor/bonuses/script/script_handle.h"
#include "editor/shared/panel.h"

class QLabel;
class QScrollArea;
class QTabWidget;

namespace rw {

class ActionsPage;
class Analyst;
class DebuggerPanel;
class StateGraph;

/// The editor of one script: its graph over the debugger, beside its actions, variables and screen.
class ScriptWindow : public Panel
{
    Q_OBJECT

public:
    /// Raises the feature's window under `owner`, or makes one. It closes by itself if the feature goes.
    static void open(QWidget &owner, Document &document, const Analyst &analyst, int feature);

    ~ScriptWindow() override;

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    ScriptWindow(Document &document, const Analyst &analyst, int feature);
    void addTools();
    void selectState(int state);
    void showFindings();
    /// One that is found as it is typed or, failing that, by the review of the machine.
    std::optional<Mistake> firstMistake() const;
    void showMistake();
    void light();
    void followDebugger();

    const Analyst &m_analyst;
    ScriptHandle m_handle;
    StateGraph *m_graph;
    QScrollArea *m_scroller;
    ActionsPage *m_actions;
    DebuggerPanel *m_debugger;
    QTabWidget *m_pages;
    QLabel *m_findings;
    QAction *m_showMistake = nullptr;
};

} // namespace rw
