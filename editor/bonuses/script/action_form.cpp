#include "editor/bonuses/script/action_form.h"

#include "qml/art/words.h"

#include <QLabel>

namespace rw {

ActionForm::ActionForm(ScriptHandle &handle)
    : ScriptForm(handle)
{
}

Binding<std::string> ActionForm::member(std::string ScriptAction::*pointer)
{
    return handle().value([this, pointer](auto &script) -> auto & { return this->actionIn(script).*pointer; });
}

template <typename Branch>
Binding<std::string> ActionForm::member(std::vector<Branch> ScriptAction::*branches, size_t index,
                                        std::string Branch::*pointer)
{
    return handle().value(
        [=, this](auto &script) -> auto & { return (this->actionIn(script).*branches)[index].*pointer; });
}

void ActionForm::showAction(int list, int index)
{
    m_list = list;
    m_index = index;
    if (index < 0) {
        sync({}, [this] {
            addRow(
                {}, {},
                hintLabel(tr("Add an action. They run from the top, and a state that goes nowhere ends the round.")));
        });
        return;
    }
    const ScriptAction &action = actionIn(handle().script());
    const std::string place = indexPath(handle().script().listPath(handle().path(), list), size_t(index));
    sync(qs(place + keyword(action.verb)) + QString::number(action.outcomes.size() + action.options.size()),
         [&] { build(action, place); });
}

void ActionForm::build(const ScriptAction &action, const std::string &place)
{
    const std::string own = keyPath(place, keyword(action.verb));
    const Binding<std::string> subject = member(&ScriptAction::subject);
    const auto addSubject = [&](const QString &label, const Names &names) {
        addFields(label, own, {nameChoice("subject", label, subject, names)});
    };
    const Names variables = [this] { return handle().script().variableNames(); };
    addHeading(verbLabels()[int(action.verb)]);
    addExpression("if", tr("Only if"), place + ".if", member(&ScriptAction::condition), tr("always"));
    switch (action.verb) {
    case ScriptVerb::Set:
        addSubject(tr("Variable"), variables);
        addExpression("to", tr("New value"), place + ".to", member(&ScriptAction::value));
        break;
    case ScriptVerb::Draw:
        addSubject(tr("Variable"), variables);
        addOutcomes(action.outcomes.size(), place + ".from");
        break;
    case ScriptVerb::Award:
        addExpression("subject", tr("Amount"), own, subject);
        break;
    case ScriptVerb::Menu:
        addOptions(action.options.size(), own);
        break;
    case ScriptVerb::Text:
        addExpression("subject", tr("Text"), own, subject);
        addRow({}, {}, hintLabel(tr("{rolls} puts in a number, and {$prize} what awarding it would pay.")));
        break;
    case ScriptVerb::Animation:
        addSubject(tr("Animation"), &keywords<ScriptAnimation>);
        addExpression("value", tr("It shows"), place + ".value", member(&ScriptAction::value),
                      tr("the pips, the card, or 0 for tails"));
        break;
    case ScriptVerb::Sound:
        addSubject(tr("Sound"), &scriptSounds);
        break;
    case ScriptVerb::Goto:
        addSubject(tr("State"), [this] { return handle().script().stateNames(); });
        break;
    case ScriptVerb::End:
        break;
    }
    addRow(
        {}, {},
        hintLabel(tr("Expressions have + − * / %, == != < <= > >=, and, or, not, min, max, floor, abs and "
                     "if(condition, a, b). Besides the variables they can read bet, stake, lines, count and prize.")));
}

void ActionForm::addOutcomes(size_t count, const std::string &place)
{
    addHeading(tr("Values and their weights"));
    for (size_t index = 0; index < count; ++index) {
        const std::string row = indexPath(place, index);
        const QString number = QString::number(index);
        addFields({}, row,
                  {expression("outcome" + number, tr("Value"), row + ".value",
                              member(&ScriptAction::outcomes, index, &ScriptOutcome::value), tr("value")),
                   expression("weight" + number, tr("Weight"), row + ".weight",
                              member(&ScriptAction::outcomes, index, &ScriptOutcome::weight), tr("weight")),
                   removeButton("removeOutcome" + number, tr("Remove the value"), [this, index](Scripted &script) {
                       actionIn(script).outcomes.erase(actionIn(script).outcomes.begin() + std::ptrdiff_t(index));
                   })});
    }
    addButton("addOutcome", tr("Add a value"), count < Scripted::mostActions,
              [this, count](Scripted &script) { actionIn(script).outcomes.push_back({std::to_string(count)}); });
}

void ActionForm::addOptions(size_t count, const std::string &place)
{
    addHeading(tr("Each option’s label, where it goes, and when it is offered"));
    for (size_t index = 0; index < count; ++index) {
        const std::string row = indexPath(place, index);
        const QString number = QString::number(index);
        addFields({}, row,
                  {expression("label" + number, tr("Label"), row + ".label",
                              member(&ScriptAction::options, index, &ScriptOption::label), tr("label")),
                   nameChoice(
                       "target" + number, tr("Goes to"), member(&ScriptAction::options, index, &ScriptOption::target),
                       [this] { return handle().script().stateNames(); }, tr("(the next action)")),
                   expression("offered" + number, tr("Offered if"), row + ".if",
                              member(&ScriptAction::options, index, &ScriptOption::condition), tr("always")),
                   removeButton("removeOption" + number, tr("Remove the option"), [this, index](Scripted &script) {
                       actionIn(script).options.erase(actionIn(script).options.begin() + std::ptrdiff_t(index));
                   })});
    }
    addButton("addOption", tr("Add an option"), count < Scripted::mostOptions, [this, count](Scripted &script) {
        actionIn(script).options.push_back({tr("Option %1").arg(count + 1).toStdString()});
    });
}

} // namespace rw
