#include "core/features/script/script_trial.h"

#include <algorithm>

namespace rw {
namespace {

/// Where an element is after an edit: wherever its equal is, or, if it was changed, where it was. -1 if it has gone.
template <typename Element>
int placeAfterEdit(const std::vector<Element> &before, const std::vector<Element> &after, int index)
{
    if (index < 0 || (index < std::ssize(after) && after[size_t(index)] == before[size_t(index)]))
        return index;
    const auto found = std::ranges::find(after, before[size_t(index)]);
    return found != after.end() ? int(found - after.begin()) : before.size() == after.size() ? index : -1;
}

} // namespace

ScriptTrial::ScriptTrial(ScriptRunner runner)
    : m_runner(std::move(runner))
    , m_cursor(m_runner.begin())
{
}

const ScriptInstruction *ScriptTrial::next() const
{
    return m_cursor.isOver() ? nullptr : &m_runner.program().at(m_cursor.slot);
}

int ScriptTrial::state() const
{
    return m_cursor.isOver() ? -1 : m_runner.program().places[size_t(m_cursor.slot)].state;
}

std::vector<int> ScriptTrial::options() const
{
    return next() && next()->verb == ScriptVerb::Menu && m_runner.applies(m_cursor) ? m_runner.options(m_cursor)
                                                                                    : std::vector<int>();
}

bool ScriptTrial::step(Draws &draws, int option)
{
    const bool applies = m_runner.applies(m_cursor);
    if (applies)
        m_runner.perform(m_cursor, next()->verb == ScriptVerb::Draw ? m_runner.draw(m_cursor, draws) : option);
    else
        m_runner.skip(m_cursor);
    return applies;
}

void ScriptTrial::assign(int variable, Fraction value)
{
    m_runner.assign(m_cursor, FactCount + variable, value);
}

void ScriptTrial::change(ScriptRunner runner)
{
    const Scripted &before = m_runner.program().design, &after = runner.program().design;
    ScriptCursor cursor = runner.begin();
    for (int old = 0; old < std::ssize(before.variables); ++old) {
        if (const int now = placeAfterEdit(before.variableNames(), after.variableNames(), old); now >= 0)
            runner.assign(cursor, FactCount + now, m_cursor.values[size_t(FactCount + old)]);
    }
    cursor.win = m_cursor.win;
    cursor.steps = m_cursor.steps;
    cursor.nextState = placeAfterEdit(before.stateNames(), after.stateNames(), m_cursor.nextState);
    cursor.slot = -1;
    if (const int now = placeAfterEdit(before.stateNames(), after.stateNames(), state()); now >= 0) {
        const int list = next()->list < 0 ? next()->list : now;
        const int index = placeAfterEdit(before.actions(next()->list), after.actions(list), next()->index);
        const size_t earlier =
            list == Scripted::beforeList ? 0 : after.before.size() + (list < 0 ? after.actions(now).size() : 0);
        runner.moveTo(cursor, runner.program().entries[size_t(now)] + int(earlier)
                                  + std::min(index < 0 ? next()->index : index, int(after.actions(list).size())));
    }
    m_runner = std::move(runner);
    m_cursor = std::move(cursor);
}

} // namespace rw
