#pragma once

#include "core/machine/machine.h"

#include <map>

namespace rw {

/// One strip of a machine.
struct StripPlace {
    /// It may inherit the strip.
    SpinId spin;
    int reel = 0;

    const Strip &in(const Machine &machine) const;
    Strip &in(Machine &machine) const;
    StripName name(const Machine &machine) const;
    bool isLocked(const Machine &machine, const StripConstraints &constraints) const;
    /// "reel 2", or "reel 2 of "free"", where the first reel has the number `firstReel`.
    std::string describe(const Machine &machine, int firstReel) const;
};

/// Those of the spins that give themselves strips.
std::vector<StripPlace> stripPlaces(const Machine &machine);
/// Why a lock names none of those; empty if it names one.
std::string lockObjection(const Machine &machine, const std::vector<StripPlace> &places, const StripName &lock);

/// The constraints as they bear on one strip.
struct StripLimits {
    StripLimits(const Machine &machine, const StripPlace &place, const StripConstraints &constraints);

    /// How far the strip is from each constraint; 0 where it keeps it.
    int lengthBreach(const Strip &strip) const;
    int stackBreach(const Strip &strip) const;
    int scatterBreach(const Strip &strip) const;
    int breach(const Strip &strip) const { return lengthBreach(strip) + stackBreach(strip) + scatterBreach(strip); }
    /// Why no order of the strip's symbols could keep the constraints, if they contradict one another; else empty.
    std::string describeConflict(const Strip &strip) const;
    /// The first constraint that the strip breaks, in words; empty if there is none.
    std::string describeBreach(const Strip &strip) const;
    /// The same of a strip that nobody has tried to mend.
    std::string describeFault(const Strip &strip) const;
    CountRange stackOf(const std::string &symbol) const;

    bool locked = false;
    std::set<std::string> lockedSymbols;
    CountRange length;
    std::map<std::string, CountRange> stacks;
    /// The symbols of scatter rules that do not tumble.
    std::set<std::string> scatters;
    int scatterDistance = 1;
    /// It is not the default, and so holds inside a stack too.
    bool distanceIsAsked = false;
};

/// A clause for each constraint that these strips are not held to, as on a locked reel.
std::vector<std::string> unappliedConstraints(const Machine &machine, const std::vector<StripPlace> &places,
                                              const StripConstraints &constraints, int firstReel);

} // namespace rw
