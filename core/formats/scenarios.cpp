#include "core/formats/scenarios.h"

#include "core/formats/machine_file.h"
#include "core/io/json_field.h"
#include "core/io/json_writer.h"

namespace rw {
namespace {

constexpr int formatVersion = 2;
/// In the order of Happening::Kind.
const std::vector<std::string> happeningKeys{"variant", "special", "heights", "modifiers", "wedge",
                                             "coins",   "respin",  "option",  "drawn"};

bool hasOneEntry(Happening::Kind kind)
{
    return kind == Happening::Kind::Variant || kind == Happening::Kind::Special || kind == Happening::Kind::Wedge
           || kind == Happening::Kind::Option;
}

Money readAmount(const Field &field)
{
    const std::optional<Money> amount = toMoney(field.decimal());
    if (!amount || *amount < 0)
        field.fail(tr("an amount is 0 or more, in whole hundredths"));
    return amount.value_or(0);
}

std::int64_t readCount(const Field &field, std::int64_t most)
{
    const std::int64_t number = field.whole();
    if (number < 0 || number > most)
        field.fail(tr("%1 is outside 0 to %2").arg(number, most));
    return number;
}

Happening readHappening(const Field &field)
{
    const auto isGiven = [&](const std::string &key) { return bool(field[key]); };
    if (!field.object(happeningKeys))
        return {};
    if (std::ranges::count_if(happeningKeys, isGiven) != 1) {
        field.fail(tr("this needs exactly one of %1").arg(joined(happeningKeys, ", ")));
        return {};
    }
    const auto key = std::ranges::find_if(happeningKeys, isGiven);
    const auto kind = Happening::Kind(key - happeningKeys.begin());
    const auto readEntry = [&](const Field &entry) {
        return kind == Happening::Kind::Respin && entry.is(Json::Type::Null) ? Happening::noCoin
                                                                             : readCount(entry, INT64_MAX);
    };
    return {kind, hasOneEntry(kind) ? std::vector{readEntry(field[*key])} : field[*key].listOf(readEntry)};
}

Json happeningJson(const Happening &happening)
{
    const Json entries =
        Json::listOf(happening.entries, [](std::int64_t entry) { return entry == Happening::noCoin ? Json() : entry; });
    return Json::object(
        {{happeningKeys[size_t(happening.kind)], hasOneEntry(happening.kind) ? entries.items.front() : entries}});
}

Scenario readScenario(const Field &field)
{
    field.object(
        {"name", "edition", "recorded", "lines", "bet", "mode", "spins", "happened", "draws", "choices", "win"});
    Scenario scenario{field.required("name").id()};
    RoundRecord &record = scenario.record;
    record.wager = {int(readCount(field["lines"], INT32_MAX)), readAmount(field.required("bet")), field["mode"].id()};
    for (const Field &spin : field.required("spins").elements()) {
        const std::optional<Stops> stops = parseStops(spin.id());
        if (!stops)
            spin.fail(tr("stops are numbers with commas between them, such as \"3,0,7.5\""));
        record.forcedStops.emplace(std::ssize(record.forcedStops), stops.value_or(Stops()));
    }
    record.draws = field["draws"].listOf([](const Field &draw) { return std::uint64_t(readCount(draw, INT64_MAX)); });
    record.choices = field["choices"].listOf([](const Field &choice) { return int(choice.whole()); });
    scenario.win = readAmount(field.required("win"));
    scenario.happenings = field["happened"].listOf(readHappening);
    if (!scenario.happenings.empty() && !record.draws.empty())
        field["draws"].fail(tr("a scenario has \"happened\" or \"draws\", and not both"));
    scenario.edition = field["edition"].id();
    scenario.recorded = field["recorded"].flag();
    return scenario;
}

/// `json` is the field's value.
MathsPin readPin(const Field &field, const Json &json)
{
    field.object({"edition", "checksum", "figures", "maths"});
    MathsPin pin{field["edition"].id(), field.required("checksum").string()};
    for (const Field &figure : field["figures"].members())
        pin.figures[figure.key()] = figure.decimal().toDouble();
    if (!field["maths"].members().empty())
        pin.maths.items = json.find("maths")->items;
    return pin;
}

Json pinJson(const MathsPin &pin)
{
    Json json = Json::object(), figures = Json::object();
    for (const auto &[name, value] : pin.figures)
        figures.add(name, value);
    if (!pin.edition.empty())
        json.add("edition", pin.edition);
    json.add("checksum", pin.checksum);
    json.add("figures", figures);
    json.add("maths", pin.maths);
    return json;
}

Json scenarioJson(const Scenario &scenario)
{
    const RoundRecord &record = scenario.record;
    Json json = Json::object({{"name", scenario.name}});
    if (!scenario.edition.empty())
        json.add("edition", scenario.edition);
    if (scenario.recorded)
        json.add("recorded", true);
    if (record.wager.lines > 0)
        json.add("lines", record.wager.lines);
    json.add("bet", toCredits(record.wager.bet));
    if (!record.wager.mode.empty())
        json.add("mode", record.wager.mode);
    json.add("spins", Json::listOf(record.forcedStops, [](const auto &spin) { return stopsText(spin.second); }));
    if (!scenario.happenings.empty())
        json.add("happened", Json::listOf(scenario.happenings, happeningJson));
    if (!record.draws.empty())
        json.add("draws", Json::listOf(record.draws));
    if (!record.choices.empty())
        json.add("choices", Json::listOf(record.choices));
    json.add("win", toCredits(scenario.win));
    return json;
}

ScenarioFile parseScenarioFile(std::string_view bytes, const std::string &fileName)
{
    Faults faults;
    ScenarioFile read;
    if (const std::optional<JsonFile> file = parseJson(bytes, faults)) {
        const Field root(&file->root, {}, faults);
        if (readFormat(root, formatVersion) && root.object({"format", "pinned", "scenarios"})) {
            for (const Field &pin : root["pinned"].elements())
                read.pins.push_back(readPin(pin, file->root.find("pinned")->items[read.pins.size()]));
            read.scenarios = root.required("scenarios").listOf(readScenario);
        }
        file->locate(faults);
    }
    for (Fault &fault : faults)
        fault.file = fileName;
    if (!faults.empty())
        throw FaultsError(faults);
    return read;
}

/// With the comments and the layout of `old`.
std::string patchedScenarios(const std::string &old, const ScenarioFile &wanted)
{
    Faults faults;
    const std::optional<JsonFile> file = parseJson(old, faults);
    if (!file)
        return formatJson(scenarioFileJson(wanted));
    const auto readsBack = [&](const std::string &text) {
        try {
            return parseScenarioFile(text, scenariosFile) == wanted;
        } catch (const FaultsError &) {
            return false;
        }
    };
    return patchJson(*file, file->root, scenarioFileJson(wanted), readsBack);
}

} // namespace

std::vector<Scenario> parseScenarios(std::string_view bytes, const std::string &fileName)
{
    return parseScenarioFile(bytes, fileName).scenarios;
}

Json scenarioFileJson(const ScenarioFile &file)
{
    const bool isFormatOne = file.pins.empty() && std::ranges::all_of(file.scenarios, [](const Scenario &scenario) {
                                 return scenario.happenings.empty() && scenario.edition.empty() && !scenario.recorded;
                             });
    Json json = Json::object({{"format", isFormatOne ? 1 : formatVersion}});
    if (!file.pins.empty())
        json.add("pinned", Json::listOf(file.pins, pinJson));
    json.add("scenarios", Json::listOf(file.scenarios, scenarioJson));
    return json;
}

std::string scenariosText(const std::vector<Scenario> &scenarios)
{
    return formatJson(scenarioFileJson({scenarios}));
}

ScenarioFile scenarioFileOf(const Package &package, const std::string &fileName)
{
    return package.scenarios ? parseScenarioFile(package.scenarios->bytes, fileName) : ScenarioFile();
}

std::vector<Scenario> scenariosOf(const Package &package)
{
    return scenarioFileOf(package).scenarios;
}

void setScenarioFile(Package &package, const ScenarioFile &file)
{
    const std::string old = package.scenarios ? package.scenarios->bytes : "";
    if (file == ScenarioFile())
        package.scenarios = nullptr;
    else if (std::string text = patchedScenarios(old, file); text != old)
        package.scenarios = makeAsset(std::move(text));
}

void setScenarios(Package &package, const std::vector<Scenario> &scenarios)
{
    setScenarioFile(package, {scenarios, scenarioFileOf(package).pins});
}

Scenario lastingScenario(const Game &game, Scenario scenario)
{
    scenario.record = playOut(game, playableScenario(game, scenario).record).progress.record;
    scenario.happenings = happeningsOf(game, scenario.record);
    scenario.record.draws.clear();
    return scenario;
}

Scenario playableScenario(const Game &game, Scenario scenario)
{
    if (!scenario.happenings.empty())
        scenario.record.draws = drawsFor(game, scenario.record, std::exchange(scenario.happenings, {}));
    return scenario;
}

ScenarioResult resultOfPaying(const Scenario &scenario, Money win)
{
    return {win, win == scenario.win
                     ? std::string()
                     : tr("it pays %1, where it paid %2")
                           .arg(localDecimal(toCredits(win).text()), localDecimal(toCredits(scenario.win).text()))};
}

ScenarioResult runScenario(const Machine &machine, const Scenario &scenario)
{
    try {
        const Game game = compileGame(machine, scenario.record.wager);
        return resultOfPaying(scenario, playOut(game, playableScenario(game, scenario).record).progress.win);
    } catch (const Error &error) {
        return {std::nullopt, error.what()};
    }
}

} // namespace rw
