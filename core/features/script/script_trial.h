#pragma once

#include "core/features/script/script_runner.h"

namespace rw {

/// A play of a script under the debugger: an action at a time, while the script itself may change.
class ScriptTrial
{
public:
    /// Throws ScriptError.
    explicit ScriptTrial(ScriptRunner runner);

    const ScriptRunner &runner() const { return m_runner; }
    const ScriptCursor &cursor() const { return m_cursor; }
    /// Null once it is over.
    const ScriptInstruction *next() const;
    /// -1 once it is over.
    int state() const;
    /// The options on offer if the next action is a menu whose condition holds. Throws ScriptError.
    std::vector<int> options() const;

    /// Performs the next action and says so, or passes over it if its condition fails. A menu takes `option`. Throws
    /// ScriptError, and has then not moved.
    bool step(Draws &draws, int option = -1);
    void assign(int variable, Fraction value);
    /// Goes on in an edited script, at the same action and with the same values as far as it still has them. Throws
    /// ScriptError.
    void change(ScriptRunner runner);

private:
    ScriptRunner m_runner;
    ScriptCursor m_cursor;
};

} // namespace rw
