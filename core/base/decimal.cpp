#include "core/base/decimal.h"

#include "core/base/rational.h"

#include <charconv>

namespace rw {
namespace {

constexpr long mostPlaces = 400;

std::string_view takeDigits(std::string_view &text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool take(std::string_view &text, std::string_view oneOf)
{
    const bool found = !text.empty() && oneOf.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool takeSignIsMinus(std::string_view &text)
{
    return !take(text, "+") && take(text, "-");
}

} // namespace

Decimal::Decimal(std::int64_t whole)
    : m_text(std::to_string(whole))
{
}

std::optional<Decimal> Decimal::parse(std::string_view text)
{
    const bool negative = takeSignIsMinus(text);
    std::string digits(takeDigits(text));
    long point = long(digits.size());
    if (take(text, "."))
        digits += takeDigits(text);
    if (take(text, "eE")) {
        const bool downwards = takeSignIsMinus(text);
        const std::string_view exponent = takeDigits(text);
        int shift = 0;
        if (std::from_chars(exponent.data(), exponent.data() + exponent.size(), shift).ec != std::errc())
            return std::nullopt;
        point += downwards ? -shift : shift;
    }
    if (digits.empty() || !text.empty())
        return std::nullopt;

    const size_t first = digits.find_first_not_of('0');
    if (first == std::string::npos)
        return Decimal();
    digits = digits.substr(first, digits.find_last_not_of('0') - first + 1);
    point -= long(first);
    const long length = long(digits.size());
    if (point > mostPlaces || length - point > mostPlaces)
        return std::nullopt;

    if (point <= 0)
        digits = "0." + std::string(size_t(-point), '0') + digits;
    else if (point < length)
        digits.insert(size_t(point), ".");
    else
        digits.append(size_t(point - length), '0');
    Decimal result;
    result.m_text = negative ? '-' + digits : digits;
    return result;
}

Decimal Decimal::scaled(std::int64_t units, int places)
{
    return parse(std::to_string(units) + 'e' + std::to_string(-places)).value();
}

double Decimal::toDouble() const
{
    double value = 0;
    if (std::from_chars(m_text.data(), m_text.data() + m_text.size(), value).ec != std::errc())
        return toRational(*this).get_d();
    return value;
}

std::optional<std::int64_t> Decimal::toWhole(int places) const
{
    const std::optional<Decimal> shifted = places ? parse(m_text + 'e' + std::to_string(places)) : *this;
    if (!shifted || !shifted->isWhole() || shifted->m_text.size() > 18)
        return std::nullopt;
    return std::stoll(shifted->m_text);
}

std::strong_ordering Decimal::operator<=>(const Decimal &other) const
{
    return cmp(toRational(*this), toRational(other)) <=> 0;
}

} // namespace rw
