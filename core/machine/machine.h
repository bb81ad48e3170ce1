#pragma once

#include "core/base/money.h"
#include "core/machine/bonus_design.h"
#include "core/machine/spin_design.h"

#include <set>
#include <variant>

namespace rw {

struct FreeSpin {
    /// The keys that it gives itself; the others come from the machine.
    std::set<SpinKey> ownKeys;
    /// Holds the values of `ownKeys`; its other members stay at their defaults.
    SpinDesign own;
    bool operator==(const FreeSpin &) const = default;
};

struct Wedge {
    Decimal pay;
    std::int64_t weight = 1;
    bool operator==(const Wedge &) const = default;
};

struct Feature {
    std::string name;
    std::variant<FreeSpin, Bonus> kind;
    bool operator==(const Feature &) const = default;
};

struct Bets {
    /// Empty offers all the lines.
    std::vector<std::int64_t> lines;
    std::vector<Decimal> amounts{1};
    std::optional<std::int64_t> cost;
    bool operator==(const Bets &) const = default;
};

/// What is empty or absent takes its default: see cashRules().
struct Cabinet {
    /// The theme that the machine opens with; empty takes the first.
    std::string theme;
    std::string casino;
    std::string currency;
    std::string currencyLabel;
    /// The range of denominations that the cash slot takes.
    std::optional<Decimal> leastNote;
    std::optional<Decimal> largestNote;
    std::optional<Decimal> maxBalance;
    bool betStartsSpin = false;
    /// An engine whose limits the design should keep to: "minislots", or empty for none.
    std::string target;
    bool operator==(const Cabinet &) const = default;
};

/// The row on each reel.
using Line = std::vector<int>;

/// What the player has chosen: a line count (0 on a machine without lines) and a bet.
struct Wager {
    int lines = 0;
    Money bet = oneCredit;
    auto operator<=>(const Wager &) const = default;
};

/// The contents of machine.json as plain values. It may be faulty: see validate().
struct Machine {
    std::string name;
    SpinDesign spin;
    /// One per reel.
    std::vector<int> rows;
    std::vector<Line> lines;
    Bets bets;
    Decimal payScale = 1;
    std::vector<Feature> features;
    Cabinet cabinet;

    int reelCount() const { return int(spin.reels.size()); }
    /// The index of a feature, or -1.
    int findFeature(const std::string &featureName) const;
    std::vector<std::string> featureNames() const;
    /// The free spin that is feature `index`; null for any other index.
    const FreeSpin *freeSpin(int index) const;
    /// Likewise for a bonus.
    const Bonus *bonus(int index) const;
    /// The index of the first bonus of that kind, or -1.
    int firstBonus(const std::string &keyword) const;
    /// The spin as it is played in free-spin feature `index`; the paid spin for any other index.
    SpinDesign spinOf(int index) const;
    /// The one walk over all spins: -1 for the paid spin, and then the index of each free spin.
    std::vector<int> spins() const;
    /// Whether that spin gives the key itself. The paid spin gives them all.
    bool gives(int spinIndex, SpinKey key) const;
    /// The keys that the spin gives itself; the others are at their defaults.
    const SpinDesign &storedSpin(int spinIndex) const;
    SpinDesign &storedSpin(int spinIndex);
    /// Every id that the paid spin or a free spin defines, once each.
    std::vector<std::string> allSymbolIds() const;

    /// The line counts on the buttons; {0} on a machine without lines.
    std::vector<int> offeredLines() const;
    /// The usable bets on the buttons; never empty.
    std::vector<Money> offeredBets() const;
    /// The most lines at the least bet.
    Wager defaultWager() const;
    /// Throws Error if the machine cannot take the wager.
    Money stake(const Wager &wager) const;

    bool operator==(const Machine &) const = default;
};

} // namespace rw
