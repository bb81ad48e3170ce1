// Lays a program out, and finds which variables matter where. Forgetting the others is what keeps a chain small: a
// counter that is only shown, or a roll that has been used, makes no new situation.

#include "core/features/script/script_program.h"

#include <utility>

namespace rw {
namespace {

NameSet liveBefore(const ScriptProgram &program, size_t slot)
{
    const ScriptInstruction &instruction = program.at(int(slot));
    const NameSet onwards = program.places[slot + 1].live;
    const NameSet jumping = program.places[size_t(program.places[slot].onJump)].live;
    NameSet live = onwards;
    if (instruction.verb == ScriptVerb::Set || instruction.verb == ScriptVerb::Draw) {
        const NameSet written =
            NameSet(1) << instruction.subject | NameSet(instruction.subject == program.pawn) << PrizeFact;
        const auto needs = [&](const Expression &value) {
            return (onwards & written) || value.mayDivideByZero() ? value.reads() : 0;
        };
        live = (onwards & ~written) | needs(instruction.value);
        for (const ScriptBranch &branch : instruction.branches)
            live |= needs(branch.value);
    } else if (instruction.verb == ScriptVerb::Award) {
        live |= instruction.value.reads();
    } else if (instruction.verb == ScriptVerb::Menu) {
        live |= jumping;
    } else if (instruction.verb == ScriptVerb::Goto || instruction.verb == ScriptVerb::End) {
        live = jumping;
    }
    for (const ScriptBranch &branch : instruction.branches)
        live |= branch.weight.reads();
    for (const Expression &risk : instruction.risks)
        live |= risk.reads();
    return instruction.condition ? live | onwards | instruction.condition->reads() : live;
}

} // namespace

void layOutSlots(ScriptProgram &program)
{
    const Scripted &script = program.design;
    const int before = int(script.before.size()), after = int(script.after.size());
    std::vector<std::vector<ScriptArrow>> arrows;
    program.places.clear();
    program.entries.clear();
    for (int state = 0, first = before + after; state < std::ssize(script.states); ++state) {
        const int own = int(script.actions(state).size()), entry = int(program.places.size());
        program.entries.push_back(entry);
        for (int index = 0; index < before + own; ++index)
            program.places.push_back({index < before ? index : first++, state, entry + before + own});
        for (int index = 0; index < after; ++index)
            program.places.push_back({before + index, state, entry + before + own + after});
        program.places.push_back({-1, state});
        arrows.push_back(arrowsFrom(script, state));
    }

    for (bool grew = true; std::exchange(grew, false);) {
        for (size_t slot = program.places.size(); slot-- > 0;) {
            ScriptProgram::Slot &place = program.places[slot];
            NameSet live = 0;
            if (place.instruction >= 0) {
                live = liveBefore(program, slot);
            } else {
                for (const ScriptArrow &arrow : arrows[size_t(place.state)])
                    live |= arrow.to < 0 ? 0 : program.places[size_t(program.entries[size_t(arrow.to)])].live;
            }
            grew |= std::exchange(place.live, live) != live;
        }
    }
    NameSet first = program.places[size_t(program.entries[size_t(script.startState())])].live;
    for (const Expression &initial : program.initials)
        first |= initial.reads();
    program.liveFacts = first & ((NameSet(1) << PrizeFact) - 1);
}

} // namespace rw
