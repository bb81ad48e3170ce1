#include "core/interchange/tables/table_import.h"
#include "tests/support/suite.h"

#include "core/base/random.h"
#include "core/formats/package_file.h"
#include "core/interchange/tables/csv.h"
#include "core/interchange/tables/table_export.h"
#include "core/machine/edits.h"
#include "tests/support/books.h"
#include "tests/support/machines.h"
#include "tests/support/random_machine.h"

#include <QStringEncoder>
#include <QTest>

namespace rw::test::table_import_test {

namespace {

using Rows = QList<QStringList>;

TableReading read(const std::string &text, TableKind kind)
{
    TableReading reading;
    try {
        readTable(TableFile({}, text), {.kind = kind}, reading, Job());
    } catch (const Error &error) {
        qWarning("%s\n%s", error.what(), text.c_str());
    }
    return reading;
}

Machine imported(const Machine &machine, const std::string &text, const TableOptions &options)
{
    TableReading reading;
    return withTable({machine}, TableFile({}, text), options, reading, Job()).machine;
}

std::vector<Rule> inCountOrder(std::vector<Rule> rules)
{
    for (Rule &rule : rules)
        std::ranges::sort(rule.pays, {}, &CountRow::count);
    return rules;
}

void checkRoundTrip(const Machine &machine)
{
    std::map<QString, std::string> files = machineTables(machine);
    QVERIFY2(read(files["strips.csv"], TableKind::Strips).reels == machine.spin.reels, files["strips.csv"].c_str());
    QVERIFY2(read(files["pays.csv"], TableKind::Pays).pays == inCountOrder(machine.spin.pays),
             files["pays.csv"].c_str());
    QVERIFY(machine.lines.empty() ? !files.contains("lines.csv")
                                  : read(files["lines.csv"], TableKind::Lines).lines == machine.lines);
    for (const SpinId &id : machine.storedSpins()) {
        QString ending;
        if (id.feature >= 0)
            ending +=
                '-' + QString::fromStdString(machine.features[size_t(id.feature)].name).toLower().replace(' ', '-');
        if (id.mode >= 0)
            ending += "-mode-" + QString::fromStdString(machine.modes[size_t(id.mode)].id);
        if (id.variant >= 0)
            ending += "-variant-" + QString::number(id.variant + 1);
        if (!ending.isEmpty() && machine.gives(id, SpinKey::Reels))
            QVERIFY(imported(machine, files["strips" + ending + ".csv"], {.kind = TableKind::Strips, .spin = id})
                    == machine);
        if (!ending.isEmpty() && machine.gives(id, SpinKey::Pays))
            QVERIFY(
                imported(machine, files["pays" + ending + ".csv"], {.kind = TableKind::Pays, .spin = id}).rulesOf(id)
                == inCountOrder(machine.rulesOf(id)));
    }
}

/// The rows as someone might have saved them.
std::string saved(Rows rows, Random &random, bool mayTurn)
{
    if (mayTurn && random.below(2) == 0) {
        Rows turned(rows[0].size());
        for (const QStringList &row : std::as_const(rows)) {
            for (qsizetype column = 0; column < row.size(); ++column)
                turned[column] << row[column];
        }
        rows = turned;
    }
    if (random.below(2) == 0)
        rows.insert(qsizetype(random.below(size_t(rows.size()))), QStringList());
    if (random.below(2) == 0)
        rows.prepend({"Frühling, second draft"});
    const QChar separator = QString(",;\t|")[qsizetype(random.below(4))];
    const QString margin(qsizetype(random.below(2)), separator),
        ending = QStringList{"\n", "\r\n", "\r"}[qsizetype(random.below(3))];
    const bool decimalCommas = random.below(2) == 0;
    QString text;
    for (QStringList &row : rows) {
        for (QString &cell : row) {
            cell = random.below(5) == 0 ? ' ' + cell + ' ' : cell;
            cell = decimalCommas ? cell.replace('.', ',') : cell;
            cell = cell.contains(separator) || random.below(5) == 0 ? '"' + cell + '"' : cell;
        }
        text += margin + row.join(separator) + ending;
    }
    const auto encoding = std::array{QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                     QStringEncoder::Latin1}[random.below(4)];
    return QByteArray(QStringEncoder(encoding, random.below(2) == 0 ? QStringEncoder::Flag::WriteBom
                                                                    : QStringEncoder::Flag::Default)
                          .encode(text))
        .toStdString();
}

const QStringList names{"A", "K", "10", "H1", "Red Seven", "Glöckchen", "WILD", "2BAR"};

const std::string fruit = R"("symbols": {"red_seven": {}, "bar": {}, "star": {}}, "lines": [[1,1,1], [0,0,0]],
    "reels": [["bar", "star"], ["bar", "star"], ["red_seven", "star"]], "bets": {"lines": [1, 2]},
    "pays": [{"run": "bar", "pays": {"3": 5}, "from": "right"}, {"run": "red_seven", "pays": {"3": 9}},
             {"scatter": "star", "feature": "free", "times": {"3": 2}}],
    "features": {"free": {"kind": "free_spin"}})";

} // namespace

class TableImportTest : public QObject
{
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void stripsAreReadHoweverTheyWereSaved()
    {
        for (std::uint64_t seed = 0; seed < 200 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const bool headed = random.below(3) > 0, weighted = headed && random.below(2) == 0,
                       indexed = random.below(2) == 0;
            const QString padding = random.below(2) == 0 ? "" : "-1";
            Rows rows(41);
            for (qsizetype row = 0; row < rows.size() && indexed; ++row)
                rows[row] << (row == 0 ? "Pos" : QString::number(row - qsizetype(seed % 2)));
            std::vector<Strip> strips(3 + random.below(4));
            for (size_t reel = 0; reel < strips.size(); ++reel) {
                const size_t length = reel == seed % 3 ? 40 : 20 + random.below(20);
                rows[0] << QString(seed % 4 < 2 ? "Reel %1" : "R%1").arg(reel + 1)
                        << (weighted ? QStringList{"Weight"} : QStringList());
                for (size_t stop = 0; stop < 40; ++stop) {
                    const QString &name = names[qsizetype(random.below(8))];
                    const std::int64_t weight = weighted ? std::int64_t(1 + random.below(50)) : 1;
                    if (stop < length)
                        strips[reel].push_back({name.toStdString(), weight});
                    rows[qsizetype(stop) + 1] << (stop < length ? name : padding);
                    if (weighted)
                        rows[qsizetype(stop) + 1] << (stop < length ? QString::number(weight) : padding);
                }
            }
            const std::string text = saved(rows.mid(headed ? 0 : 1), random, true);
            QVERIFY2(read(text, TableKind::Strips).reels == strips, qPrintable(QString::number(seed)));
        }
    }

    void paysAndLinesAreReadHoweverTheyWereSaved()
    {
        for (std::uint64_t seed = 0; seed < 200 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const QString heading = QStringList{"%1", "x%1", "%1x", "%1 of a kind", "COUNT %1"}[qsizetype(seed % 5)];
            Rows rows{{"Symbol"}};
            std::vector<Rule> rules;
            for (const QString &name : names) {
                rows << QStringList{name};
                rules.push_back({.symbols = {name.toStdString()}});
            }
            for (const int count : seed % 2 == 0 ? std::array{2, 3, 4, 5} : std::array{5, 4, 3, 2}) {
                rows[0] << heading.arg(count);
                for (size_t rule = 0; rule < rules.size(); ++rule) {
                    const Decimal pay =
                        Decimal::scaled(count == 2 && rule > 0 ? 0 : std::int64_t(1 + random.below(9000)) * 25, 2);
                    rows[qsizetype(rule) + 1] << (pay == 0 && seed % 3 == 0 ? "" : QString::fromStdString(pay.text()));
                    if (pay != 0)
                        rules[rule].pays.push_back({count, pay});
                }
            }
            QVERIFY2(read(saved(rows, random, true), TableKind::Pays).pays == inCountOrder(rules),
                     qPrintable(QString::number(seed)));

            const std::vector<Line> lines = usualLines(std::vector(5, int(3 + seed % 3)), int(5 + random.below(30)));
            rows = {{"Line", "R1", "R2", "R3", "R4", "R5"}};
            for (const Line &line : lines) {
                rows << QStringList{QString::number(rows.size())};
                for (const int row : line)
                    rows.last() << QString::number(row + int(seed % 2));
            }
            QVERIFY2(read(saved(rows, random, true), TableKind::Lines).lines == lines,
                     qPrintable(QString::number(seed)));
        }
    }

    void exportedTablesImportBack()
    {
        for (const QString &id : bundledMachineIds())
            checkRoundTrip(loadMachine(id));
        for (std::uint64_t seed = 0; seed < 200 && !QTest::currentTestFailed(); ++seed)
            checkRoundTrip(randomMachine(seed));
        for (std::uint64_t seed = 0; seed < 100 && !QTest::currentTestFailed(); ++seed)
            checkRoundTrip(randomMechanics(seed));
    }

    void rulesWithNoPaysOfTheirOwnImportBackAndOutliveAPlainTable()
    {
        Machine machine = machineWith(fruit);
        machine.spin.symbols[0].value = 2;
        const std::string valued = machine.spin.symbols[0].id;
        machine.spin.pays = {{.symbols = {"bar"}, .pays = {{3, 5}}},
                             {.kind = RuleKind::Special, .specials = {{"bar", 3}, {"bar", 0}}},
                             {.kind = RuleKind::Collect, .symbols = {valued}, .collectors = {"star", "bar"}}};
        checkRoundTrip(machine);
        Machine expected = machine;
        expected.spin.pays[0].pays = {{3, 8}};
        QVERIFY(imported(machine, "Symbol,x3\nbar,8\n", {.kind = TableKind::Pays}) == expected);
        machine.spin.pays.erase(machine.spin.pays.begin(), machine.spin.pays.begin() + 2);
        checkRoundTrip(machine);
    }

    void aBadSettingOfARuleIsNamed()
    {
        for (const auto &[column, cell, words] :
             {std::tuple("Boosted", "maybe", "yes, no"), std::tuple("Counted by", "rows", "full_reels"),
              std::tuple("Counted reels", "1|x", "whole numbers"),
              std::tuple("Counted reels", "0|1", "numbered from 1")}) {
            const QString table = QString("Rule,Symbol,x3,Feature,Times,%1\nscatter,star,5,,,%2\n").arg(column, cell);
            const QString error =
                errorOf([&] { imported(machineWith(fruit), table.toStdString(), {.kind = TableKind::Pays}); });
            QVERIFY2(error.contains(words), qPrintable(error));
        }
    }

    void oddNamesStayTextAndImportBack()
    {
        const QRegularExpression formula("(^|[,\n])\"?\\s*[-=+@]");
        for (const char *name : {"=1+1",       "+x",  "-1",     "@a",    "-",   " bar", "BAR",   "007", "1.0", "a|b\\",
                                 "a,\"b\";\n", "'q'", "Reel 1", "Total", "any", "a*2",  "#REF!", "Ünï", "x3",  "N/A"}) {
            Machine machine = machineWith(fruit);
            machine.spin.pays.push_back(
                {.kind = RuleKind::Pattern, .pattern = {{"star"}, {}, {"bar", "star"}}, .pay = 3});
            renameSymbol(machine, "star", name);
            renameFeature(machine, 0, name);
            checkRoundTrip(machine);
            for (const auto &[file, text] : machineTables(machine))
                QVERIFY2(!QString::fromStdString(text).contains(formula), text.c_str());
        }
    }

    void onlyWhatWasImportedChanges()
    {
        const Machine before = machineWith(fruit);
        Machine expected = before;
        expected.spin.symbols.push_back({"Plum"});
        expected.spin.reels = {{{"red_seven"}}, {{"bar"}}, {{"Plum"}}};
        QVERIFY(imported(before, "R1,R2,R3\nRed Seven, BAR,Plum\n", {}) == expected);

        // The run keeps its direction, the trigger stays, and the count follows from the reels.
        expected = before;
        expected.spin.pays.erase(expected.spin.pays.begin() + 1);
        expected.spin.pays[0].pays = {{2, 1}, {3, 8}};
        QVERIFY(imported(before, "Bar,1,8\n", {.kind = TableKind::Pays}) == expected);

        expected = before;
        expected.lines = {{1, 1, 1}, {2, 2, 2}, {2, 1, 2}};
        expected.bets.lines = {1, 3};
        QVERIFY(imported(before, "2,2,2\n3,3,3\n3,2,3\n", {.kind = TableKind::Lines}) == expected);

        const Machine withOwn = imported(before, "R1,R2,R3\nbar,bar,bar\n", {.spin = 0});
        QVERIFY(withOwn.spin == before.spin);
        QVERIFY(withOwn.spinOf(0).reels == std::vector<Strip>(3, {{"bar"}}));
    }

    void theWindowChangesOnlyWhenAskedTo()
    {
        const Machine before = machineWith(fruit);
        const std::string strips = "R1,R2,R3,R4\nbar,bar,bar,star\n", lines = "R1,R2,R3\n0,0,0\n3,3,3\n1,1,1\n";
        QVERIFY_THROWS_EXCEPTION(TableError, imported(before, strips, {}));
        QVERIFY_THROWS_EXCEPTION(TableError, imported(before, lines, {.kind = TableKind::Lines}));
        QCOMPARE(imported(before, strips, {.reshape = true}).lines[1], Line(4, 0));
        const Machine taller = imported(before, lines, {.kind = TableKind::Lines, .reshape = true});
        QCOMPARE(taller.rows, std::vector(3, 4));
        QCOMPARE(taller.offeredLines(), std::vector({1, 3}));
    }
};

const Suite<TableImportTest> suite;

} // namespace rw::test::table_import_test

#include "table_import_test.moc"
