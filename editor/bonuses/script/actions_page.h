#pragma once

#include "editor/bonuses/script/script_handle.h"
#include "editor/shared/panel.h"

namespace rw {

class ActionForm;
class Grid;
class StateForm;

/// One list of actions, over the fields of the selected one.
class ActionsPage : public Panel
{
    Q_OBJECT

public:
    explicit ActionsPage(ScriptHandle &handle);

    /// A state, Scripted::beforeList or Scripted::afterList.
    int list() const { return m_list; }
    void select(int list, int action = 0);
    /// Marks the action that the debugger will run next; an `action` of -1 marks none.
    void light(int list, int action);

signals:
    void listChanged();

private:
    void addTools();
    void refresh();

    ScriptHandle &m_handle;
    int m_list = 0;
    std::pair<int, int> m_lit{0, -1};
    StateForm *m_state;
    Grid *m_actions;
    ActionForm *m_form;
};

} // namespace rw
