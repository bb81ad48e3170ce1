#include "editor/exchange/minislots_import/minislots_import.h"

#include "core/analysis/analyser.h"
#include "core/formats/machine_file.h"
#include "core/formats/minislots/mod_bonus.h"
#include "core/formats/minislots/mod_maths.h"
#include "core/formats/minislots/sandbox.h"
#include "core/machine/validation.h"
#include "core/theme/file_uses.h"
#include "editor/exchange/minislots_import/mod_stage.h"

namespace rw::minislots {
namespace {

constexpr const char *themeId = "minislots";

std::vector<std::string> machineNames(const std::vector<RegisteredMachine> &machines)
{
    std::vector<std::string> names(machines.size());
    std::ranges::transform(machines, names.begin(), &RegisteredMachine::name);
    return names;
}

Definition chosenDefinition(Sandbox &sandbox, const std::string &wanted, std::vector<RegisteredMachine> &registered,
                            Notes &notes)
{
    const ModFolder &folder = sandbox.folder();
    const std::string script = folder.describe(folder.script());
    const LuaValue result = sandbox.call("run");
    const std::vector<LuaValue> &calls = result["machines"].items;
    if (calls.empty())
        throw Error(tr("%1: the script ran, but never called minislots.register_machine").arg(script));
    if (result["drew"].isTrue())
        notes.push_back(tr("The script draws random numbers as it loads, so in Luanti the machine may differ from one "
                           "start to the next."));
    // As in Luanti, a later machine replaces an earlier one of the same name.
    const std::string name = wanted.empty() ? calls[0]["name"].toText().value_or("") : wanted;
    std::map<std::string, const LuaValue *> latest;
    for (const LuaValue &call : calls) {
        const RegisteredMachine machine{call["name"].toText().value_or(""), call["description"].text};
        if (latest.insert_or_assign(machine.name, &call).second)
            registered.push_back(machine);
    }
    if (!latest.contains(name))
        throw Error(tr("%1: the mod has no machine %2").arg(script, inQuotes(name))
                    + didYouMean(name, machineNames(registered)));
    const LuaValue &call = *latest[name];
    const std::string file = folder.describe(QString::fromStdString(call["file"].text));
    const int line = int(call["line"].number);
    return {sandbox.call("definition", {double(call.index)}), int(call.index),
            line > 0 ? tr("%1: line %2").arg(file, line) : script};
}

void noteUnknownKeys(const Definition &definition, Notes &notes)
{
    static const QStringList known =
        QString("name description machine_shape symbols lines matches wild_doesnt_match wild_multiplier "
                "half_stops_weight min_scatter scatter_value min_bonus initiate_bonus linebuttons betbuttons "
                "bet_initiates_spin maxbalance currency_min currency_max reel_fast_timeout reel_medium_timeout "
                "reel_slow_timeout cutover_frames inter_reel_steps win_delay line_timeout paytable_desc "
                "paylines_desc geometry")
            .split(' ');
    std::vector<std::string> unknown;
    for (const LuaValue &field : definition.table.fields) {
        if (!known.contains(QString::fromStdString(field.key)))
            unknown.push_back(inQuotes(field.key));
    }
    if (!unknown.empty())
        notes.push_back(tr("These keys mean nothing to the engine, and were left out: %1.").arg(joined(unknown, ", ")));
}

/// Brings every number into the range that a theme may hold.
void keepInRange(Theme &theme, Notes &notes)
{
    const auto limit = [&](const std::string &place, Properties &properties, const Schema &schema) {
        for (auto &[key, value] : properties) {
            auto *number = std::get_if<double>(&value);
            const PropertySpec *spec = findSpec(schema, key);
            if (!number || (*number >= spec->least && *number <= spec->most))
                continue;
            *number = *number > spec->most ? spec->most : spec->least;
            notes.push_back(tr("The theme's %1 was brought to its limit of %2.")
                                .arg(keyPath(place, key), decimalOf(*number).text()));
        }
    };
    limit("stage", theme[Section::Stage], schemaOf(Section::Stage));
    limit("timing", theme[Section::Timing], schemaOf(Section::Timing));
    for (PartLook &part : theme.parts)
        limit(keyPath("parts", part.id), part.properties, schemaOf(part));
}

Theme themeOf(const ModFolder &folder, const Definition &definition, const Machine &machine,
              std::vector<std::string> otherMachines, Notes &notes, const Job &job)
{
    Theme theme{.id = themeId, .name = "Minislots"};
    std::erase(otherMachines, definition.name());
    ModTextures textures(folder, definition.name(), otherMachines, theme, notes, job);
    layOutGame(theme, definition, machine, textures, notes);
    layOutPages(theme, definition, textures, notes);
    setTiming(theme, definition);
    keepInRange(theme, notes);
    textures.report();
    return theme;
}

std::vector<Returns> returnsOf(const Machine &machine, Job &job)
{
    const Machine documented = asDocumented(machine);
    const auto rtp = [&](const Machine &variant, const Wager &wager) {
        job.throwIfCancelled();
        const Game game = compileGame(variant, wager);
        const std::optional<MeanReturn> mean = meanReturn(game, job);
        return mean ? mean->rtp.get_d() : analyse(game, {}, job).rtp;
    };
    std::vector<Returns> returns;
    const std::vector<Money> bets = machine.offeredBets();
    for (const Money bet : std::set{std::ranges::min(bets), std::ranges::max(bets)}) {
        for (const int lines : machine.offeredLines())
            returns.push_back({{lines, bet}, rtp(machine, {lines, bet}), rtp(documented, {lines, bet})});
    }
    return returns;
}

} // namespace

Package ImportedMod::packageFor(PayRules rules) const
{
    Package chosen = package;
    if (rules == PayRules::Documented)
        chosen.machine = asDocumented(chosen.machine);
    return chosen;
}

ImportedMod importMod(const QString &source, const std::string &machine, std::vector<RegisteredMachine> &registered,
                      Job &job)
{
    ImportedMod mod;
    registered.clear();
    Sandbox sandbox(ModFolder(source), job);
    const Definition definition = chosenDefinition(sandbox, machine, registered, mod.notes);
    mod.machine = definition.name();
    Machine &maths = mod.package.machine;
    maths = machineOf(definition, mod.notes);
    addBonus(maths, sandbox, definition, mod.notes);
    if (maths.spin.pays.empty())
        definition.fail("matches", tr("the machine pays nothing; it needs at least one match"));
    if (Faults faults = validate(maths); hasErrors(faults)) {
        for (Fault &fault : faults)
            fault.file = definition.place;
        throw FaultsError(faults);
    }
    noteUnknownKeys(definition, mod.notes);
    mod.package.themes = {themeOf(sandbox.folder(), definition, maths, machineNames(registered), mod.notes, job)};
    try {
        mod.returns = returnsOf(maths, job);
    } catch (const Error &error) {
        mod.notes.push_back(tr("The returns could not be worked out: %1.").arg(error.what()));
    }
    return mod;
}

} // namespace rw::minislots
