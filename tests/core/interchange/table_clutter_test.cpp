#include "tests/core/interchange/table_outcome.h"
#include "tests/support/suite.h"

namespace rw::test::table_clutter_test {

using namespace tables;

namespace {

const QByteArray payGridRead = "run a 3:5 4:10 5:20/run b 3:20 4:50 5:90";
const QByteArray patternList = "Combination,Pay\nplum plum plum,5\nbell bell bell,9\n";
const QByteArray lineGrid = "Line,R1,R2,R3\n1,1,1,1\n2,0,0,0\n3,0,1,2\n";
const QByteArray stripGrid = "Reel 1,Reel 2,Reel 3\na,b,a\nb,a,a\na,a,b\n";
const QByteArray countGrid = "Symbol,Reel 1,Reel 2\na,2,1\nb,1,1\n";
const QByteArray payGrid = "Symbol,3,4,5\na,5,10,20\nb,20,50,90\n";

void addClutteredPays()
{
    add("a summary apart", "pays", payGrid + "\nBase game return,94.5,,\nMax win,5000,,\n", payGridRead);
    add("an unnamed sum on top", "counts", "Symbol,Reel 1,Reel 2\nRazem,9,10\na,2,1\nb,3,4\nc,4,5\n",
        "!--skip 2 or --keep 2");
    add("in a Markdown fence", "pays", "```csv\n" + payGrid + "```\n", payGridRead);
    add("a count with an exponent", "pays", "Symbol,3E+00,4,5\na,5,10,20\nb,20,50,90\n", payGridRead);
    add("a summary right under", "pays", payGrid + "Line RTP,0.6,,\n", payGridRead);
    add("a summary as wide as the pays", "pays", payGrid + "Hit rate,0.1,0.02,0.003\n", payGridRead);
    add("a summary in other words", "pays", payGrid + "\nSpins,1000,,\nEinsatz,20,,\n", payGridRead + " (warned)");
    add("a phrase right under", "pays", payGrid + "Golden Crown,1000,,\n", "!--skip 4 or --keep 4");
    add("a word right under", "pays", payGrid + "Spins,1000,,\n", "!--skip 4 or --keep 4");
    add("a word right under, skipped", "pays skip=4", payGrid + "Spins,1000,,\n", payGridRead);
    add("a word right under, kept", "pays keep=4", payGrid + "Key,7,,\n", payGridRead + "/run Key 3:7");
    add("figures that fall", "pays", payGrid + "Hits,900,80,7\n", "!A4");
    add("an unnamed sum", "pays", payGrid + "Razem,25,60,110\n", "!A4");
    add("a summary with headings", "pays", payGrid + "\nStatistic,Value,,\nSpins,1000,,\n", payGridRead + " (warned)");
    add("groups of symbols", "pays", payGrid + "\nRed Seven,1,2,3\n\nScatter,2,,\nWild,,,500\n",
        payGridRead + "/run Red Seven 3:1 4:2 5:3/run Scatter 3:2/run Wild 5:500 (warned)");
    add("a remark for pays", "pays", payGrid + "Wild,stands in for all others,,\n", payGridRead);
    add("a mistyped pay after a gap", "pays", payGrid + "\nc,1,2O,30\n", "!C5");
    add("a date for a pay", "pays", payGrid + "c,1,4-Mar,30\n", "!a date");
    add("a date for a count", "pays", "Symbol,2,4-Mar,5\na,1,2,3\n", "!a date");
    add("a remark that names a reel", "pays", "Symbol,3,4,5,Note\na,5,10,20,Lowest\nb,20,50,90,Not on reel 1\n",
        payGridRead);
    add("an unknown corner", "pays", "Fruit,3,4,5\na,5,10,20\nb,20,50,90\n", payGridRead);
    add("a corner or a symbol", "pays", "cherry,1,2,3\nbell,5,10,20\n", "!--header");
    add("captions over headings", "pays", "Nr,Gewinn,Gewinn\nId,Win3,Win4\n1,5,10\n2,20,50\n",
        "run 1 3:5 4:10/run 2 3:20 4:50");
    add("times the bet", "pays", "Symbol,3,4\na,5x bet,10 × line bet\n", "run a 3:5 4:10");
    add("a symbol called Icon", "pays", payGrid + "Icon,1,4,9\n", payGridRead + "/run Icon 3:1 4:4 5:9");
    add("pays in coins", "pays", "Symbol,3,4\na,1 coin,5 coins\nb,2 coins,9 coins\n", "run a 3:1 4:5/run b 3:2 4:9");
    add("times the bet or the stake", "pays", "Symbol,3,4\na,5x bet,9x stake\n", "!B2");
    add("shares of the return", "pays", payGrid + "Contribution,0.1,0.2,0.3\n", "!A4");
    add("captions and types under headings", "pays", "Id,Win3,Win4\nNr,Gewinn,Gewinn\nint,int,int\n1,5,10\n",
        "run 1 3:5 4:10");
    add("one column of pays", "pays", "Symbol,Payout\na,5\nb,20\n", "!--counts 3");
    add("too many counts", "pays counts=3,4,5", "Symbol,Payout\na,5\nb,20\n", "!--counts 3");
    add("a summary under a list", "pays",
        "Symbol,Count,Payout\na,3,5\na,4,10\n\nOverview,,\nLine return,,0.6\nSpins,1000,\n", "run a 3:5 4:10 (warned)");
    add("beside counts", "pays", "Symbol,Reel 1,Reel 2,,Combination,Payout\na,3,3,,3x a,5\nb,1,2,,3x b,20\nc,1,1,,,\n",
        "run a 3:5/run b 3:20 (warned)");
    add("right beside counts", "pays", "Symbol,Reel 1,Reel 2,Combination,Payout\na,3,3,3x a,5\nb,1,2,3x b,20\n",
        "run a 3:5/run b 3:20");
    add("under counts", "pays", countGrid + "Total,3,2\n\nSymbol,3,4,5\na,5,10,20\nb,20,50,90\n",
        payGridRead + " (warned)");
    add("over a legend", "pays", payGrid + "\nCode,Symbol\n1,a\n2,b\n", payGridRead + " (warned)");
    add("base and free", "pays", payGrid + "\nFree spins\nSymbol,3,4,5\na,5,10,20\nb,20,50,90\n",
        "!--range A1:D5 or --range A6:D8");
    add("a blank column inside", "pays", "Symbol,,3,4,,5\na,,5,10,,20\nb,,20,50,,90\n", payGridRead);
    add("turned, with a summary", "pays", "Count,a,b\n3,5,20\n4,10,50\n5,20,90\n\nRTP,95,\n", payGridRead);
    add("by coins", "pays", "Win,1 coin,2 coins\nplum plum plum,5,10\nbell bell bell,9,18\n",
        "pattern plum plum plum 5/pattern bell bell bell 9");
    add("by coins, with a bonus", "pays", "Win,1 coin,2 coins\nplum plum plum,5,10\nbell bell bell,9,50\n",
        "!--skip C");
    add("slashes", "pays", "Combination,Pay\nRed 7/Red 7/Red 7,20\nplum/plum/?,2\n",
        "pattern Red 7 Red 7 Red 7 20/pattern plum plum · 2");
    add("a phrase as long as a pattern", "pays", patternList + "Exactly 2 stars,3\n", "!A4");
    add("words as long as a pattern", "pays", patternList + "plum pays double,3\n", "!A4");
    add("a counted phrase", "pays", "Combination,Pay\n3 plums,5\n2 plums anywhere,1\n", "!A3");
    add("a mixed pattern", "pays", patternList + "plum bell star,3\n",
        "pattern plum plum plum 5/pattern bell bell bell 9/pattern plum bell star 3");
    add("a total of patterns", "pays", patternList + "Total,14\n", "pattern plum plum plum 5/pattern bell bell bell 9");
}

void addDoubtfulPays()
{
    add("free spins", "pays", payGrid + "Free spins,10,15,20\n", "!--skip 4 or --keep 4");
    add("free spins, kept", "pays keep=4", payGrid + "FS spins,1,2,3\n", payGridRead + "/run FS spins 3:1 4:2 5:3");
    add("free spins, turned", "pays", "Anzahl,a,Freispiele\n3,5,10\n4,10,15\n", "!--skip C or --keep C");
    add("a multiplier in a list", "pays", "Symbol,Count,Pay\na,3,5\nMultiplicador,3,2\n", "!A3");
    add("one top pay apart", "pays", payGrid + "\nCrown,,,500\n", "!--skip 5 or --keep 5");
    add("one low pay apart", "pays", payGrid + "\nCrown,50,,\n", "!--skip 5 or --keep 5");
    add("one pay apart, kept", "pays keep=5", payGrid + "\nCrown,,,500\n", payGridRead + "/run Crown 5:500");
    add("one pay over a summary", "pays", payGrid + "\nCrown,,,500\nRTP,95,,\n", "!--skip 5 or --keep 5");
    add("a fraction among whole pays", "pays", payGrid + "\nBonus,34.4,,\n", payGridRead + " (warned)");
    add("a phrase apart", "pays", patternList + "\nAny two plums anywhere,2\n", "!A5");
    add("a German summary", "pays", payGrid + "\nAuszahlungsquote,94,,\nHöchstgewinn,5000,,\n", payGridRead);
    add("bets by any name", "pays", "Symbol,$1,$2,$3\na,5,10,15\nb,20,40,60\n", "!--counts 3");
    add("bets, turned", "pays", "Coins,a a a,b b b\n1,5,9\n2,10,18\n3,15,27\n", "pattern a a a 5/pattern b b b 9");
    add("results beside counts", "pays", "Symbol,R1,R2,Result,Prize\na,3,3,3x b,5\nb,1,2,3x a,20\n",
        "run b 3:5/run a 3:20");
    add("a German phrase", "pays", patternList + "plum oder bell,3\n", "!A4");
    add("any, in Spanish", "pays", "Combinación,Premio\na/a/cualquiera,3\n", "pattern a a · 3");
    add("a cross in a pattern", "pays", patternList + "plum plum x,3\n", "!A4");
    add("a phrase that cannot be kept", "pays", "Combination,Pay\na|a|a,5\n", "!A2");
    add("so many times", "pays", "Symbol,3,4\na,5-fach,10 veces\n", "run a 3:5 4:10");
}

void addDoubtfulReels()
{
    const QByteArray counts = "\na,2,1\nb,1,1\n";
    add("unlike headings over counts", "counts", "Symbol,Copies,Rank" + counts, "!--skip C or --keep C");
    add("unlike headings, kept", "counts keep=C", "Symbol,Copies,Rank" + counts, "a a b/a b");
    add("a worth beside counts", "counts", "Symbol,Copies,Worth" + counts, "a a b (warned)");
    add("headings in a series", "counts", "Symbol,Band 1,Band 2" + counts, "a a b/a b");
    add("places over counts", "counts", "Symbol,Links,Rechts" + counts, "a a b/a b");
    add("Roman numerals over counts", "counts", "Symbol,I,II" + counts, "a a b/a b");
    add("a count and a pay, turned", "counts", "Symbol,plum,bell\nCount,2,1\nPayout,2,5\n", "bell plum plum (warned)");
    add("one count apart", "counts", countGrid + "\nCrown,1,\n", "!--skip 5 or --keep 5");
    add("a list of symbols", "strips", "Symbol,Copies,Worth" + counts, "!--as counts");
    add("a list with one figure", "strips", "Symbol,Copies\na,2\nb,1\n", "!--weights yes");
    add("unlike headings over codes", "strips", "Id,Copies,Rank\n1,3,2\n2,1,5\n3,2,9\n4,1,4\n", "!C2");
    add("places over strips", "strips", "Left,Middle,Right\na,b,a\nb,a,a\na,a,b\n", "a b a/b a a/a a b");
    add("a German error", "strips", "Walze 1;Walze 2\na;#BEZUG!\nb;a\n", "!B2");
    add("lists with remarks", "strips", "r = [\n [a, b, a], // reel 1\n [b, a, a], // reel 2\n]\n", "a b a/b a a");
    add("tuples in a list", "lines", "paylines = [(1,1,1),(0,0,0),(0,1,2)]", "111/000/012");
    add("lists of places", "lines", "[[[0,1],[1,1],[2,1]],[[0,0],[1,0],[2,0]]]", "!brackets");
}

void addClutteredCounts()
{
    add("a total with a remark", "counts", countGrid + "Total,3,2,,checked\n", "a a b/a b");
    add("bold totals", "counts",
        "| Symbol | Reel 1 | Reel 2 |\n|:-:|---|---|\n| a | 2 | 1 |\n| `b` | 1 | 1 |\n| **Total** | **3** | **2** |\n",
        "a a b/a b");
    add("stops", "counts", countGrid + "Stops per reel,3,2\n", "a a b/a b");
    add("a sum apart", "counts", countGrid + "\nRazem,3,2\n", "a a b/a b (warned)");
    add("figures after the total", "counts", countGrid + "Total,3,2\nWays,6,\nShare,50,50\n", "a a b/a b (warned)");
    add("subtotals", "counts", countGrid + "High total,3,2\nc,1,1\nLow total,1,1\nTotal,4,3\n", "a a b c/a b c");
    add("a total on top", "counts", "Symbol,Reel 1,Reel 2\nTotal,3,2\na,2,1\nb,1,1\n", "a a b/a b");
    add("as many blanks as symbols", "counts", countGrid + "Blank,3,2\n", "Blank Blank Blank a a b/Blank Blank a b");
    add("a pay beside the count", "counts", "Symbol,Count,Payout,Hits\na,2,5,8\nb,1,9,1\n", "a a b (warned)");
    add("unheaded sums", "counts", "Symbol,Reel 1,Reel 2,\na,2,1,3\nb,1,1,2\n", "a a b/a b (warned)");
    add("an unheaded reel", "counts", "Symbol,Reel 1,Reel 2,\na,2,1,1\nb,1,1,4\n", "!--keep D");
    add("shares", "counts", "Symbol,Reel 1,%,Reel 2,%\na,2,66%,1,50%\nb,1,33%,1,50%\n", "a a b/a b");
    add("counts beside pays", "counts", "Symbol,Reel 1,Reel 2,,Symbol,3,4\na,2,1,,a,5,9\nb,1,1,,b,2,4\n,,,,c,1,2\n",
        "a a b/a b (warned)");
    add("counts over pays", "counts", countGrid + "\nSymbol,3,4,5\na,5,10,20\nb,20,50,90\n", "a a b/a b (warned)");
    add("turned, with totals", "counts", "Reel,a,b,Total\n1,2,1,3\n2,1,1,2\nTotal,3,2,5\n", "a a b/a b");
    add("reel by reel, with totals", "counts", "Reel,Symbol,Count\n1,a,2\n1,b,1\n,Total,3\n2,a,1\n2,b,1\n,Total,2\n",
        "a a b/a b");
}

void addClutteredStrips()
{
    add("dashes to the end of every strip", "strips", "Reel 1,Reel 2\na,b\nb,-\n-,-\n", "a b -/b - - (warned)");
    add("dashes after the shorter strip", "strips", "Reel 1,Reel 2\na,b\nb,-\na,-\n", "a b a/b (warned)");
    add("dashes, settled", "strips padding=no", "Reel 1,Reel 2\na,b\nb,-\n", "a b/b -");
    add("rows of dashes", "strips", "Reel 1,Reel 2\na,b\n-,-\n-,-\n", "!--padding");
    add("blanks in turn", "strips blank=x", "Stop,R1,R2\n1,a,b\n2,,\n3,b,a\n4,,\n", "a x b x/b x a x (warned)");
    add("empty rows in turn", "strips", "R1,R2\na,b\n,\nb,a\n,\na,a\n,\n", "!--blank blank or --padding yes");
    add("empty rows, settled", "strips blank=x", "R1,R2\na,b\n,\nb,a\n,\n", "a x b x/b x a x (warned)");
    add("blanks or a short strip", "strips blank=x", "R1,R2\na,b\n,a\nb,\na,\n", "!--padding");
    add("double spacing", "strips", "Reel 1,Reel 2,Reel 3\n\na,b,a\n\nb,a,a\n\na,a,b\n\n", "a b a/b a a/a a b");
    add("lengths", "strips", stripGrid + "3,3,3\n", "a b a/b a a/a a b");
    add("a length under each strip", "strips", "Reel 1,Reel 2\na,b\nb,a\na,2\n3,\n", "a b a/b a");
    add("lengths of coded strips", "strips", "R1,R2\n1,2\n2,1\n1,1\n2,-1\n4,3\n", "1 2 1 2/2 1 1");
    add("a return under strips", "strips", stripGrid + "RTP,95.2%,\n", "a b a/b a a/a a b");
    add("numbers under strips", "strips", stripGrid + "Spins,1000,\n", "!A5");
    add("a sum of weights", "strips", "Symbol,Weight\na,2\nb,3\n,5\n", "a*2 b*3");
    add("a named sum of weights", "strips", "Reel 1,Weight,Reel 2,Weight\na,2,b,1\nb,3,a,1\nTotal,5,Total,2\n",
        "a*2 b*3/b a");
    add("a row without its index", "strips", "Stop,R1,R2\n1,a,b\n2,b,a\n,a,a\n", "!B4");
    add("a symbol that comes once", "strips", stripGrid + "Key,Key,Key\n", "a b a Key/b a a Key/a a b Key");
    add("a legend beside", "strips", "Reel 1,Reel 2,,Symbol,Count\na,b,,a,3\nb,a,,b,2\na,,,,\n", "a b a/b a (warned)");
    add("counts under strips", "strips", stripGrid + "\nSymbol,Reel 1,Reel 2,Reel 3\na,2,2,2\nb,1,1,1\n",
        "a b a/b a a/a a b (warned)");
    add("a remark beside", "strips", "Reel 1,Reel 2,\na,b,moved\nb,a,\na,a,\n", "a b a/b a a (warned)");
    add("a first list that counts up", "strips", "[[1, 2, 3], [2, 1, 1]]", "1 2 3/2 1 1");
    add("YAML without brackets", "strips", "- - a\n  - b\n- - b\n  - a\n", "!YAML");
    add("counts without headings", "strips", stripGrid + "\na,2,1\nb,1,2\n", "a b a/b a a/a a b (warned)");
    add("numbered empty stops", "strips", "Stop,R1,R2\n1,a,b\n2,b,a\n3,,\n", "!--padding yes or --blank blank");
    add("YAML", "strips", "reels:\n  - [3, 1, 2, 2]\n  - [1, 2, 3, 3]\n", "3 1 2 2/1 2 3 3");
    add("JSON", "strips", "{\"reels\": [[\"a\", \"b\", \"a\"], [\"b\", \"a\", \"a\"]]}", "a b a/b a a");
    add("labelled lists", "strips", "reel1 = ['a', 'b', 'a']\nreel2 = ['b',\n 'a', 'a']\n", "a b a/b a a");
    add("lists within lists", "strips", "[[[\"a\", 2], \"b\", [\"c\", 3], [\"a\", 1, 1, 1, 1, 1]]]", "!brackets");
}

void addClutteredLines()
{
    add("a count of lines", "lines", lineGrid + "Lines,3,,\n", "111/000/012");
    add("a total of lines", "lines", lineGrid + "Total,1,2,3\n", "111/000/012");
    add("lines with names", "lines", "0,0,0,Top\n1,1,1,Middle\n0,1,2,Slope\n2,2,2,Bottom\n", "!--skip D");
    add("lines with hits", "lines", "Line,R1,R2,R3,Hits\n1,1,1,1,2\n2,0,1,2,1\n", "111/012 (warned)");
    add("in brackets", "lines", "[\n  [0, 0, 0],\n  [1, 1, 1],\n  [0, 1, 2]\n]\n", "000/111/012");
    add("rows that count up", "lines", "0,0,0\n1,1,1\n2,1,0\n", "000/111/210");
    add("a line without its number", "lines", lineGrid + ",3,3,3\n", "!--skip 5");
    add("drawn with rings", "lines", "-,-,-\no,o,o\n-,-,-\n", "111");
    add("in braces", "lines", "lines = {\n {1,1,1}, -- the middle\n {0,1,2},\n}\n", "111/012 (warned)");
    add("after a colon", "lines", "Line 1: 1,1,1\nLine 2: 0,1,2\n", "111/012");
    add("drawn with stars", "lines", "-,-,-\n*,*,*\n-,-,-\n\n*,-,-\n-,*,-\n-,-,*\n", "111/012");
    add("drawn with crosses", "lines", "Line 1\n. . .\nX X X\n. . .\nLine 2\nX . .\n. X .\n. . X\n", "111/012");
    add("drawn in one column", "lines", "-----\nXXXXX\n-----\n\nX---X\n-X-X-\n--X--\n", "11111/01210");
    add("drawn on empty cells", "lines", ",,\nx,x,x\n,,\n\nx,,\n,x,\n,,x\n", "111/012");
    add("drawn wrongly", "lines", "*,-,-\n*,*,*\n-,-,-\n", "!one mark");
    add("lines side by side", "lines", "0,0,0,,1,1,1\n2,2,2,,0,1,2\n", "!--range A1:D2");
}

} // namespace

class TableClutterTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsUnlikeTheDataIsNotTakenForIt_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        addClutteredPays();
        addDoubtfulPays();
        addDoubtfulReels();
        addClutteredCounts();
        addClutteredStrips();
        addClutteredLines();
    }
    void whatIsUnlikeTheDataIsNotTakenForIt()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        compare(outcome(text.toStdString(), options), expected);
    }

    void aPayTimesTheTotalBetIsPerStake()
    {
        TableReading reading;
        readTable(TableFile({}, "Symbol,3\na,5x bet\nb,2x total bet\n"), optionsOf("pays"), reading, Job());
        QVERIFY(reading.pays[0].per == Per::Bet && reading.pays[1].per == Per::Stake);
    }
};

const Suite<TableClutterTest> suite;

} // namespace rw::test::table_clutter_test

#include "table_clutter_test.moc"
