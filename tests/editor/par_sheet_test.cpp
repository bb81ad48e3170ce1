#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "core/io/file_writing.h"
#include "editor/exchange/report/par_sheet.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <zip.h>

namespace rw::test::par_sheet_test {

namespace {

/// Two heads come up once in four spins and pay 2; two tails start a wheel worth 1.5.
const std::string coins = R"json("symbols": {"=SUM(A1)": {}, "<b>": {}}, "rows": 1, "lines": [[0, 0]],
    "reels": [["=SUM(A1)", "<b>"], [["=SUM(A1)", 3], ["<b>", 3]]], "bets": {"amounts": [1, 2]},
    "pays": [{"run": "=SUM(A1)", "pays": {"2": 2}}, {"scatter": "<b>", "feature": "%1<i>", "times": {"2": 1}}],
    "features": {"%1<i>": {"kind": "wheel", "prizes": [{"pay": 1}, {"pay": 2}]}})json";

ReportBook sheetOf(const Machine &machine)
{
    Job job;
    return parSheet(machine, machine.defaultWager(), job);
}

/// The row of a section that starts with `name`, with its cells set apart by bars.
QString rowOf(const ReportBook &book, size_t section, const QString &name)
{
    for (const ReportTable &table : book.sections[section].tables) {
        std::vector<ReportRow> rows = table.rows;
        rows.push_back(table.totals());
        for (const ReportRow &row : rows) {
            QStringList cells;
            for (size_t column = 0; column < row.size() && table.columns[column].role != ReportColumn::Prose; ++column)
                cells << row[column].text;
            if (cells.value(0) == name)
                return cells.mid(1).join('|');
        }
    }
    return {};
}

QByteArray unzipped(const QString &file, const char *entry)
{
    const std::unique_ptr<zip_t, void (*)(zip_t *)> archive(zip_open(qPrintable(file), ZIP_RDONLY, nullptr),
                                                            zip_discard);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> opened(
        archive ? zip_fopen(archive.get(), entry, 0) : nullptr, zip_fclose);
    QByteArray bytes(1 << 20, 0);
    return bytes.left(opened ? zip_fread(opened.get(), bytes.data(), size_t(bytes.size())) : 0);
}

} // namespace

class ParSheetTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void figuresAreThoseWorkedOutByHand()
    {
        const ReportBook book = sheetOf(machineWith(coins));
        QCOMPARE(rowOf(book, 0, "Return to player (RTP)"), "87.500%|Exact");
        QCOMPARE(rowOf(book, 0, "Hit frequency"), "50.000%|Exact");
        // The mean square is 13/8, so the variance is 55/64.
        QCOMPARE(rowOf(book, 0, "Standard deviation"), "0.9270|Exact");
        QCOMPARE(rowOf(book, 0, "Volatility index at 90%"), "1.5248|Exact");
        QCOMPARE(rowOf(book, 0, "10,000"), "85.975%|89.025%|85.683%|89.317%");
        QCOMPARE(rowOf(book, 0, "Top win"), "2.00|Exact");
        QCOMPARE(rowOf(book, 0, "Odds of the top win"), "1 in 2.67|Exact");
        QCOMPARE(rowOf(book, 0, "Odds of that win"), "1 in 4.00|Exact");
        QCOMPARE(rowOf(book, 1, "From 1, under 2"), "12.500%|1 in 8.00|12.500%");
        QCOMPARE(rowOf(book, 1, "2×"), "2.00|37.500%|1 in 2.67|75.000%");
        QCOMPARE(rowOf(book, 0, "Cycle"), "12|Exact");
        QCOMPARE(rowOf(book, 0, "Lines 1, bet 2"), "2.00|87.500%|Exact");
        QCOMPARE(rowOf(book, 1, "Lines"), "50.000%|57.143%|Exact");
        QCOMPARE(rowOf(book, 1, "Bonus"), "37.500%|42.857%|Exact");
        QCOMPARE(rowOf(book, 1, "Total"), "87.500%|100.000%|");
        QCOMPARE(rowOf(book, 2, "=SUM(A1)"), "run|2|2|Bet|1|3|1 in 4.00|1 in 4.00|50.000%|57.143%");
        QCOMPARE(rowOf(book, 2, "<b>"), "scatter, starts 1 × %1<i>|2|0|Bet|1|3|1 in 4.00|1 in 4.00|0.000%|0.000%");
        QCOMPARE(rowOf(book, 4, "<b>"), "|1|1");
        QCOMPARE(rowOf(book, 5, "1"), "<b>|1|<b>|3");
    }

    void ownThresholdsGetRows()
    {
        Job job;
        const ReportBook book = parSheet(machineWith(coins), {1, oneCredit}, job, {1.25, 3});
        QCOMPARE(rowOf(book, 1, "1.25×"), "1.25|37.500%|1 in 2.67|75.000%");
        QCOMPARE(rowOf(book, 1, "3×"), "3.00|0.000%|never|0.000%");
    }

    void aCycleKeepsEveryDigit()
    {
        Machine machine = machineWith(coins);
        machine.spin.reels = {{{"=SUM(A1)", 1'000'000'000}, {"<b>", 1}}, {{"=SUM(A1)", 1'000'000'000}, {"<b>", 3}}};
        machine.spin.halfStop = Decimal::scaled(1, 1);
        QCOMPARE(rowOf(sheetOf(machine), 0, "Cycle"), "100,000,000,400,000,000,300|Exact");
    }

    void simulatedFiguresSaySo()
    {
        const ReportBook book = sheetOf(loadMachine("starfall-gems"));
        QVERIFY(rowOf(book, 0, "Return to player (RTP)").endsWith("Simulated"));
        QVERIFY(rowOf(book, 0, "Cycle").endsWith("Exact"));
        QVERIFY(book.sections[2].tables[0].note.endsWith("are simulated."));
    }

    void theChecksumIsOfTheMathsAlone()
    {
        const Machine machine = machineWith(coins);
        Machine same = machine;
        same.name = "Another";
        same.cabinet.casino = "Elsewhere";
        std::ranges::reverse(same.spin.symbols);
        same.spin.pays[0].pays[0].value = *Decimal::parse("2.0");
        QCOMPARE(mathsChecksum(same), mathsChecksum(machine));

        const std::function<void(Machine &)> edits[] = {
            [](Machine &) {},
            [](Machine &each) { std::ranges::reverse(each.spin.reels[0]); },
            [](Machine &each) { each.spin.reels[1][0].weight = 4; },
            [](Machine &each) { each.spin.matching.bothWays = true; },
            [](Machine &each) { each.payScale = 2; },
            [](Machine &each) { each.bets.cost = 2; },
            [](Machine &each) { editBonus<Wheel>(each, [](Wheel &wheel) { wheel.prizes[0].weight = 2; }); },
        };
        QSet<QString> sums;
        for (const auto &edit : edits) {
            Machine edited = machine;
            edit(edited);
            sums << mathsChecksum(edited);
        }
        QCOMPARE(size_t(sums.size()), std::size(edits));
    }

    void namesStayTextInAWorkbook()
    {
        const QString file = written("xlsx");
        const QByteArray strings = unzipped(file, "xl/sharedStrings.xml");
        QVERIFY(strings.contains("<t>=SUM(A1)</t>") && strings.contains("<t>&lt;b&gt;</t>"));
        QVERIFY(strings.contains("<t>=1+1 &lt;b&gt;</t>"));
        const QByteArray combinations = unzipped(file, "xl/worksheets/sheet3.xml");
        QVERIFY(combinations.contains("<f>SUM(J8:J9)</f><v>0.5</v>"));
        QVERIFY(combinations.contains("<f>'Calculation'!"));
        for (int sheet = 1; sheet <= 7; ++sheet) {
            const QByteArray cells = unzipped(file, qPrintable(QString("xl/worksheets/sheet%1.xml").arg(sheet)));
            QVERIFY(!cells.isEmpty() && !cells.contains("SUM(A1)") && !cells.contains("1+1"));
        }
        QVERIFY(unzipped(file, "xl/worksheets/sheet1.xml").contains("<v>0.875</v>"));
    }

    void namesStayTextInAPage()
    {
        const QByteArray page = QByteArray::fromStdString(readFile(written("html"), 1 << 20));
        QVERIFY(page.contains("<td>=SUM(A1)</td>") && page.contains("<td>&lt;b&gt;</td>"));
        QVERIFY(!page.contains("<b>") && !page.contains("<i>") && !page.contains("src=") && !page.contains("http"));
    }

    void aPdfHasTextHeadersAndPageNumbers()
    {
        QProcess reader;
        reader.start("pdftotext", {"-layout", written("pdf", 100), "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext is in poppler-utils");
        const QStringList pages = QString(reader.readAll()).split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.first().contains("=1+1 <b>") && pages.first().contains("87.500%"));
        const QString late = pages[pages.size() - 2].simplified();
        QVERIFY2(late.startsWith("Paid spin (continued) Stop Reel 1 Weight"), qPrintable(late));
        QVERIFY(late.contains("=SUM(A1)") && late.contains("<b>"));
        QVERIFY(late.endsWith(QString("Page %1 of %2").arg(pages.size() - 1).arg(pages.size())));
    }

    void aCancelledReportLeavesTheOldFile()
    {
        const QString file = m_folder.filePath("old.pdf");
        writeFileAtomically(file, "old");
        Job job;
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeParSheet(machineWith(coins), {1, oneCredit}, file, job));
        QCOMPARE(readFile(file, 9), "old");
    }

private:
    /// The coins with a name like a formula, and the first strip `repeats` times over.
    QString written(const QString &ending, int repeats = 1)
    {
        Machine machine = machineWith(coins);
        machine.name = "=1+1 <b>";
        for (const Strip once = machine.spin.reels[0]; repeats > 1; --repeats)
            machine.spin.reels[0].insert(machine.spin.reels[0].end(), once.begin(), once.end());
        Job job;
        const QString file = m_folder.filePath("sheet." + ending);
        writeParSheet(machine, machine.defaultWager(), file, job);
        return file;
    }

    QTemporaryDir m_folder;
};

const Suite<ParSheetTest> suite;

} // namespace rw::test::par_sheet_test

#include "par_sheet_test.moc"
