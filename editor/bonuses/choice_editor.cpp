#include "core/features/choice/choice.h"
#include "editor/features/bonus_editor.h"
#include "editor/features/prize_table.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace rw {
namespace {

GridCell optionCell(const FeatureChoice &choice, size_t row, int column)
{
    const ChoiceOption &option = choice.options[row];
    if (column == 0)
        return {.text = qs(option.feature), .editable = true, .align = Qt::AlignLeft};
    if (column == 1)
        return {.text = QString::number(option.times), .editable = true};
    if (choice.by == Chooser::Player)
        return {.text = "–", .colour = quietColour()};
    if (column == 2)
        return {.text = QString::number(option.weight), .editable = true};
    double total = 0;
    for (const ChoiceOption &each : choice.options)
        total += double(each.weight);
    return {.text = total > 0 ? percentText(double(option.weight) / total) : QString(), .colour = quietColour()};
}

QPushButton *optionAdder(FeatureForm &form, const Binding<std::vector<ChoiceOption>> &options)
{
    auto *button = new QPushButton(icon("add"), FeatureForm::tr("Add an option"));
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, &form, [&form, options, menu] {
        menu->clear();
        for (const std::string &name : form.document().machine().featureNames()) {
            menu->addAction(qs(name).replace('&', "&&"), [options, name] {
                std::vector<ChoiceOption> edited = options.get();
                edited.push_back({name});
                options.set(edited, FeatureForm::tr("Add an option"));
            });
        }
    });
    return button;
}

} // namespace

template <>
BonusEditor bonusEditor<FeatureChoice>()
{
    const auto addFields = [](FeatureForm &form) {
        const Binding<std::vector<ChoiceOption>> options = form.bonusMember(&FeatureChoice::options);
        form.addEnum("by", FeatureForm::tr("Chosen by"), form.bonusMember(&FeatureChoice::by),
                     {FeatureForm::tr("chance"), FeatureForm::tr("the player")});
        const auto shown = std::make_shared<FeatureChoice>();
        form.onRefresh([shown, design = form.bonusDesign<FeatureChoice>()] { *shown = design.get(); });
        const auto show = [shown](const std::vector<ChoiceOption> & /*options*/, size_t row, int column) {
            return row < shown->options.size() ? optionCell(*shown, row, column) : GridCell();
        };
        const auto read = [&form](ChoiceOption &option, int column, const QString &text) {
            if (column == 0) {
                option.feature = text.trimmed().toStdString();
                return form.document().machine().findFeature(option.feature) >= 0;
            }
            (column == 1 ? option.times : option.weight) = typedWhole(text).value_or(0);
            return typedWhole(text).has_value();
        };
        form.addRow("options", {},
                    prizeTable<ChoiceOption>(form, options,
                                             {FeatureForm::tr("Feature"), FeatureForm::tr("Times"),
                                              FeatureForm::tr("Weight"), FeatureForm::tr("Chance")},
                                             {}, show, read));
        form.addRow("addOption", {}, optionAdder(form, options));
        form.addRow({}, {}, hintLabel(FeatureForm::tr("Empty a cell to remove its option.")));
    };
    return {{sampleTemplate(FeatureChoice(), "choice")}, addFields};
}

} // namespace rw
