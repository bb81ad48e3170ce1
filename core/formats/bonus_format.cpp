#include "core/formats/bonus_format.h"

namespace rw {

std::vector<BonusFormat> bonusFormats()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusFormat<Kinds>()...}; }(BonusKinds());
}

} // namespace rw
