#include "editor/exchange/minislots_import/minislots_import.h"

#include "core/analysis/analyser.h"
#include "core/formats/machine_file.h"
#include "core/interchange/minislots/mod_maths.h"
#include "core/interchange/minislots/mod_reader.h"
#include "core/machine/validation.h"
#include "core/theme/file_uses.h"
#include "editor/exchange/minislots_import/mod_stage.h"

namespace rw::minislots {
namespace {

constexpr const char *themeId = "minislots";

void noteUnknownKeys(const Definition &definition, Notes &notes)
{
    std::vector<std::string> unknown;
    for (const LuaValue &field : definition.table.fields) {
        if (!isEngineKey(field.key))
            unknown.push_back(inQuotes(field.key));
    }
    if (!unknown.empty())
        notes.push_back(tr("These keys mean nothing to the engine, and were left out: %1.").arg(joined(unknown, ", ")));
}

/// The fork differs from the manual in one thing: it counts every wild on the line.
void noteIdleWilds(const Machine &machine, Notes &notes)
{
    const Symbol *wild = machine.spin.findSymbol("wild");
    const auto ignoresAReel = [](const Rule &rule) { return std::ranges::any_of(rule.pattern, &SymbolSet::empty); };
    if (wild && wild->wild->multiplier != 1 && std::ranges::any_of(machine.spin.pays, ignoresAReel))
        notes.push_back(
            tr("The fork of the engine that this mod is written for also multiplies by a wild that does not "
               "help. To pay so, set matching.count_wilds to \"all\"."));
}

/// Brings every number into the range that a theme may hold.
void keepInRange(Theme &theme, Notes &notes)
{
    const auto limit = [&](const std::string &place, Properties &properties, const Schema &schema) {
        for (auto &[key, value] : properties.edited()) {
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
    const ModFolder folder(source);
    const ModRun run = readMod(folder, machine, registered, job);
    const Definition &definition = run.definition;
    const Machine &maths = mod.package.machine = run.machine;
    mod.machine = definition.name();
    mod.notes = run.notes;
    if (run.bonus == BonusOutcome::CarriedFromFork) {
        mod.ownRules = PayRules::Documented;
        noteIdleWilds(maths, mod.notes);
    }
    if (maths.spin.pays.empty())
        definition.fail("matches", tr("the machine pays nothing; it needs at least one match"));
    if (Faults faults = validate(maths); hasErrors(faults)) {
        for (Fault &fault : faults)
            fault.file = definition.place;
        throw FaultsError(faults);
    }
    noteUnknownKeys(definition, mod.notes);
    mod.package.themes = {themeOf(folder, definition, maths, machineNames(registered), mod.notes, job)};
    try {
        mod.returns = returnsOf(maths, job);
    } catch (const Error &error) {
        mod.notes.push_back(tr("The returns could not be worked out: %1.").arg(error.what()));
    }
    return mod;
}

} // namespace rw::minislots
