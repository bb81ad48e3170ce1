#pragma once

#include <QStringList>

namespace rw {

/// Runs the command that `words` name, of those linked into this executable, and gives the exit status.
int runProgram(const QStringList &words);
/// The arguments of main(), without the program's name.
QStringList wordsOf(int argc, char *argv[]);

} // namespace rw
