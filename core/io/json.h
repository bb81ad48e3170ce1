#pragma once

#include "core/base/decimal.h"

#include <vector>

namespace rw {

/// A JSON value that keeps key order, repeated keys, numbers as typed, and its place in the text that it came from.
struct Json {
    enum class Type : std::uint8_t { Null, Flag, Number, String, List, Object };

    Json() = default;
    Json(std::string string)
        : type(Type::String)
        , text(std::move(string))
    {
    }
    Json(const char *string)
        : Json(std::string(string))
    {
    }
    Json(const Decimal &number)
        : type(Type::Number)
        , text(number.text())
    {
    }
    Json(bool flag)
        : type(Type::Flag)
        , text(flag ? "true" : "false")
    {
    }
    template <std::integral Whole>
    Json(Whole number)
        : type(Type::Number)
        , text(std::to_string(number))
    {
    }
    /// The shortest digits that read back as `number`; null if it is not finite.
    Json(double number);

    static Json list(std::vector<Json> items = {});
    static Json object(std::initializer_list<std::pair<std::string, Json>> members = {});
    /// A list of `convert(element)` for each element.
    template <typename Range, typename Convert>
    static Json listOf(const Range &range, Convert convert)
    {
        Json result = list();
        for (const auto &element : range)
            result.items.push_back(Json(convert(element)));
        return result;
    }
    template <typename Range>
    static Json listOf(const Range &range)
    {
        return listOf(range, [](const auto &element) { return element; });
    }

    void add(std::string memberKey, Json value);
    /// The first member with that key, or null.
    const Json *find(std::string_view memberKey) const;
    bool isContainer() const { return type == Type::List || type == Type::Object; }
    /// Equal in content and order, wherever they stand in a text.
    bool operator==(const Json &other) const;

    Type type = Type::Null;
    /// Byte offsets in the source: of the key if it has one, and of the value.
    std::uint32_t keyBegin = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// Set on the members of an object.
    std::string key;
    /// A string's content, or a number or flag as typed.
    std::string text;
    /// A list's elements, or an object's members.
    std::vector<Json> items;
};

} // namespace rw
