#pragma once

#include "core/analysis/compiled/starts.h"
#include "core/features/game.h"

namespace rw {

struct StuckAt {
    std::uint8_t reel = 0;
    std::uint8_t row = 0;
    std::uint16_t symbol = 0;
};

/// As Carried, with symbols known by their GameSymbols number.
struct Carry {
    /// In reel order, top first.
    std::vector<StuckAt> stuck;
    std::int64_t counter = 0;
    int special = -1;
};

/// Numbers the symbols of all of a game's spins, each of which may list them in an order of its own.
class GameSymbols
{
public:
    explicit GameSymbols(const Game &game);

    int numberOf(const std::string &id) const;
    const std::string &idOf(int number) const { return m_ids[size_t(number)]; }
    /// By symbol of the spin: its number.
    std::vector<std::uint16_t> numbersIn(const SpinRules &spin) const;
    /// By number: the spin's symbol, or `emptyCell`.
    std::vector<SymbolIndex> symbolsIn(const SpinRules &spin) const;

private:
    std::vector<std::string> m_ids;
};

/// A spin as it is played: a feature, or -1 for the paid spin, and its variant or -1.
struct PlayedSpin {
    int feature = -1;
    int variant = -1;
    auto operator<=>(const PlayedSpin &) const = default;

    const SpinRules &rules(const Game &game) const { return game.spinOf(feature).variant(variant); }
};

/// Those that can be drawn for a feature's spin, each with its chance.
std::vector<std::pair<PlayedSpin, Rational>> drawableSpins(const Game &game, int feature);
/// Adds what a meter starts as its counter goes from `before` to `after`.
void addMeterStarts(const MeterRules &meter, std::int64_t before, std::int64_t after, Starts &starts);
/// Null if the spin has none.
const PayRule *specialRuleOf(const SpinRules &spin);

} // namespace rw
