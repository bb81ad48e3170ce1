#include "tests/core/interchange/table_outcome.h"
#include "tests/support/suite.h"

namespace rw::test::table_layouts_test {

using namespace tables;

namespace {

void addStrips()
{
    add("bare", "strips", "a,b\nb,a\na,a\n", "a b a/b a a");
    add("title, index and padding", "strips", "Base game\n\nStop;Reel 1;Reel 2\n1;a;b\n\n2;b;-1\n3;a;\n", "a b a/b");
    add("codes", "strips", "line,R1,R2\n0,1,2\n1,3.0,-1\n", "1 3/2");
    add("named codes", "strips codes=1=a,2=b", "R1,R2\n1,2\n2,1\n", "a b/b a");
    add("a code without a name", "strips codes=1=a", "R1,R2\n1,2\n", "!B2");
    add("reels in rows", "strips", "Reel 1,a,b,a\nReel 2,b,a\n", "a b a/b a");
    add("bare rows", "strips", "a,b,a,b,a,b,a,b,c\nb,b,a,a,b,b,a,a,c\n", "a b a b a b a b c/b b a a b b a a c");
    add("a square", "strips", "a,b,c\nb,a,a\nc,c,b\n", "!--by");
    add("a square, settled", "strips by=rows", "a,b\nb,b\n", "a b/b b");
    add("weights", "strips", "Reel 1,Weight,Reel 2,Weight\na,2,b,1\nb,3,,\n", "a*2 b*3/b");
    add("two rows of headings", "strips", "Reel 1,,Reel 2,\nSymbol,Weight,Symbol,Weight\na,2,b,5\n", "a*2/b*5");
    add("bare weights", "strips", "a,2,b,5\nb,3,a,1\na,4,a,7\nb,9,b,2\nb,2,a,2\n",
        "a*2 b*3 a*4 b*9 b*2/b*5 a a*7 b*2 a*2");
    add("shared symbols", "strips", "Stop,Symbol,Weight 1,Weight 2\n1,a,2,3\n2,b,4,5\n", "a*2 b*4/a*3 b*5");
    add("a missing weight", "strips", "Reel 1,Weight\na,2\nb,\n", "!B3");
    add("a row for each stop", "strips", "reel,position,symbol\n2,1,b\n1,2,a\n1,1,c\n", "c a/b");
    add("case and spaces", "strips", "Reel 1,Reel 2\n Bar ,BAR\nBar,b ar\n", "Bar Bar/Bar Bar");
    add("a stray full stop", "strips", "Reel 1,Reel 2\nBar,Bar\nBar.,Bar\n", "Bar Bar/Bar Bar");
    add("reels out of order", "strips", "Reel 2,Reel 1\na,b\n", "b/a");
    add("a hole", "strips", "Reel 1,Reel 2\na,b\n,b\na,b\n", "!--blank");
    add("a hole, settled", "strips blank=x", "Reel 1,Reel 2\na,b\n,b\na,b\n", "a x a/b b b");
    add("a dash as a symbol", "strips", "Reel 1,Reel 2\n-,a\na,-\n", "- a/a -");
    add("totals and a remark", "strips", "#,R1,R2\n1,a,b\n2,b,\nTotal,2,1\n\nMade for the spring fair\n", "a b/b");
    add("Roman numerals", "strips", "I,II,III\na,b,a\nb,a,a\na,a,b\n", "a b a/b a a/a a b");
    add("headings like an index's", "strips header=1", "Pos 1,Pos 2\na,b\nb,a\na,a\n", "a b a/b a a");
    add("lengths on top", "strips", ",R1,R2\nLength,2,1\n1,a,b\n2,b,\n", "a b/b");
    add("two tables", "strips", "Reel 1,Reel 2\na,b\n\nReel 1,Reel 2\nb,a\n", "!--range A1:B2");
    add("two tables, settled", "strips range=A4:B", "Reel 1,Reel 2\na,b\n\nReel 1,Reel 2\nb,a\n", "b/a");
    add("side by side", "strips", "Reel 1,Reel 2,,Reel 1,Reel 2\na,b,,b,a\n", "!--range");
    add("a column too many", "strips", "Reel 1,Reel 2,Owner\na,b,me\n", "a/b (warned)");
    add("an index or codes", "strips", "0,5,3\n1,2,9\n2,7,1\n3,4,4\n", "!--index");
    add("pays are not strips", "strips", "Symbol,x3,x4\na,1,2\nb,3,4\n", "!--as");
    add("aligned by spaces", "strips", "Reel 1  Reel 2  Reel 3\na       b       a\nb               b\n", "a b/b/a b");
    add("Windows-1252", "strips", "Reel 1;Reel 2\r\nK\xF6nig;a\r\n", "König/a");
    add("UTF-16", "strips",
        QByteArray("\xFF\xFE"
                   "a\0\n\0b\0",
                   8),
        "a b");
    add("an open quote", "strips", "a,b\n\"a,b\n", "!A2");
    add("a failed formula", "strips", "Reel 1,Reel 2\na,#REF!\n", "!B2");
    add("a strip in a cell", "strips", "Reel 1;a,b,a,b,b\nReel 2;b,b,a,b,a\n", "a b a b b/b b a b a");
    add("units and accounting", "strips", "Pos,R1,R2\n,-,-\n1,4,5\n2,6,(1)\n", "4 6/5");
    add("wide letters", "strips", "R1,R2\nAB,ＡＢ\n", "AB/AB");
    add("a stranger", "strips", "a,a,a,x\nb,b,b,x\na,a,a,x\nb,b,b,x\na,a,a,x\n", "!--skip D or --keep D");
    add("numbered rows of reels", "strips", "Reel,1,2,3\n1,a,b,a\n2,b,b,\n", "a b a/b b");
    add("a title with commas", "strips", "Strips, second draft\nReel 1,Reel 2\na,b\n", "a/b");
    add("empty", "strips", " \n,,\n", "!empty");
    add("xls", "strips", "\xD0\xCF\x11\xE0\xA1", "!.xls");
}

void addPays()
{
    add("rising", "pays", "SYMBOL,COUNT 2,COUNT 3\na,0,5\nb,1,2.5\nc,0,0", "run a 3:5/run b 2:1 3:2.5");
    add("falling, with decimal commas", "pays", "Symbol;5x;4x;3x\na;1.000;2,5;-\n", "run a 4:2.5 5:1000");
    add("codes and names", "pays", "Code,Symbol,X1,X2\n0,w,0,0\n1,a,0,4\n", "run a 2:4");
    add("counts in rows", "pays", "Count,a,b\n5,50,9\n4,20,3\n", "run a 4:20 5:50/run b 4:3 5:9");
    add("a row for each pay", "pays", "symbol,count,payout\na,3,5\n,4,9\nb,3,1\n", "run a 3:5 4:9/run b 3:1");
    add("merged heading", "pays", "Symbol,Pays,\n,3,4\na,5,9\n", "run a 3:5 4:9");
    add("kinds", "pays", "Symbol,Type,3 of a kind\na,high,5\ns,Scatter,2\n", "run a 3:5/scatter s 3:2");
    add("beside counts", "pays", "Symbol,Reel 1,Reel 2,pay2\na,4,4,5\n", "run a 2:5");
    add("patterns", "pays", "Reel 1,Reel 2,Reel 3,Pay\na,a|b,any,7\n", "pattern a a|b · 7");
    add("combinations", "pays", "Combination,Payout\na a b,7\n", "pattern a a b 7");
    add("counted combinations", "pays", "Combination,Pay\n5 x a,9\n4x a,5\nRed 7 ×3,2\n",
        "run a 4:5 5:9/run Red 7 3:2");
    add("bare counted combinations", "pays", "5 x a,9\n4 x a,5\n", "run a 4:5 5:9");
    add("bare patterns", "pays", "a,a,a,9\nb,any,any,5\n", "pattern a a a 9/pattern b · · 5");
    add("pays by coins", "pays", "Reel 1,Reel 2,1 coin,2 coins\na,a,5,10\n", "pattern a a 5");
    add("counted in words", "pays", "Combination,Pay\nThree Red Bells,9\n2 Plums,5\n",
        "run Red Bells 3:9/run Plums 2:5");
    add("counts among patterns", "pays", "Combination,Pay\n2 x a,1\n2x b b,7\n7 b a,3\n",
        "run a 2:1/pattern 2x b b 7/pattern 7 b a 3");
    add("names of several words", "pays", "Combination;Pay\nAce of Cups, b, b;9\n", "pattern Ace of Cups b b 9");
    add("patterns that start with 7", "pays", "Combination,Pay\n7 a b,3\n", "pattern 7 a b 3");
    add("a phrase", "pays", "Combination,Pay\na a a,9\nAny 3 Bars,5\n", "!A3");
    add("a phrase about places", "pays", "Combination,Pay\nCherry on first,5\n", "!A2");
    add("counts in words", "pays", "Symbol,Five,Four\na,9,5\n", "run a 4:5 5:9");
    add("five bare columns", "pays", "a,0,0,5,9,20\nb,0,1,2,4,8\n", "run a 3:5 4:9 5:20/run b 2:1 3:2 4:4 5:8");
    add("three bare columns", "pays", "a,5,9,20\nb,2,4,8\n", "!--counts");
    add("bare columns, settled", "pays counts=5,4,3", "a,20,9,5\n", "run a 3:5 4:9 5:20");
    add("thousands or a fraction", "pays", "Symbol\t3\na\t1,125\n", "!--decimal");
    add("thousands, settled", "pays decimal=point", "Symbol\t3\na\t1,125\n", "run a 3:1125");
    add("a split decimal", "pays", "Symbol,3,4\na,2,5,10\nb,1,4\n", "!D2");
    add("sizes", "pays", "Symbol,5-8,15+\na,1,9\n", "!--rule");
    add("sizes, settled", "pays rule=cluster", "Symbol,5-8,15+\na,1,9\n", "cluster a 5:1 15:9");
    add("a word for a pay", "pays", "Symbol,3,4\na,5,lots\n", "!C2");
    add("a negative pay", "pays", "Symbol,3\na,-5\n", "!B2");
    add("symbols called as headings are", "pays", "Symbol,3,4\nWin,5,9\nStop,1,2\n",
        "run Win 3:5 4:9/run Stop 3:1 4:2");
    add("headings much narrower than the table", "pays", "Symbol,Pays\n,3,q,r,s,t,5,9\n", "!cell");
    add("twice", "pays", "Symbol,3\na,5\nA,6\n", "!twice");
}

void addLinesAndCounts()
{
    add("from 0", "lines", "line,R1,R2,R3\n1,1,1,1\n2,0,1,2\n", "111/012");
    add("from 1", "lines", "2,2,2\n1,1,1\n3,3,3\n1,2,3\n", "111/000/222/012");
    add("three straight", "lines", "0,0,0\n1,1,1\n2,2,2\n", "000/111/222");
    add("from either", "lines", "1,1,1\n2,2,2\n", "!--first-row");
    add("from either, settled", "lines first-row=1", "1,1,1\n2,2,2\n", "000/111");
    add("lines in columns", "lines", ",Line 1,Line 2\nReel 1,1,0\nReel 2,1,1\nReel 3,1,2\n", "111/012");
    add("numbered reels down", "lines", "Reel,L1,L2\n1,1,0\n2,1,1\n3,1,2\n", "111/012");
    add("numbered reels across", "lines", "Reel,1,2,3\nLine 1,1,1,1\nLine 2,0,1,2\n", "111/012");
    add("numbered both ways", "lines", "Reel,1,2,3,4\n1,1,0,2,0\n2,1,0,2,1\n3,1,0,2,2\n", "!--by");
    add("numbered both ways, settled", "lines by=rows", "Reel,1,2,3,4\n1,1,0,2,0\n2,1,0,2,1\n3,1,0,2,2\n",
        "111/000/222/012");
    add("drawn", "lines", "Line 1,,,\n,0,0,0\n,1,1,1\n,0,0,0\nLine 2,,,\n,1,0,0\n,0,1,0\n,0,0,1\n", "111/012 (warned)");
    add("drawn, without labels", "lines", "0,0,0\n1,1,1\n0,0,0\n\n1,1,1\n0,0,0\n0,0,0\n", "111/000 (warned)");
    add("not drawn, settled", "lines first-row=0", "1,0,0\n0,1,0\n0,0,1\n", "100/010/001");
    add("not drawn, as numbered", "lines", "Line,R1,R2,R3\n1,1,0,0\n2,0,1,0\n3,0,0,1\n", "100/010/001");
    add("two rows high", "lines", "0,0,0\n1,1,1\n0,1,0\n1,0,1\n", "000/111/010/101");
    add("from the middle", "lines", "0,0,0\n-1,-1,-1\n1,1,1\n-1,0,1\n", "111/000/222/012 (warned)");
    add("padded with -1", "lines", "R1,R2,R3\n0,1,2\n1,1,-1\n", "!C3");
    add("in one cell", "lines", "Line,Shape\n1,\"[1, 1, 1]\"\n2,0-1-2\n", "111/012");
    add("in words", "lines", "Line,Reel 1,Reel 2\n1,Top,Bottom\n", "02");
    add("a short line", "lines", "R1,R2,R3\n0,0,0\n1,1\n", "!C3");
    add("numbered cells", "lines", "3,4,5\n0,1,2\n6,7,8\n", "!cells");
    add("counts", "counts", "Symbol,Reel 1,Reel 2,Total\na,2,,2\nb,1,1,2\nTotal,3,1,4\n", "a a b/b");
    add("counts in rows of reels", "counts", "Reel,a,b\n1,2,1\n2,0,1\n", "a a b/b");
    add("bare counts", "counts", "a,2,0\nb,1,1\n", "a a b/b");
    add("failed totals", "counts", "Symbol,R1,R2\na,2,1\nb,1,1\nTotal,#REF!,2\n", "a a b/a b");
    add("a stale total", "counts", "Symbol,R1,R2\na,2,1\nb,1,1\n,3,9\n", "a a b/a b (warned)");
    add("half a stop", "counts", "Symbol,Reel 1,Reel 2\na,2.5,1\n", "!B2");
    add("too many", "counts", "Symbol,Reel 1,Reel 2\na,20000,1\n", "!--weights");
    add("counts as weights", "counts weights=yes", "Symbol,Reel 1,Reel 2\na,20000,1\n", "a*20000/a");
}

} // namespace

class TableLayoutsTest : public QObject
{
    Q_OBJECT

private slots:
    void textIsReadAsMeantOrRefused_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        addStrips();
        addPays();
        addLinesAndCounts();
    }
    void textIsReadAsMeantOrRefused()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        compare(outcome(text.toStdString(), options), expected);
    }

    void aWorkbookGivesTheValuesThatItShows()
    {
        const std::string strings =
            "<si><t>Symbol</t></si><si><r><t>Red</t></r><r><rPr><b/></rPr><t>_x0020_7</t></r><rPh><t>no</t></rPh></si>";
        const std::string head =
            "<row r='3'><c r='B3' t='s'><v>0</v></c><c r='D3'><v>3</v></c><c><v>4</v></c><c><v>5</v></c></row>"
            "<x:row r='5'><x:c r='B5' t='s'><x:v>1</x:v></x:c><c r='C5' s='0'/>";
        const auto read = [&](const std::string &cells) {
            return outcome(workbook({{"Empty", ""}, {"Two", head + cells + "</x:row>"}}, strings), "pays");
        };
        compare(read("<c><v>1.125</v></c><c><f>D5*4</f><v>5.0000000001</v></c><c><v>1E+2</v></c>"),
                "run Red 7 3:1.125 4:5 5:100");
        compare(read("<c><f>1+1</f></c>"), "!without a saved result");
        compare(read("<c t='e'><v>#DIV/0!</v></c>"), "!D5");
        compare(read("<c s='1'><v>45000</v></c>"), "!a date");
        compare(read("<c s='2'><v>46085</v></c>"), "!a date");
        compare(read("<c s='3'><v>46085</v></c>"), "!a date");
        compare(read("<c s='4'><v>7</v></c>"), "run Red 7 3:7");
        compare(read("<c s='5'><v>0.95</v></c>"), "!95%");
        compare(read("<c t='e'><v>#N/A</v></c>"), "!D5");
        compare(read("<c t='str'><f>1+1</f></c>"), "!without a saved result");
        compare(read("<c t='str'><f>B1</f><v/></c><c><v>2</v></c>"), "run Red 7 4:2");
        compare(read("<c><f>1+1</f><v>0</v></c><c><v>2</v></c>"), "!without a saved result");
        compare(read("<c><f>1-1</f><v>0</v></c><c><f>1+1</f><v>2</v></c>"), "run Red 7 4:2");
        compare(outcome(workbook({{"One", head + "<c><f>1-1</f><v>0</v></c><c><v>2</v></c></x:row>"}}, strings,
                                 "<calcPr/>"),
                        "pays"),
                "run Red 7 4:2");
        compare(read("<c t='s'><v>2</v></c>"), "!damaged");
        compare(read("<c>"), "!damaged");
    }

    void mergedCellsFillTheirPlaces()
    {
        const auto read = [](const char *table, const QString &ranges, const char *kind) {
            const QString merged = "<mergeCell ref='" + ranges.split(' ').join("'/><mergeCell ref='") + "'/>";
            return outcome(workbook({{"One", inlineRows(table) + merged.toStdString()}}), kind);
        };
        compare(read("Symbol,3,4\na,5,9\nb,,\nc,1,2", "B2:B3 C2:C3", "pays"),
                "run a 3:5 4:9/run b 3:5 4:9/run c 3:1 4:2");
        compare(read("Symbol,3,4\na,5x,", "B2:C2", "pays"), "run a 3:5 4:5");
        compare(read("Our pays,,\nSymbol,Pays,\n,3,4\na,5,9", "A1:C1 A2:A3 B2:C2", "pays"), "run a 3:5 4:9");
        compare(read("Reel 1,Reel 2\na,b\nb,a\n,\n,b", "A3:A5 B3:B4", "strips"), "a b b b/b a a b");
        compare(read("Reel 1,a,b,Key,\nReel 2,b,a,a,b", "D1:E1", "strips"), "a b Key Key/b a a b");
        compare(read("Reel 1,a,b,a,b\nReel 2,b,Key,,a", "C2:D2", "strips"), "a b a b/b Key Key a");
        compare(read("Reel 1,Reel 2\na,b\nb,a\nApproved,", "A4:B4", "strips"), "!--skip 4");
        compare(read("Reel 1,,Reel 2,\na,2,b,2\nb,3,a,1", "A1:B1 C1:D1", "strips"), "a*2 b*3/b*2 a");
        compare(read("R1,R2,R3,Pay\na,a,a,5\nb,,,50", "A3:C3", "pays"), "pattern a a a 5/pattern b b b 50");
    }

    void hiddenCellsAreNotDataUnasked()
    {
        const std::string rows = inlineRows("Reel 1,Reel 2,Note\na,b,first\nb,a,");
        const std::string hiddenRow = workbook({{"One", rows + inlineRows("c,c").replace(0, 4, "<row hidden='1'")}});
        compare(outcome(hiddenRow, "strips"), "!hidden row");
        compare(outcome(hiddenRow, "strips hidden=skip"), "a b/b a");
        compare(outcome(hiddenRow, "strips hidden=read"), "a b c/b a c");
        compare(outcome(workbook({{"One", "<col min='2' max='2' hidden='true'/>" + rows}}), "strips"), "!--hidden");
        compare(outcome(workbook({{"One", "<col min='3' max='9' hidden='1'/>" + rows}}), "strips"), "a b/b a");
    }

    void theSheetIsFoundByItsNameOrContents()
    {
        const std::string strips = inlineRows("Reel 1,Reel 2\na,b"), pays = inlineRows("Symbol,2\na,5");
        compare(outcome(workbook({{"One", pays}, {"Two", strips}}), "strips"), "a/b");
        compare(outcome(workbook({{"Paylines", pays}, {"Paytable", inlineRows("Symbol,2\nb,7")}}), "pays"),
                "run b 2:7");
        const std::string both = workbook({{"Base", strips}, {"Free", inlineRows("Reel 1,Reel 2\nc,d")}});
        compare(outcome(both, "strips"), "!--sheet");
        compare(outcome(both, "strips sheet=free"), "c/d");
        compare(outcome(both, "strips sheet=Bonus"), "!\"Base\", \"Free\"");
    }

    void otherArchivesAreRefusedByName()
    {
        compare(outcome(zipped({{"content.xml", "<a/>"}}), "strips"), "!.ods");
        compare(outcome(zipped({{"machine.json", "{}"}}), "strips"), "!not an xlsx");
        compare(outcome(workbook({{"One", ""}}).substr(0, 200), "strips"), "!damaged");
        compare(outcome(zipped({{"xl/workbook.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}}), "strips"),
                "!damaged");
        compare(outcome(zipped({{"xl/workbook.xml", std::string(129 << 20, ' ')}}), "strips"), "!limit of 128 MiB");
    }
};

const Suite<TableLayoutsTest> suite;

} // namespace rw::test::table_layouts_test

#include "table_layouts_test.moc"
