#include "core/features/wheel/wheel.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/feature_form.h"

#include <QLabel>

namespace rw {

template <>
BonusEditor bonusEditor<Wheel>()
{
    const auto addFields = [](FeatureForm &form) {
        form.addPer(form.bonusMember(&Wheel::per));
        form.addWedgeTable("prizes", form.bonusMember(&Wheel::prizes));
        form.addRow({}, {},
                    hintLabel(FeatureForm::tr("Type in the last row to add a wedge; empty a cell to remove one.")));
    };
    return {{sampleTemplate(Wheel(), "wheel")}, addFields};
}

} // namespace rw
