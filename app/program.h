#pragma once

namespace rw {

/// Runs the command that the arguments name, of those linked into this executable, and gives the exit status. With a
/// `command`, they are that one's arguments.
int runProgram(int argc, char *argv[], const char *command = nullptr);
/// As runProgram(), but what this executable has no command for goes to reelwright-studio, which has them all.
int runOrHandOn(int argc, char *argv[]);

} // namespace rw
