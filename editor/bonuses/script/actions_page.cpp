#include "editor/bonuses/script/actions_page.h"

#include "core/features/script/script_edits.h"
#include "editor/bonuses/script/action_form.h"
#include "editor/bonuses/script/script_pages.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/grid.h"

#include <QMenu>
#include <QVBoxLayout>

namespace rw {

ActionsPage::ActionsPage(ScriptHandle &handle)
    : Panel(handle.document())
    , m_handle(handle)
    , m_list(handle.script().startState())
    , m_state(new StateForm(handle))
    , m_actions(new Grid("actions"))
    , m_form(new ActionForm(handle))
{
    column().addWidget(m_state);
    addTools();
    m_actions->showAsList();
    m_actions->setAccessibleName(tr("Actions"));
    m_actions->contents().cell = [this](int row, int /*column*/) -> GridCell {
        const Scripted &script = m_handle.script();
        if (m_list >= std::ssize(script.states) || row >= std::ssize(script.actions(m_list)))
            return {};
        const bool lit = m_lit == std::pair(m_list, row);
        const Mistake *mistake = m_handle.mistakeIn(indexPath(script.listPath(m_handle.path(), m_list), size_t(row)));
        return {.text = (lit ? "▶  " : "") + actionText(script.actions(m_list)[size_t(row)]),
                .colour = mistake ? errorColour()
                          : lit   ? goodColour()
                                  : QColor(),
                .align = Qt::AlignLeft,
                .bold = lit};
    };
    column().addWidget(m_actions, 2);
    column().addWidget(m_form, 3);
    connect(&handle, &ScriptHandle::changed, this, &ActionsPage::refresh);
    connect(m_state, &StateForm::listChosen, this, [this](int list) { select(list); });
    connect(m_actions, &Grid::currentRowChanged, this, [this] {
        m_form->showAction(m_list,
                           std::min(m_actions->currentRow(), int(m_handle.script().actions(m_list).size()) - 1));
    });
    refresh();
}

void ActionsPage::addTools()
{
    addMenuTool("addAction", "add", tr("Add action"), [this](QMenu &menu) {
        for (int verb = 0; verb < verbLabels().size(); ++verb) {
            menu.addAction(verbLabels()[verb], [this, verb] {
                const int row = m_actions->currentRow() + 1;
                m_handle.edit(tr("Add an action"), [&](Scripted &script) {
                    const ScriptAction action = freshAction(script, ScriptVerb(verb));
                    script.actions(m_list).insert(script.actions(m_list).begin() + row, action);
                });
                m_actions->setCurrentRow(row);
            });
        }
    });
    const auto addRowTool = [this](const QString &name, const QString &iconName, const QString &text, int by,
                                   const std::function<void(ScriptActions &, int)> &change) {
        addTool(name, iconName, text, [=, this] {
            if (const int row = m_actions->currentRow(); row >= 0) {
                m_handle.edit(text, [&](Scripted &script) { change(script.actions(m_list), row); });
                m_actions->setCurrentRow(std::max(0, row + by));
            }
        });
    };
    addRowTool("duplicateAction", "duplicate", tr("Duplicate the action"), 1, [](ScriptActions &actions, int row) {
        actions.insert(actions.begin() + row, ScriptAction(actions[size_t(row)]));
    });
    addRowTool("actionUp", "up", tr("Move the action up"), -1,
               [](ScriptActions &actions, int row) { shiftElement(actions, row, -1); });
    addRowTool("actionDown", "down", tr("Move the action down"), 1,
               [](ScriptActions &actions, int row) { shiftElement(actions, row, 1); });
    addRowTool("deleteAction", "delete", tr("Delete the action"), 0,
               [](ScriptActions &actions, int row) { actions.erase(actions.begin() + row); });
}

void ActionsPage::select(int list, int action)
{
    m_list = list;
    refresh();
    m_actions->setCurrentRow(action);
}

void ActionsPage::light(int list, int action)
{
    m_lit = {list, action};
    m_actions->viewport()->update();
}

void ActionsPage::refresh()
{
    m_list = std::min(m_list, int(m_handle.script().states.size()) - 1);
    const int count = int(m_handle.script().actions(m_list).size());
    m_state->showList(m_list);
    m_actions->contents().reshape(count, {QString()});
    if (m_actions->currentRow() < 0)
        m_actions->setCurrentRow(0);
    m_form->showAction(m_list, std::min(m_actions->currentRow(), count - 1));
    emit listChanged();
}

} // namespace rw
