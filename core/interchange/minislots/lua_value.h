#pragma once

#include "core/base/decimal.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rw::minislots {

/// A copy of a Lua value that outlives its interpreter. Tables keep their whole-number and string keys.
struct LuaValue {
    enum class Type { Nil, Flag, Number, String, Table, Function, Unknown, Other };

    Type type = Type::Nil;
    /// A Flag is 0 or 1.
    double number = 0;
    /// In UTF-8. An Unknown stands for something of Luanti's that we lack, and this is its name.
    std::string text;
    /// Its key in the table that holds it: `index` among the items, `key` among the fields.
    std::int64_t index = 0;
    std::string key;
    /// Each in the order of its keys.
    std::vector<LuaValue> items;
    std::vector<LuaValue> fields;

    /// Nil where there is no such entry, or this is no table.
    const LuaValue &operator[](std::string_view name) const;
    const LuaValue &at(std::int64_t position) const;
    /// What ipairs() visits: the items from 1 up to the first hole.
    std::vector<const LuaValue *> sequence() const;

    bool isNil() const { return type == Type::Nil; }
    bool isTable() const { return type == Type::Table; }
    bool isTrue() const { return !isNil() && (type != Type::Flag || number != 0); }
    /// A finite number, or a string that Lua's arithmetic would take for one.
    std::optional<double> toNumber() const;
    /// A string, or a number as Luanti prints it.
    std::optional<std::string> toText() const;
    /// The first Unknown in it, or null.
    const LuaValue *findUnknown() const;

    bool operator==(const LuaValue &) const = default;
};

/// Reads a value in the form that lua/scripts/parent.lua describes. Nothing if the bytes are not one.
std::optional<LuaValue> parseLuaValue(std::string_view bytes);

/// To 14 digits, as Luanti prints it, so that 0.1 * 3 is 0.3. The number must be finite.
Decimal decimalOf(double number);

} // namespace rw::minislots
