#pragma once

#include "core/io/json.h"
#include "core/machine/keywords.h"

namespace rw {

// What the writers of machine.json share.

template <typename Value>
void addUnless(Json &object, const char *key, const Value &value, const Value &usual = {})
{
    if (value == usual)
        return;
    if constexpr (std::is_enum_v<Value>)
        object.add(key, keyword(value));
    else
        object.add(key, value);
}

inline void addUnlessEmpty(Json &object, const char *key, Json container)
{
    if (!container.items.empty())
        object.add(key, std::move(container));
}

/// A key that is switched off is null.
Json spinKeyJson(const SpinDesign &spin, SpinKey key);
void addOwnKeys(Json &object, const OwnKeys &keys);

} // namespace rw
