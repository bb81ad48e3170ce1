#pragma once

#include "core/interchange/minislots/lua_value.h"

#include <map>

namespace rw::minislots {

class Sandbox;

/// Something that a mod has consulted and that only a running Luanti could tell. See lua/scripts/doubts.lua.
struct Doubt {
    enum class Kind {
        /// A function or a value that we have not got.
        Lacking,
        /// The order of pairs(), or of a folder's files.
        Order,
        /// A generator that the mod has not seeded.
        Chance,
        Clock,
        /// A setting, a stored value or another mod, none of which a new world has.
        World,
        /// A file of the world's.
        File,
    };

    Kind kind = Kind::Lacking;
    /// As the script would write it.
    std::string name;
    /// The file and line of its first use.
    std::string place;
    /// Doubts count from 1, in the order of their first use.
    int number = 0;
    /// The usual answer is number 0, and there are so many more.
    int otherAnswers = 0;
    /// Whether the bonus has returned it as its pay.
    bool isPaid = false;
};

/// The number of a doubt → the number of the answer that it gets.
using Answers = std::map<int, int>;

/// All that the script has consulted so far.
std::vector<Doubt> doubtsOf(Sandbox &sandbox);
/// A sentence saying that the doubt decides these keys of the definition, and what was assumed.
std::string describeDependence(const Doubt &doubt, const std::vector<std::string> &keys);

} // namespace rw::minislots
