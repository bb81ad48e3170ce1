// Which spins a machine has, and where each takes its keys from.

#include "core/machine/machine.h"

#include <utility>

namespace rw {

std::vector<int> Machine::spins() const
{
    std::vector<int> indexes{-1};
    for (int index = 0; index < std::ssize(features); ++index) {
        if (freeSpin(index))
            indexes.push_back(index);
    }
    return indexes;
}

std::vector<SpinId> Machine::everySpin() const
{
    std::vector<SpinId> ids;
    const auto add = [&](const SpinId &id) {
        for (int variant = -1; variant < std::ssize(variantsOf(id)); ++variant)
            ids.emplace_back(id.feature, id.mode, variant);
    };
    for (const int feature : spins())
        add(feature);
    for (int mode = 0; mode < std::ssize(modes); ++mode) {
        if (!modes[size_t(mode)].feature)
            add({-1, mode});
    }
    return ids;
}

std::vector<SpinId> Machine::storedSpins() const
{
    std::vector<SpinId> ids = everySpin();
    std::erase_if(
        ids, [this](const SpinId &id) { return id.variant >= 0 && !gives(id.withoutVariant(), SpinKey::Variants); });
    return ids;
}

SpinDesign Machine::spinOf(const SpinId &id) const
{
    SpinDesign result;
    forEachSpinKey([&](SpinKey key, auto member) { result.*member = storedSpin(ownerOf(id, key)).*member; });
    return result;
}

const OwnKeys *Machine::ownKeysOf(const SpinId &id) const
{
    if (id.variant >= 0) {
        const std::vector<Variant> &variants = variantsOf(id.withoutVariant());
        return id.variant < std::ssize(variants) ? &variants[size_t(id.variant)].keys : nullptr;
    }
    return id.mode >= 0 && id.mode < std::ssize(modes) ? &modes[size_t(id.mode)].keys : freeSpin(id.feature);
}

OwnKeys *Machine::ownKeysOf(const SpinId &id)
{
    return const_cast<OwnKeys *>(std::as_const(*this).ownKeysOf(id));
}

bool Machine::gives(const SpinId &id, SpinKey key) const
{
    const OwnKeys *keys = ownKeysOf(id);
    return keys ? keys->ownKeys.contains(key) : id == SpinId();
}

SpinId Machine::ownerOf(const SpinId &id, SpinKey key) const
{
    if (gives(id, key) || (key == SpinKey::Variants && (id.variant >= 0 || freeSpin(id.feature))))
        return id;
    return id.variant >= 0 ? ownerOf(id.withoutVariant(), key) : SpinId();
}

const SpinDesign &Machine::storedSpin(const SpinId &id) const
{
    const OwnKeys *keys = ownKeysOf(id);
    return keys ? keys->own : spin;
}

SpinDesign &Machine::storedSpin(const SpinId &id)
{
    return const_cast<SpinDesign &>(std::as_const(*this).storedSpin(id));
}

const std::vector<Variant> &Machine::variantsOf(const SpinId &id) const
{
    return storedSpin(ownerOf(id, SpinKey::Variants)).variants;
}

} // namespace rw
