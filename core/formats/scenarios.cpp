#include "core/formats/scenarios.h"

#include "core/formats/machine_file.h"
#include "core/io/json_field.h"
#include "core/io/json_writer.h"

namespace rw {
namespace {

constexpr int formatVersion = 1;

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

Scenario readScenario(const Field &field)
{
    field.object({"name", "lines", "bet", "mode", "spins", "draws", "choices", "win"});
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
    return scenario;
}

Json scenarioJson(const Scenario &scenario)
{
    const RoundRecord &record = scenario.record;
    Json json = Json::object({{"name", scenario.name}});
    if (record.wager.lines > 0)
        json.add("lines", record.wager.lines);
    json.add("bet", toCredits(record.wager.bet));
    if (!record.wager.mode.empty())
        json.add("mode", record.wager.mode);
    json.add("spins", Json::listOf(record.forcedStops, [](const auto &spin) { return stopsText(spin.second); }));
    if (!record.draws.empty())
        json.add("draws", Json::listOf(record.draws));
    if (!record.choices.empty())
        json.add("choices", Json::listOf(record.choices));
    json.add("win", toCredits(scenario.win));
    return json;
}

Json scenariosJson(const std::vector<Scenario> &scenarios)
{
    return Json::object({{"format", formatVersion}, {"scenarios", Json::listOf(scenarios, scenarioJson)}});
}

/// As scenariosText(), but with the comments and the layout of `old`.
std::string patchedScenarios(const std::string &old, const std::vector<Scenario> &scenarios)
{
    Faults faults;
    const std::optional<JsonFile> file = parseJson(old, faults);
    if (!file)
        return scenariosText(scenarios);
    const auto readsBack = [&](const std::string &text) {
        try {
            return parseScenarios(text) == scenarios;
        } catch (const FaultsError &) {
            return false;
        }
    };
    return patchJson(*file, file->root, scenariosJson(scenarios), readsBack);
}

} // namespace

std::vector<Scenario> parseScenarios(std::string_view bytes, const std::string &fileName)
{
    Faults faults;
    std::vector<Scenario> scenarios;
    if (const std::optional<JsonFile> file = parseJson(bytes, faults)) {
        const Field root(&file->root, {}, faults);
        if (readFormat(root, formatVersion) && root.object({"format", "scenarios"}))
            scenarios = root.required("scenarios").listOf(readScenario);
        file->locate(faults);
    }
    for (Fault &fault : faults)
        fault.file = fileName;
    if (!faults.empty())
        throw FaultsError(faults);
    return scenarios;
}

std::string scenariosText(const std::vector<Scenario> &scenarios)
{
    return formatJson(scenariosJson(scenarios));
}

std::vector<Scenario> scenariosOf(const Package &package)
{
    return package.scenarios ? parseScenarios(package.scenarios->bytes) : std::vector<Scenario>();
}

void setScenarios(Package &package, const std::vector<Scenario> &scenarios)
{
    package.scenarios = scenarios.empty()
                            ? nullptr
                            : makeAsset(patchedScenarios(package.scenarios ? package.scenarios->bytes : "", scenarios));
}

ScenarioResult runScenario(const Machine &machine, const Scenario &scenario)
{
    try {
        const Money win = playOut(compileGame(machine, scenario.record.wager), scenario.record).progress.win;
        return {win, win == scenario.win
                         ? std::string()
                         : tr("it pays %1, where it paid %2")
                               .arg(localDecimal(toCredits(win).text()), localDecimal(toCredits(scenario.win).text()))};
    } catch (const Error &error) {
        return {std::nullopt, error.what()};
    }
}

} // namespace rw
