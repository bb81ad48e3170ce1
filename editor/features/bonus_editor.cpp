#include "editor/features/bonus_editor.h"

#include "core/features/bonus_kinds.h"

namespace rw {

BonusTemplate sampleTemplate(const BonusDesign &design, const std::string &name)
{
    const BonusKind kind = bonusKinds()[size_t(bonusKindOf(design.keyword()))];
    return {QString::fromStdString(kind.label), {name, kind.sample}};
}

std::vector<BonusEditor> bonusEditors()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusEditor<Kinds>()...}; }(BonusKinds());
}

} // namespace rw
