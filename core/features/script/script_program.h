#pragma once

#include "core/features/script/scripted.h"
#include "core/features/script/wording.h"

namespace rw {

/// The read-only names. They come before the variables in every list of names or values.
enum ScriptFact { BetFact, StakeFact, LinesFact, CountFact, PrizeFact, FactCount };
const std::vector<std::string> &scriptFactNames();

/// An outcome of a draw, or an option of a menu.
struct ScriptBranch {
    Expression value;
    /// For an option, its condition.
    Expression weight;
    Wording label;
    /// A state; -1 carries on.
    int target = -1;
};

struct ScriptInstruction {
    ScriptVerb verb = ScriptVerb::End;
    /// Where it is in the design.
    int list = 0;
    int index = 0;
    std::string path;
    std::optional<Expression> condition;
    /// The index of the name that it sets, or of its state, animation or sound.
    int subject = -1;
    Expression value;
    Wording text;
    std::vector<ScriptBranch> branches;
    /// Those of its expressions that are only shown, but that may divide by zero.
    std::vector<Expression> risks;

    /// What weightsAt() gives, if that is always the same.
    std::vector<std::uint64_t> fixedWeights;
    /// The work of performing it, and of weightsAt(), as a ScriptEffort counts it.
    int work = 0;
    int weighingWork = 0;

    /// At a draw, whole numbers in proportion to its weights; at a menu, 1 for each option on offer and 0 for the rest.
    /// Throws ScriptError.
    std::vector<std::uint64_t> weightsAt(const std::vector<Fraction> &values) const;
    /// Fills in the fixed weights and the work, from the rest.
    void measure();
    bool forks() const { return verb == ScriptVerb::Draw || verb == ScriptVerb::Menu; }
};

/// A script with its names resolved, laid out as one run of slots for each state: the actions before every state, its
/// own, those after every state, and a way out.
struct ScriptProgram {
    struct Slot {
        /// -1 for the way out.
        int instruction = -1;
        int state = 0;
        /// The slot that a jump from here goes on at.
        int onJump = 0;
        /// The names whose values here can still change what is won.
        NameSet live = 0;
    };

    /// It can be run only if there are no `mistakes`.
    ScriptProgram(const Scripted &script, const std::string &featurePath);

    Scripted design;
    std::string path;
    std::vector<Mistake> mistakes;
    std::vector<std::string> names;
    std::vector<Expression> initials;
    /// Of beginning a play, as a ScriptEffort counts it.
    int openingWork = 20;
    std::vector<Wording> meters;
    std::vector<Wording> squares;
    std::vector<Fraction> prizes;
    /// The index of its name; -1 without a track.
    int pawn = -1;
    std::vector<ScriptInstruction> instructions;
    std::vector<Slot> places;
    /// Each state's first slot.
    std::vector<int> entries;
    NameSet reads = 0;
    /// Those of the facts that can change what is won, or stop a play.
    NameSet liveFacts = 0;
    bool hasMenus = false;

    const ScriptInstruction &at(int slot) const { return instructions[size_t(places[size_t(slot)].instruction)]; }
};

/// Fills in, afresh, the slots and the live facts of a program whose instructions are free of mistakes.
void layOutSlots(ScriptProgram &program);

} // namespace rw
