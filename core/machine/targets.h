#pragma once

#include "core/base/money.h"
#include "core/machine/limits.h"

#include <map>
#include <set>

namespace rw {

enum class BalanceWay { Strips, Pays, Scale };

/// What the designer wants of a machine. Shares and chances are fractions. None of it bears on a pay.
struct Targets {
    std::optional<double> rtp;
    std::optional<double> hitFrequency;
    /// The standard deviation of a round, in stakes.
    std::optional<double> volatility;
    /// The sum of the features' chances of being started by a paid spin.
    std::optional<double> featureFrequency;
    /// The paid spin's part of the RTP.
    std::optional<double> base;
    /// By feature: its part of the RTP.
    std::map<std::string, double> parts;
    /// By feature: the chance that a paid spin starts it.
    std::map<std::string, double> frequencies;
    /// By mode: its RTP.
    std::map<std::string, double> modes;
    /// By a number of stakes: the chance that a round wins that or more.
    std::map<Decimal, double> odds;

    /// The button that they are for; what is absent is the default.
    std::optional<int> lines;
    std::optional<Money> bet;
    BalanceWay way = BalanceWay::Strips;
    /// By pays: each pay is a multiple of this much of the stake.
    std::optional<Decimal> step;

    bool operator==(const Targets &) const = default;
};

struct CountRange {
    int least = 1;
    int most = limits::stops;
    bool operator==(const CountRange &) const = default;
};

/// One strip, by the spin that gives it. Empty names and no variant stand for the paid spin.
struct StripName {
    std::string feature;
    std::string mode;
    int variant = -1;
    int reel = 0;
    auto operator<=>(const StripName &) const = default;
};

/// Numbers besides the strips that balancing may change.
enum class Tunable { Variants, Modifiers, Wheels, Coins, Costs };

/// What balancing and building must keep to. It holds for the strips of free spins too.
struct StripConstraints {
    /// These stay as they are, whatever the other constraints say.
    std::set<int> lockedReels;
    /// Their stops are not added, removed, swapped or reweighted.
    std::set<std::string> lockedSymbols;
    bool keepLengths = false;
    std::optional<CountRange> length;
    /// By symbol: how many stand together wherever it appears.
    std::map<std::string, CountRange> stacks;
    /// 1 lets scatters touch. Without it, they or their stacks stay as far apart as they are, up to the height of the
    /// reel.
    std::optional<int> scatterDistance;
    bool mayChangeWeights = true;
    /// As lockedReels, for one spin alone.
    std::set<StripName> lockedStrips;
    std::set<Tunable> tunes;
    bool operator==(const StripConstraints &) const = default;
};

} // namespace rw
