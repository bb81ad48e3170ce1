#include "core/features/script/script_runner.h"

#include "core/rules/window.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

void charge(const ScriptCursor &cursor, std::int64_t work)
{
    if (cursor.meter)
        cursor.meter->charge(work);
}

} // namespace

ScriptStakes::ScriptStakes(const Machine &machine, const Wager &wager, Per per, int triggerCount)
    : unit(payUnit(machine, wager, per))
{
    const auto credits = [](Money amount) { return *Fraction::of(std::min(amount, Fraction::largest), oneCredit); };
    facts = {credits(wager.bet), credits(machine.stake(wager)), {wager.lines}, {triggerCount}, {}};
}

ScriptStakes ScriptStakes::onlyFacts(NameSet kept) const
{
    ScriptStakes stakes = *this;
    for (size_t fact = 0; fact < PrizeFact; ++fact) {
        if (!(kept >> fact & 1))
            stakes.facts[fact] = {1};
    }
    return stakes;
}

ScriptRunner::ScriptRunner(std::shared_ptr<const ScriptProgram> program, ScriptStakes stakes)
    : m_program(std::move(program))
    , m_stakes(std::move(stakes))
{
}

ScriptCursor ScriptRunner::begin(WorkMeter *meter) const
{
    ScriptCursor cursor{.values = m_stakes.facts, .meter = meter};
    charge(cursor, m_program->openingWork);
    cursor.values.resize(m_program->names.size());
    for (size_t index = 0; index < m_program->initials.size(); ++index)
        assign(cursor, FactCount + int(index), m_program->initials[index].evaluate(cursor.values));
    moveTo(cursor, m_program->entries[size_t(m_program->design.startState())]);
    return cursor;
}

bool ScriptRunner::applies(const ScriptCursor &cursor) const
{
    const std::optional<Expression> &condition = m_program->at(cursor.slot).condition;
    charge(cursor, condition ? condition->size() : 0);
    return !condition || condition->evaluate(cursor.values).top != 0;
}

std::vector<std::uint64_t> ScriptRunner::weights(const ScriptCursor &cursor) const
{
    const ScriptInstruction &instruction = m_program->at(cursor.slot);
    charge(cursor, instruction.weighingWork + std::ssize(instruction.branches) / 2);
    return instruction.fixedWeights.empty() ? instruction.weightsAt(cursor.values) : instruction.fixedWeights;
}

int ScriptRunner::draw(const ScriptCursor &cursor, Draws &draws) const
{
    const ScriptInstruction &instruction = m_program->at(cursor.slot);
    if (instruction.fixedWeights.empty())
        return drawWeighted(weights(cursor), draws);
    charge(cursor, instruction.weighingWork);
    return drawWeighted(instruction.fixedWeights, draws);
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
    charge(cursor, instruction.work);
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
        perform(cursor, instruction.forks() ? draw(cursor, *draws) : -1);
        if (listener)
            listener(instruction, cursor);
    }
}

ScriptCursor ScriptRunner::playWhole(Draws &draws, const Chooser &choose, WorkMeter *meter) const
{
    ScriptCursor cursor = begin(meter);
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
