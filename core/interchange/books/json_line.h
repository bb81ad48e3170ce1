#pragma once

#include "core/rules/window.h"

namespace rw {

/// Appends JSON to a text as it comes, on one line. A tree of values for each of a million rounds would be too slow.
class JsonLine
{
public:
    /// An amount is written as a number of `unit`s, which is in ten-thousandths of a credit.
    JsonLine(std::string &text, std::int64_t unit)
        : m_text(text)
        , m_unit(unit)
    {
    }

    /// The name must need no escapes.
    JsonLine &key(std::string_view name);
    /// Any name.
    JsonLine &keyOf(const std::string &name);
    JsonLine &open(char bracket);
    JsonLine &close(char bracket);
    /// JSON as it is.
    JsonLine &raw(std::string_view json);
    JsonLine &string(const std::string &value) { return raw(quoted(value)); }
    JsonLine &number(std::int64_t value);
    /// To at most nine places.
    JsonLine &factor(const Rational &value);
    JsonLine &amount(Money value);
    JsonLine &cell(Cell value);
    JsonLine &cells(const std::vector<Cell> &values);

    static std::string quoted(const std::string &value);

private:
    std::string &m_text;
    std::int64_t m_unit;
    bool m_needsComma = false;
};

} // namespace rw
