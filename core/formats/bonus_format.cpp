#include "core/formats/bonus_format.h"

#include "core/features/bonus_kinds.h"

#include <algorithm>

namespace rw {

std::vector<BonusFormat> bonusFormats()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusFormat<Kinds>()...}; }(BonusKinds());
}

int bonusKindOf(const std::string &keyword)
{
    static const std::vector<BonusFormat> formats = bonusFormats();
    const auto found =
        std::ranges::find_if(formats, [&](const BonusFormat &format) { return format.sample->keyword() == keyword; });
    return found == formats.end() ? -1 : int(found - formats.begin());
}

} // namespace rw
