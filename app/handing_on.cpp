#include "app/command.h"
#include "app/export_forms.h"
#include "app/output.h"
#include "app/program.h"

#include <algorithm>
#include <cstring>
#include <filesystem>

#include <unistd.h>

namespace rw {
namespace {

/// False for a command that draws, and for help and wrong usage, whose text may name one.
bool isDoneHere(const QStringList &words)
{
    const std::vector<Command> commands = allCommands();
    const auto command = std::ranges::find(commands, words.value(0).toStdString(), &Command::name);
    if (command == commands.end())
        return words.value(0) == "--version";
    try {
        const Arguments arguments = parseArguments(*command, words.mid(1));
        return !arguments.has("help")
               && (command->name != "export"
                   || std::ranges::count(allExportForms(), arguments.value("to").toStdString(), &ExportForm::name) > 0);
    } catch (const UsageError &) {
        return false;
    }
}

/// Becomes the executable that has every command, and returns only if it cannot.
int handToStudio(char *argv[])
{
    std::error_code unknown;
    const auto studio = std::filesystem::read_symlink("/proc/self/exe", unknown).replace_filename("reelwright-studio");
    execv(studio.c_str(), argv);
    printMessage(tr("%1: cannot be started: %2").arg(studio.string(), std::strerror(errno)));
    return BadInput;
}

} // namespace

int runOrHandOn(int argc, char *argv[])
{
    return isDoneHere(wordsOf(argc, argv)) ? runProgram(argc, argv) : handToStudio(argv);
}

} // namespace rw
