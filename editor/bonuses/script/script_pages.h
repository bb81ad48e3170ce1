#pragma once

#include "editor/bonuses/script/script_form.h"

namespace rw {

class VariablesPage : public ScriptForm
{
    Q_OBJECT

public:
    explicit VariablesPage(ScriptHandle &handle);

private:
    void follow();
    void addVariableRow(int index);
};

/// What the player sees besides the actions: the meters and the track.
class ScreenPage : public ScriptForm
{
    Q_OBJECT

public:
    explicit ScreenPage(ScriptHandle &handle);

private:
    void follow();
    void addMeters();
    void addTrack();
    void addSquareRow(size_t index);
};

/// Which list of actions is being edited, and its state's name.
class StateForm : public ScriptForm
{
    Q_OBJECT

public:
    explicit StateForm(ScriptHandle &handle);
    void showList(int list);

signals:
    void listChosen(int list);

private:
    int m_list = 0;
};

} // namespace rw
