#include "tests/support/shell.h"

#include <QProcess>

namespace rw::test {

ShellOutcome runShell(const QString &folder, const QString &script)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("R", REELWRIGHT_EXECUTABLE);
    environment.insert("PARALLEL_HOME", folder);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start("sh", {"-c", QString(script).replace("$R ", "\"$R\" ")});
    const bool ended = process.waitForFinished(120'000);
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace rw::test
