#include "editor/bonuses/script/script_pages.h"

#include "core/features/script/script_edits.h"
#include "core/features/script/script_program.h"
#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QLabel>

namespace rw {

VariablesPage::VariablesPage(ScriptHandle &handle)
    : ScriptForm(handle)
{
    connect(&handle, &ScriptHandle::changed, this, &VariablesPage::follow);
    follow();
}

void VariablesPage::follow()
{
    const std::vector<std::string> names = handle().script().variableNames();
    sync(qs(joined(names, " ")), [&] {
        addHeading(tr("Names and first values"));
        for (int index = 0; index < std::ssize(names); ++index)
            addVariableRow(index);
        addButton("addVariable", tr("Add a variable"), names.size() < Scripted::mostVariables, &addVariable);
        addRow({}, {},
               hintLabel(tr("A first value can use the variables above it, and bet, stake, lines and count. Renaming a "
                            "variable renames it everywhere.")));
    });
}

void VariablesPage::addVariableRow(int index)
{
    const std::string name = handle().script().variables[size_t(index)].name,
                      place = handle().path() + ".variables." + name;
    const QString number = QString::number(index);
    const auto rename = [this, index](const std::string &to, const EditTag &tag) {
        handle().edit(tag, [&](Scripted &script) { renameVariable(script, index, to); });
    };
    const auto usable = [this](const std::string &to) {
        return isUsableName(to)
               && std::ranges::count(scriptFactNames(), to) + std::ranges::count(handle().script().variableNames(), to)
                      == 0;
    };
    addFields({}, place,
              {nameField("variable" + number, tr("Variable name"), {[name] { return name; }, rename}, usable),
               expression("initial" + number, tr("First value"), place, handle().value([index](auto &script) -> auto & {
                   return script.variables[size_t(index)].initial;
               })),
               removeButton("removeVariable" + number, tr("Remove the variable"),
                            [index](Scripted &script) { script.variables.erase(script.variables.begin() + index); })});
}

ScreenPage::ScreenPage(ScriptHandle &handle)
    : ScriptForm(handle)
{
    connect(&handle, &ScriptHandle::changed, this, &ScreenPage::follow);
    follow();
}

void ScreenPage::follow()
{
    const Scripted &script = handle().script();
    sync(QString("%1 %2").arg(script.meters.size()).arg(script.track ? std::ssize(script.track->squares) : -1), [this] {
        addMeters();
        addTrack();
    });
}

void ScreenPage::addMeters()
{
    const size_t count = handle().script().meters.size();
    addHeading(tr("Meters"));
    for (size_t index = 0; index < count; ++index) {
        const std::string place = indexPath(handle().path() + ".meters", index);
        const QString number = QString::number(index);
        const auto member = [&](std::string ScriptMeter::*pointer) {
            return handle().value([index, pointer](auto &script) -> auto & { return script.meters[index].*pointer; });
        };
        addFields({}, place,
                  {expression("meterLabel" + number, tr("Meter label"), place + ".label", member(&ScriptMeter::label),
                              tr("label")),
                   expression("meterText" + number, tr("Meter text"), place + ".text", member(&ScriptMeter::text),
                              tr("{variable} or {$amount}")),
                   removeButton("removeMeter" + number, tr("Remove the meter"), [index](Scripted &script) {
                       script.meters.erase(script.meters.begin() + std::ptrdiff_t(index));
                   })});
    }
    addButton("addMeter", tr("Add a meter"), count < Scripted::mostMeters, [](Scripted &script) {
        const std::string name = script.variables.empty() ? addVariable(script) : script.variables.back().name;
        script.meters.push_back({name, '{' + name + '}'});
    });
}

void ScreenPage::addTrack()
{
    const auto setShape = [this](int choice, const EditTag &tag) {
        handle().edit(tag, [choice](Scripted &script) {
            if (choice == 0)
                script.track.reset();
            else if (script.track)
                script.track->shape = TrackShape(choice - 1);
            else
                script.track = {TrackShape(choice - 1), addVariable(script), {{{}, 1}, {{}, 2}, {{}, 5}, {{}, 10}}};
        });
    };
    const std::optional<ScriptTrack> &track = handle().script().track;
    addHeading(tr("Track"));
    addChoice("shape", tr("Drawn as"), {[&track] { return track ? int(track->shape) + 1 : 0; }, setShape},
              [] { return QStringList{tr("no track"), tr("a board"), tr("a ladder"), tr("a row")}; });
    if (!track)
        return;
    addFields(
        tr("Pawn at"), handle().path() + ".track.pawn",
        {nameChoice("pawn", tr("Pawn at"), handle().value([](auto &script) -> auto & { return script.track->pawn; }),
                    [this] { return handle().script().variableNames(); })});
    addRow(
        {}, {},
        hintLabel(tr(
            "Each square has a label and a prize. “prize” reads that of the pawn’s square; an action must award it.")));
    for (size_t index = 0; index < track->squares.size(); ++index)
        addSquareRow(index);
    addButton("addSquare", tr("Add a square"), track->squares.size() < Scripted::mostSquares,
              [](Scripted &script) { script.track->squares.push_back({{}, 1}); });
}

void ScreenPage::addSquareRow(size_t index)
{
    const std::string place = indexPath(handle().path() + ".track.squares", index);
    const QString number = QString::number(index);
    const auto prize = handle().value([index](auto &script) -> auto & { return script.track->squares[index].prize; });
    const Binding<std::string> typedPrize{
        [prize] { return decimalText(prize.get()).toStdString(); },
        [prize](const std::string &text, const EditTag &tag) { prize.set(*typedDecimal(qs(text)), tag); }};
    addFields(
        number, place,
        {expression("square" + number, tr("Square label"), place + ".label",
                    handle().value([index](auto &script) -> auto & { return script.track->squares[index].label; }),
                    tr("shows its prize")),
         nameField("prize" + number, tr("Square prize"), typedPrize,
                   [](const std::string &text) { return typedDecimal(qs(text)).has_value(); }),
         removeButton("removeSquare" + number, tr("Remove the square"), [index](Scripted &script) {
             script.track->squares.erase(script.track->squares.begin() + std::ptrdiff_t(index));
         })});
}

StateForm::StateForm(ScriptHandle &handle)
    : ScriptForm(handle)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void StateForm::showList(int list)
{
    m_list = list;
    sync("state", [this] {
        const auto lists = [this] {
            QStringList labels{tr("Before every state"), tr("After every state")};
            for (const ScriptState &state : handle().script().states)
                labels << qs(state.name);
            return labels;
        };
        addChoice("list", tr("Actions of"),
                  {[this] { return m_list - Scripted::beforeList; },
                   [this](int choice, const EditTag &) { emit listChosen(choice + Scripted::beforeList); }},
                  lists);
        const Binding<std::string> name{
            [this] { return m_list < 0 ? std::string() : handle().script().states[size_t(m_list)].name; },
            [this](const std::string &to, const EditTag &tag) {
                handle().edit(tag, [&](Scripted &script) { renameState(script, m_list, to); });
            }};
        QWidget *field = nameField("stateName", tr("State name"), name, [this](const std::string &to) {
            return m_list >= 0 && !to.empty() && handle().script().findState(to) < 0;
        });
        addRow("stateName", tr("State name"), field);
        onRefresh([this, field] { field->setEnabled(m_list >= 0); });
        setFixedHeight(2 * field->sizeHint().height() + 26);
    });
}

} // namespace rw
