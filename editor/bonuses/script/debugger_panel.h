#pragma once

#include "editor/bonuses/script/script_handle.h"
#include "editor/shared/panel.h"

#include "core/features/script/script_trial.h"

#include <QTimer>

class QHBoxLayout;
class QLabel;
class QListWidget;

namespace rw {

class Analyst;
class Grid;

/// Plays a script an action at a time, at the wager whose figures the editor shows.
class DebuggerPanel : public Panel
{
    Q_OBJECT

public:
    DebuggerPanel(ScriptHandle &handle, const Analyst &analyst);

    /// Null before it has begun, and while the script has a mistake that keeps it from running.
    const ScriptTrial *trial() const { return m_trial && m_runner ? &*m_trial : nullptr; }

signals:
    /// It has stepped or begun again.
    void moved();

private:
    void addVariableTable(QHBoxLayout &row);
    void follow();
    void restart();
    void step(int option = -1);
    void setRunning(bool running);
    /// A ScriptError pauses it, and is shown.
    void attempt(const std::function<void()> &act);
    void record(const ScriptInstruction &action, bool performed, int option, Money winBefore);
    QString filled(const Wording &wording) const;
    QString status() const;
    void refresh();

    ScriptHandle &m_handle;
    const Analyst &m_analyst;
    std::optional<ScriptRunner> m_runner;
    std::optional<ScriptTrial> m_trial;
    std::vector<int> m_options;
    QString m_failure;
    Random m_random = Random::fromSystem();
    QTimer m_pace;
    QAction *m_step;
    QAction *m_run;
    QLabel *m_status;
    QLabel *m_win;
    QWidget *m_menu;
    QListWidget *m_log;
    Grid *m_values;
};

} // namespace rw
