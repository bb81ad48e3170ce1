#include "core/features/hold_and_spin/hold_and_spin.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/feature_form.h"

#include <QLabel>

namespace rw {

template <>
BonusEditor bonusEditor<HoldAndSpin>()
{
    const auto addFields = [](FeatureForm &form) {
        const Binding<std::int64_t> respins = form.bonusMember(&HoldAndSpin::respins);
        form.addPer(form.bonusMember(&HoldAndSpin::per));
        form.addDecimal("chance", FeatureForm::tr("Chance a cell"), form.bonusMember(&HoldAndSpin::chance))
            ->setToolTip(FeatureForm::tr("That an empty cell lands a symbol in one respin, from 0 to 1"));
        form.addWhole("respins", FeatureForm::tr("Respins"),
                      {[respins] { return int(respins.get()); },
                       [respins](int count, const EditTag &tag) { respins.set(count, tag); }},
                      1, HoldAndSpin::mostRespins);
        form.addDecimal("full_prize", FeatureForm::tr("Full window pays"), form.bonusMember(&HoldAndSpin::fullPrize));
        form.addWedgeTable("values", form.bonusMember(&HoldAndSpin::values));
        form.addRow({}, {},
                    hintLabel(FeatureForm::tr("Each held symbol draws one of these values. Type in the last row to add "
                                              "one; empty a cell to remove one.")));
    };
    return {{sampleTemplate(HoldAndSpin(), "hold")}, addFields};
}

} // namespace rw
