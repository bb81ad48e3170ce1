#include "core/formats/bonus_format.h"

namespace rw {

std::vector<BonusFormat> bonusFormats()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusFormat<Kinds>()...}; }(BonusKinds());
}

std::vector<std::string> featureKeys(std::vector<std::string> own)
{
    own.insert(own.begin(), {"kind", "most_plays"});
    return own;
}

} // namespace rw
