#include "core/features/minefield/minefield.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/feature_form.h"
#include "qml/bonus/mine_times.h"

#include <QLabel>

namespace rw {
namespace {

void addSizeFields(FeatureForm &form)
{
    const Binding<Minefield> design = form.bonusDesign<Minefield>();
    const auto setLevel = [design](int level, const EditTag &tag) {
        Minefield changed = design.get();
        changed.setLevel(level);
        design.set(changed, tag);
    };
    form.addChoice("level", FeatureForm::tr("Level"), {[design] { return design.get().level; }, setLevel}, [] {
        QStringList names;
        for (const FieldSize &size : fieldLevels)
            names << FeatureForm::tr("%1 (%2)").arg(fieldLevelName(levelOf(size)), fieldSizeText(size));
        return names << fieldLevelName(customLevel);
    });
    const auto addCustom = [&](const QString &key, const QString &label, std::int64_t Minefield::*member, int least,
                               int most) {
        const Binding<std::int64_t> value = form.bonusMember(member);
        const Binding<int> narrow{[value] { return int(value.get()); },
                                  [value](int number, const EditTag &tag) { value.set(number, tag); }};
        form.showWhile(form.addWhole(key, label, narrow, least, most),
                       [design] { return design.get().level == customLevel; });
    };
    addCustom("width", FeatureForm::tr("Width"), &Minefield::width, FieldSize::leastSide, FieldSize::widest);
    addCustom("height", FeatureForm::tr("Height"), &Minefield::height, FieldSize::leastSide, FieldSize::tallest);
    addCustom("mines", FeatureForm::tr("Mines"), &Minefield::mines, 1, FieldSize::widest * FieldSize::tallest - 1);
}

} // namespace

template <>
BonusEditor bonusEditor<Minefield>()
{
    const auto addFields = [](FeatureForm &form) {
        addSizeFields(form);
        form.addPer(form.bonusMember(&Minefield::per));
        form.addDecimal("safe_pay", FeatureForm::tr("A safe cell pays"), form.bonusMember(&Minefield::safePay));
        form.addDecimal("clear_prize", FeatureForm::tr("Clearing pays"), form.bonusMember(&Minefield::clearPrize));
        form.addRow({}, {},
                    hintLabel(FeatureForm::tr("Skill matters here. The machine's RTP is that of a logical solver, "
                                              "which guesses only when it is stuck.")));
    };
    return {{sampleTemplate(Minefield(), "mines")}, addFields};
}

} // namespace rw
