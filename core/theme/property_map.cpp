#include "core/theme/property_map.h"

#include <atomic>

namespace rw {
namespace {

template <typename Type>
Type propertyOr(const Properties &properties, PropertyKey<Type> key, const Type &fallback)
{
    const auto found = properties.find(key.name());
    const Type *value = found == properties.end() ? nullptr : std::get_if<Type>(&found->second);
    return value ? *value : fallback;
}

} // namespace

Properties::Properties(std::initializer_list<Map::value_type> values)
    : m_values(std::make_shared<Map>(values))
{
}

bool Properties::flag(FlagKey key) const
{
    return propertyOr(*this, key, false);
}

double Properties::number(NumberKey key, double fallback) const
{
    return propertyOr(*this, key, fallback);
}

std::string Properties::text(TextKey key, const std::string &fallback) const
{
    return propertyOr(*this, key, fallback);
}

Properties::Map::const_iterator Properties::find(std::string_view key) const
{
    return all().find(key);
}

bool Properties::contains(std::string_view key) const
{
    return all().contains(key);
}

bool Properties::operator==(const Properties &other) const
{
    return m_values == other.m_values || all() == other.all();
}

Properties::Map &Properties::edited()
{
    if (m_values.use_count() != 1)
        m_values = std::make_shared<Map>(all());
    // Another thread may have just finished reading through a copy.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *m_values;
}

Value &Properties::operator[](const std::string &key)
{
    return edited()[key];
}

size_t Properties::erase(const std::string &key)
{
    return contains(key) ? edited().erase(key) : 0;
}

void Properties::overlay(const Properties &above)
{
    if (empty()) {
        m_values = above.m_values;
        return;
    }
    for (const auto &[key, value] : above)
        edited().insert_or_assign(key, value);
}

void Properties::underlay(const Properties &below)
{
    for (const auto &[key, value] : below) {
        if (!contains(key))
            edited().emplace(key, value);
    }
}

const Properties::Map &Properties::all() const
{
    static const Map none;
    return m_values ? *m_values : none;
}

} // namespace rw
