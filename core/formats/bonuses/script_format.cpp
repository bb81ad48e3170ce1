#include "core/formats/bonuses/script_format.h"

#include "core/formats/bonus_format.h"
#include "core/io/json_parser.h"

#include <QFile>

namespace rw {
namespace {

/// An expression may be written as a plain number.
std::string readExpression(const Field &field, const std::string &fallback = {})
{
    return !field ? fallback : field.is(Json::Type::Number) ? field.decimal().text() : field.string();
}

Json expressionJson(const std::string &text)
{
    const std::optional<Decimal> number = Decimal::parse(text);
    return number && number->text() == text ? Json(*number) : Json(text);
}

void addUnlessBlank(Json &object, const char *key, const Json &value)
{
    if (!value.text.empty() || !value.items.empty())
        object.add(key, value);
}

ScriptOutcome readOutcome(const Field &field)
{
    if (!field.is(Json::Type::Object))
        return {readExpression(field)};
    field.object({"value", "weight"});
    return {readExpression(field.required("value")), readExpression(field["weight"], "1")};
}

Json outcomeJson(const ScriptOutcome &outcome)
{
    const Json value = expressionJson(outcome.value);
    return outcome.weight == "1" ? value : Json::object({{"value", value}, {"weight", expressionJson(outcome.weight)}});
}

ScriptOption readOption(const Field &field)
{
    field.object({"label", "if", "goto"});
    return {field.required("label").string(), field["goto"].id(), readExpression(field["if"])};
}

Json optionJson(const ScriptOption &option)
{
    Json object = Json::object({{"label", option.label}});
    addUnlessBlank(object, "if", option.condition);
    addUnlessBlank(object, "goto", option.target);
    return object;
}

ScriptAction readAction(const Field &field)
{
    const std::vector<std::string> &verbs = keywords<ScriptVerb>();
    const auto verb = std::ranges::find_if(verbs, [&](const std::string &word) { return bool(field[word]); });
    if (verb == verbs.end()) {
        std::vector<std::string> known = verbs;
        known.insert(known.end(), {"if", "to", "from", "value"});
        if (field.object(known))
            field.fail(tr("an action needs one of the keys %1").arg(joined(verbs, ", ")));
        return {};
    }
    ScriptAction action{.verb = ScriptVerb(verb - verbs.begin()), .condition = readExpression(field["if"])};
    std::vector<std::string> known{*verb, "if"};
    const Field subject = field[*verb];
    if (action.verb == ScriptVerb::Menu)
        action.options = subject.listOf(readOption);
    else if (action.verb != ScriptVerb::End)
        action.subject = readExpression(subject);
    else if (!subject.flag(true))
        subject.fail(tr("\"end\" can only be true; give it a condition with \"if\""));
    if (action.verb == ScriptVerb::Set)
        action.value = readExpression(field.required(known.emplace_back("to")));
    else if (action.verb == ScriptVerb::Draw)
        action.outcomes = field.required(known.emplace_back("from")).listOf(readOutcome);
    else if (action.verb == ScriptVerb::Animation)
        action.value = readExpression(field[known.emplace_back("value")]);
    field.object(known);
    return action;
}

Json actionJson(const ScriptAction &action)
{
    Json object = Json::object();
    addUnlessBlank(object, "if", action.condition);
    object.add(keyword(action.verb), action.verb == ScriptVerb::Menu    ? Json::listOf(action.options, optionJson)
                                     : action.verb == ScriptVerb::End   ? Json(true)
                                     : action.verb == ScriptVerb::Award ? expressionJson(action.subject)
                                                                        : Json(action.subject));
    if (action.verb == ScriptVerb::Set)
        object.add("to", expressionJson(action.value));
    else if (action.verb == ScriptVerb::Draw)
        object.add("from", Json::listOf(action.outcomes, outcomeJson));
    else if (action.verb == ScriptVerb::Animation)
        addUnlessBlank(object, "value", expressionJson(action.value));
    return object;
}

TrackSquare readSquare(const Field &field)
{
    if (field.is(Json::Type::Number))
        return {{}, field.decimal()};
    if (field.is(Json::Type::String))
        return {field.string()};
    field.object({"label", "prize"});
    return {field["label"].string(), field["prize"].decimal()};
}

Json squareJson(const TrackSquare &square)
{
    if (square.label.empty())
        return square.prize;
    return square.prize == 0 ? Json(square.label) : Json::object({{"label", square.label}, {"prize", square.prize}});
}

Scripted readScript(const Field &field)
{
    field.object(
        featureKeys({"title", "help", "per", "variables", "meters", "track", "start", "before", "after", "states"}));
    Scripted script;
    script.title = field["title"].string();
    script.help = field["help"].string();
    script.per = field["per"].keyword<Per>();
    for (const Field &variable : field["variables"].members())
        script.variables.push_back({variable.key(), readExpression(variable)});
    script.meters = field["meters"].listOf([](const Field &meter) {
        meter.object({"label", "text"});
        return ScriptMeter{meter["label"].string(), meter.required("text").string()};
    });
    if (const Field track = field["track"]; track.object({"shape", "pawn", "squares"}))
        script.track = {track["shape"].keyword<TrackShape>(), track.required("pawn").string(),
                        track.required("squares").listOf(readSquare)};
    script.start = field["start"].id();
    script.before = field["before"].listOf(readAction);
    script.after = field["after"].listOf(readAction);
    for (const Field &state : field.required("states").members())
        script.states.push_back({state.key(), state.listOf(readAction)});
    return script;
}

void writeScript(const Bonus &bonus, Json &object)
{
    const auto &[title, help, per, ownVariables, meters, track, start, before, after, ownStates] =
        *bonus.as<Scripted>();
    Json variables = Json::object(), states = Json::object();
    for (const ScriptVariable &variable : ownVariables)
        variables.add(variable.name, expressionJson(variable.initial));
    for (const ScriptState &state : ownStates)
        states.add(state.name, Json::listOf(state.actions, actionJson));
    addUnlessBlank(object, "title", title);
    addUnlessBlank(object, "help", help);
    if (per != Per::Bet)
        object.add("per", keyword(per));
    addUnlessBlank(object, "variables", variables);
    addUnlessBlank(object, "meters", Json::listOf(meters, [](const ScriptMeter &meter) {
                       return Json::object({{"label", meter.label}, {"text", meter.text}});
                   }));
    if (track)
        object.add("track", Json::object({{"shape", keyword(track->shape)},
                                          {"pawn", track->pawn},
                                          {"squares", Json::listOf(track->squares, squareJson)}}));
    addUnlessBlank(object, "start", start);
    addUnlessBlank(object, "before", Json::listOf(before, actionJson));
    addUnlessBlank(object, "after", Json::listOf(after, actionJson));
    object.add("states", states);
}

} // namespace

template <>
BonusFormat bonusFormat<Scripted>()
{
    return {[](const Field &field) { return Bonus(readScript(field)); }, writeScript};
}

Scripted scriptTemplate(const std::string &id)
{
    QFile file(":/scripts/" + QString::fromStdString(id) + ".json");
    Faults faults;
    const std::optional<JsonFile> json =
        file.open(QIODevice::ReadOnly) ? parseJson(file.readAll().toStdString(), faults) : std::nullopt;
    if (!json)
        throw Error(tr("there is no script template %1").arg(inQuotes(id)));
    Scripted script = readScript({&json->root, {}, faults});
    if (!faults.empty())
        throw Error(faults.front().describe());
    return script;
}

} // namespace rw
