#pragma once

#include "core/machine/machine.h"

#include <functional>

namespace rw {

/// The steps that the gallery's examples are built from. It works on a machine that is free of errors.
class Workshop
{
public:
    explicit Workshop(Machine start)
        : machine(std::move(start))
    {
    }

    /// Defines it in every spin, under an id that is free, which it returns.
    std::string addSymbol(Symbol symbol);
    /// Changes a key of the host. A paid spin shares the change with every spin that gives that key itself.
    void change(SpinKey key, const std::function<void(SpinDesign &)> &edit);
    /// Adds stops to the host's strips, so that about `share` of them hold it: on each `step`th reel from `first` on.
    void addStops(const std::string &id, double share, int first = 0, int step = 1);
    /// A wild that does not expand. It is new if the machine has none.
    std::string wild(bool onStrips);
    /// Adds a symbol to the paid strips, with the rule for it that comes nearest to `chance` and starts the feature.
    /// Gives roughly the chance that it has.
    double addScatters(const std::string &stem, const std::string &feature, int times, double chance);
    /// Adds free spins with a symbol that starts them, and makes them the host. They have no half stops.
    void hostInFreeSpins(const std::string &stem);
    BetMode &addMode(const std::string &stem);

    Machine machine;
    /// The spin that the example is put in.
    SpinId host;
};

/// Inserts that many stops, evenly spread, each of the strip's mean weight.
void spreadStops(Strip &strip, const std::string &id, size_t count, size_t shift);

} // namespace rw
