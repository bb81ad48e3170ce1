#pragma once

#include "core/interchange/minislots/lua_value.h"

namespace rw::minislots {

/// Whole sentences on what an import left out or changed.
using Notes = std::vector<std::string>;

/// Whether the engine reads this key of a definition.
bool isEngineKey(const std::string &key);

/// The table that a mod gave to register_machine. A value of the wrong kind throws Error, with the place.
struct Definition {
    LuaValue table;
    /// Which of the mod's machines it is, from 1.
    int number = 1;
    /// The file and line of the call.
    std::string place;

    const LuaValue &operator[](std::string_view key) const { return table[key]; }
    std::string name() const;

    /// `path` is as the script would write it, such as "matches[3][1]".
    [[noreturn]] void fail(const std::string &path, const std::string &message) const;
    double numberAt(const LuaValue &value, const std::string &path) const;
    std::string textAt(const LuaValue &value, const std::string &path) const;
    /// What the engine reads of a list, with a note if a hole hides the rest. It may be absent unless `required`.
    std::vector<const LuaValue *> listAt(const LuaValue &value, const std::string &path, Notes &notes,
                                         bool required = false) const;
    /// Nothing if the key is absent.
    std::optional<double> setting(const std::string &key) const;
    /// A key of `geometry`, in units of 64 px.
    double measure(const std::string &key, double fallback) const;
};

} // namespace rw::minislots
