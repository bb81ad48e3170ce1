#include "core/features/choice/choice.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/jackpot/jackpot.h"
#include "core/features/minefield/minefield.h"
#include "core/features/pick/pick.h"
#include "core/features/script/script_rules.h"
#include "core/features/wheel/wheel.h"
#include "core/interchange/books/round_events.h"

namespace rw {
namespace {

/// A step of a bonus, with its rules and the step before it in the same play.
struct StepToTell {
    const BonusRules &rules;
    const std::any &shown;
    const BonusStepped *before;
    EventList &events;
};

void tellWheel(const StepToTell &step)
{
    step.events.add("wheel").key("wedge").number(std::any_cast<WheelSpun>(step.shown).wedge);
}

void tellPick(const StepToTell &step)
{
    JsonLine &json = step.events.json;
    if (const auto *offered = std::any_cast<BoxesOffered>(&step.shown)) {
        step.events.add("boxes").key("boxes").number(offered->boxes).key("picks").number(offered->picks);
        return;
    }
    const auto &opened = std::any_cast<const BoxOpened &>(step.shown);
    const auto addBox = [&](const Box &box) { box ? json.amount(*box) : json.raw("null"); };
    step.events.add("pick").key("box").number(opened.box).key("picks_left").number(opened.picksLeft).key("prize");
    addBox(opened.held);
    if (!opened.revealed.empty()) {
        json.key("revealed").open('[');
        std::ranges::for_each(opened.revealed, addBox);
        json.close(']');
    }
}

void tellHold(const StepToTell &step)
{
    const auto &shown = std::any_cast<const HoldStep &>(step.shown);
    JsonLine &json = step.events.add(step.before ? "respin" : "hold");
    if (!step.before && !shown.symbol.empty())
        json.key("symbol").string(shown.symbol);
    json.key("coins").open('[');
    for (const HeldCell &coin : shown.landed)
        json.open('{')
            .key("cell")
            .cell(coin.cell)
            .key("entry")
            .number(coin.entry)
            .key("value")
            .amount(coin.value)
            .close('}');
    json.close(']').key("respins_left").number(shown.respinsLeft);
    if (shown.isFull)
        json.key("full_prize").amount(shown.fullPrize);
}

void tellMinefield(const StepToTell &step)
{
    const auto &view = std::any_cast<const FieldView &>(step.shown);
    const FieldSize &size = view.size;
    if (!step.before) {
        step.events.add("field")
            .key("width")
            .number(size.width)
            .key("height")
            .number(size.height)
            .key("mines")
            .number(size.mines);
        return;
    }
    constexpr std::array faces{"closed", "flag", "mine", "exploded", "wrong_flag"};
    constexpr std::array outcomes{"open", "lost", "cleared"};
    const auto &earlier = std::any_cast<const FieldView &>(step.before->step.shown);
    JsonLine &json = step.events.add("dig").key("changes").open('[');
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (view.face(cell) == earlier.face(cell))
            continue;
        json.open('{').key("cell").cell({cell % size.width, cell / size.width}).key("face");
        if (view.isOpen(cell))
            json.number(view.face(cell));
        else
            json.string(faces[size_t(view.face(cell) - FieldView::Closed)]);
        json.close('}');
    }
    json.close(']').key("opened").number(view.opened).key("outcome").string(outcomes[size_t(view.outcome)]);
}

void tellScript(const StepToTell &step)
{
    const ScriptRunner &runner = static_cast<const ScriptRules &>(step.rules).runner();
    const auto &shown = std::any_cast<const ScriptStep &>(step.shown);
    JsonLine &json = step.events.add("script");
    const auto addText = [&](const Wording &wording, const std::vector<Fraction> &values) {
        json.string(wording.filled(values, [&](Fraction value, bool asAward) {
            return asAward ? toCredits(runner.pay(value)).text() : value.text();
        }));
    };
    const auto addValues = [&](const std::vector<Fraction> &values) {
        json.key("values").open('{');
        for (size_t name = FactCount; name < values.size(); ++name)
            json.keyOf(runner.program().names[name]).factor(ratio(values[name].top, values[name].bottom));
        json.close('}');
        if (runner.program().pawn >= 0)
            json.key("square").number(runner.squareOf(values));
    };
    if (shown.choice >= 0)
        json.key("option").number(shown.choice);
    json.key("cues").open('[');
    for (const auto &[action, values, win] : shown.cues) {
        json.open('{').key("verb").string(keyword(action->verb));
        if (action->verb == ScriptVerb::Award) {
            json.key("amount").amount(win);
        } else if (action->verb == ScriptVerb::Sound) {
            json.key("name").string(scriptSounds()[size_t(action->subject)]);
        } else if (action->verb == ScriptVerb::Animation) {
            json.key("name").string(keyword(ScriptAnimation(action->subject)));
            const Fraction value = action->value.evaluate(values);
            json.key("value").factor(ratio(value.top, value.bottom));
        } else {
            json.key("text");
            addText(action->text, values);
        }
        addValues(values);
        json.close('}');
    }
    json.close(']');
    addValues(shown.values);
    json.key("meters").open('[');
    for (const Wording &meter : runner.program().meters)
        addText(meter, shown.values);
    json.close(']');
    if (!shown.menu)
        return;
    json.key("options").open('[');
    for (const int option : shown.options) {
        json.open('{').key("option").number(option).key("label");
        addText(shown.menu->branches[size_t(option)].label, shown.values);
        json.close('}');
    }
    json.close(']');
}

void tellChoice(const StepToTell &step)
{
    if (const std::optional<int> option = std::any_cast<OptionTaken>(step.shown).option) {
        step.events.add("choice").key("option").number(*option);
        return;
    }
    JsonLine &json = step.events.add("offer").key("options").open('[');
    for (const ChoiceTerms::Option &option : static_cast<const ChoiceRules &>(step.rules).options)
        json.open('{').key("feature").string(option.name).key("times").number(option.times).close('}');
    json.close(']');
}

void tellJackpot(const StepToTell &step)
{
    step.events.add("jackpot");
}

struct BonusTeller {
    const std::type_info &rules;
    const char *kind;
    void (*tell)(const StepToTell &);
};

const BonusTeller &tellerOf(const BonusRules &rules)
{
    static const std::array<BonusTeller, 7> tellers{{{typeid(WheelRules), "wheel", tellWheel},
                                                     {typeid(PickRules), "pick", tellPick},
                                                     {typeid(HoldRules), "hold_and_spin", tellHold},
                                                     {typeid(MineRules), "minefield", tellMinefield},
                                                     {typeid(ScriptRules), "script", tellScript},
                                                     {typeid(ChoiceRules), "choice", tellChoice},
                                                     {typeid(JackpotRules), "jackpot", tellJackpot}}};
    for (const BonusTeller &teller : tellers) {
        if (teller.rules == typeid(rules))
            return teller;
    }
    throw std::logic_error("a kind of bonus has no events");
}

} // namespace

std::string featureKindOf(const FeatureRules &feature)
{
    return feature.bonus() ? tellerOf(*feature.bonus()).kind : freeSpinKeyword;
}

void addBonusEvent(const BonusRules &rules, const BonusStepped &stepped, const BonusStepped *before, EventList &events)
{
    tellerOf(rules).tell({rules, stepped.step.shown, before, events});
}

} // namespace rw
