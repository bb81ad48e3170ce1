#pragma once

#include "core/base/text.h"
#include "core/features/game.h"
#include "core/rules/window.h"

#include <QStringList>

#include <map>

namespace rw {

enum ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// The command line itself is wrong: status 2, where any other Error gives 1.
class UsageError : public Error
{
public:
    using Error::Error;
};

struct Option {
    /// "lines" for --lines; a single letter takes one dash.
    std::string name;
    /// What the help calls its value; empty for a switch.
    std::string value;
    std::string help;
    bool required = false;
};

/// A command line that has the form which its command declares.
struct Arguments {
    QStringList operands;
    /// Each value of an option, in the order given.
    std::map<std::string, QStringList> options;

    bool has(const std::string &name) const { return options.contains(name); }
    QStringList values(const std::string &name) const { return has(name) ? options.at(name) : QStringList(); }
    /// The last; empty if it was not given.
    QString value(const std::string &name) const { return values(name).value(values(name).size() - 1); }
    /// Throws UsageError unless it is a whole number from `least` to `most`.
    std::uint64_t whole(const std::string &name, std::uint64_t fallback, std::uint64_t least = 0,
                        std::uint64_t most = UINT64_MAX) const;
    /// Empty for the machine's own maths.
    std::string edition() const { return value("edition").toStdString(); }
    bool json() const { return has("json"); }
};

struct Command {
    std::string name;
    std::string summary;
    /// Such as "M", or "[M]" where it may be left out. A command that takes "M" or "--into M" gets --edition too.
    std::string operand;
    std::vector<Option> options;
    /// Gives the exit status, or throws Error.
    int (*run)(const Arguments &arguments) = nullptr;
};

/// A static one of these in a command's file adds it to the program. `order` places it in the help.
struct CommandRegistration {
    CommandRegistration(int order, Command (*describe)());
};

/// The arguments of main(), without the program's name.
QStringList wordsOf(int argc, char *argv[]);
std::vector<Command> allCommands();
/// Throws UsageError. "help" is among the options, and nothing else is checked, if --help was given.
Arguments parseArguments(const Command &command, const QStringList &words);
std::string commandHelp(const Command &command);

Option jsonOption();
Option linesOption();
Option betOption();
Option modeOption();
Option stopsOption(bool required);
/// Throws UsageError unless --stops has the right form.
Stops stopsFrom(const Arguments &arguments);
/// The machine's default wager, changed by --lines, --bet and --mode.
Wager wagerFrom(const Arguments &arguments, const Machine &machine);
/// The machine at that wager. Throws Error if it has a feature that never ends.
Game gameFrom(const Arguments &arguments, const Machine &machine);

} // namespace rw
