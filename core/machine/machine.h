#pragma once

#include "core/base/money.h"
#include "core/machine/bonus_design.h"
#include "core/machine/spin_design.h"
#include "core/machine/targets.h"

namespace rw {

using FreeSpin = OwnKeys;

struct Wedge {
    Decimal pay;
    std::int64_t weight = 1;
    bool operator==(const Wedge &) const = default;
};

struct Feature {
    std::string name;
    std::variant<FreeSpin, Bonus> kind;
    /// In one round.
    std::optional<std::int64_t> mostPlays;
    bool operator==(const Feature &) const = default;
};

/// Another way to pay for a round.
struct BetMode {
    std::string id;
    /// For the player.
    std::string name;
    /// In stakes.
    Decimal cost = 1;
    /// Started in place of the paid spin.
    std::optional<std::string> feature;
    std::int64_t times = 1;
    OwnKeys keys;
    bool operator==(const BetMode &) const = default;
};

/// Names a spin of a machine: the paid spin, that of a mode or a free spin, or a variant of one. -1 stands for none.
struct SpinId {
    SpinId(int ofFeature = -1, int ofMode = -1, int ofVariant = -1)
        : feature(ofFeature)
        , mode(ofFeature < 0 ? ofMode : -1)
        , variant(ofVariant)
    {
    }

    int feature;
    int mode;
    int variant;

    SpinId withoutVariant() const { return {feature, mode}; }
    auto operator<=>(const SpinId &) const = default;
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

/// What the player has chosen: a line count (0 on a machine without lines), a bet and a mode.
struct Wager {
    int lines = 0;
    Money bet = oneCredit;
    /// Its id; empty for none.
    std::string mode;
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
    std::vector<BetMode> modes;
    /// The most that a round pays, in stakes.
    std::optional<Decimal> winCap;
    /// The studio's label for this state of the maths.
    std::string version;
    Targets targets;
    StripConstraints constraints;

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
    /// The index of a mode, or -1.
    int findMode(const std::string &id) const;

    /// The kinds of spin in a round: -1 for the paid spin, and then the index of each free spin.
    std::vector<int> spins() const;
    /// The one walk over all spins: those, the modes' spins, and after each its variants.
    std::vector<SpinId> everySpin() const;
    /// Those of them that have a place of their own in the file: not the variants that a mode inherits.
    std::vector<SpinId> storedSpins() const;
    /// The spin as it is played. A feature that is not a free spin gives the paid spin.
    SpinDesign spinOf(const SpinId &id) const;
    /// Null for the paid spin, and for what is no spin.
    const OwnKeys *ownKeysOf(const SpinId &id) const;
    OwnKeys *ownKeysOf(const SpinId &id);
    /// Whether that spin gives the key itself. The paid spin gives them all.
    bool gives(const SpinId &id, SpinKey key) const;
    /// The spin that gives it that key. Nobody inherits variants but a mode.
    SpinId ownerOf(const SpinId &id, SpinKey key) const;
    /// The keys that the spin gives itself; the others are at their defaults.
    const SpinDesign &storedSpin(const SpinId &id) const;
    SpinDesign &storedSpin(const SpinId &id);
    const std::vector<Variant> &variantsOf(const SpinId &id) const;
    const std::vector<Rule> &rulesOf(const SpinId &id) const { return storedSpin(ownerOf(id, SpinKey::Pays)).pays; }
    /// Every id that a spin defines, once each.
    std::vector<std::string> allSymbolIds() const;

    /// The line counts on the buttons; {0} on a machine without lines.
    std::vector<int> offeredLines() const;
    /// The usable bets on the buttons; never empty.
    std::vector<Money> offeredBets() const;
    /// The most lines at the least bet.
    Wager defaultWager() const;
    /// Throws Error if the machine cannot take the wager.
    Money stake(const Wager &wager) const;
    /// What a round costs: the stake, times the cost of the mode. Throws as stake() does.
    Money price(const Wager &wager) const;

    // Defaulted out of line, as SpinDesign's are.
    Machine();
    Machine(const Machine &);
    Machine(Machine &&) noexcept;
    Machine &operator=(const Machine &);
    Machine &operator=(Machine &&) noexcept;
    ~Machine();
    bool operator==(const Machine &) const;
};

} // namespace rw
