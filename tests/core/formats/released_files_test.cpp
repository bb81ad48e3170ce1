// Each folder of tests/fixtures holds what a release saved, and expected.json what that release read from it.
// Those files are never changed: a later version must open them as they are.

#include "core/analysis/analyser.h"
#include "core/cabinet/ledger/audit.h"
#include "core/cabinet/ledger/profile.h"
#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "core/formats/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test::released_files_test {

namespace {

QJsonObject expectedOf(const QString &release)
{
    QFile file(release + "/expected.json");
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

QStringList releases()
{
    QStringList folders;
    for (const QFileInfo &folder : QDir(REELWRIGHT_TESTS_DIR "/fixtures").entryInfoList({"release-*"}, QDir::Dirs))
        folders << folder.filePath();
    return folders;
}

void compareThemes(const Package &package, const QJsonObject &expected)
{
    QCOMPARE(std::ssize(package.themes), expected.size());
    for (const Theme &theme : package.themes) {
        const QJsonObject own = expected[QString::fromStdString(theme.id)].toObject();
        QCOMPARE(QString::fromStdString(theme.name), own["name"].toString());
        QCOMPARE(std::ssize(theme.symbols), own["symbols"].toInt());
        QCOMPARE(std::ssize(theme.parts), own["parts"].toInt());
        QCOMPARE(std::ssize(theme.files), own["files"].toInt());
        QCOMPARE(std::ssize(theme.tiers), own["tiers"].toInt());
        QCOMPARE(std::ssize(theme.pairings), own["pairings"].toInt());
        qsizetype clips = 0;
        for (const PartLook &part : theme.parts)
            clips += std::ssize(part.clips);
        QCOMPARE(clips, own["clips"].toInt());
    }
}

QString exactRtpOf(const Machine &machine)
{
    Job job;
    return QString::fromStdString(analyse(compileGame(machine, machine.defaultWager()), {}, job).rtpFraction);
}

} // namespace

class ReleasedFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void machinesOpenWhole_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        for (const QString &release : releases()) {
            const QJsonObject machines = expectedOf(release)["machines"].toObject();
            for (const QString &name : machines.keys())
                QTest::newRow(qPrintable(QDir(release).dirName() + '/' + name))
                    << release + '/' + name << machines[name].toObject();
        }
    }

    void machinesOpenWhole()
    {
        QFETCH(QString, path);
        QFETCH(QJsonObject, expected);
        const PackageFile file = readPackage(path);
        QVERIFY(file.machineFile.faults.empty() && file.themeFaults.empty() && file.partlyRead.empty());
        const Package &package = file.package;
        compareThemes(package, expected["themes"].toObject());

        const Machine &machine = package.machine;
        QCOMPARE(std::ssize(machine.features), expected["features"].toInt());
        if (expected.contains("rtp_exact"))
            QCOMPARE(exactRtpOf(machine), expected["rtp_exact"].toString());
        QCOMPARE(machine.targets.rtp.value_or(0), expected["target_rtp"].toDouble());
        const QJsonObject editions = expected["editions"].toObject();
        QCOMPARE(std::ssize(package.editions), editions.size());
        const auto maths = [&](const std::string &id) {
            return id.empty() ? machine : editionNamed(machine, package.editions, id).machine;
        };
        for (const QString &id : editions.keys())
            QCOMPARE(exactRtpOf(maths(id.toStdString())), editions[id].toString());
        const std::vector<Scenario> scenarios = scenariosOf(package);
        QCOMPARE(std::ssize(scenarios), expected["scenarios"].toInt());
        for (const Scenario &scenario : scenarios)
            QCOMPARE(runScenario(maths(scenario.edition), scenario).failure, "");

        const QTemporaryDir folder;
        savePackage(package, folder.filePath("again"));
        const Package again = loadPackage(folder.filePath("again"));
        QVERIFY(again.machine == machine && again.editions == package.editions);
        compareThemes(again, expected["themes"].toObject());
    }

    void profilesOpenWhole()
    {
        QVERIFY(!releases().isEmpty());
        for (const QString &release : releases()) {
            const QJsonObject expected = expectedOf(release)["profile"].toObject();
            const QTemporaryDir folder;
            QVERIFY(QFile::copy(release + "/profile/books.sqlite", folder.filePath("books.sqlite")));
            QVERIFY(QFile::setPermissions(folder.filePath("books.sqlite"), QFile::ReadOwner | QFile::WriteOwner));
            const Profile profile(folder.path());
            const QJsonObject accounts = expected["accounts"].toObject();
            QCOMPARE(std::ssize(profile.accounts()), accounts.size());
            for (const Account &account : profile.accounts()) {
                const QJsonObject own = accounts[account.key].toObject();
                QCOMPARE(account.balance, own["balance"].toInteger());
                QCOMPARE(account.hasUnfinishedRound, own["unfinished"].toBool());
                QVERIFY(profile.lastPackage(account.key));
            }

            // The audit plays every kept round again from its draws.
            const AuditReport audit = auditProfile(folder.path());
            QVERIFY2(audit.ok(), joined(audit.problems, "\n").c_str());
            QCOMPARE(audit.replayedRounds, expected["rounds"].toInteger());
        }
    }
};

const Suite<ReleasedFilesTest> suite;

} // namespace rw::test::released_files_test

#include "released_files_test.moc"
