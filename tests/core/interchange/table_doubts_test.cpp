#include "tests/core/interchange/table_outcome.h"
#include "tests/support/suite.h"

namespace rw::test::table_doubts_test {

using namespace tables;

namespace {

void addCounts()
{
    const QByteArray head = "Symbol,Reel 1,Reel 2,Reel 3\n", rows = "a,2,1,1\nb,1,1,2\nc,1,1,1\n";
    add("an aim under counts", "counts", head + rows + "Target,32,32,32\n", "!--skip 5 or --keep 5");
    add("an aim, skipped", "counts skip=5", head + rows + "Target,32,32,32\n", "a a b c/a b c/a b b c");
    add("an aim, kept", "counts keep=5 weights=yes", head + rows + "d,32,32,32\n",
        "a*2 b c d*32/a b c d*32/a b*2 c d*32");
    add("an aim over counts", "counts", head + "Soll,30,32,30\n" + rows, "!--skip 2 or");
    add("an aim that most reels meet", "counts", head + rows + "Target,4,4,4\n", "!--skip 5 or");
    add("an aim and what is missing", "counts", head + rows + "Target,32,32,32\nTo go,28,29,28\n", "!--skip 5:6 or");
    add("an aim beside turned counts", "counts", "Reel,a,b,Target\n1,2,1,32\n2,1,1,32\n", "!--skip D or");
    add("many blanks", "counts weights=yes", head + rows + "-,32,32,32\n", "a*2 b c -*32/a b c -*32/a b*2 c -*32");
    add("a common symbol", "counts weights=yes", "Symbol,R1,R2\na,2,3\nb,8,7\nc,12,14\n", "a*2 b*8 c*12/a*3 b*7 c*14");
    add("a subtotal without that name", "counts", head + rows + "Highs,4,3,4\nd,5,5,6\n", "!--skip 5 or");
    add("counts with wilds", "counts", head + rows + "a + Wild,3,2,2\n", "!several symbols");
    add("a double symbol", "counts", "Symbol,R1,R2\n7,1,1\n7+bar,0,1\n", "7/7 7+bar");
    add("one column for two reels", "counts", "Symbol,Reels 1-2,Reel 3\na,2,1\nb,1,2\n", "!--skip B");
    add("a reel with a name", "counts", "Symbol,Reel 1,Reel 2,Top reel\na,2,1,1\nb,1,2,3\n", "!--skip D or --keep D");
}

void addStrips()
{
    add("numbered empty stops as padding", "strips padding=yes", "Stop,R1,R2\n1,a,b\n2,b,a\n3,,\n", "a b/b a");
    add("numbered empty stops as blanks", "strips blank=x padding=no", "Stop,R1,R2\n1,a,b\n2,b,a\n3,,\n",
        "a b x/b a x");
    add("a missing stop", "strips", "Stop,R1,R2\n1,a,b\n2,b,a\n4,a,a\n", "!--index yes");
    add("a list with remarks", "strips", "Symbol,Description\na,low\nb,high\n", "!--keep A");
    add("a list under other headings", "strips header=1", "Fruit,Colour\na,red\nb,red\nc,blue\n", "!list of symbols");
    add("a list of codes", "strips", "Code,Symbol\n1,a\n2,b\n", "!--keep B");
    add("a list, kept", "strips keep=A", "Symbol,Description\na,low\nb,high\n", "a b");
    add("one strip with remarks", "strips", "Symbol,Note\na,moved\nb,\na,\n", "a b a");
    add("a mistyped reel", "strips", "Reel 1,Reel 2,Rel 3\na,b,a\nb,a,a\n", "!--skip C or --keep C");
    add("a reel under another name", "strips", "Reel 1,Reel 2,Extra\na,b,a\nb,a,a\n", "!--skip C or --keep C");
    add("weights under another name", "strips", "Reel 1,Virtual,Reel 2,Virtual\na,3,b,1\nb,2,a,4\n",
        "!--weights yes or --weights no");
    const QByteArray strips = "Reel 1,Reel 2\n" + QByteArray("a,b\nb,a\n").repeated(5);
    add("rare symbols on top", "strips", "Crown,Key,Seven\n" + QByteArray("a,b,a\n").repeated(9),
        "!--header 1 or --header 0");
    add("a word under long strips", "strips", strips + "Approved,\n", "!--skip 12 or --keep 12");
    add("words after a gap", "strips", strips + "\nStatus,draft\n", "!--skip 13 or --keep 13");
    add("a scatter at the end", "strips", "R1,R2\n" + QByteArray("a,a\n").repeated(9) + "Scatter,\n",
        "a a a a a a a a a Scatter/a a a a a a a a a");
}

void addPaysAndLines()
{
    const QByteArray grid = "Symbol,3,4,5\na,5,10,20\nb,20,50,90\n", read = "run a 3:5 4:10 5:20/run b 3:20 4:50 5:90";
    const QByteArray wide = "\na,5,10,20,40\nb,20,50,90,500\n";
    add("pays after the last count", "pays", "Symbol,3,4,5,Full screen" + wide, "!--skip E or --keep E");
    add("pays after the last count, kept", "pays keep=E", "Symbol,3,4,5,Full screen" + wide, "!--counts 3,4,5,6");
    add("pays before the first count", "pays", "Symbol,Pair,3,4,5" + wide, "!--skip B or --keep B");
    add("pays before the first count, kept", "pays keep=B", "Symbol,Pair,3,4,5" + wide, "!--counts 2,3,4,5");
    add("a count in other words", "pays", "Symbol,2,3,4,5 across" + wide, "!--skip E or --keep E");
    add("figures that are no pays", "pays", "Symbol,Rank,3,4,5,Share\na,2,5,10,20,0.1\nb,1,20,50,90,0.3\n",
        read + " (warned)");
    add("the same for every count", "pays", grid + "Cap,5000,5000,5000\n", "!--skip 4 or --keep 4");
    add("percentages under pays", "pays", grid + "Share,10%,20%,70%\n", read + " (warned)");
    add("words under pays", "pays", grid + "Checked,yes,yes,no\n", "!--skip 4");
    add("hits among pays", "pays", "Symbol,Pay 3,Hits 3,Pay 4,Hits 4\na,5,900,10,80\n", "run a 3:5 4:10 (warned)");
    add("any of several", "pays", grid + "Any bar,1,2,3\n", "!several symbols");
    add("two symbols in a row", "pays", "Symbol,Count,Pay\na,3,5\nK/Q,3,2\n", "!several symbols");
    add("one symbol with two roles", "pays", grid + "Wild/Scatter,1,2,3\n",
        read + "/run Wild/Scatter 3:1 4:2 5:3 (warned)");
    add("settings over pays", "pays", "Game,Spring fair\nLines,20\n\n" + grid, read);
    add("hits beside combinations", "pays", "Combination,Hits,Pay\na a a,10,5\nb b b,2,20\n",
        "pattern a a a 5/pattern b b b 20 (warned)");
    add("old and new pays", "pays", "Combination,Pay (old),Pay (new)\na a a,10,5\n", "!--skip C or --skip B");
    add("pays times hits", "pays", "Combination,Pay,Hits,Payout\na a a,5,10,50\n", "pattern a a a 5 (warned)");
    add("a mistyped reel of lines", "lines", "Line,R1,R2,Rel 3\n1,1,1,1\n2,0,1,2\n", "!--skip D or --keep D");
    add("a height under named lines", "lines", "Name,R1,R2,R3\nFlat,1,1,1\nSlope,0,1,2\nHeight,3,3,3\n", "111/012");
    add("a legend of ones", "lines", "Line,R1,R2,R3\n1,1,1,1\n2,0,0,0\n3,0,1,2\nMiddle row,1,1,1\n", "!--skip 5");
}

} // namespace

class TableDoubtsTest : public QObject
{
    Q_OBJECT

private slots:
    void whatCouldChangeTheOddsIsAskedAbout_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        addCounts();
        addStrips();
        addPaysAndLines();
    }
    void whatCouldChangeTheOddsIsAskedAbout()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        compare(outcome(text.toStdString(), options), expected);
    }
};

const Suite<TableDoubtsTest> suite;

} // namespace rw::test::table_doubts_test

#include "table_doubts_test.moc"
