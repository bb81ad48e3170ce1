#include "tests/support/schema.h"

#include <QProcess>

namespace rw::test {

QStringList schemaVerdicts(const QString &schemaName, const std::string &json)
{
    QProcess python;
    // The system's own, for which python3-jsonschema is installed.
    python.start("/usr/bin/python3", {REELWRIGHT_TESTS_DIR "/support/validate_json.py",
                                      REELWRIGHT_TESTS_DIR "/../resources/schemas/" + schemaName + ".schema.json"});
    python.write(json.data(), std::ssize(json));
    python.closeWriteChannel();
    if (!python.waitForFinished(-1) || python.exitCode() != 0)
        qFatal("the validator failed: %s", python.readAllStandardError().constData());
    QStringList verdicts = QString(python.readAllStandardOutput()).split('\n');
    verdicts.removeLast();
    return verdicts;
}

QString schemaFaults(const QString &schemaName, const std::string &json)
{
    const QStringList verdicts = schemaVerdicts(schemaName, json);
    QStringList faults;
    for (qsizetype index = 0; index < verdicts.size() && faults.size() < 5; ++index) {
        if (!verdicts[index].isEmpty())
            faults << QString::number(index) + ": " + verdicts[index];
    }
    return verdicts.isEmpty() ? "there is no JSON value" : faults.join('\n');
}

} // namespace rw::test
