#pragma once

#include "core/theme/properties.h"

/// The short words in which schemas are written.
namespace rw::schema {

using Type = PropertyType;
using Choices = std::vector<std::pair<std::string, std::string>>;
constexpr double farthest = 16384;

inline PropertySpec spec(const std::string &key, Type type, const std::string &label, const std::string &fallback = {})
{
    return {key, type, label, {}, fallback};
}

inline PropertySpec flag(const char *key, const std::string &label)
{
    return {key, Type::Flag, label, {}, false};
}

inline PropertySpec number(const char *key, const std::string &label, double fallback, double least, double most)
{
    return {key, Type::Number, label, {}, fallback, least, most};
}

inline PropertySpec length(const char *key, const std::string &label, double fallback, double least,
                           double most = farthest)
{
    return {key, Type::Length, label, {}, fallback, least, most};
}

inline PropertySpec choice(const char *key, const std::string &label, const Choices &choices)
{
    return {key, Type::Choice, label, {}, choices.front().first, 0, 0, choices};
}

inline Schema under(const std::string &heading, Schema schema)
{
    for (PropertySpec &each : schema)
        each.heading = heading;
    return schema;
}

inline Schema operator+(Schema schema, const Schema &more)
{
    schema.insert(schema.end(), more.begin(), more.end());
    return schema;
}

} // namespace rw::schema
