#include "core/formats/editions.h"
#include "core/formats/package_file.h"
#include "core/io/json_writer.h"
#include "core/io/merge_patch.h"
#include "core/machine/edits.h"
#include "tests/support/scratch.h"
#include "tests/support/shell.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace rw::test::editions_test {

namespace {

/// Two coins: two heads pay 3 and two tails 1, so it returns 100%, "low" 50% and "heads" 13/9.
const std::string coins = R"({"format": 1, "name": "Coins", "rows": 1, "lines": [[0, 0]],
  "symbols": {"h": {}, "t": {}}, "reels": [["h", "t"], ["h", "t"]],
  "pays": [{"run": "h", "pays": {"2": 3}}, {"run": "t", "pays": {"2": 1}}],
  "targets": {"rtp": 1},
  "editions": {
    "low": {"pay_scale": 0.5}, /* half */
    "heads": {"reels": [["h", "h", "t"], ["h", "h", "t"]], "targets": {"rtp": 0.9}},
    "broken": {"reels": [["h", "x"], ["h", "t"]], "pay_scal": 2}
  }
})";

Json parsed(const QByteArray &text)
{
    Faults faults;
    return parseJson("{\"value\": " + text.toStdString() + '}', faults)->root.items.front();
}

} // namespace

class EditionsTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace().write("m/machine.json", coins); }

    void patchesMergeAsTheStandardSays_data()
    {
        QTest::addColumn<QByteArrayList>("texts");
        const auto row = [](const char *name, const QByteArrayList &texts) { QTest::newRow(name) << texts; };
        row("replace", {R"({"x": 1, "y": 2})", R"({"x": 3})", R"({"x": 3, "y": 2})"});
        row("remove", {R"({"x": 1, "y": 2})", R"({"x": null, "z": null})", R"({"y": 2})"});
        row("nested", {R"({"x": {"p": 1, "q": 2}})", R"({"x": {"q": null, "r": 4}})", R"({"x": {"p": 1, "r": 4}})"});
        row("lists are whole", {R"({"x": [{"p": 1}, 2]})", R"({"x": [null]})", R"({"x": [null]})"});
        row("into a number", {R"({"x": 1})", R"({"x": {"p": {"q": null}}})", R"({"x": {"p": {}}})"});
        row("a null stays", {R"({"x": null})", R"({"y": 1})", R"({"x": null, "y": 1})"});
    }
    void patchesMergeAsTheStandardSays()
    {
        QFETCH(QByteArrayList, texts);
        const Json before = parsed(texts[0]), after = parsed(texts[2]);
        QCOMPARE(formatJson(mergePatched(before, parsed(texts[1]))), formatJson(after));
        QCOMPARE(formatJson(mergePatched(before, mergePatchBetween(before, after))), formatJson(after));
    }

    void everyCommandTakesAnEdition()
    {
        QCOMPARE(shell("$R analyze m --json").json()["rtp_exact"], "1/1");
        QCOMPARE(shell("$R analyze m --edition low --json").json()["rtp_exact"], "1/2");
        QCOMPARE(shell("$R analyze m --edition heads --json").json()["rtp_exact"], "13/9");
        QCOMPARE(shell("$R spin m --edition low --stops 0,0 --json").json()["win"], 1.5);
        QCOMPARE(shell("$R simulate m --edition low --rounds 99 --json").json()["max_win"], 1.5);
        QCOMPARE(shell("$R find m --edition low --min-win 2").status, 1);
        const ShellOutcome unknown = shell("$R analyze m --edition lov");
        QCOMPARE(unknown.status, 1);
        QVERIFY2(unknown.err.contains("did you mean \"low\""), unknown.err);
    }

    void aFaultyEditionIsNamedAndStopsNoOther()
    {
        const ShellOutcome check = shell("$R check m");
        QCOMPARE(check.status, 1);
        QVERIFY2(check.err.contains("editions.broken.reels[0][1] (line 8")
                     && check.err.contains("editions.broken.pay_scal (line 8"),
                 check.err);
        QCOMPARE(shell("$R check m --edition low").status, 0);
        const ShellOutcome broken = shell("$R analyze m --edition broken");
        QVERIFY2(broken.status == 1 && broken.err.contains("editions.broken"), broken.err);
    }

    void anEditionHasItsOwnTargets()
    {
        const Package package = loadPackage(m_scratch->path("m"));
        const std::vector<EditionMaths> all = everyEdition(package);
        QCOMPARE(all[0].machine.targets.rtp, 1.0);
        QVERIFY(!all[1].machine.targets.rtp);
        QCOMPARE(all[2].machine.targets.rtp, 0.9);
    }

    void anEditGoesToTheEditionInUseAndTheRestStaysAsTyped()
    {
        Package package = loadPackage(m_scratch->path("m"), "low");
        QCOMPARE(machineText(package), coins);
        package.machine.payScale = *Decimal::parse("0.25");
        package.machine.name = "Pennies";
        QCOMPARE(QString::fromStdString(machineText(package)),
                 QString::fromStdString(coins).replace("0.5", "0.25").replace("Coins", "Pennies"));
    }

    void whatAPatchCannotSayIsRefused()
    {
        Package package = loadPackage(m_scratch->path("m"), "low");
        std::ranges::reverse(package.machine.spin.symbols);
        QVERIFY(errorFrom([&] { keepInEdition(package); }).contains("order"));
        package = readPackage(m_scratch->path("m")).package;
        useEdition(package, "broken");
        package.machine.payScale = 3;
        QVERIFY(errorFrom([&] { keepInEdition(package); }).contains("pay_scal"));
    }

    void aSharedChangeReachesEveryEdition()
    {
        Package package = loadPackage(m_scratch->path("m"), "heads");
        changeEveryEdition(package, [](Package &each) { renameSymbol(each.machine, "h", "head"); });
        const std::vector<EditionMaths> all = everyEdition(package);
        QVERIFY(all[1].faults.empty() && all[2].faults.empty());
        QCOMPARE(package.edition(), "heads");
        QCOMPARE(package.machine.spin.reels[0].size(), 3U);
        QCOMPARE(package.ownMachine().spin.symbols[0].id, "head");
        QCOMPARE(package.editions[0].patch.items.size(), 1U);
    }

    void theBooksRecordTheEdition()
    {
        QCOMPARE(
            shell("$R autoplay m --rounds 7 --edition low --profile p && $R autoplay m --rounds 5 --profile p").status,
            0);
        const QJsonObject audit = shell("$R audit --profile p --json").json();
        QCOMPARE(audit["ok"], true);
        QCOMPARE(audit["replayed"], 12);
        QCOMPARE(audit["editions"].toObject(), QJsonObject({{"low", 7}}));
    }

    void diffNamesEachKeyAndItsEffect()
    {
        m_scratch->write("n/machine.json", QString::fromStdString(coins)
                                               .replace(R"("2": 3)", R"("2": 4)")
                                               .replace(R"("2": 1)", R"("2": 3)")
                                               .toStdString());
        const QJsonObject diff = shell("$R diff m n --json").json();
        const QJsonArray changes = diff["changes"].toArray();
        QCOMPARE(changes.size(), 2);
        QCOMPARE(changes.at(0)["path"], "pays[0].pays.2");
        QCOMPARE(changes.at(0)["after"], 4);
        QCOMPARE(changes.at(0)["alone"]["rtp"], 0.25);
        QCOMPARE(changes.at(1)["alone"]["rtp"], 0.5);
        QCOMPARE(diff["figures"]["rtp"]["change"], 0.75);
        QCOMPARE(diff["figures"]["top_win"]["after"], 4);
        QVERIFY(shell("$R diff m n").out.contains("+75.00 points"));
    }

    void diffComparesEditions()
    {
        const QJsonObject one = shell("$R diff m --edition low --json").json();
        QCOMPARE(one["figures"]["rtp"]["change"], -0.5);
        const QJsonObject two = shell("$R diff m --edition low --edition heads --json").json();
        QCOMPARE(two["figures"]["rtp"]["before"], 0.5);
        QCOMPARE(two["changes"][0]["path"], "reels[0]");
        const QJsonObject same = shell("$R diff m m --json").json();
        QVERIFY(same["same_maths"].toBool() && same["changes"].toArray().isEmpty());
        QCOMPARE(shell("$R diff m").status, 2);
    }

private:
    ShellOutcome shell(const QString &script) const { return runShell(m_scratch->path(), script); }

    std::optional<Scratch> m_scratch;
};

const Suite<EditionsTest> suite;

} // namespace rw::test::editions_test

#include "editions_test.moc"
