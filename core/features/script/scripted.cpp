#include "core/features/script/scripted.h"

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

/// Says whether play can run off the end of the list.
bool addArrows(const Scripted &script, const ScriptActions &actions, std::vector<ScriptArrow> &arrows)
{
    const auto add = [&](const std::string &target, const std::string &label) {
        if (const int to = script.findState(target); to >= 0)
            arrows.push_back({to, label});
    };
    for (const ScriptAction &action : actions) {
        bool leaves = action.verb == ScriptVerb::Goto || action.verb == ScriptVerb::End;
        if (action.verb == ScriptVerb::Goto) {
            add(action.subject, action.condition);
        } else if (action.verb == ScriptVerb::End) {
            arrows.push_back({-1, action.condition});
        } else if (action.verb == ScriptVerb::Menu) {
            for (const ScriptOption &option : action.options)
                add(option.target, option.label);
            leaves = std::ranges::count(action.options, "", &ScriptOption::target) == 0;
        }
        if (leaves && action.condition.empty())
            return false;
    }
    return true;
}

template <typename Named>
std::vector<std::string> namesOf(const std::vector<Named> &list)
{
    std::vector<std::string> names;
    std::ranges::transform(list, std::back_inserter(names), &Named::name);
    return names;
}

} // namespace

template <>
const std::vector<std::string> &keywords<ScriptVerb>()
{
    static const std::vector<std::string> words{"set",       "draw",  "award", "menu", "text",
                                                "animation", "sound", "goto",  "end"};
    return words;
}

template <>
const std::vector<std::string> &keywords<TrackShape>()
{
    static const std::vector<std::string> words{"board", "ladder", "row"};
    return words;
}

template <>
const std::vector<std::string> &keywords<ScriptAnimation>()
{
    static const std::vector<std::string> words{"die", "coin", "card", "burst"};
    return words;
}

template <>
BonusKind bonusKind<Scripted>()
{
    Scripted sample;
    sample.per = Per::Stake;
    sample.states = {{"begin", {{ScriptVerb::Award, "1"}}}};
    return {tr("Scripted round"), Bonus(sample)};
}

const std::vector<std::string> &scriptSounds()
{
    static const std::vector<std::string> words{"pick",    "button",    "spin",    "reel_stop", "cascade",
                                                "feature", "small_win", "big_win", "cash_in",   "cash_out"};
    return words;
}

std::vector<std::string> Scripted::stateNames() const
{
    return namesOf(states);
}

std::vector<std::string> Scripted::variableNames() const
{
    return namesOf(variables);
}

int Scripted::findState(const std::string &name) const
{
    const auto found = std::ranges::find(states, name, &ScriptState::name);
    return found == states.end() ? -1 : int(found - states.begin());
}

const ScriptActions &Scripted::actions(int list) const
{
    return list == beforeList ? before : list == afterList ? after : states[size_t(list)].actions;
}

ScriptActions &Scripted::actions(int list)
{
    return const_cast<ScriptActions &>(std::as_const(*this).actions(list));
}

std::string Scripted::listPath(const std::string &path, int list) const
{
    return path
           + (list == beforeList  ? ".before"
              : list == afterList ? ".after"
                                  : ".states." + states[size_t(list)].name);
}

std::vector<ScriptArrow> arrowsFrom(const Scripted &script, int state)
{
    std::vector<ScriptArrow> arrows, overriding;
    if (addArrows(script, script.before, arrows) && addArrows(script, script.actions(state), arrows))
        arrows.emplace_back();
    if (!addArrows(script, script.after, overriding))
        arrows.clear();
    arrows.insert(arrows.end(), overriding.begin(), overriding.end());
    return arrows;
}

} // namespace rw
