#pragma once

#include "core/theme/property_key.h"

#include <map>
#include <memory>
#include <variant>

namespace rw {

using Value = std::variant<bool, double, std::string>;

/// Named values of a theme, which holds only what it overrides. Every edit copies a whole theme several times, so
/// copies share their values until one is changed. Do not keep what edited() or [] gives past the making of a copy.
class Properties
{
public:
    using Map = std::map<std::string, Value, std::less<>>;

    Properties() = default;
    Properties(std::initializer_list<Map::value_type> values);

    /// Each gives the fallback where the key is absent.
    bool flag(FlagKey key) const;
    double number(NumberKey key, double fallback = 0) const;
    std::string text(TextKey key, const std::string &fallback = {}) const;
    bool hasText(TextKey key) const { return contains(key.name()); }

    Map::const_iterator begin() const { return all().begin(); }
    Map::const_iterator end() const { return all().end(); }
    Map::const_iterator find(std::string_view key) const;
    bool contains(std::string_view key) const;
    const Value &at(const std::string &key) const { return all().at(key); }
    size_t size() const { return all().size(); }
    bool empty() const { return all().empty(); }
    bool operator==(const Properties &other) const;

    Map &edited();
    Value &operator[](const std::string &key);
    /// Gives how many values went: 0 or 1.
    size_t erase(const std::string &key);
    /// Takes every value of `above`, in place of its own.
    void overlay(const Properties &above);
    /// Takes those values of `below` that it has none for.
    void underlay(const Properties &below);

private:
    const Map &all() const;

    std::shared_ptr<Map> m_values;
};

} // namespace rw
