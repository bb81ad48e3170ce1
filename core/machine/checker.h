#pragma once

#include "core/base/fault.h"
#include "core/base/text.h"
#include "core/machine/limits.h"
#include "core/machine/machine.h"

#include <algorithm>

namespace rw {

/// Gathers the errors of validate(), each once: free spins share most of the paid spin's keys.
struct Checker {
    Faults faults;

    void fail(std::string path, std::string message)
    {
        Fault fault{.path = std::move(path), .message = std::move(message)};
        if (!isFull(faults) && std::ranges::find(faults, fault) == faults.end())
            addFault(faults, std::move(fault));
    }

    /// `message` takes the count and the limit.
    bool atMost(const std::string &path, size_t count, int limit, const Text &message)
    {
        if (count > size_t(limit))
            fail(path, message.arg(grouped(std::int64_t(count)), grouped(limit)));
        return count <= size_t(limit);
    }

    /// From `least` to the format's limit on numbers.
    bool inRange(const std::string &path, const std::string &what, const Decimal &value, const Decimal &least)
    {
        if (value < least && least == 0)
            fail(path, tr("%1 cannot be negative, but this is %2").arg(what, value.text()));
        else if (value < least)
            fail(path, tr("%1 must be at least %2, but this is %3").arg(what, least.text(), value.text()));
        else if (value > limits::number)
            fail(path, tr("%1 of %2 is over the limit of %3 (10^9)").arg(what, value.text(), grouped(limits::number)));
        else
            return true;
        return false;
    }
};

/// Checks a spin as it is played.
void checkSpin(Checker &check, const Machine &machine, const SpinId &id);
/// What passes from spin to spin, the modes, the cap and the limits on plays.
void checkRound(Checker &check, const Machine &machine);
void checkFeatureName(Checker &check, const Machine &machine, const std::string &path, const std::string &name);
/// The weights of a list to draw from, at `path`[i] + `key`. It must not be empty.
void checkWeights(Checker &check, const std::string &path, const std::vector<std::int64_t> &weights,
                  const std::string &key = {});
/// A list of pays to be drawn by weight.
void checkWedges(Checker &check, const std::string &path, const std::vector<Wedge> &wedges);
void checkCabinet(Checker &check, const Machine &machine);

} // namespace rw
