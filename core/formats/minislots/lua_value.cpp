#include "core/formats/minislots/lua_value.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace rw::minislots {
namespace {

const LuaValue &nil()
{
    static const LuaValue value;
    return value;
}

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

Decimal decimalOf(double number)
{
    if (std::abs(number) < 1e18 && number == std::floor(number))
        return {std::int64_t(number)};
    return Decimal::parse(QString::number(number, 'g', 14).toStdString()).value_or(0);
}

} // namespace rw::minislots
