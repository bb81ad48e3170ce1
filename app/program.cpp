#include "app/program.h"

#include "app/command.h"
#include "app/man_page.h"
#include "app/output.h"
#include "core/base/fault.h"

#include <QCoreApplication>

#include <clocale>
#include <csignal>
#include <iostream>

namespace rw {
namespace {

std::string programHelp(const std::vector<Command> &commands)
{
    Table table;
    for (const Command &command : commands)
        table.addRow({"  " + command.name + ' ' + command.operand, command.summary});
    return tr("Reelwright designs and plays slot machines. Money is fictional.") + "\n\n"
           + tr("Usage: reelwright [COMMAND] [ARGUMENTS]") + "\n\n" + table.text() + '\n'
           + tr("With no command it opens the editor. Every command has --help.") + '\n';
}

const Command &commandNamed(const std::vector<Command> &commands, const std::string &name)
{
    std::vector<std::string> names;
    for (const Command &command : commands) {
        if (command.name == name)
            return command;
        names.push_back(command.name);
    }
    throw UsageError(tr("unknown command %1").arg(inQuotes(name)) + didYouMean(name, names));
}

int dispatch(const QStringList &words)
{
    const std::vector<Command> commands = allCommands();
    const QString first = words.value(0, "edit");
    if (first == "--version") {
        print("Reelwright " REELWRIGHT_VERSION "\n");
        return Done;
    }
    if (first == "--man-page") {
        print(manPage(commands));
        return Done;
    }
    if (first == "--help" || first == "-h" || first == "help") {
        print(words.size() > 1 ? commandHelp(commandNamed(commands, words[1].toStdString())) : programHelp(commands));
        return Done;
    }
    const Command &command = commandNamed(commands, first.toStdString());
    const Arguments arguments = parseArguments(command, words.mid(1));
    if (!arguments.has("help"))
        return command.run(arguments);
    print(commandHelp(command));
    return Done;
}

/// Qt hands the user's locale to the C library, where it would put decimal commas into what the writers of
/// files print. Numbers for people come from QLocale, which this does not touch.
void keepLibrariesOutOfTheLocale()
{
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
}

int runReportingErrors(const QStringList &words)
{
    try {
        const int status = dispatch(words);
        if (!std::cout)
            throw Error(tr("standard output cannot be written"));
        return status;
    } catch (const UsageError &error) {
        printMessage(std::string("reelwright: ") + error.what() + '\n' + tr("Add --help to see how to use it."));
        return WrongUsage;
    } catch (const Error &error) {
        printMessage(error.what());
    } catch (const std::bad_alloc &) {
        printMessage(tr("reelwright: out of memory"));
    } catch (const std::exception &error) {
        printMessage(tr("reelwright: internal error: %1").arg(error.what()));
    }
    return BadInput;
}

} // namespace

int runProgram(int argc, char *argv[], const char *command)
{
    // Passing a limit on file sizes is then an error that can be reported, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    QCoreApplication::setOrganizationName("Reelwright");
    QCoreApplication::setApplicationName("Reelwright");
    QCoreApplication::setApplicationVersion(REELWRIGHT_VERSION);
    qAddPreRoutine(keepLibrariesOutOfTheLocale);
    return runReportingErrors((command ? QStringList(command) : QStringList()) + wordsOf(argc, argv));
}

} // namespace rw
