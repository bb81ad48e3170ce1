#include "core/features/bonus_kinds.h"

#include <algorithm>

namespace rw {

std::vector<BonusKind> bonusKinds()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusKind<Kinds>()...}; }(BonusKinds());
}

int bonusKindOf(const std::string &keyword)
{
    static const std::vector<BonusKind> kinds = bonusKinds();
    const auto found =
        std::ranges::find_if(kinds, [&](const BonusKind &kind) { return kind.sample->keyword() == keyword; });
    return found == kinds.end() ? -1 : int(found - kinds.begin());
}

} // namespace rw
