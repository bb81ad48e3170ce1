#include "app/man_page.h"

namespace rw {
namespace {

constexpr const char *opening = R"(.TH REELWRIGHT 1 "" "Reelwright )" REELWRIGHT_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
reelwright \- design and play slot machines
.SH SYNOPSIS
.B reelwright
.RI [ COMMAND "] [" ARGUMENTS ]
.br
.B reelwright
.BR \-\-help " | " \-\-version " | " \-\-man\-page
.SH DESCRIPTION
Reelwright builds reel strips, pay tables and themes, works out their exact odds, and plays them.
All money is fictional.
With no command it opens the editor.
Only
.B edit
and
.B play
need a display, and every command has
.BR \-\-help .
.PP
.I M
is a machine folder, a machine.json, a .reel file or the name of a bundled machine.
.SH COMMANDS
)";

constexpr const char *closing = R"(.SH EXIT STATUS
0 when done, 1 for bad input or a goal that cannot be met, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.local/share/Reelwright/
Players' profiles, and the editor's unsaved work.
.TP
.I ~/.config/Reelwright/
Settings.
.TP
.I ~/.cache/reelwright/
Simulated figures; they may be deleted.
.B REELWRIGHT_CACHE_DIR
names another folder.
.SH EXAMPLES
.nf
reelwright new my\-machine \-\-template pearl\-reef
reelwright analyze my\-machine
reelwright play my\-machine
.fi
.SH SEE ALSO
The manual, which starts at
.I share/doc/reelwright/README.md
under the prefix of the installation.
)";

std::string escaped(const std::string &text)
{
    std::string result = "\\&";
    for (const char32_t letter : QString::fromStdString(text).toUcs4()) {
        if (letter > 127)
            result += "\\[u" + QString::number(letter, 16).toUpper().rightJustified(4, '0').toStdString() + ']';
        else
            result += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, char(letter));
    }
    return result;
}

std::string optionEntry(const Option &option)
{
    const std::string flag = (option.name.size() == 1 ? "-" : "--") + option.name;
    return ".TP\n\\fB" + escaped(flag) + "\\fR \\fI" + escaped(option.value) + "\\fR\n" + escaped(option.help)
           + (option.required ? ". Required.\n" : ".\n");
}

} // namespace

std::string manPage(const std::vector<Command> &commands)
{
    std::string page = opening;
    for (const Command &command : commands) {
        page += ".SS " + escaped(command.name + ' ' + command.operand) + '\n' + escaped(command.summary) + ".\n";
        for (const Option &option : command.options)
            page += optionEntry(option);
    }
    return page + closing;
}

} // namespace rw
