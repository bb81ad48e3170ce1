#pragma once

#include "core/base/random.h"
#include "core/base/rational.h"
#include "core/machine/spin_parts.h"

#include <bitset>

namespace rw {

/// Indexes SpinRules::symbols.
using SymbolIndex = std::uint8_t;
/// A cell of a reel that stopped between two symbols. It is in no mask.
constexpr SymbolIndex emptyCell = 255;
using SymbolMask = std::bitset<256>;
/// Bit r stands for reel r.
using ReelMask = std::uint16_t;
constexpr ReelMask everyReel = 0xFFFF;

template <typename Value>
struct Tier {
    std::int64_t count = 0;
    Value value{};
};

/// The highest of the rising `tiers` that `count` reaches, or null.
template <typename Value>
const Tier<Value> *tierFor(const std::vector<Tier<Value>> &tiers, std::int64_t count)
{
    const Tier<Value> *reached = nullptr;
    for (const Tier<Value> &tier : tiers) {
        if (tier.count <= count)
            reached = &tier;
    }
    return reached;
}

/// The index of one of `weights`, drawn in proportion to them.
int drawWeighted(const std::vector<std::uint64_t> &weights, Draws &draws);

template <typename Value>
struct Lottery {
    std::vector<Value> values;
    std::vector<std::uint64_t> weights;

    const Value &draw(Draws &draws) const { return values[size_t(drawWeighted(weights, draws))]; }
};

// Each of these is the part of spin_parts.h that has a like name, with ids resolved.

struct CountRules {
    SymbolMask symbols;
    CountBy by = CountBy::Cells;
    CountFrom from = CountFrom::Anywhere;
    ReelMask reels = everyReel;
    bool onlyNew = false;

    bool hasOptions() const { return by != CountBy::Cells || reels != everyReel || onlyNew; }
};

struct ReplacementRules {
    SymbolIndex symbol = 0;
    Lottery<SymbolIndex> with;
    DrawEach each = DrawEach::Spin;
};

struct PlacementRules {
    SymbolIndex symbol = 0;
    bool wholeReels = false;
    Lottery<int> amounts;
    ReelMask reels = everyReel;
    SymbolMask keep;
};

struct SpreadingRules {
    SymbolIndex symbol = 0;
    /// A reel or a row is all the offsets that may reach it.
    std::vector<CellOffset> offsets;
    SymbolMask keep;
};

using ModifierRules = std::variant<ReplacementRules, PlacementRules, SpreadingRules>;

struct StickyRules {
    SymbolMask symbols;
    int move = 0;
};

struct BoostRules {
    CountRules count;
    std::vector<Tier<Rational>> multipliers;
    std::optional<BoostValues> values;
    BoostOn on = BoostOn::Window;
};

struct MeterRules {
    MeterCounts counts = MeterCounts::Spins;
    CountRules count;
    std::vector<Tier<Rational>> multipliers;
    Rational each;
    /// Indexes the machine's features, or -1.
    int feature = -1;
    std::vector<Tier<std::int64_t>> times;

    Rational multiplierAt(std::int64_t counter) const
    {
        const Tier<Rational> *tier = tierFor(multipliers, counter);
        return (tier ? tier->value : Rational(1)) + each * counter;
    }
};

struct SpinPartRules {
    /// One for each reel, or none.
    std::vector<Lottery<int>> heights;
    std::vector<ModifierRules> modifiers;
    std::optional<StickyRules> sticky;
    std::vector<BoostRules> boosts;
    std::optional<MeterRules> meter;
};

} // namespace rw
