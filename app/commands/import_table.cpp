#include "core/interchange/tables/table_import.h"

#include "app/command.h"
#include "app/output.h"
#include "app/target_machine.h"
#include "core/base/fault.h"
#include "core/formats/machine_json.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"

#include <QFileInfo>

#include <algorithm>

namespace rw {
namespace {

/// Puts the file's name before whatever goes wrong with it.
template <typename Work>
auto withFile(const QString &path, Work work)
{
    try {
        if (QFileInfo(path).isDir())
            throw Error(tr("this is a folder; name one of the tables in it"));
        return work(TableFile(QFileInfo(path).fileName(), readFile(path, largestTableBytes)));
    } catch (const Error &error) {
        throw Error(path.toStdString() + ": " + error.what());
    }
}

TableOptions optionsFrom(const Arguments &arguments)
{
    const std::vector<std::string> &kinds = tableKindKeywords();
    const std::string kind = arguments.value("as").toStdString();
    if (std::ranges::count(kinds, kind) == 0)
        throw UsageError(tr("--as takes strips, pays, lines or counts, not %1").arg(inQuotes(kind))
                         + didYouMean(kind, kinds));
    TableOptions options{.kind = TableKind(std::ranges::find(kinds, kind) - kinds.begin()),
                         .sheet = arguments.value("sheet"),
                         .reshape = arguments.has("reshape"),
                         .seed = arguments.whole("seed", 1)};
    for (const TableSetting &setting : tableSettings()) {
        if (!arguments.has(setting.key))
            continue;
        const QString value = arguments.value(setting.key);
        if (!setting.accepts(value))
            throw UsageError(tr("--%1 takes a value such as %2, not %3")
                                 .arg(setting.key, setting.values(), inQuotes(value.toStdString())));
        if (!setting.goesWith(options.kind))
            throw UsageError(tr("--%1 does not go with --as %2").arg(setting.key, kind));
        options.settings[setting.key] = value;
    }
    for (const char *name : {"feature", "mode", "variant", "reshape"}) {
        if (arguments.has(name) && !arguments.has("into"))
            throw UsageError(tr("--%1 needs --into").arg(name));
    }
    for (const char *name : {"feature", "mode", "variant"}) {
        if (arguments.has(name) && options.kind == TableKind::Lines)
            throw UsageError(tr("--%1 does not go with --as %2").arg(name, kind));
    }
    if (arguments.has("feature") && arguments.has("mode"))
        throw UsageError(tr("a table is for a free spin or for a mode, but not for both"));
    if (const QString codes = arguments.value("codes"); codes.contains('=') && !QFileInfo::exists(codes)) {
        if (!parseCodes(codes))
            throw UsageError(tr("--%1 takes a value such as %2, not %3")
                                 .arg("codes", "0=wild,1=seven", inQuotes(codes.toStdString())));
        options.codes = *parseCodes(codes);
    } else if (!codes.isEmpty()) {
        options.codes = withFile(codes, [](const TableFile &file) { return file.codes(); });
    }
    return options;
}

SpinId spinNamedBy(const Arguments &arguments, const Machine &machine)
{
    SpinId id;
    if (arguments.has("feature")) {
        const std::string name = arguments.value("feature").toStdString();
        id.feature = machine.findFeature(name);
        if (!machine.freeSpin(id.feature))
            throw Error(tr("the machine has no free spin called %1").arg(inQuotes(name))
                        + (id.feature < 0 ? didYouMean(name, machine.featureNames()) : ""));
    }
    if (arguments.has("mode")) {
        const std::string name = arguments.value("mode").toStdString();
        id.mode = machine.findMode(name);
        if (id.mode < 0 || machine.modes[size_t(id.mode)].feature)
            throw Error(tr("the machine has no mode called %1 that plays a paid spin").arg(inQuotes(name)));
    }
    if (arguments.has("variant")) {
        const std::uint64_t number = arguments.whole("variant", 1);
        if (number < 1 || number > machine.storedSpin(id).variants.size())
            throw Error(tr("that spin has no variant %1 of its own").arg(number));
        id.variant = int(number) - 1;
    }
    return id;
}

/// Returns where the machine is.
QString importInto(const Arguments &arguments, TableOptions options, TableReading &reading)
{
    const PackageFile target = machineToChange(arguments.value("into"), arguments.edition());
    options.spin = spinNamedBy(arguments, target.package.machine);
    const Package changed = withFile(arguments.operands[0], [&](const TableFile &file) {
        return withTable(target.package, file, options, reading, Job());
    });
    if (changed != target.package)
        savePackage(changed, target.location, &target);
    return target.location;
}

Json readingJson(const TableReading &reading, TableKind kind)
{
    const std::string key =
        kind == TableKind::Counts || kind == TableKind::Strips ? "reels" : tableKindKeywords()[size_t(kind)];
    Machine read;
    read.spin.reels = reading.reels;
    read.spin.pays = reading.pays;
    read.lines = reading.lines;
    const Json machine = machineToJson(read);
    Json json = Json::object({{key, *machine.find(key)}});
    if (!reading.passedOver.empty())
        json.add("passed_over", Json::listOf(reading.passedOver, [](const PassedOver &each) {
                     return Json::object({{"cells", each.cells.text()},
                                          {"reason", reasonWords(each.reason).first},
                                          {"text", each.cells.from.text.toStdString()}});
                 }));
    return json;
}

std::string readingText(const TableReading &reading, const TableOptions &options)
{
    Table table;
    for (const QStringList &row : readingRows(reading, options.kind)) {
        std::vector<std::string> cells;
        for (const QString &cell : row)
            cells.push_back(cell.toStdString());
        table.addRow(cells);
    }
    return table.text() + '\n';
}

std::string guessesText(const TableReading &reading)
{
    std::vector<std::string> flags;
    for (const auto &[key, value] : reading.guesses)
        flags.push_back("--" + key + ' ' + (key == "sheet" ? inQuotes(value.toStdString()) : value.toStdString()));
    return tr("Read as with: %1").arg(joined(flags, " "));
}

int runImportTable(const Arguments &arguments)
{
    const TableOptions options = optionsFrom(arguments);
    TableReading reading;
    QString location;
    if (arguments.has("into"))
        location = importInto(arguments, options, reading);
    else
        withFile(arguments.operands[0], [&](const TableFile &file) { readTable(file, options, reading, Job()); });
    for (const auto &[key, value] : options.settings)
        reading.guesses[key] = value;
    for (const std::string &warning : reading.warnings)
        printMessage(tr("%1: warning: %2").arg(arguments.operands[0].toStdString(), warning));

    if (arguments.json()) {
        Json json = readingJson(reading, options.kind);
        if (!location.isEmpty()) {
            json.add("path", location.toStdString());
            json.add("notes", Json::listOf(reading.notes));
        }
        printJson(json);
        return Done;
    }
    std::vector<std::string> lines{guessesText(reading)};
    lines.insert(lines.end(), reading.notes.begin(), reading.notes.end());
    if (!location.isEmpty())
        lines.push_back(tr("Wrote %1.").arg(location.toStdString()));
    print((location.isEmpty() ? readingText(reading, options) : "") + printable(joined(lines, "\n")) + '\n');
    return Done;
}

const CommandRegistration importTableCommand(96, [] {
    std::vector<Option> options{
        {"as", "strips|pays|lines|counts", tr("What the table holds"), true},
        {"into", "M", tr("The machine to change; without it, what was read is only printed")},
        {"feature", "F", tr("The free spin whose own strips or pays these are")},
        {"mode", "ID", tr("The mode whose own strips or pays these are")},
        {"variant", "N", tr("The variant of that spin, from 1, whose own strips or pays these are")},
        {"reshape", "", tr("Let the machine's reels and rows change to fit the table")},
        {"sheet", "NAME", tr("The sheet of an xlsx file")},
        {"codes", "FILE|0=wild,1=seven", tr("Names for codes: a table with the columns Code and Symbol, or a list")},
        {"seed", "S", tr("Counts: the same seed gives the same order (default: 1)")}};
    for (const TableSetting &setting : tableSettings())
        options.push_back({setting.key, setting.values(), setting.help});
    options.push_back(jsonOption());
    return Command{"import-table", tr("Read strips, pays, lines or counts from a CSV, TSV or xlsx file"), "FILE",
                   options, runImportTable};
});

} // namespace
} // namespace rw
