#pragma once

#include "core/analysis/results/figures.h"
#include "core/machine/machine.h"

namespace rw {

/// The normal deviates that hold 90% and 95% between their two signs.
constexpr double z90 = 1.6448536269514722;
constexpr double z95 = 1.959963984540054;

/// The paid spins that win more than `over` stakes and no more than `upTo`.
struct WinBand {
    /// Absent for the spins that win nothing.
    std::optional<int> over;
    /// Absent for the last band.
    std::optional<int> upTo;
    double chance = 0;
    double rtp = 0;
};

/// The distribution in rising bands, without those that cannot happen.
std::vector<WinBand> winBands(const Figures &figures, Money stake);

/// What the rules for one set of symbols return in the paid spin, or a feature with its own pays.
struct RtpSource {
    std::string name;
    /// Empty for a feature, and for the cap.
    SymbolSet symbols;
    double rtp = 0;
};

/// Symbols from the largest return down, then the features likewise. They add up to the RTP.
std::vector<RtpSource> rtpSources(const Machine &machine, const Figures &figures, int mode = -1);

/// Such as "bar|2bar", or "cherry cherry *" for a pattern.
std::string namedSymbols(const Rule &rule);

} // namespace rw
