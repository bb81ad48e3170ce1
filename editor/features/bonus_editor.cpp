#include "editor/features/bonus_editor.h"

#include "core/features/bonus_kinds.h"

namespace rw {

std::vector<BonusEditor> bonusEditors()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusEditor<Kinds>()...}; }(BonusKinds());
}

} // namespace rw
