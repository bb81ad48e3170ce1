// Reads an Expression by recursive descent, which its limits on length and nesting keep shallow.

#include "core/base/decimal.h"
#include "core/base/fault.h"
#include "core/features/script/expression.h"

#include <algorithm>
#include <array>

namespace rw {
namespace {

const std::vector<std::string> functionNames{"min", "max", "floor", "abs", "if"};
const std::vector<std::string> otherWords{"and", "or", "not", "true", "false"};

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

} // namespace

bool isUsableName(const std::string &name)
{
    return !name.empty() && !isDigit(name[0]) && std::ranges::all_of(name, isNameCharacter)
           && std::ranges::count(functionNames, name) + std::ranges::count(otherWords, name) == 0;
}

class Expression::Parser
{
public:
    Parser(Expression &result, std::string_view text, const std::vector<std::string> &names, int firstColumn)
        : m_result(result)
        , m_text(text)
        , m_names(names)
        , m_firstColumn(firstColumn)
    {
    }

    void parse()
    {
        if (m_text.size() > longest)
            fail(m_firstColumn + longest, tr("an expression can have at most %1 characters").arg(grouped(longest)));
        advance();
        binary(Either);
        if (m_token == "=")
            fail(column(), tr("\"=\" does not compare") + didYouMean("=", {"=="}));
        if (m_token == ")")
            fail(column(), tr("this bracket was never opened"));
        if (!m_token.empty())
            fail(column(), tr("expected an operator, but found %1").arg(inQuotes(m_token)) + operatorHint());
    }

private:
    /// From the loosest binding to the tightest.
    enum Level { Either, Both, Negation, Comparison, Sum, Product, Operand };
    struct Operator {
        std::string_view token;
        Level level;
        Operation operation;
    };
    static constexpr std::array<Operator, 15> operators{{
        {"or", Either, Operation::Or},
        {"||", Either, Operation::Or},
        {"and", Both, Operation::And},
        {"&&", Both, Operation::And},
        {"==", Comparison, Operation::Equal},
        {"!=", Comparison, Operation::Unequal},
        {"<", Comparison, Operation::Less},
        {"<=", Comparison, Operation::AtMost},
        {">", Comparison, Operation::Greater},
        {">=", Comparison, Operation::AtLeast},
        {"+", Sum, Operation::Add},
        {"-", Sum, Operation::Subtract},
        {"*", Product, Operation::Multiply},
        {"/", Product, Operation::Divide},
        {"%", Product, Operation::Remainder},
    }};

    [[noreturn]] void fail(int at, std::string message) const
    {
        throw ScriptError({m_result.m_path, at, std::move(message)});
    }
    int column() const { return m_firstColumn + int(m_at); }
    std::string found() const { return m_token.empty() ? std::string(tr("the end")) : inQuotes(m_token); }

    std::string operatorHint() const
    {
        if (m_token == "&" || m_token == "|")
            return didYouMean({}, {m_token == "&" ? "and" : "or"});
        const std::string word(m_token);
        return isUsableName(word) && std::ranges::count(m_names, word) == 0 ? didYouMean(word, {"and", "or"})
                                                                            : std::string();
    }

    void advance()
    {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at + m_token.size()), m_text.size());
        const std::string_view rest = m_text.substr(m_at);
        size_t length = 0;
        const bool isNumber = !rest.empty() && (isDigit(rest[0]) || rest[0] == '.');
        while (length < rest.size() && (isNameCharacter(rest[length]) || (isNumber && rest[length] == '.')))
            ++length;
        if (length == 0) {
            length = std::ranges::count(operators, rest.substr(0, 2), &Operator::token) > 0 ? 2 : 1;
            // The rest of a character of several bytes.
            while (length < rest.size() && (rest[0] & 0x80) && (rest[length] & 0xC0) == 0x80)
                ++length;
        }
        m_token = rest.substr(0, length);
    }

    bool take(std::string_view token)
    {
        const bool there = m_token == token;
        if (there)
            advance();
        return there;
    }

    int add(const Node &node)
    {
        m_result.m_nodes.push_back(node);
        return int(m_result.m_nodes.size()) - 1;
    }

    /// What follows a bracket, a sign or "not", which stood at column `at`.
    int nested(Level level, int at)
    {
        if (++m_depth > deepest)
            fail(at, tr("this is nested deeper than the limit of %1").arg(deepest));
        const int node = binary(level);
        --m_depth;
        return node;
    }

    int binary(Level level)
    {
        if (level == Operand)
            return operand();
        if (const int at = column(); level == Negation && (take("not") || take("!")))
            return add({Operation::Not, at, nested(Negation, at)});
        int left = binary(Level(level + 1));
        for (int count = 0;; ++count) {
            const auto next = std::ranges::find(operators, m_token, &Operator::token);
            if (next == operators.end() || next->level != level)
                return left;
            const int at = column();
            if (level == Comparison && count > 0)
                fail(at, tr("comparisons cannot be chained; join them with \"and\""));
            advance();
            const int right = binary(Level(level + 1));
            if (next->operation == Operation::Divide || next->operation == Operation::Remainder)
                m_result.m_mayDivideByZero |= m_result.m_nodes[size_t(right)].number.top == 0;
            left = add({next->operation, at, left, right});
        }
    }

    int operand()
    {
        const int at = column();
        const std::string word(m_token);
        if (take("-"))
            return add({Operation::Negate, at, nested(Operand, at)});
        if (take("(")) {
            const int inner = nested(Either, at);
            close(at);
            return inner;
        }
        if (take("true") || take("false"))
            return add({.number = {word == "true"}});
        if (word.empty() || !(isNameCharacter(word[0]) || word[0] == '.') || std::ranges::count(otherWords, word) > 0)
            fail(at, tr("expected a number, a name or a bracket, but found %1").arg(found()));
        advance();
        if (isDigit(word[0]) || word[0] == '.')
            return number(word, at);
        return m_token == "(" || std::ranges::count(functionNames, word) > 0 ? call(word, at) : name(word, at);
    }

    void close(int opened)
    {
        if (!take(")"))
            fail(column(), tr("expected \")\" to close the bracket at column %1, but found %2").arg(opened, found()));
    }

    int number(const std::string &word, int at)
    {
        const std::optional<Decimal> decimal = Decimal::parse(word);
        if (!decimal)
            fail(at, tr("%1 is not a number").arg(inQuotes(word)));
        std::int64_t scale = 1;
        for (int places = 0; places < 18; ++places, scale *= 10) {
            const std::optional<std::int64_t> units = decimal->toWhole(places);
            if (const std::optional<Fraction> value = units ? Fraction::of(*units, scale) : std::nullopt)
                return add({.number = *value});
        }
        fail(at, tr("this number is over the limit of 18 digits"));
    }

    int name(const std::string &word, int at)
    {
        const auto index = std::ranges::find(m_names, word) - m_names.begin();
        if (index == std::ssize(m_names))
            fail(at, tr("unknown name %1").arg(inQuotes(word)) + didYouMean(word, m_names));
        m_result.m_reads |= NameSet(1) << index;
        return add({Operation::Name, at, int(index)});
    }

    int call(const std::string &word, int at)
    {
        const auto index = std::ranges::find(functionNames, word) - functionNames.begin();
        if (index == std::ssize(functionNames))
            fail(at, tr("unknown function %1").arg(inQuotes(word)) + didYouMean(word, functionNames));
        const int opened = column();
        if (!take("("))
            fail(opened, tr("expected \"(\" after %1, but found %2").arg(inQuotes(word), found()));
        std::vector<int> given{nested(Either, opened)};
        while (take(","))
            given.push_back(nested(Either, opened));
        close(opened);

        const auto operation = Operation(int(Operation::Min) + index);
        if (operation == Operation::If) {
            if (given.size() != 3)
                fail(at, tr("\"if\" takes a condition and two values"));
            return add({operation, at, given[0], given[1], given[2]});
        }
        if (operation == Operation::Floor || operation == Operation::Abs) {
            if (given.size() != 1)
                fail(at, tr("%1 takes one value").arg(inQuotes(word)));
            return add({operation, at, given[0]});
        }
        if (given.size() < 2)
            fail(at, tr("%1 takes two or more values").arg(inQuotes(word)));
        for (size_t next = 1; next < given.size(); ++next)
            given[0] = add({operation, at, given[0], given[next]});
        return given[0];
    }

    Expression &m_result;
    std::string_view m_text;
    const std::vector<std::string> &m_names;
    int m_firstColumn;
    /// Empty at the end of the text.
    std::string_view m_token;
    size_t m_at = 0;
    int m_depth = 0;
};

Expression::Expression(std::string_view text, const std::vector<std::string> &names, std::string path, int firstColumn)
    : m_path(std::move(path))
{
    Parser(*this, text, names, firstColumn).parse();
}

} // namespace rw
