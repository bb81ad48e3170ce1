#include "app/command.h"

#include "app/output.h"
#include "core/analysis/analyser.h"
#include "core/formats/machine_file.h"

#include <QCommandLineParser>

namespace rw {
namespace {

std::multimap<int, Command (*)()> &registry()
{
    static std::multimap<int, Command (*)()> commands;
    return commands;
}

std::string dashed(const std::string &name)
{
    return (name.size() == 1 ? "-" : "--") + name;
}

std::string spelled(const Option &option)
{
    return dashed(option.name) + (option.value.empty() ? "" : ' ' + option.value);
}

[[noreturn]] void refuseUnknownOption(const Command &command, const std::string &name)
{
    std::vector<std::string> known;
    for (const Option &option : command.options)
        known.push_back(dashed(option.name));
    throw UsageError(tr("unknown option %1").arg(inQuotes(dashed(name))) + didYouMean(dashed(name), known));
}

void checkOperands(const Command &command, const QStringList &operands)
{
    const qsizetype most = command.operand.empty() ? 0 : 1;
    if (operands.size() > most && !command.operand.ends_with("..."))
        throw UsageError(tr("unexpected argument %1").arg(inQuotes(operands[most].toStdString())));
    if (operands.size() < most && !command.operand.starts_with('['))
        throw UsageError(tr("the argument %1 is missing").arg(command.operand));
}

} // namespace

std::uint64_t Arguments::whole(const std::string &name, std::uint64_t fallback, std::uint64_t least,
                               std::uint64_t most) const
{
    if (!has(name))
        return fallback;
    const std::optional<Decimal> typed = Decimal::parse(value(name).toStdString());
    bool isWhole = false;
    const std::uint64_t number = QString::fromStdString(typed ? typed->text() : "").toULongLong(&isWhole);
    if (!isWhole || number < least || number > most) {
        throw UsageError(tr("%1 takes a whole number from %2 to %3, not %4")
                             .arg(dashed(name), least, most, inQuotes(value(name).toStdString())));
    }
    return number;
}

CommandRegistration::CommandRegistration(int order, Command (*describe)())
{
    registry().emplace(order, describe);
}

QStringList wordsOf(int argc, char *argv[])
{
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    return words;
}

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    for (const auto &[order, describe] : registry()) {
        Command &command = commands.emplace_back(describe());
        if (command.operand == "M" || command.operand == "[M]" || command.operand == "M..."
            || std::ranges::count(command.options, "into", &Option::name) > 0)
            command.options.push_back({"edition", "ID", tr("Use this edition of the machine's maths")});
    }
    return commands;
}

Arguments parseArguments(const Command &command, const QStringList &words)
{
    if (words.contains("--help") || words.contains("-h"))
        return {{}, {{"help", {}}}};
    QCommandLineParser parser;
    for (const Option &option : command.options)
        parser.addOption({QString::fromStdString(option.name), {}, QString::fromStdString(option.value)});
    if (!parser.parse(QStringList("reelwright") + words)) {
        if (!parser.unknownOptionNames().isEmpty())
            refuseUnknownOption(command, parser.unknownOptionNames().first().toStdString());
        throw UsageError(parser.errorText().toStdString());
    }

    Arguments arguments{parser.positionalArguments()};
    checkOperands(command, arguments.operands);
    for (const Option &option : command.options) {
        const QString name = QString::fromStdString(option.name);
        if (parser.isSet(name))
            arguments.options[option.name] = option.value.empty() ? QStringList() : parser.values(name);
        else if (option.required)
            throw UsageError(tr("the option %1 is missing").arg(spelled(option)));
    }
    return arguments;
}

std::string commandHelp(const Command &command)
{
    std::string usage = "reelwright " + command.name + (command.operand.empty() ? "" : ' ' + command.operand);
    Table options;
    for (const Option &option : command.options) {
        usage += option.required ? ' ' + spelled(option) : " [" + spelled(option) + ']';
        options.addRow({"  " + spelled(option), option.help});
    }
    options.addRow({"  --help", tr("Show this help")});
    const bool takesMachine = command.operand == "M" || command.operand == "[M]" || command.operand == "M...";
    return tr("Usage: %1").arg(usage) + "\n\n" + command.summary + ".\n"
           + (takesMachine
                  ? tr("M is a machine folder, a machine.json, a .reel file or the name of a bundled machine.") + '\n'
                  : "")
           + '\n' + options.text();
}

Option jsonOption()
{
    return {"json", "", tr("Print one JSON value and nothing else")};
}

Option linesOption()
{
    return {"lines", "N", tr("Lines in play (default: the most on offer)")};
}

Option betOption()
{
    return {"bet", "B", tr("The bet in credits (default: the least on offer)")};
}

Option modeOption()
{
    return {"mode", "ID", tr("Pay for rounds in this mode of the machine, such as a bonus buy")};
}

Option stopsOption(bool required)
{
    return {"stops", "3,0,7.5", tr("Where each reel stops, from 0; .5 is a half stop"), required};
}

Stops stopsFrom(const Arguments &arguments)
{
    const std::string typed = arguments.value("stops").toStdString();
    const std::optional<Stops> stops = parseStops(typed);
    if (!stops)
        throw UsageError(tr("--stops takes stops from 0, such as 3,0,7.5, not %1").arg(inQuotes(typed)));
    return *stops;
}

Wager wagerFrom(const Arguments &arguments, const Machine &machine)
{
    Wager wager = machine.defaultWager();
    wager.lines = int(arguments.whole("lines", std::uint64_t(wager.lines), 0, INT32_MAX));
    if (arguments.has("bet")) {
        const std::string typed = arguments.value("bet").toStdString();
        const std::optional<Decimal> credits = Decimal::parse(typed);
        wager.bet = credits ? toMoney(*credits).value_or(0) : 0;
        if (wager.bet <= 0)
            throw UsageError(
                tr("--bet takes credits above 0 in whole hundredths, such as 1 or 0.25, not %1").arg(inQuotes(typed)));
    }
    wager.mode = arguments.value("mode").toStdString();
    return wager;
}

Game gameFrom(const Arguments &arguments, const Machine &machine)
{
    Game game = compileGame(machine, wagerFrom(arguments, machine));
    Faults endless = endlessFeatures(game);
    for (Fault &fault : endless)
        fault.file = arguments.operands.value(0).toStdString();
    if (hasErrors(endless))
        throw FaultsError(endless);
    return game;
}

} // namespace rw
