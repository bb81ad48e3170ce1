#include "core/features/pick/pick.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/prize_table.h"
#include "editor/widgets/number_text.h"

#include <QLabel>
#include <QLineEdit>

namespace rw {

template <>
BonusEditor bonusEditor<Pick>()
{
    const auto addFields = [](FeatureForm &form) {
        using Prize = std::optional<Decimal>;
        using Picks = std::optional<std::int64_t>;
        form.addPer(form.bonusMember(&Pick::per));
        form.addParsed(
                "picks", FeatureForm::tr("Picks"), form.bonusMember(&Pick::picks),
                [](const Picks &picks) { return picks ? QString::number(*picks) : QString(); },
                [](const QString &text) {
                    return text.isEmpty() || typedWhole(text) ? std::optional<Picks>(std::in_place, typedWhole(text))
                                                              : std::nullopt;
                })
            ->setPlaceholderText(FeatureForm::tr("until a box ends it"));
        const auto show = [](const std::vector<Prize> &prizes, size_t row, int /*column*/) {
            return GridCell{.text = prizes[row] ? decimalText(*prizes[row]) : FeatureForm::tr("end"), .editable = true};
        };
        const auto read = [](Prize &prize, int /*column*/, const QString &text) {
            prize = typedDecimal(text);
            return prize || FeatureForm::tr("end").startsWith(text.trimmed(), Qt::CaseInsensitive);
        };
        form.addRow("prizes", {},
                    prizeTable<Prize>(form, form.bonusMember(&Pick::prizes), {FeatureForm::tr("The box holds")},
                                      Decimal(1), show, read));
        form.addRow({}, {},
                    hintLabel(FeatureForm::tr(
                        "Type a prize, or “end”, in the last row to add a box; empty a cell to remove one.")));
    };
    return {{sampleTemplate(Pick(), "pick")}, addFields};
}

} // namespace rw
