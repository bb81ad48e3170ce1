#include "core/features/script/script_doubts.h"

#include <set>

namespace rw {
namespace {

/// Spreads the signs that each variable can have through the script, until they grow no more.
class SignFlow
{
public:
    SignFlow(const ScriptRunner &runner, WorkMeter &meter)
        : m_runner(runner)
        , m_program(runner.program())
        , m_meter(meter)
    {
    }

    std::map<int, Mistake> run()
    {
        const ScriptCursor first = m_runner.begin();
        NameSigns names{};
        std::ranges::transform(first.values, names.begin(), signOf);
        goOn(first.slot, first.nextState, names);
        while (!m_waiting.empty()) {
            const Place place = m_waiting.extract(m_waiting.begin()).value();
            m_instruction = m_program.places[size_t(place.first)].instruction;
            visit(place.first, place.second, m_known[place]);
        }
        return std::move(m_doubts);
    }

private:
    /// A cursor's slot and next state.
    using Place = std::pair<int, int>;

    void goOn(int slot, int nextState, const NameSigns &names)
    {
        m_meter.charge(30);
        ScriptCursor cursor{.nextState = nextState};
        m_runner.moveTo(cursor, slot);
        if (cursor.isOver())
            return;
        const auto [entry, isNew] = m_known.try_emplace({cursor.slot, cursor.nextState}, names);
        const NameSigns before = entry->second;
        std::ranges::transform(before, names, entry->second.begin(), std::bit_or());
        if (isNew || entry->second != before)
            m_waiting.insert(entry->first);
    }

    void doubt(const std::string &path, int column, const std::string &message)
    {
        m_doubts.try_emplace(m_instruction, Mistake{path, column, message});
    }

    Signs read(const Expression &expression, const NameSigns &names)
    {
        m_meter.charge(10 * expression.size());
        int column = 0;
        const Signs signs = expression.signs(names, column);
        if (column > 0)
            doubt(expression.path(), column,
                  tr("this might divide by zero; max(1, …) around the divisor rules that out"));
        return signs;
    }

    Signs readAmount(const Expression &expression, const NameSigns &names)
    {
        const Signs signs = read(expression, names);
        if (signs & Sign::negative)
            doubt(expression.path(), 0, tr("this might be negative; max(0, …) around it rules that out"));
        return signs;
    }

    void assign(NameSigns &names, int name, Signs signs) const
    {
        names[size_t(name)] = signs;
        for (size_t square = 0; name == m_program.pawn && square < m_program.prizes.size(); ++square)
            names[PrizeFact] |= signOf(m_program.prizes[square]);
    }

    Signs drawn(const ScriptInstruction &draw, const NameSigns &names)
    {
        Signs values = 0;
        bool hasSureOutcome = false;
        for (const ScriptBranch &branch : draw.branches) {
            const Signs weight = readAmount(branch.weight, names);
            hasSureOutcome = hasSureOutcome || !(weight & Sign::zero);
            if (weight & Sign::positive)
                values |= read(branch.value, branch.weight.given(true, names));
        }
        if (!hasSureOutcome)
            doubt(draw.path, 0, tr("this draw might have all its weights 0; one fixed weight rules that out"));
        return values;
    }

    void offer(int slot, int nextState, const NameSigns &names)
    {
        const ScriptInstruction &menu = m_program.at(slot);
        bool hasSureOption = false;
        for (const ScriptBranch &option : menu.branches) {
            const Signs offered = read(option.weight, names);
            hasSureOption = hasSureOption || !(offered & Sign::zero);
            if ((offered & ~Sign::zero) && option.target < 0)
                goOn(slot + 1, nextState, option.weight.given(true, names));
            else if (offered & ~Sign::zero)
                goOn(m_program.places[size_t(slot)].onJump, option.target, option.weight.given(true, names));
        }
        if (!hasSureOption)
            doubt(menu.path, 0,
                  tr("this menu might have nothing on offer; one option without a condition rules that out"));
    }

    void visit(int slot, int nextState, NameSigns names)
    {
        const ScriptInstruction &instruction = m_program.at(slot);
        if (instruction.condition) {
            const Signs holds = read(*instruction.condition, names);
            if (holds & Sign::zero)
                goOn(slot + 1, nextState, instruction.condition->given(false, names));
            if (!(holds & ~Sign::zero))
                return;
            names = instruction.condition->given(true, names);
        }
        for (const Expression &risk : instruction.risks)
            read(risk, names);
        if (instruction.verb == ScriptVerb::Set)
            assign(names, instruction.subject, read(instruction.value, names));
        else if (instruction.verb == ScriptVerb::Draw)
            assign(names, instruction.subject, drawn(instruction, names));
        else if (instruction.verb == ScriptVerb::Award)
            readAmount(instruction.value, names);

        if (instruction.verb == ScriptVerb::Menu)
            offer(slot, nextState, names);
        else if (instruction.verb == ScriptVerb::Goto || instruction.verb == ScriptVerb::End)
            goOn(m_program.places[size_t(slot)].onJump, instruction.subject, names);
        else
            goOn(slot + 1, nextState, names);
    }

    const ScriptRunner &m_runner;
    const ScriptProgram &m_program;
    WorkMeter &m_meter;
    std::map<Place, NameSigns> m_known;
    std::set<Place> m_waiting;
    int m_instruction = 0;
    std::map<int, Mistake> m_doubts;
};

} // namespace

std::map<int, Mistake> doubtsAbout(const ScriptRunner &runner, WorkMeter &meter)
{
    return SignFlow(runner, meter).run();
}

} // namespace rw
