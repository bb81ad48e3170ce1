#include "core/features/script/script_program.h"

#include "core/base/fault.h"
#include "core/machine/limits.h"

#include <algorithm>

namespace rw {
namespace {

class ScriptCompiler
{
public:
    explicit ScriptCompiler(ScriptProgram &program)
        : m_program(program)
        , m_script(program.design)
        , m_states(m_script.stateNames())
        , m_variables(m_script.variableNames())
    {
    }

    void compile()
    {
        const std::string &path = m_program.path;
        if (!atMost(path + ".variables", m_variables.size(), Scripted::mostVariables)
            || !atMost(path + ".states", m_states.size(), Scripted::mostStates))
            return;
        addVariables();
        addDisplays();
        if (m_states.empty())
            fail(path + ".states", tr("a script needs at least one state"));
        else if (!m_script.start.empty())
            state(path + ".start", m_script.start);
        if (m_script.findState({}) >= 0)
            fail(path + ".states", tr("a state needs a name"));
        for (int list = Scripted::beforeList; list < std::ssize(m_states); ++list) {
            const ScriptActions &actions = m_script.actions(list);
            if (!atMost(m_script.listPath(path, list), actions.size(), Scripted::mostActions))
                continue;
            for (size_t index = 0; index < actions.size(); ++index) {
                ScriptInstruction made{actions[index].verb, list, int(index),
                                       indexPath(m_script.listPath(path, list), index)};
                fill(made, actions[index]);
                made.measure();
                m_program.instructions.push_back(std::move(made));
            }
        }
    }

private:
    void fail(std::string path, std::string message)
    {
        m_program.mistakes.push_back({std::move(path), 0, std::move(message)});
    }

    bool atMost(const std::string &path, size_t count, int limit)
    {
        if (count > size_t(limit))
            fail(path, tr("there can be at most %1 of these, but there are %2").arg(limit, count));
        return count <= size_t(limit);
    }

    void note(const Expression &expression) { m_program.reads |= expression.reads(); }
    void note(const Wording &wording)
    {
        for (const Expression &expression : wording.expressions())
            note(expression);
    }

    template <typename Parsed>
    Parsed parse(const std::string &path, const std::string &text)
    {
        try {
            Parsed parsed(text, m_program.names, path);
            note(parsed);
            return parsed;
        } catch (const ScriptError &error) {
            m_program.mistakes.push_back(error.mistake);
            return {};
        }
    }

    int lookUp(const std::string &path, const std::string &word, const std::vector<std::string> &known,
               const Text &unknown)
    {
        const auto found = std::ranges::find(known, word);
        if (found == known.end())
            fail(path, unknown.arg(inQuotes(word)) + didYouMean(word, known));
        return int(found - known.begin());
    }

    int state(const std::string &path, const std::string &name)
    {
        return lookUp(path, name, m_states, tr("unknown state %1"));
    }

    int variable(const std::string &path, const std::string &name)
    {
        const bool isFact = std::ranges::count(scriptFactNames(), name) > 0;
        return FactCount
               + lookUp(path, name, m_variables, isFact ? tr("%1 can only be read") : tr("unknown variable %1"));
    }

    void addVariables()
    {
        m_program.names = scriptFactNames();
        for (const ScriptVariable &each : m_script.variables) {
            const std::string path = m_program.path + ".variables." + each.name;
            if (!isUsableName(each.name) || std::ranges::count(m_program.names, each.name) > 0)
                fail(path, tr("%1 cannot name a variable: use letters, digits and _, begin with a letter, and avoid "
                              "the words that expressions have already")
                               .arg(inQuotes(each.name)));
            m_program.initials.push_back(parse<Expression>(path, each.initial));
            m_program.openingWork += m_program.initials.back().size();
            m_program.names.push_back(each.name);
        }
    }

    void addDisplays()
    {
        const std::string meters = m_program.path + ".meters", squares = m_program.path + ".track.squares";
        atMost(meters, m_script.meters.size(), Scripted::mostMeters);
        for (const ScriptMeter &meter : m_script.meters)
            m_program.meters.push_back(
                parse<Wording>(indexPath(meters, m_program.meters.size()) + ".text", meter.text));
        if (!m_script.track || !atMost(squares, m_script.track->squares.size(), Scripted::mostSquares))
            return;
        m_program.pawn = variable(m_program.path + ".track.pawn", m_script.track->pawn);
        if (m_script.track->squares.size() < 2)
            fail(squares, tr("a track needs at least two squares"));
        for (const TrackSquare &square : m_script.track->squares) {
            const std::string path = indexPath(squares, m_program.squares.size());
            const std::optional<std::int64_t> millionths = square.prize.toWhole(6);
            const bool fits = millionths && square.prize >= 0 && square.prize <= limits::number;
            if (!fits)
                fail(path + ".prize", tr("a prize must be from 0 to 10^9, with at most six decimals, but this is %1")
                                          .arg(square.prize.text()));
            m_program.prizes.push_back(fits ? *Fraction::of(*millionths, 1'000'000) : Fraction());
            const std::string label =
                square.label.empty() && fits && square.prize > 0 ? "{$" + square.prize.text() + '}' : square.label;
            m_program.squares.push_back(parse<Wording>(path + ".label", label));
        }
    }

    void addOutcomes(ScriptInstruction &made, const ScriptAction &action)
    {
        const std::string list = made.path + ".from";
        if (action.outcomes.empty())
            fail(list, tr("there is nothing to draw from"));
        atMost(list, action.outcomes.size(), Scripted::mostActions);
        for (const ScriptOutcome &outcome : action.outcomes) {
            const std::string path = indexPath(list, made.branches.size());
            made.branches.push_back({parse<Expression>(path + ".value", outcome.value),
                                     parse<Expression>(path + ".weight", outcome.weight)});
        }
    }

    void addOptions(ScriptInstruction &made, const ScriptAction &action)
    {
        const std::string list = made.path + ".menu";
        m_program.hasMenus = true;
        if (action.options.empty())
            fail(list, tr("the menu has no options"));
        atMost(list, action.options.size(), Scripted::mostOptions);
        for (const ScriptOption &option : action.options) {
            const std::string path = indexPath(list, made.branches.size());
            if (option.label.empty())
                fail(path + ".label", tr("an option needs a label"));
            made.branches.push_back(
                {.weight = parse<Expression>(path + ".if", option.condition.empty() ? "1" : option.condition),
                 .label = parse<Wording>(path + ".label", option.label),
                 .target = option.target.empty() ? -1 : state(path + ".goto", option.target)});
            addRisks(made, made.branches.back().label.expressions());
        }
    }

    static void addRisks(ScriptInstruction &made, const std::vector<Expression> &shown)
    {
        std::ranges::copy_if(shown, std::back_inserter(made.risks), &Expression::mayDivideByZero);
    }

    void fill(ScriptInstruction &made, const ScriptAction &action)
    {
        const std::string path = keyPath(made.path, keyword(action.verb));
        if (!action.condition.empty())
            made.condition = parse<Expression>(made.path + ".if", action.condition);
        switch (action.verb) {
        case ScriptVerb::Set:
            made.subject = variable(path, action.subject);
            made.value = parse<Expression>(made.path + ".to", action.value);
            break;
        case ScriptVerb::Draw:
            made.subject = variable(path, action.subject);
            addOutcomes(made, action);
            break;
        case ScriptVerb::Award:
            made.value = parse<Expression>(path, action.subject);
            break;
        case ScriptVerb::Menu:
            addOptions(made, action);
            break;
        case ScriptVerb::Text:
            made.text = parse<Wording>(path, action.subject);
            addRisks(made, made.text.expressions());
            break;
        case ScriptVerb::Animation:
            made.subject = lookUp(path, action.subject, keywords<ScriptAnimation>(), tr("unknown animation %1"));
            made.value = action.value.empty() ? Expression() : parse<Expression>(made.path + ".value", action.value);
            addRisks(made, {made.value});
            break;
        case ScriptVerb::Sound:
            made.subject = lookUp(path, action.subject, scriptSounds(), tr("unknown sound %1"));
            break;
        case ScriptVerb::Goto:
            made.subject = state(path, action.subject);
            break;
        case ScriptVerb::End:
            break;
        }
    }

    ScriptProgram &m_program;
    const Scripted &m_script;
    std::vector<std::string> m_states;
    std::vector<std::string> m_variables;
};

} // namespace

const std::vector<std::string> &scriptFactNames()
{
    static const std::vector<std::string> names{"bet", "stake", "lines", "count", "prize"};
    return names;
}

ScriptProgram::ScriptProgram(const Scripted &script, const std::string &featurePath)
    : design(script)
    , path(featurePath)
{
    ScriptCompiler(*this).compile();
    if (mistakes.empty())
        layOutSlots(*this);
}

} // namespace rw
