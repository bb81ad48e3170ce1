#include "core/features/script/script_edits.h"

#include "core/features/script/wording.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

void forEachAction(Scripted &script, const std::function<void(ScriptAction &)> &change)
{
    for (int list = Scripted::beforeList; list < std::ssize(script.states); ++list)
        std::ranges::for_each(script.actions(list), change);
}

/// An empty `to` is no state at all.
void redirect(Scripted &script, const std::string &from, const std::string &to)
{
    if (script.start == from)
        script.start = to;
    forEachAction(script, [&](ScriptAction &action) {
        if (action.verb == ScriptVerb::Goto && action.subject == from) {
            action.subject = to;
            action.verb = to.empty() ? ScriptVerb::End : ScriptVerb::Goto;
        }
        for (ScriptOption &option : action.options)
            option.target = option.target == from ? to : option.target;
    });
}

} // namespace

void renameState(Scripted &script, int state, const std::string &name)
{
    redirect(script, std::exchange(script.states[size_t(state)].name, name), name);
}

void removeState(Scripted &script, int state)
{
    redirect(script, script.states[size_t(state)].name, {});
    script.states.erase(script.states.begin() + state);
}

void renameVariable(Scripted &script, int variable, const std::string &name)
{
    const std::string old = std::exchange(script.variables[size_t(variable)].name, name);
    const auto inExpression = [&](std::string &text) { text = withNameChanged(text, old, name); };
    const auto inWording = [&](std::string &text) { text = wordingWithNameChanged(text, old, name); };
    for (ScriptVariable &each : script.variables)
        inExpression(each.initial);
    for (ScriptMeter &meter : script.meters)
        inWording(meter.text);
    if (script.track) {
        inExpression(script.track->pawn);
        for (TrackSquare &square : script.track->squares)
            inWording(square.label);
    }
    forEachAction(script, [&](ScriptAction &action) {
        inExpression(action.condition);
        inExpression(action.value);
        if (action.verb == ScriptVerb::Text)
            inWording(action.subject);
        else if (action.verb <= ScriptVerb::Award)
            inExpression(action.subject);
        for (ScriptOutcome &outcome : action.outcomes) {
            inExpression(outcome.value);
            inExpression(outcome.weight);
        }
        for (ScriptOption &option : action.options) {
            inWording(option.label);
            inExpression(option.condition);
        }
    });
}

std::string addVariable(Scripted &script)
{
    std::string name = "value";
    for (int number = 2; std::ranges::count(script.variables, name, &ScriptVariable::name) > 0; ++number)
        name = "value" + std::to_string(number);
    script.variables.push_back({name});
    return name;
}

ScriptAction freshAction(Scripted &script, ScriptVerb verb)
{
    const auto variable = [&] { return script.variables.empty() ? addVariable(script) : script.variables.back().name; };
    switch (verb) {
    case ScriptVerb::Set:
        return {verb, variable(), "0"};
    case ScriptVerb::Draw:
        return {.verb = verb, .subject = variable(), .outcomes = {{"0"}, {"1"}}};
    case ScriptVerb::Award:
        return {verb, "1"};
    case ScriptVerb::Menu:
        return {.verb = verb, .options = {{tr("Go on")}}};
    case ScriptVerb::Text:
        return {verb, tr("Good luck!")};
    case ScriptVerb::Animation:
        return {verb, keyword(ScriptAnimation::Burst)};
    case ScriptVerb::Sound:
        return {verb, scriptSounds().front()};
    case ScriptVerb::Goto:
        return {verb, script.states.empty() ? std::string() : script.states.back().name};
    case ScriptVerb::End:
        break;
    }
    return {};
}

} // namespace rw
