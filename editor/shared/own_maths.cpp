#include "editor/shared/own_maths.h"

namespace rw {

std::optional<SpinDesign> spinOfOwnMaths(const Document &document)
{
    if (!document.package().inUse)
        return std::nullopt;
    const Machine &own = document.package().inUse->own, &shown = document.machine();
    SpinId id = document.scope();
    const SpinId asShown = id;
    if (id.feature >= 0)
        id.feature = own.findFeature(shown.features[size_t(id.feature)].name);
    if (id.mode >= 0)
        id.mode = own.findMode(shown.modes[size_t(id.mode)].id);
    const bool isThere = (id.feature < 0) == (asShown.feature < 0) && (id.mode < 0) == (asShown.mode < 0)
                         && std::ranges::count(own.everySpin(), id) > 0;
    return isThere ? std::optional(own.spinOf(id)) : std::nullopt;
}

} // namespace rw
