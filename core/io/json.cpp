#include "core/io/json.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace rw {

Json::Json(double number)
{
    if (!std::isfinite(number))
        return;
    std::array<char, 32> digits{};
    type = Type::Number;
    text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

Json Json::list(std::vector<Json> items)
{
    Json result;
    result.type = Type::List;
    result.items = std::move(items);
    return result;
}

Json Json::object(std::initializer_list<std::pair<std::string, Json>> members)
{
    Json result;
    result.type = Type::Object;
    for (const auto &[memberKey, value] : members)
        result.add(memberKey, value);
    return result;
}

void Json::add(std::string memberKey, Json value)
{
    value.key = std::move(memberKey);
    items.push_back(std::move(value));
}

const Json *Json::find(std::string_view memberKey) const
{
    const auto found = std::ranges::find(items, memberKey, &Json::key);
    return type != Type::Object || found == items.end() ? nullptr : &*found;
}

bool Json::operator==(const Json &other) const
{
    return type == other.type && text == other.text
           && std::ranges::equal(items, other.items,
                                 [](const Json &a, const Json &b) { return a.key == b.key && a == b; });
}

} // namespace rw
