#pragma once

#include "core/base/random.h"
#include "core/base/rational.h"

#include <array>
#include <map>
#include <vector>

namespace rw::test {

/// A random expression in a = 3 and b = −7/2, printed with only the brackets that it needs, and worked out in GMP.
struct Formula {
    enum Binding { Or, And, Not, Comparison, Sum, Product, Operand };

    std::string text;
    /// Nothing if it divides by zero.
    std::optional<Rational> value;
    int binding = Operand;

    std::string at(int least) const { return binding < least ? '(' + text + ')' : text; }
};

inline Rational floorOf(const Rational &value)
{
    BigInt whole;
    mpz_fdiv_q(whole.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
    return whole;
}

inline std::optional<Rational> applied(const std::string &sign, const Formula &left, const Formula &right)
{
    if (left.value && ((sign == "or" && *left.value != 0) || (sign == "and" && *left.value == 0)))
        return Rational(sign == "or");
    if (!left.value || !right.value || ((sign == "/" || sign == "%") && *right.value == 0))
        return std::nullopt;
    const Rational a = *left.value, b = *right.value;
    if (sign == "/" || sign == "%")
        return sign == "/" ? Rational(a / b) : Rational(a - b * floorOf(a / b));
    const std::map<std::string, Rational> results{
        {"or", b != 0},         {"and", b != 0}, {"==", a == b}, {"!=", a != b}, {"<", a < b}, {"<=", a <= b},
        {">", a > b},           {">=", a >= b},  {"+", a + b},   {"-", a - b},   {"*", a * b}, {"min", std::min(a, b)},
        {"max", std::max(a, b)}};
    return results.at(sign);
}

inline Formula randomFormula(Random &random, int depth)
{
    if (depth == 0 || random.below(8) == 0) {
        const std::array<Formula, 7> leaves{
            {{"a", 3}, {"b", ratio(-7, 2)}, {"0", 0}, {"2", 2}, {"0.2", ratio(1, 5)}, {"11", 11}, {"true", 1}}};
        return leaves[random.below(leaves.size())];
    }
    const Formula left = randomFormula(random, depth - 1), right = randomFormula(random, depth - 1);
    const auto of = [&](const auto &function) {
        return left.value ? std::optional<Rational>(function(*left.value)) : std::nullopt;
    };
    switch (random.below(16)) {
    case 0:
        return {'-' + left.at(Formula::Operand), of([](const Rational &x) { return Rational(-x); })};
    case 1:
        return {"not " + left.at(Formula::Not), of([](const Rational &x) { return x == 0; }), Formula::Not};
    case 2:
        return {"floor(" + left.text + ')', of(floorOf)};
    case 3:
        return {"abs(" + left.text + ')', of([](const Rational &x) { return Rational(abs(x)); })};
    case 4:
        return {"if(" + left.text + ", " + right.text + ",a)", !left.value        ? left.value
                                                               : *left.value != 0 ? right.value
                                                                                  : Rational(3)};
    case 5: {
        const std::string name = random.below(2) ? "min" : "max";
        return {name + '(' + left.text + ", " + right.text + ')', applied(name, left, right)};
    }
    default:
        const std::array<std::vector<std::string>, 6> signs{
            {{"or"}, {"and"}, {}, {"==", "!=", "<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}};
        const int binding = std::array{0, 1, 3, 4, 4, 4, 5, 5, 5}[random.below(9)];
        const std::string &sign = signs[size_t(binding)][random.below(signs[size_t(binding)].size())];
        const std::string gap = binding < Formula::Not || random.below(2) ? " " : "";
        return {left.at(binding + (binding == Formula::Comparison)) + gap + sign + gap + right.at(binding + 1),
                applied(sign, left, right), binding};
    }
}

} // namespace rw::test
