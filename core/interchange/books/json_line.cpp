#include "core/interchange/books/json_line.h"

#include "core/io/json_writer.h"

#include <charconv>

namespace rw {

std::string JsonLine::quoted(const std::string &value)
{
    std::string text = formatJson(value);
    text.pop_back();
    return text;
}

JsonLine &JsonLine::raw(std::string_view json)
{
    if (m_needsComma)
        m_text.push_back(',');
    m_text.append(json.data(), json.size());
    m_needsComma = true;
    return *this;
}

JsonLine &JsonLine::key(std::string_view name)
{
    open('"');
    m_text.append(name.data(), name.size()).append("\":", 2);
    return *this;
}

JsonLine &JsonLine::keyOf(const std::string &name)
{
    string(name);
    m_text.push_back(':');
    m_needsComma = false;
    return *this;
}

JsonLine &JsonLine::open(char bracket)
{
    if (m_needsComma)
        m_text.push_back(',');
    m_text.push_back(bracket);
    m_needsComma = false;
    return *this;
}

JsonLine &JsonLine::close(char bracket)
{
    m_text.push_back(bracket);
    m_needsComma = true;
    return *this;
}

JsonLine &JsonLine::number(std::int64_t value)
{
    char digits[24];
    return raw({digits, std::to_chars(digits, digits + sizeof digits, value).ptr});
}

JsonLine &JsonLine::factor(const Rational &value)
{
    if (value.get_den() == 1)
        return raw(value.get_num().get_str());
    const BigInt billionths(abs(value) * 1'000'000'000 + Rational(1, 2));
    const std::string sign = sgn(value) < 0 && billionths != 0 ? "-" : "";
    return raw(Decimal::parse(sign + billionths.get_str() + "e-9").value_or(0).text());
}

JsonLine &JsonLine::amount(Money value)
{
    const __int128_t fine = __int128_t(value) * 100;
    if (fine % m_unit == 0 && fine / m_unit <= INT64_MAX)
        return number(std::int64_t(fine / m_unit));
    return m_unit == 100 * oneCredit ? raw(toCredits(value).text()) : factor(ratio(BigInt(value) * 100, m_unit));
}

JsonLine &JsonLine::cell(Cell value)
{
    return open('[').number(value.reel).number(value.row).close(']');
}

JsonLine &JsonLine::cells(const std::vector<Cell> &values)
{
    open('[');
    for (const Cell value : values)
        cell(value);
    return close(']');
}

} // namespace rw
