#include "core/base/random.h"
#include "core/interchange/tables/csv.h"
#include "tests/core/interchange/table_outcome.h"
#include "tests/support/suite.h"

namespace rw::test::table_account_test {

using namespace tables;

namespace {

using SheetRows = QList<QStringList>;

QString anyOf(const QStringList &texts, Random &random)
{
    return texts[qsizetype(random.below(size_t(texts.size())))];
}

/// Counts are taken as weights, as it takes long to spread them into strips.
QString wordsFor(std::uint64_t seed)
{
    return QStringList{"strips", "pays", "lines", "counts weights=yes"}[qsizetype(seed % 4)];
}

SheetRows cleanTable(TableKind kind, Random &random)
{
    const QStringList symbols{"plum", "bell", "Red Seven", "K", "star", "melon"};
    SheetRows rows{kind == TableKind::Pays
                       ? QStringList{"Symbol", "3", "4", "5"}
                       : QStringList{kind == TableKind::Counts ? "Symbol" : "#", "Reel 1", "Reel 2", "Reel 3"}};
    for (qsizetype row = 0; row < symbols.size(); ++row) {
        rows << QStringList{kind == TableKind::Pays || kind == TableKind::Counts ? symbols[row]
                                                                                 : QString::number(row + 1)};
        for (size_t column = 0; column < 3; ++column)
            rows.last() << (kind == TableKind::Strips  ? anyOf(symbols, random)
                            : kind == TableKind::Lines ? QString::number(row == 0 ? 0 : random.below(3))
                            : kind == TableKind::Pays  ? QString::number(1 + 20 * column + random.below(20))
                                                       : QString::number(1 + random.below(9)));
    }
    return rows;
}

/// Puts titles, remarks and summaries around the table, which then starts in the row that is returned.
int clutter(SheetRows &rows, Random &random)
{
    for (size_t count = random.below(3); count > 0; --count)
        rows[qsizetype(1 + random.below(6))] << ""
                                             << anyOf({"checked", "not on reel 1", "46085", "ask the artist"}, random);
    if (random.below(2) == 0)
        rows << QStringList();
    for (size_t count = random.below(4); count > 0; --count)
        rows << anyOf({"Total,17,23,19", "Line RTP,94.5", "Max win,5000", "Hit rate,0.1,0.02,0.003",
                       "Games played,1000", "Spins,1000", "Overview", "Made for the spring fair", "Version,14"},
                      random)
                    .split(',');
    const int titles = int(random.below(3));
    for (int title = 0; title < titles; ++title)
        rows.prepend(title == 0 ? QStringList{"Exported", "2026-03-04"} : QStringList{"Spring fair"});
    return titles;
}

} // namespace

class TableAccountTest : public QObject
{
    Q_OBJECT

private slots:
    void clutterIsReportedAndChangesNothing()
    {
        int asked = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const TableOptions options = optionsOf(wordsFor(seed));
            SheetRows rows = cleanTable(options.kind, random);
            TableReading clean, reading;
            readTable(TableFile({}, csvText(rows)), options, clean, Job());
            QVERIFY(clean.passedOver.empty());
            const int top = clutter(rows, random);
            const std::string text = csvText(rows);
            try {
                readTable(TableFile({}, text), options, reading, Job());
            } catch (const TableError &error) {
                QVERIFY2(!error.remedies.empty() && error.remedies[0].key == "skip", (text + error.what()).c_str());
                ++asked;
                readTable(TableFile({}, text), following(options, error.remedies[0]), reading = {}, Job());
            }
            QVERIFY2(reading.reels == clean.reels && reading.pays == clean.pays && reading.lines == clean.lines,
                     text.c_str());
            for (const SheetCell &cell : reading.sheet.cells)
                QVERIFY2(isPassedOver(reading, cell) != CellRange({top, 0}, {top + 6, 3}).contains(cell),
                         (text + cell.place()).c_str());
        }
        QVERIFY2(asked < 60, qPrintable(QString::number(asked)));
    }

    void anySheetIsAccountedForOrGetsAdviceThatWorks()
    {
        const QStringList texts{"",
                                "",
                                "a",
                                "b",
                                "0",
                                "1",
                                "2",
                                "3",
                                "2.5",
                                "-",
                                "-1",
                                "x3",
                                "Total",
                                "Symbol",
                                "Reel 1",
                                "Reel 2",
                                "Pay",
                                "Weight",
                                "a a a",
                                "3 x b",
                                "#REF!",
                                "*",
                                "Note: see the other sheet"};
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            SheetRows rows =
                cleanTable(TableKind(seed % 4), random).mid(qsizetype(random.below(2)), qsizetype(2 + random.below(6)));
            for (size_t count = 1 + random.below(seed % 3 == 0 ? 20 : 4); count > 0; --count) {
                QStringList &row = rows[qsizetype(random.below(size_t(rows.size())))];
                row.resize(6);
                row[qsizetype(random.below(6))] = anyOf(texts, random);
            }
            const QString found = outcome(csvText(rows), wordsFor(seed));
            QVERIFY2(!found.startsWith("bad advice") && !found.startsWith("a cell is not"),
                     (csvText(rows) + found.toStdString()).c_str());
        }
    }
};

const Suite<TableAccountTest> suite;

} // namespace rw::test::table_account_test

#include "table_account_test.moc"
