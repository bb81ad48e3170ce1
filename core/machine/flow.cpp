#include "core/machine/flow.h"

#include <algorithm>

namespace rw {

std::vector<int> startedBySpin(const Machine &machine, const SpinId &spin)
{
    std::vector<int> started;
    const auto add = [&](const std::optional<std::string> &name) {
        if (const int feature = name ? machine.findFeature(*name) : -1; feature >= 0)
            started.push_back(feature);
    };
    for (const Rule &rule : machine.rulesOf(spin))
        add(rule.feature);
    if (const std::optional<RoundMeter> &meter = machine.storedSpin(machine.ownerOf(spin, SpinKey::Meter)).meter)
        add(meter->feature);
    return started;
}

std::set<int> startedBy(const Machine &machine, int feature)
{
    std::set<int> started;
    if (const Bonus *bonus = machine.bonus(feature)) {
        for (const std::string &name : (*bonus)->startedFeatures())
            started.insert(machine.findFeature(name));
    }
    for (const BetMode &mode : machine.modes) {
        if (feature < 0 && mode.feature)
            started.insert(machine.findFeature(*mode.feature));
    }
    for (const SpinId &spin : machine.everySpin()) {
        if (spin.feature == feature)
            std::ranges::copy(startedBySpin(machine, spin), std::inserter(started, started.end()));
    }
    started.erase(-1);
    return started;
}

std::set<int> reachedFrom(const Machine &machine, std::set<int> features)
{
    for (std::vector<int> waiting(features.begin(), features.end()); !waiting.empty();) {
        const std::set<int> started = startedBy(machine, waiting.back());
        waiting.pop_back();
        std::ranges::copy_if(started, std::back_inserter(waiting),
                             [&](int each) { return features.insert(each).second; });
    }
    return features;
}

std::vector<SpinId> laterSpins(const Machine &machine, const SpinId &spin)
{
    const std::vector<int> own = startedBySpin(machine, spin);
    std::set<int> later(own.begin(), own.end());
    std::vector<SpinId> spins = machine.everySpin();
    if (spin.feature >= 0) {
        // What leads to it may go on afterwards, and so may what is started beside it, by another rule.
        std::set<int> leading{spin.feature};
        for (int feature = 0; feature < std::ssize(machine.features); ++feature) {
            if (reachedFrom(machine, {feature}).contains(spin.feature))
                leading.insert(feature);
        }
        later.insert(spin.feature);
        for (const SpinId &parent : spins) {
            const std::vector<int> started = startedBySpin(machine, parent);
            const auto lead = std::ranges::find_if(started, [&](int each) { return leading.contains(each); });
            if (lead == started.end())
                continue;
            std::ranges::copy_if(started, std::inserter(later, later.end()), [&](int each) { return each != *lead; });
            if (parent.feature >= 0)
                later.insert(parent.feature);
        }
    }
    later = reachedFrom(machine, later);
    std::erase_if(spins, [&](const SpinId &each) {
        return !later.contains(each.feature) || (each.variant < 0 && !machine.variantsOf(each).empty());
    });
    return spins;
}

} // namespace rw
