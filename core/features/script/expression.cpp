#include "core/features/script/expression.h"

#include <algorithm>

namespace rw {

std::string Mistake::text() const
{
    return column > 0 ? tr("at column %1: %2").arg(column, message) : message;
}

ScriptError::ScriptError(Mistake found)
    : Error(found.path.empty() ? found.text() : found.path + ": " + found.text())
    , mistake(std::move(found))
{
}

Fraction Expression::evaluate(const std::vector<Fraction> &values) const
{
    return m_nodes.empty() ? Fraction() : valueOf(int(m_nodes.size()) - 1, values);
}

Fraction Expression::valueOf(int index, const std::vector<Fraction> &values) const
{
    const Node &node = m_nodes[size_t(index)];
    if (node.operation == Operation::Number)
        return node.number;
    if (node.operation == Operation::Name)
        return values[size_t(node.first)];
    const Fraction left = valueOf(node.first, values);
    switch (node.operation) {
    case Operation::Or:
        return {left.top != 0 || valueOf(node.second, values).top != 0};
    case Operation::And:
        return {left.top != 0 && valueOf(node.second, values).top != 0};
    case Operation::Not:
        return {left.top == 0};
    case Operation::Negate:
        return {-left.top, left.bottom};
    case Operation::Floor:
        return {left.floor()};
    case Operation::Abs:
        return {std::max(left.top, -left.top), left.bottom};
    case Operation::If:
        return valueOf(left.top != 0 ? node.second : node.third, values);
    default:
        return calculate(node, left, valueOf(node.second, values));
    }
}

Fraction Expression::calculate(const Node &node, Fraction left, Fraction right) const
{
    using Wide = Fraction::Wide;
    const auto checked = [&](Wide top, Wide bottom) {
        const std::optional<Fraction> result = Fraction::of(top, bottom);
        if (!result)
            throw ScriptError({m_path, node.column, tr("this gives a number over the limit of 18 digits")});
        return *result;
    };
    const Wide a = Wide(left.top) * right.bottom, b = Wide(right.top) * left.bottom;
    const Wide common = Wide(left.bottom) * right.bottom;
    switch (node.operation) {
    case Operation::Equal:
        return {a == b};
    case Operation::Unequal:
        return {a != b};
    case Operation::Less:
        return {a < b};
    case Operation::AtMost:
        return {a <= b};
    case Operation::Greater:
        return {a > b};
    case Operation::AtLeast:
        return {a >= b};
    case Operation::Min:
        return std::min(left, right);
    case Operation::Max:
        return std::max(left, right);
    case Operation::Add:
        return checked(a + b, common);
    case Operation::Subtract:
        return checked(a - b, common);
    case Operation::Multiply:
        return checked(Wide(left.top) * right.top, common);
    default:
        if (b == 0)
            throw ScriptError({m_path, node.column, tr("this divides by zero")});
        return node.operation == Operation::Divide ? checked(a, b) : checked((a % b + b) % b, common);
    }
}

bool isNameCharacter(char character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z')
           || (character >= '0' && character <= '9') || character == '_';
}

std::string withNameChanged(std::string_view expression, const std::string &from, const std::string &to)
{
    std::string result;
    while (!expression.empty()) {
        const auto length = size_t(std::ranges::find_if_not(expression, isNameCharacter) - expression.begin());
        const std::string_view word = expression.substr(0, std::max<size_t>(length, 1));
        result += word == from ? std::string_view(to) : word;
        expression.remove_prefix(word.size());
    }
    return result;
}

} // namespace rw
