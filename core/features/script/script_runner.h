#pragma once

#include "core/base/random.h"
#include "core/base/rational.h"
#include "core/features/script/script_effort.h"
#include "core/features/script/script_program.h"

namespace rw {

/// What a script is played for.
struct ScriptStakes {
    ScriptStakes(const Machine &machine, const Wager &wager, Per per, int triggerCount);

    /// In the order of ScriptFact.
    std::vector<Fraction> facts;
    /// What an award of 1 pays, in hundredths.
    Rational unit;
    /// With 1 for each of the other facts, so that stakes that differ only in those are equal.
    ScriptStakes onlyFacts(NameSet kept) const;
    bool operator==(const ScriptStakes &) const = default;
};

/// Where a play of a script has got to.
struct ScriptCursor {
    /// The slot of the next action; -1 once it is over.
    int slot = -1;
    /// Where it goes when this state is left; -1 is the end.
    int nextState = -1;
    std::vector<Fraction> values;
    Money win = 0;
    int steps = 0;
    /// If there is one, it is charged for all that is done from here, and may throw.
    WorkMeter *meter = nullptr;

    bool isOver() const { return slot < 0; }
};

/// The one meaning of a script: play, the analysis and the debugger all go through it. Anything here may throw
/// ScriptError.
class ScriptRunner
{
public:
    /// Told of each action that was performed, with the cursor as it left it.
    using Listener = std::function<void(const ScriptInstruction &, const ScriptCursor &)>;
    /// Gives the option to take.
    using Chooser = std::function<int(const ScriptCursor &)>;

    ScriptRunner(std::shared_ptr<const ScriptProgram> program, ScriptStakes stakes);
    const ScriptProgram &program() const { return *m_program; }
    const ScriptStakes &stakes() const { return m_stakes; }

    ScriptCursor begin(WorkMeter *meter = nullptr) const;
    /// Whether the next action's condition holds.
    bool applies(const ScriptCursor &cursor) const;
    /// As ScriptInstruction::weightsAt().
    std::vector<std::uint64_t> weights(const ScriptCursor &cursor) const;
    /// A branch, in proportion to those.
    int draw(const ScriptCursor &cursor, Draws &draws) const;
    /// The numbers of the branches whose weight is above 0: at a menu, the options on offer.
    std::vector<int> options(const ScriptCursor &cursor) const;
    /// Performs the next action whatever its condition; a draw or a menu takes `branch`.
    void perform(ScriptCursor &cursor, int branch = -1) const;
    void skip(ScriptCursor &cursor) const;
    /// Runs on to the end or to a menu. Without `draws` it stops at a draw too.
    void run(ScriptCursor &cursor, Draws *draws, const Listener &listener = {}) const;
    ScriptCursor playWhole(Draws &draws, const Chooser &choose, WorkMeter *meter = nullptr) const;

    void assign(ScriptCursor &cursor, int name, Fraction value) const;
    /// Goes on at `slot`, or beyond it if that is a state's way out.
    void moveTo(ScriptCursor &cursor, int slot) const;
    /// The square that the pawn is on: a board goes round, and the other shapes stop at their ends.
    int squareOf(const std::vector<Fraction> &values) const;
    /// What an award pays. Throws Error.
    Money pay(Fraction amount) const;
    /// Puts the values in, with `money` spelling the awards.
    std::string fill(const Wording &wording, const std::vector<Fraction> &values,
                     const std::function<std::string(Money)> &money) const;

private:
    void countStep(ScriptCursor &cursor) const;
    void award(ScriptCursor &cursor, const Expression &amount) const;

    std::shared_ptr<const ScriptProgram> m_program;
    ScriptStakes m_stakes;
};

} // namespace rw
