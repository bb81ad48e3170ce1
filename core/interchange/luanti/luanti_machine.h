#pragma once

#include "core/machine/machine.h"

#include <map>

namespace rw {

/// Luanti loads no picture with a longer side.
constexpr int luantiLargestPicture = 23'000;
constexpr int luantiSmallestCell = 48;
/// The strip is one picture, with three more cells than stops.
constexpr int luantiMostStops = luantiLargestPicture / luantiSmallestCell - 3;
constexpr int luantiMostButtons = 20;
/// The engine keeps amounts in 32 bits.
constexpr std::int64_t luantiLargestAmount = INT32_MAX;

struct LuantiMatch {
    std::int64_t pay = 0;
    /// One per reel; an empty one ignores its reel.
    std::vector<SymbolSet> positions;
};

struct LuantiScatter {
    std::string symbol;
    int least = 1;
    /// Times the count and the bet.
    std::int64_t value = 0;
};

/// What the mod's bonus function does. It is not told the bet, so every amount is flat.
struct LuantiBonus {
    struct Step {
        int count = 1;
        std::int64_t pay = 0;
        /// How many times the wheel is spun.
        std::int64_t spins = 0;
    };
    struct Prize {
        std::int64_t pay = 0;
        std::int64_t weight = 1;
    };
    std::string symbol;
    /// Rising by count, and never empty. The highest that is reached applies.
    std::vector<Step> steps;
    std::vector<Prize> wheel;
};

/// A machine in the only form that the Minislots engine plays. Symbols keep the designer's ids.
struct LuantiMachine {
    std::vector<std::string> strip;
    /// Rows from 0 to 2. Never empty.
    std::vector<Line> lines;
    std::vector<int> lineButtons;
    std::vector<std::int64_t> betButtons;
    int halfStopsWeight = 1;
    /// The last that fits pays.
    std::vector<LuantiMatch> matches;
    /// Its `wild` is set.
    std::optional<Symbol> wild;
    std::optional<LuantiScatter> scatter;
    std::optional<LuantiBonus> bonus;

    int reelCount() const { return int(lines.front().size()); }
    bool shows(const std::string &id) const;
};

/// The engine's game in our own terms, so that it can be analysed.
Machine asPlayed(const LuantiMachine &machine);
/// For each id that the machine uses, its name in the mod: the engine knows "wild", "scatter" and "bonus" by name.
std::map<std::string, std::string> luantiSymbolNames(const LuantiMachine &machine);

} // namespace rw
