#include "core/io/file_writing.h"
#include "tests/support/books.h"
#include "tests/support/suite.h"

#include "core/cabinet/ledger/audit.h"
#include "core/cabinet/ledger/ledger.h"
#include "core/formats/package_file.h"

#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace rw::test::profile_test {

namespace {

/// Whether `work` gives true in a process of its own, which then ends without closing anything.
bool holdsInChild(const std::function<bool()> &work)
{
    const pid_t child = fork();
    if (child == 0) {
        bool held = false;
        if (const QString error = errorOf([&] { held = work(); }); !error.isEmpty())
            qWarning() << error;
        _exit(held ? 0 : 1);
    }
    int status = -1;
    return waitpid(child, &status, 0) == child && status == 0;
}

} // namespace

class ProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        qputenv("XDG_DATA_HOME", m_home->filePath("data").toUtf8());
        m_folder = m_home->filePath("a profile?#%41");
    }

    void twoWindowsCannotSpendOneCredit()
    {
        const auto first = open(), second = open();
        first->feed(100, 1);
        second->reload();
        first->beginRound(100, lost());
        QVERIFY(errorOf([&] { second->beginRound(100, lost()); }).contains("too low"));
        QVERIFY(second->meters() == first->meters());

        first->feed(100, 1);
        const RoundTape offered = coinRound(*m_package, 1, 1), half = chosenOnce(*m_package, offered);
        first->beginRound(100, offered.progress());
        second->continueRound(offered.progress().record, half.progress());
        QVERIFY(!errorOf([&] { first->continueRound(offered.progress().record, half.progress()); }).isEmpty());
        QCOMPARE(first->meters().balance, 300);
        QVERIFY(auditProfile(m_folder).ok());
    }

    void aNewCurrencyWaitsForTheUnfinishedRound()
    {
        const RoundTape half = chosenOnce(*m_package, coinRound(*m_package, 1, 1));
        played()->beginRound(100, half.progress());
        const auto till = Profile(m_folder).till("coins");
        QVERIFY(!till->install(coinPackage("{'currency': 'Shells'}"), {}));
        QVERIFY(till->packageOf(*till->unfinishedRound())->machine == m_package->machine);
        till->continueRound(half.progress().record, chosenOnce(*m_package, half).progress());
        QVERIFY(errorOf([&] { till->beginRound(100, lost()); }).contains("Cash out first"));
        QCOMPARE(till->cashOut().currency, "Credits");
        till->feed(100, 1);
        QCOMPARE(Profile(m_folder).accounts().at(0).currency, "Shells");
        QVERIFY(auditProfile(m_folder).ok());
    }

    void machinesAreKeptWithTheirThemesUntilNothingNeedsThem()
    {
        const auto dressed = std::make_shared<Package>(loadPackage("golden-sevens"));
        dressed->machine = m_package->machine;
        const auto till = open();
        till->install(dressed, {});
        till->feed(5000, 2);
        till->beginRound(100, lost());
        const Package kept = *Profile(m_folder).lastPackage("coins");
        QCOMPARE(kept.themeIds(), dressed->themeIds());
        for (const auto &[path, asset] : filesOf(*dressed))
            QVERIFY2(path == "machine.json" || filesOf({{}, kept.themes}).at(path)->bytes == asset->bytes,
                     path.c_str());

        till->install(m_package, {});
        for (int round = 0; round <= Till::recalledRounds; ++round) {
            QCOMPARE(sql("SELECT count(*) FROM snapshots"), 2);
            till->beginRound(100, lost());
        }
        QCOMPARE(sql("SELECT count(*) FROM files"), 1);
        QCOMPARE(auditProfile(m_folder).replayedRounds, 51);
    }

    void profilesHaveNamesAndShareScores()
    {
        const QString ada = createProfile("../Ada"), broken = createProfile("Broken");
        QVERIFY(errorOf([] { createProfile(" ../ADA "); }).contains("already"));
        QVERIFY(errorOf([] { createProfile(" "); }).contains("needs a name"));
        QVERIFY(QFile::resize(databaseFileIn(broken), 100));
        const auto mine = played();
        m_folder = ada;
        played()->beginRound(100, coinRound(*m_package, 0, 0).progress());
        Profile(ada).rename("Zoë");
        QCOMPARE(listProfiles().at(0).name + listProfiles().at(1).name, "BrokenZoë");
        QCOMPARE(mine->highScores().at(0).profile, "Zoë");
        QCOMPARE(open()->highScores().size(), 1U);
        QCOMPARE(contentsOf(broken).keys(), {"books.sqlite"});
    }

    void migrationsAreTakenWholeOrNotAtAll()
    {
        played();
        Migrations next = ledgerSchema();
        next.emplace_back([](Database &database) { database.run("ALTER TABLE rounds ADD COLUMN note DEFAULT 7"); });
        Migrations failing = next;
        failing.emplace_back([](Database &database) { database.run("DROP TABLE nothing_like_it"); });
        QVERIFY(errorOf([&] { Ledger(m_folder, {}, failing); }).contains("nothing_like_it"));
        QCOMPARE(sql("PRAGMA user_version"), std::ssize(ledgerSchema()));

        // The newer program is killed, so that its work is in the journal alone.
        QVERIFY(holdsInChild([&] {
            const Ledger newer(m_folder, {}, next);
            _exit(0);
            return false;
        }));
        const auto before = contentsOf(m_folder);
        QVERIFY(errorOf([&] { open(); }).contains("newer Reelwright"));
        QVERIFY(!auditProfile(m_folder).ok());
        QVERIFY(contentsOf(m_folder) == before);
        QCOMPARE(sql("SELECT note FROM rounds"), 7);
    }

    void damageIsKeptAside_data()
    {
        QTest::addColumn<double>("share");
        QTest::addColumn<bool>("cut");
        QTest::newRow("cut to nothing") << 0.0 << true;
        QTest::newRow("cut to half") << 0.5 << true;
        QTest::newRow("last bytes cut") << 0.999 << true;
        QTest::newRow("overwritten") << 0.0 << false;
        QTest::newRow("overwritten past the first tables") << 0.3 << false;
    }

    void damageIsKeptAside()
    {
        QFETCH(double, share);
        QFETCH(bool, cut);
        played();
        const QByteArray whole = contentsOf(m_folder).first();
        const QByteArray bytes =
            whole.left(qsizetype(double(whole.size()) * share)).leftJustified(cut ? 0 : whole.size(), 'x');
        writeFileAtomically(databaseFileIn(m_folder), bytes.toStdString());
        QVERIFY(!auditProfile(m_folder).ok());
        QCOMPARE(contentsOf(m_folder).keys(), {"books.sqlite"});

        QString keptAs;
        try {
            open();
        } catch (const DamagedProfile &damage) {
            keptAs = damage.keptAs;
        }
        QVERIFY(!keptAs.isEmpty() && !QFile::exists(databaseFileIn(m_folder)));
        QCOMPARE(open()->meters().rounds, 0);
        QVERIFY(contentsOf(m_folder).value(QFileInfo(keptAs).fileName(), "gone") == bytes);
    }

    void damageInPlayStopsEveryWindowAndKeepsTheJournal()
    {
        const auto first = played(), second = open();
        QVERIFY(QFile::resize(databaseFileIn(m_folder), 0));
        QVERIFY_THROWS_EXCEPTION(DamagedProfile, first->beginRound(100, lost()));
        QVERIFY_THROWS_EXCEPTION(DamagedProfile, first->reload());
        QVERIFY(errorOf([&] { second->beginRound(100, lost()); }).contains("moved"));
        QCOMPARE(QDir(m_folder).entryList({"damaged-*.sqlite-wal"}).size(), 1);
    }

    void aFullDiskRefusesTheSpinUntilThereIsRoom()
    {
        played();
        QVERIFY(holdsInChild([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            const auto allow = [](rlim_t bytes) {
                const rlimit limit{bytes, RLIM_INFINITY};
                return setrlimit(RLIMIT_FSIZE, &limit) == 0;
            };
            allow(0);
            const auto till = open();
            const auto spin = [&] { return errorOf([&] { till->beginRound(100, lost()); }); };
            return spin().contains("disk is full") && till->meters().balance == 900 && allow(RLIM_INFINITY)
                   && spin().isEmpty() && allow(1000) && spin().contains("disk is full")
                   && till->meters().balance == 800 && allow(RLIM_INFINITY) && spin().isEmpty();
        }));
        QVERIFY(auditProfile(m_folder).ok());
        QCOMPARE(open()->meters().balance, 700);
    }

    void aReadOnlyFolderShowsTheBooksAndRefusesTheSpin()
    {
        played();
        const auto before = contentsOf(m_folder);
        const auto readable = QFile::Permissions(0x5555);
        QVERIFY(QFile::setPermissions(m_folder, readable) && QFile::setPermissions(m_home->path(), readable));
        const bool refused = holdsInChild([&] {
            constexpr uid_t nobody = 65534;
            if (geteuid() == 0 && setuid(nobody) != 0)
                return false;
            const auto till = open();
            const bool audited = auditProfile(m_folder).rounds == 1;
            m_folder += "/new";
            return audited && errorOf([&] { till->beginRound(100, lost()); }).contains("read-only")
                   && till->meters().balance == 900 && till->recentRounds().size() == 1
                   && Profile(m_folder).purses().size() == 1
                   && errorOf([&] { open()->feed(100, 1); }).contains("read-only");
        });
        for (const QString &folder : {m_folder, m_home->path()})
            QFile::setPermissions(folder, readable | QFile::WriteOwner);
        QVERIFY(refused);
        QVERIFY(contentsOf(m_folder) == before);
    }

    void theAuditFindsCookedBooks_data()
    {
        QTest::addColumn<QString>("problem");
        QTest::newRow("UPDATE accounts SET balance = balance + 1") << "the balance is not";
        QTest::newRow("UPDATE accounts SET balance = balance + 1, wins = 1") << "meter of wins reads 0.01";
        QTest::newRow("UPDATE rounds SET win = 5") << "played again";
        QTest::newRow("UPDATE rounds SET record = x'0164020000'") << "played again";
        QTest::newRow("UPDATE rounds SET record = x'0164ff'") << "cannot be read";
        QTest::newRow("UPDATE rounds SET number = 2") << "before round 2 is missing";
        QTest::newRow("DELETE FROM rounds") << "meter of bets";
        QTest::newRow("DELETE FROM movements WHERE kind = 1") << "meter of money in";
        QTest::newRow("DELETE FROM accounts") << "no account";
        QTest::newRow("UPDATE purses SET notes = x'6401'") << "purse";
        QTest::newRow("UPDATE files SET bytes = x'7b7d'") << "stored machine";
    }

    void theAuditFindsCookedBooks()
    {
        QFETCH(QString, problem);
        played();
        sql(QTest::currentDataTag());
        const QString found = QString::fromStdString(joined(auditProfile(m_folder).problems, "\n"));
        QVERIFY2(found.contains(problem), qPrintable(found));
    }

private:
    RoundProgress lost() const { return coinRound(*m_package, 0, 1).progress(); }
    std::int64_t sql(const QString &statement) const
    {
        return Database(databaseFileIn(m_folder), "mode=rw").number(statement);
    }

    std::unique_ptr<Till> open() const
    {
        std::unique_ptr<Till> till = Profile(m_folder).till("coins");
        till->install(m_package, {});
        return till;
    }

    /// With 10 fed in and 1 lost.
    std::unique_ptr<Till> played() const
    {
        std::unique_ptr<Till> till = open();
        till->feed(1000, 1);
        till->beginRound(100, lost());
        return till;
    }

    const std::shared_ptr<const Package> m_package = coinPackage();
    std::optional<QTemporaryDir> m_home;
    QString m_folder;
};

const Suite<ProfileTest> suite;

} // namespace rw::test::profile_test

#include "profile_test.moc"
