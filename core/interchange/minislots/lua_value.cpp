#include "core/interchange/minislots/lua_value.h"

#include "core/io/text_decoding.h"

#include <QString>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace rw::minislots {
namespace {

const LuaValue &nil()
{
    static const LuaValue value;
    return value;
}

/// What writes the bytes has run a stranger's script, so nothing about them is taken on trust.
class ValueParser
{
public:
    explicit ValueParser(std::string_view bytes)
        : m_rest(bytes)
    {
    }

    std::optional<LuaValue> value(int depth = 0)
    {
        if (m_rest.empty() || depth > deepest || ++m_count > mostValues)
            return std::nullopt;
        const char letter = m_rest.front();
        m_rest.remove_prefix(1);
        return letter == '{' ? table(depth) : scalar(letter);
    }

private:
    using Type = LuaValue::Type;
    static constexpr int deepest = 16;
    static constexpr int mostValues = 500'000;

    /// The same few names come thousands of times.
    const std::string &textOf(std::string_view bytes)
    {
        const auto [known, isNew] = m_texts.try_emplace(bytes);
        if (isNew)
            known->second = decodedText(bytes);
        return known->second;
    }

    std::optional<LuaValue> scalar(char letter)
    {
        const size_t colon = m_rest.find(':');
        size_t size = 0;
        std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), size);
        if (colon == std::string_view::npos || size >= m_rest.size() - colon)
            return std::nullopt;
        const std::string_view bytes = m_rest.substr(colon + 1, size);
        m_rest.remove_prefix(colon + 1 + size);
        if (letter == 's' || letter == 'u')
            return LuaValue{.type = letter == 's' ? Type::String : Type::Unknown, .text = textOf(bytes)};
        if (letter != 'n' && letter != 'b')
            return LuaValue{letter == 'f' ? Type::Function : Type::Other};
        LuaValue number{letter == 'n' ? Type::Number : Type::Flag};
        std::from_chars(bytes.data(), bytes.data() + bytes.size(), number.number);
        return number;
    }

    std::optional<LuaValue> table(int depth)
    {
        LuaValue result{Type::Table};
        while (!m_rest.starts_with('}')) {
            const std::optional<LuaValue> key = value(depth + 1);
            std::optional<LuaValue> entry = value(depth + 1);
            if (!key || !entry)
                return std::nullopt;
            if (key->type == Type::Unknown)
                entry = key;
            if (key->type == Type::Number && std::abs(key->number) < 1e15 && key->number == std::floor(key->number)) {
                entry->index = std::int64_t(key->number);
                result.items.push_back(std::move(*entry));
            } else if (key->type == Type::String || key->type == Type::Unknown) {
                entry->key = key->text;
                result.fields.push_back(std::move(*entry));
            }
        }
        m_rest.remove_prefix(1);
        std::ranges::sort(result.items, {}, &LuaValue::index);
        std::ranges::sort(result.fields, {}, &LuaValue::key);
        return result;
    }

    std::string_view m_rest;
    std::map<std::string_view, std::string> m_texts;
    int m_count = 0;
};

} // namespace

const LuaValue &LuaValue::operator[](std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &LuaValue::key);
    return found == fields.end() ? nil() : *found;
}

const LuaValue &LuaValue::at(std::int64_t position) const
{
    const auto found = std::ranges::lower_bound(items, position, {}, &LuaValue::index);
    return found == items.end() || found->index != position ? nil() : *found;
}

std::vector<const LuaValue *> LuaValue::sequence() const
{
    std::vector<const LuaValue *> values;
    while (!at(std::ssize(values) + 1).isNil())
        values.push_back(&at(std::ssize(values) + 1));
    return values;
}

std::optional<double> LuaValue::toNumber() const
{
    bool isNumber = type == Type::Number;
    const double value = type == Type::String ? QString::fromStdString(text).toDouble(&isNumber) : number;
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::string> LuaValue::toText() const
{
    if (type == Type::String)
        return text;
    return toNumber() ? std::optional(decimalOf(number).text()) : std::nullopt;
}

const LuaValue *LuaValue::findUnknown() const
{
    for (const std::vector<LuaValue> *entries : {&items, &fields}) {
        for (const LuaValue &entry : *entries) {
            if (const LuaValue *found = entry.findUnknown())
                return found;
        }
    }
    return type == Type::Unknown ? this : nullptr;
}

std::optional<LuaValue> parseLuaValue(std::string_view bytes)
{
    return ValueParser(bytes).value();
}

Decimal decimalOf(double number)
{
    if (std::abs(number) < 1e18 && number == std::floor(number))
        return {std::int64_t(number)};
    return Decimal::parse(QString::number(number, 'g', 14).toStdString()).value_or(0);
}

} // namespace rw::minislots
