#include "core/formats/bonuses/script_format.h"
#include "editor/bonuses/script/script_window.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/feature_form.h"
#include "editor/widgets/appearance.h"

#include <QPushButton>

namespace rw {

template <>
BonusEditor bonusEditor<Scripted>()
{
    const auto addFields = [](FeatureForm &form) {
        auto *open = new QPushButton(icon("rename"), FeatureForm::tr("Edit and debug the script…"));
        QObject::connect(open, &QPushButton::clicked, &form, [&form] {
            ScriptWindow::open(*form.window(), form.document(), form.analyst(), form.featureIndex());
        });
        form.addRow("states", {}, open);
        form.addText("title", FeatureForm::tr("Title"), form.bonusMember(&Scripted::title));
        form.addText("help", FeatureForm::tr("Help text"), form.bonusMember(&Scripted::help));
        form.addPer(form.bonusMember(&Scripted::per));
    };
    const auto offer = [](const QString &label, const std::string &id) {
        return BonusTemplate{label, {id, Bonus(scriptTemplate(id))}};
    };
    return {{offer(FeatureForm::tr("Script: double or nothing"), "double"),
             offer(FeatureForm::tr("Script: board trail"), "trail"),
             offer(FeatureForm::tr("Script: take it or go on"), "ladder")},
            addFields};
}

} // namespace rw
