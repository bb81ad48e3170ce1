// An expression worked out on the signs of numbers alone, which shows for all values at once what it cannot do.

#include "core/features/script/expression.h"

namespace rw {
namespace {

constexpr Signs anySign = Sign::negative | Sign::zero | Sign::positive;

Signs truthSigns(bool mayHold, bool mayFail)
{
    return (mayHold ? Sign::positive : 0) | (mayFail ? Sign::zero : 0);
}

Signs negated(Signs signs)
{
    return (signs & Sign::zero) | (signs & Sign::negative ? Sign::positive : 0)
           | (signs & Sign::positive ? Sign::negative : 0);
}

} // namespace

Signs signOf(Fraction number)
{
    return number.top < 0 ? Sign::negative : number.top == 0 ? Sign::zero : Sign::positive;
}

Signs Expression::signs(const NameSigns &names, int &riskyColumn) const
{
    return m_nodes.empty() ? Sign::zero : signsOf(int(m_nodes.size()) - 1, names, riskyColumn);
}

NameSigns Expression::given(bool holds, NameSigns names) const
{
    if (!m_nodes.empty())
        narrow(int(m_nodes.size()) - 1, holds, names);
    return names;
}

Signs Expression::signsOf(int index, const NameSigns &names, int &riskyColumn) const
{
    const Node &node = m_nodes[size_t(index)];
    if (node.operation == Operation::Number)
        return signOf(node.number);
    if (node.operation == Operation::Name)
        return names[size_t(node.first)];
    const Signs left = signsOf(node.first, names, riskyColumn);
    const auto where = [&](bool leftHolds, int other) -> Signs {
        NameSigns narrowed = names;
        narrow(node.first, leftHolds, narrowed);
        return left & (leftHolds ? ~Sign::zero : Sign::zero) ? signsOf(other, narrowed, riskyColumn) : 0;
    };
    switch (node.operation) {
    case Operation::Or: {
        const Signs right = where(false, node.second);
        return truthSigns((left | right) & ~Sign::zero, right & Sign::zero);
    }
    case Operation::And: {
        const Signs right = where(true, node.second);
        return truthSigns(right & ~Sign::zero, (left | right) & Sign::zero);
    }
    case Operation::Not:
        return truthSigns(left & Sign::zero, left & ~Sign::zero);
    case Operation::Negate:
        return negated(left);
    case Operation::Floor:
        return left | (left & Sign::positive ? Sign::zero : 0);
    case Operation::Abs:
        return (left | negated(left)) & ~Sign::negative;
    case Operation::If:
        return where(true, node.second) | where(false, node.third);
    default:
        const Signs right = signsOf(node.second, names, riskyColumn);
        if ((node.operation == Operation::Divide || node.operation == Operation::Remainder) && (right & Sign::zero))
            riskyColumn = node.column;
        return combine(node.operation, left, right);
    }
}

Signs Expression::combine(Operation operation, Signs left, Signs right) const
{
    // Numbers of each sign that are less than, equal to and greater than one another give every sign that any can.
    constexpr std::array<Fraction, 5> samples{{{-3}, {-2}, {0}, {2}, {3}}};
    const bool divides = operation == Operation::Divide || operation == Operation::Remainder;
    Signs result = 0;
    for (const Fraction one : samples) {
        for (const Fraction other : samples) {
            if (!(left & signOf(one)) || !(right & signOf(other)) || (divides && other.top == 0))
                continue;
            result |= signOf(calculate({operation}, one, other));
        }
    }
    return result;
}

void Expression::narrow(int index, bool holds, NameSigns &names) const
{
    const Node &node = m_nodes[size_t(index)];
    const auto isPlain = [this](int side) { return m_nodes[size_t(side)].operation <= Operation::Name; };
    if (node.operation == Operation::Name) {
        names[size_t(node.first)] &= holds ? anySign & ~Sign::zero : Sign::zero;
    } else if (node.operation == Operation::Not) {
        narrow(node.first, !holds, names);
    } else if (node.operation == (holds ? Operation::And : Operation::Or)) {
        narrow(node.first, holds, names);
        narrow(node.second, holds, names);
    } else if (node.operation >= Operation::Equal && node.operation <= Operation::AtLeast && isPlain(node.first)
               && isPlain(node.second)) {
        int unused = 0;
        const Signs left = signsOf(node.first, names, unused), right = signsOf(node.second, names, unused);
        const auto dropUnless = [&](int side, Signs sign, Signs outcome) {
            if (m_nodes[size_t(side)].operation == Operation::Name
                && !(outcome & (holds ? Sign::positive : Sign::zero)))
                names[size_t(m_nodes[size_t(side)].first)] &= Signs(~sign);
        };
        for (const Signs sign : {Sign::negative, Sign::zero, Sign::positive}) {
            dropUnless(node.first, sign, combine(node.operation, sign, right));
            dropUnless(node.second, sign, combine(node.operation, left, sign));
        }
    }
}

} // namespace rw
