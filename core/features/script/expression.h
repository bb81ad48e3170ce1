#pragma once

#include "core/base/text.h"
#include "core/features/script/fraction.h"

#include <array>

namespace rw {

/// Something wrong with a script, and where.
struct Mistake {
    /// Such as "features.trail.states.roll[2].if".
    std::string path;
    /// In characters from 1, within the text at that path; 0 where it is about the whole.
    int column = 0;
    std::string message;

    /// The message, after its column if it has one.
    std::string text() const;
    bool operator==(const Mistake &) const = default;
};

class ScriptError : public Error
{
public:
    explicit ScriptError(Mistake found);
    Mistake mistake;
};

/// One bit for each of the names that an expression was parsed with.
using NameSet = std::uint64_t;

/// The signs that a number may have, as a set of bits.
using Signs = std::uint8_t;
struct Sign {
    static constexpr Signs negative = 1, zero = 2, positive = 4;
};
using NameSigns = std::array<Signs, 64>;
Signs signOf(Fraction number);

/// Arithmetic, comparison and logic on named numbers. False is 0, and true is 1.
class Expression
{
public:
    static constexpr int longest = 1000;
    static constexpr int deepest = 32;

    /// The number 0.
    Expression() = default;
    /// There are at most 64 `names`. Columns count from `firstColumn`. Throws ScriptError.
    Expression(std::string_view text, const std::vector<std::string> &names, std::string path = {},
               int firstColumn = 1);

    /// `values` go with the names. Throws ScriptError for a division by zero or a number over the limit.
    Fraction evaluate(const std::vector<Fraction> &values) const;
    NameSet reads() const { return m_reads; }
    /// Whether it divides by anything but a plain number other than 0.
    bool mayDivideByZero() const { return m_mayDivideByZero; }
    const std::string &path() const { return m_path; }
    /// How many numbers, names and operators it has.
    int size() const { return int(m_nodes.size()); }

    /// Every sign that its value may have. Sets `riskyColumn` at a division whose divisor may be 0.
    Signs signs(const NameSigns &names, int &riskyColumn) const;
    /// What is known of the names once it is known to hold, or not to.
    NameSigns given(bool holds, NameSigns names) const;

private:
    class Parser;
    enum class Operation : std::uint8_t {
        Number,
        Name,
        Or,
        And,
        Not,
        Equal,
        Unequal,
        Less,
        AtMost,
        Greater,
        AtLeast,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Negate,
        Min,
        Max,
        Floor,
        Abs,
        If,
    };
    struct Node {
        Operation operation = Operation::Number;
        int column = 0;
        /// Earlier nodes; for a name, its index.
        int first = 0;
        int second = 0;
        int third = 0;
        Fraction number;
    };

    Fraction valueOf(int index, const std::vector<Fraction> &values) const;
    Fraction calculate(const Node &node, Fraction left, Fraction right) const;
    Signs signsOf(int index, const NameSigns &names, int &riskyColumn) const;
    Signs combine(Operation operation, Signs left, Signs right) const;
    void narrow(int index, bool holds, NameSigns &names) const;

    /// The last is the root.
    std::vector<Node> m_nodes;
    std::string m_path;
    NameSet m_reads = 0;
    bool m_mayDivideByZero = false;
};

bool isNameCharacter(char character);
/// Whether an expression can use it as a name: it has the form of one, and is no word of the language.
bool isUsableName(const std::string &name);
/// The expression, which may be faulty, with one name changed wherever it stands.
std::string withNameChanged(std::string_view expression, const std::string &from, const std::string &to);

} // namespace rw
