#include "core/features/script/script_runner.h"

#include "core/rules/window.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace rw {

ScriptStakes::ScriptStakes(const Machine &machine, const Wager &wager, Per per, int triggerCount)
    : unit(payUnit(machine, wager, per))
{
    const auto credits = [](Money amount) { return *Fraction::of(std::min(amount, Fraction::largest), oneCredit); };
    facts = {credits(wager.bet), credits(machine.stake(wager)), {wager.lines}, {triggerCount}, {}};
}

ScriptRunner::ScriptRunner(std::shared_ptr<const ScriptProgram> program, ScriptStakes stakes)
    : m_program(std::move(program))
    , m_stakes(std::move(stakes))
{
}

ScriptCursor ScriptRunner::begin() const
{
    ScriptCursor cursor{.values = m_stakes.facts};
    cursor.values.resize(m_program->names.size());
    for (size_t index = 0; index < m_program->initials.size(); ++index)
        assign(cursor, FactCount + int(index), m_program->initials[index].evaluate(cursor.values));
    moveTo(cursor, m_program->entries[size_t(m_program->design.startState())]);
    return cursor;
}

bool ScriptRunner::applies(const ScriptCursor &cursor) const
{
    const std::optional<Expression> &condition = m_program->at(cursor.slot).condition;
    return !condition || condition->evaluate(cursor.values).top != 0;
}

std::vector<std::uint64_t> ScriptRunner::weights(const ScriptCursor &cursor) const
{
    const ScriptInstruction &instruction = m_program->at(cursor.slot);
    const bool isMenu = instruction.verb == ScriptVerb::Menu;
    const auto limited = [&](Fraction::Wide number) {
        if (number > Fraction::largest)
            throw ScriptError(
                {instruction.path, 0, tr("as whole numbers, these weights are over the limit of 18 digits")});
        return std::int64_t(number);
    };
    std::vector<Fraction> exact;
    exact.reserve(instruction.branches.size());
    std::int64_t scale = 1, total = 0;
    for (const ScriptBranch &branch : instruction.branches) {
        const Fraction value = branch.weight.evaluate(cursor.values);
        const Fraction &weight = exact.emplace_back(isMenu ? Fraction{value.top != 0} : value);
        if (weight.top < 0)
            throw ScriptError(
                {branch.weight.path(), 0, tr("a weight cannot be negative, but this can be %1").arg(weight.text())});
        scale = limited(Fraction::Wide(scale / std::gcd(scale, weight.bottom)) * weight.bottom);
    }
    std::vector<std::uint64_t> whole;
    whole.reserve(exact.size());
    for (const Fraction weight : exact)
        total = limited(Fraction::Wide(total)
                        + whole.emplace_back(limited(Fraction::Wide(weight.top) * (scale / weight.bottom))));
    if (total == 0)
        throw ScriptError({instruction.path, 0,
                           isMenu ? tr("this menu can be reached with no option on offer")
                                  : tr("this draw can be reached with all its weights 0")});
    return whole;
}

std::vector<int> ScriptRunner::options(const ScriptCursor &cursor) const
{
    const std::vector<std::uint64_t> offered = weights(cursor);
    std::vector<int> numbers;
    for (size_t option = 0; option < offered.size(); ++option) {
        if (offered[option] > 0)
            numbers.push_back(int(option));
    }
    return numbers;
}

void ScriptRunner::perform(ScriptCursor &cursor, int branch) const
{
    countStep(cursor);
    const ScriptInstruction &instruction = m_program->at(cursor.slot);
    for (const Expression &risk : instruction.risks)
        risk.evaluate(cursor.values);
    std::optional<int> jump;
    if (instruction.verb == ScriptVerb::Set)
        assign(cursor, instruction.subject, instruction.value.evaluate(cursor.values));
    else if (instruction.verb == ScriptVerb::Draw)
        assign(cursor, instruction.subject, instruction.branches[size_t(branch)].value.evaluate(cursor.values));
    else if (instruction.verb == ScriptVerb::Award)
        award(cursor, instruction.value);
    else if (instruction.verb == ScriptVerb::Goto || instruction.verb == ScriptVerb::End)
        jump = instruction.subject;
    else if (instruction.verb == ScriptVerb::Menu && instruction.branches[size_t(branch)].target >= 0)
        jump = instruction.branches[size_t(branch)].target;
    cursor.nextState = jump.value_or(cursor.nextState);
    moveTo(cursor, jump ? m_program->places[size_t(cursor.slot)].onJump : cursor.slot + 1);
}

void ScriptRunner::skip(ScriptCursor &cursor) const
{
    countStep(cursor);
    moveTo(cursor, cursor.slot + 1);
}

void ScriptRunner::run(ScriptCursor &cursor, Draws *draws, const Listener &listener) const
{
    while (!cursor.isOver()) {
        const ScriptInstruction &instruction = m_program->at(cursor.slot);
        if (!applies(cursor)) {
            skip(cursor);
            continue;
        }
        if (instruction.verb == ScriptVerb::Menu || (instruction.forks() && !draws))
            return;
        perform(cursor, instruction.forks() ? drawWeighted(weights(cursor), *draws) : -1);
        if (listener)
            listener(instruction, cursor);
    }
}

ScriptCursor ScriptRunner::playWhole(Draws &draws, const Chooser &choose) const
{
    ScriptCursor cursor = begin();
    for (run(cursor, &draws); !cursor.isOver(); run(cursor, &draws))
        perform(cursor, choose(cursor));
    return cursor;
}

void ScriptRunner::assign(ScriptCursor &cursor, int name, Fraction value) const
{
    cursor.values[size_t(name)] = value;
    if (name == m_program->pawn)
        cursor.values[PrizeFact] = m_program->prizes[size_t(squareOf(cursor.values))];
}

void ScriptRunner::moveTo(ScriptCursor &cursor, int slot) const
{
    while (slot >= 0 && m_program->places[size_t(slot)].instruction < 0) {
        const int state = std::exchange(cursor.nextState, -1);
        slot = state < 0 ? -1 : m_program->entries[size_t(state)];
    }
    cursor.slot = slot;
}

int ScriptRunner::squareOf(const std::vector<Fraction> &values) const
{
    if (m_program->pawn < 0)
        return 0;
    const std::int64_t place = values[size_t(m_program->pawn)].floor(), count = std::ssize(m_program->prizes);
    return int(m_program->design.track->shape == TrackShape::Board ? (place % count + count) % count
                                                                   : std::clamp<std::int64_t>(place, 0, count - 1));
}

Money ScriptRunner::pay(Fraction amount) const
{
    if (amount.top < 0)
        throw Error(tr("an award cannot be negative, but this can be %1").arg(amount.text()));
    return roundedWin(ratio(amount.top, amount.bottom) * m_stakes.unit);
}

std::string ScriptRunner::fill(const Wording &wording, const std::vector<Fraction> &values,
                               const std::function<std::string(Money)> &money) const
{
    return wording.filled(
        values, [&](Fraction value, bool asAward) { return asAward ? money(pay(value)) : localDecimal(value.text()); });
}

void ScriptRunner::countStep(ScriptCursor &cursor) const
{
    if (++cursor.steps > Scripted::stepLimit) {
        throw ScriptError(
            {m_program->design.listPath(m_program->path, m_program->places[size_t(cursor.slot)].state), 0,
             tr("the script does not end within the limit of %1 actions").arg(grouped(Scripted::stepLimit))});
    }
}

void ScriptRunner::award(ScriptCursor &cursor, const Expression &amount) const
{
    const Fraction value = amount.evaluate(cursor.values);
    try {
        cursor.win = addSpinWins(cursor.win, pay(value));
    } catch (const Error &error) {
        throw ScriptError({amount.path(), 0,
                           value.top < 0 ? std::string(error.what())
                                         : tr("the win can grow past the limit of 10^13 credits; give it a ceiling")});
    }
}

} // namespace rw
