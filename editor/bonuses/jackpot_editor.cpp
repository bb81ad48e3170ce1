#include "core/features/jackpot/jackpot.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/feature_form.h"

#include <QLabel>

namespace rw {

template <>
BonusEditor bonusEditor<Jackpot>()
{
    const auto addFields = [](FeatureForm &form) {
        form.addDecimal("seed", FeatureForm::tr("Prize"), form.bonusMember(&Jackpot::seed));
        form.addPer(form.bonusMember(&Jackpot::per));
        form.addDecimal("share", FeatureForm::tr("Share for the pot"), form.bonusMember(&Jackpot::share));
        form.addRow({}, {},
                    hintLabel(FeatureForm::tr("With a share of 0.01, a hundredth of every round's price goes into a "
                                              "pot, which is paid on top of the prize.")));
    };
    return {{sampleTemplate(Jackpot(), "jackpot")}, addFields};
}

} // namespace rw
