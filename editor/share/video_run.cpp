#include "editor/share/video_run.h"

#include "core/base/text.h"
#include "core/formats/package_saving.h"
#include "qml/art/words.h"
#include "qml/lobby/languages.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

namespace rw {

QStringList runFilmingCommand(const QString &command, Package package, std::vector<Scenario> rounds,
                              QStringList options, Job &job)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(tr("no temporary folder could be made: %1").arg(folder.errorString().toStdString()));
    for (Scenario &round : rounds) {
        round.edition = package.edition();
        options << "--scenario=" + qs(round.name);
    }
    if (!package.edition().empty())
        options << "--edition=" + qs(package.edition());
    setScenarioFile(package, {std::move(rounds)});
    const QString machine = folder.filePath("machine.reel");
    exportBundle(package, {}, machine);

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("TMPDIR", folder.path());
    if (const QString language = savedLanguage(); !language.isEmpty())
        environment.insert("LANGUAGE", language);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    const QString program = QCoreApplication::applicationDirPath() + "/reelwright-studio";
    process.start(program, QStringList{command, machine, "--progress"} + options);
    if (!process.waitForStarted(-1))
        throw Error(tr("%1: cannot be started: %2").arg(program.toStdString(), process.errorString().toStdString()));

    static const QRegularExpression percentLine(R"(^(\d+)%$)");
    QStringList messages;
    for (bool runs = true; runs;) {
        // As Ctrl-C, which lets it end ffmpeg too.
        if (job.isCancelled())
            kill(pid_t(process.processId()), SIGINT);
        process.waitForFinished(50);
        runs = process.state() == QProcess::Running;
        while (process.canReadLine()) {
            const QString line = QString::fromUtf8(process.readLine()).trimmed();
            if (const QRegularExpressionMatch match = percentLine.match(line); match.hasMatch())
                job.setProgress(match.captured(1).toDouble() / 100);
            else
                messages << line;
        }
    }
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return messages;
    job.throwIfCancelled();
    throw Error((messages.isEmpty() ? process.errorString() : messages.join('\n')).toStdString());
}

} // namespace rw
