#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test::import_table_test {

class ImportTableTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        QCOMPARE(shell(R"(mkdir m; cat > m/machine.json <<'END'
{"format": 1, "name": "Test", // Mine.
 "symbols": {"bar": {}, "seven": {}},
 "reels": [["bar"], ["bar"], ["seven"]], "lines": [[1,1,1]],
 "pays": [{"run": "bar", "pays": {"2": 5}}]}
END
cp m/machine.json before.json
printf 'R1;R2;R3\n1;2;1\n2;;1\n' > strips.csv
printf 'Code,Symbol,X2,X3\n1,BAR,0,7\n2,Seven,1,9\n' > pays.csv)"),
                 "0");
    }

    void itPrintsWhatItRead()
    {
        QCOMPARE(shell("$R import-table strips.csv --as strips --json | tr -d ' \n'"),
                 R"({"reels":[["1","2"],["2"],["1","1"]]}0)");
        QVERIFY(shell("$R import-table pays.csv --as pays").contains("2: 1   3: 9"));
    }

    void itSaysWhatItPassedOver()
    {
        QCOMPARE(shell("printf 'Symbol,R1,R2\na,2,1\nTotal,2,1\n' > counts.csv; $R import-table counts.csv --as counts "
                       "--json | tr -d ' \n'"),
                 R"({"reels":[["a","a"],["a"]],"passed_over":[{"cells":"A3:C3","reason":"total","text":"Total"}]}0)");
        QVERIFY(shell("$R import-table counts.csv --as counts").contains("a total or summary: A3:C3 (\"Total\")"));
    }

    void adviceWorksAsItIsPrinted()
    {
        for (const char *table : {"Symbol,Payout\nbar,5", "Symbol,3,4\nbar,5,9\nseven,9,20\nSpins,1000,",
                                  "Symbol,3\nbar,5\n\nSymbol,3\nbar,9"}) {
            const QString said = shell(QString("echo '%1' > t.csv; $R import-table t.csv --as pays").arg(table));
            QVERIFY2(said.contains("settle it with --"), qPrintable(said));
            for (const QString &flag : said.section("settle it with ", 1).section('\n', 0, 0).split(" or "))
                QVERIFY2(shell("$R import-table t.csv --as pays " + flag).endsWith("\n0"), qPrintable(flag));
        }
    }

    void itPatchesTheMachine()
    {
        QCOMPARE(shell("$R import-table strips.csv --as strips --codes pays.csv --into m > /dev/null"), "0");
        QCOMPARE(shell("diff before.json m/machine.json | grep -c '^<'"), "1\n0");
        QVERIFY(shell("tr -d ' ' < m/machine.json").contains(R"([["bar","seven"],["seven"],["bar","bar"]])"));
    }

    void aFailureChangesNothing()
    {
        const QByteArray said =
            shell("printf 'R1,R2\nbar,bar\n' > two.csv; $R import-table two.csv --as strips --into m");
        QVERIFY2(said.startsWith("two.csv: ") && said.contains("--reshape") && said.endsWith("\n1"), said);
        QVERIFY(shell("$R import-table pays.csv --as pays --into m --feature none").endsWith("\n1"));
        QVERIFY(shell("$R import-table pays.csv --as pays --into five-cards").contains("bundled"));
        for (const char *wrong :
             {"--as prices", "--as pays --by diagonals", "--as pays --first-row 1", "--as pays --range A1"})
            QVERIFY2(shell(QString("$R import-table pays.csv --into m ") + wrong).endsWith("\n2"), wrong);
        QCOMPARE(shell("cmp before.json m/machine.json"), "0");
    }

    void exportedTablesGoBackInAndReplaceNothing()
    {
        QCOMPARE(shell("$R export m --to csv -o out && for kind in strips pays lines; do $R import-table out/$kind.csv "
                       "--as $kind --into m > /dev/null || exit; done; cmp before.json m/machine.json"),
                 "0");
        QVERIFY(shell("echo mine > out/pays.csv; $R export m --to csv -o out")
                    .endsWith("only --force replaces it; nothing was written\n1"));
        QCOMPARE(shell("cat out/pays.csv"), "mine\n0");
        QCOMPARE(shell("$R export m --to csv -o out --force; head -c 4 out/pays.csv"), "Rule0");
    }

private:
    /// All that it prints, and then its status.
    QByteArray shell(const QString &script) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-c", QString(script).replace("$R ", "\"$0\" "), REELWRIGHT_EXECUTABLE});
        const bool ended = process.waitForFinished(120'000);
        return process.readAll() + QByteArray::number(ended ? process.exitCode() : -1);
    }

    std::optional<QTemporaryDir> m_folder;
};

const Suite<ImportTableTest> suite;

} // namespace rw::test::import_table_test

#include "import_table_test.moc"
