#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/interchange/minislots/help_markup.h"
#include "core/interchange/minislots/mod_bonus.h"
#include "core/interchange/minislots/mod_maths.h"
#include "core/interchange/minislots/sandbox.h"
#include "core/machine/validation.h"
#include "tests/support/machines.h"
#include "tests/support/minislots_mod.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::minislots_maths_test {

using namespace rw::minislots;

namespace {

struct Converted {
    explicit Converted(const QByteArray &changes)
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(changes));
        const Job job;
        Sandbox sandbox(ModFolder(mod.path()), job, 2);
        sandbox.call("run");
        definition = {sandbox.call("definition", {1}), 1, "here"};
        machine = machineOf(definition, notes);
        addBonus(machine, sandbox, definition, notes);
    }

    QString noted() const { return QString::fromStdString(joined(notes, "\n")); }
    /// In credits, on one line.
    double meanWin(int bet) const
    {
        Job job;
        return meanReturn(compileGame(machine, {1, bet * oneCredit}), job)->rtp.get_d() * bet;
    }

    Definition definition;
    Machine machine;
    minislots::Notes notes;
};

QByteArray bonusOf(const QByteArray &body)
{
    return "local calls = 0 function def.initiate_bonus(spin, def, bet, wins) local count = wins.bonus.count " + body
           + " end";
}

} // namespace

class MinislotsMathsTest : public QObject
{
    Q_OBJECT

private slots:
    void convertsEveryRule()
    {
        const Converted converted("");
        const std::string strip = R"(["plum", "pear", "wild", "fig", "scatter", "plum", "bonus", "crown"])";
        Machine expected = machineWith(R"("reels": [)" + joined({strip, strip, strip}, ",") + R"(],
            "symbols": {"plum": {}, "pear": {}, "wild": {"wild": {"except": ["crown"], "multiplier": 3}}, "fig": {},
                        "scatter": {}, "bonus": {}, "crown": {}},
            "half_stop": 0.05, "lines": [[1, 1, 1], [0, 0, 0], [2, 1, 0]], "bets": {"lines": [1, 3], "amounts": [1, 2, 5]},
            "pays": [{"pattern": ["pear", null, "pear"], "pay": 9}, {"pattern": ["plum", "plum", null], "pay": 2},
                     {"pattern": [["plum", "fig"], ["plum", "fig"], ["plum", "fig"]], "pay": 4},
                     {"pattern": ["crown", "crown", "crown"], "pay": 50},
                     {"scatter": "scatter", "pays": {"2": 4, "3": 6}}, {"scatter": "bonus", "pays": {"2": 7}, "per": "credit"}],
            "matching": {"choose": "last", "wild_multipliers": "sum", "count_wilds": "all"},
            "cabinet": {"currency": "Minegeld", "currency_label": "Mg", "least_note": 1, "largest_note": 50,
                        "max_balance": 5000, "bet_starts_spin": true, "target": "minislots"})");
        expected.name = "Orchard";
        QVERIFY(converted.machine == expected);
        QCOMPARE(converted.noted(), "");
        expected.spin.matching = {.choose = Choose::BestPay};
        expected.cabinet.target.clear();
        QVERIFY(asDocumented(converted.machine) == expected);
    }

    void aBonusKeepsItsMeanAtEveryBet_data()
    {
        QTest::addColumn<QString>("form");
        QTest::addColumn<QList<double>>("means");
        // The means are for two symbols and then for three, each at the bets 1, 2 and 5.
        const auto row = [](const char *body, const char *form, const QList<double> &means) {
            QTest::newRow(body) << form << means;
        };
        row("return 10 * bet", "rules", {10, 20, 50, 10, 20, 50});
        row("return count * bet + 4", "rules", {6, 8, 14, 7, 10, 19});
        row("return bet >= 5 and 100 or 30", "rules", {30, 30, 100, 30, 30, 100});
        row("local n = 0 for _, row in ipairs(spin) do for reel = 1, def.constants.numreels do "
            "if row[reel][2] == 'bonus' then n = n + 5 end end end return n",
            "rules", {10, 10, 10, 15, 15, 15});
        row("return ({5, 5, 20})[math.random(3)]", "wheel", {10, 10, 10, 10, 10, 10});
        row("return math.random(2, 6) * bet", "wheel", {4, 8, 20, 4, 8, 20});
        row("return math.random() < 0.125 and 80 or 0", "wheel", {10, 10, 10, 10, 10, 10});
        row("return math.floor(math.random() * 3) + count * bet", "wheel", {3, 5, 11, 4, 7, 16});
        row("return math.random(6) + math.random(6)", "wheel", {7, 7, 7, 7, 7, 7});
        row("return math.random(2) == 1 and math.random(3) * 4 or 0", "wheel", {4, 4, 4, 4, 4, 4});
        row("return PcgRandom(os.time()):next(1, 3)", "wheel", {2, 2, 2, 2, 2, 2});
        row("return PcgRandom(os.time()):next() % 4 * 2", "wheel", {3, 3, 3, 3, 3, 3});
        row("return math.random(1000000) % 5", "wheel", {2, 2, 2, 2, 2, 2});
        row("return PcgRandom(42):next(1, 100)", "rules", {83, 83, 83, 83, 83, 83});
        row("return math.random(3) * count", "script", {4, 4, 4, 6, 6, 6});
        row("return 100 / bet", "script", {100, 50, 20, 100, 50, 20});
    }

    void aBonusKeepsItsMeanAtEveryBet()
    {
        QFETCH(QList<double>, means);
        const Converted with(bonusOf(QTest::currentDataTag())), without(bonusOf("return 0"));
        QCOMPARE(with.noted(), "");
        QVERIFY(validate(with.machine).empty());
        QTEST(QString::fromStdString(with.machine.features.empty() ? "rules" : (*with.machine.bonus(0))->keyword()),
              "form");
        const double shows = 0.95 * 3 / 8, two = 3 * shows * shows * (1 - shows), three = shows * shows * shows;
        int column = 0;
        for (const int bet : {1, 2, 5}) {
            QCOMPARE(with.meanWin(bet) - without.meanWin(bet), two * means[column] + three * means[column + 3]);
            ++column;
        }
    }

    void whatCannotBeCarriedIsListed_data()
    {
        QTest::addColumn<QByteArray>("changes");
        const auto row = [](const char *note, const QByteArray &changes) { QTest::newRow(note) << changes; };
        row("from math.random have too many outcomes", bonusOf("return math.random() + math.random()"));
        row("too many outcomes to try", bonusOf("repeat until math.random(2) == 2 return 1"));
        row("on the other wins", bonusOf("return #wins"));
        row("not always return a whole number", bonusOf("return 5 / 2"));
        row("where the reels stop", bonusOf("return spin[2][1][2] == 'bonus' and 9 or 1"));
        row("earlier calls", bonusOf("calls = calls + 1 return calls"));
        row("other wins", bonusOf("return wins.line_wins_total * 2"));
        row("line 2: the script seems endless", bonusOf("while true do end"));
        row("does not always return a number", bonusOf(""));
        row("may be slightly off", bonusOf("return PcgRandom(os.time()):next() > 0 and 1 or 2"));
        row("too many values", bonusOf("return math.random(100000) > 7 and 1 or 9"));
        row("it is not a function", "def.initiate_bonus = nil");
        row("matches has no entry 2", "def.matches[2] = nil");
        row("matches[1] was left out", "def.matches[1][2] = {}");
        row("line button 9", "def.linebuttons = {1, 9}");
        row("rounded from 1.5 to 2", "def.wild_multiplier = 1.5");
        row("written as a list", "def.wild_doesnt_match = {'crown'}");
        row("matches[1][1] is not a whole number", "def.matches[1][1] = 0.5");
        row("maxbalance was left out", "def.maxbalance = 0");
    }

    void whatCannotBeCarriedIsListed()
    {
        QFETCH(QByteArray, changes);
        const Converted converted(changes);
        QVERIFY2(converted.noted().contains(QTest::currentDataTag()), qPrintable(converted.noted()));
        QVERIFY(validate(converted.machine).empty());
    }

    void anOldModsWildsMultiplyNothing()
    {
        const Converted old("def.wild_multiplier, def.wild_doesnt_match, def.currency_min, def.currency_max = nil");
        QVERIFY(old.machine.spin.matching == Matching{.choose = Choose::Last});
        QVERIFY(old.machine.spin.findSymbol("wild")->wild == Wild());
        QVERIFY(old.noted().contains("no wild_multiplier"));
    }

    void aFaultNamesItsKey_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("def.symbols = nil") << "here: symbols: a list is needed";
        QTest::newRow("def.lines[2][3] = 2") << "here: lines[2][3]: an offset must be";
        QTest::newRow("def.lines[3] = {0, 0}") << "here: lines[3][3]: a number is needed";
        QTest::newRow("def.matches[4][1] = -5") << "here: matches[4][1]: -5 is outside";
        QTest::newRow("def.matches[4][1] = 0 / 0") << "here: matches[4][1]: this must be a number";
        QTest::newRow("def.betbuttons = {0}") << "here: betbuttons[1]: a bet must be above 0";
    }

    void aFaultNamesItsKey()
    {
        QFETCH(QString, start);
        try {
            const Converted converted(QTest::currentDataTag());
            QFAIL("it was accepted");
        } catch (const Error &error) {
            QVERIFY2(QString(error.what()).startsWith(start), error.what());
        }
    }

    void helpPagesBecomeMarkup()
    {
        Converted converted("def.paytable_desc = {{'@plum', 's', '@X', ' a@b'}, '@wrap', {'@fig', '@fig', ' pays 4'}} "
                            "def.paylines_desc = {'One', '@1 1', 'Rest', '@2 3'} def.geometry = {paylines_sizey = 9}");
        QCOMPARE(*payTableMarkup(converted.definition, converted.notes), "@{plum}s@X a@@b\n@wrap\n\n@fig@fig pays 4");
        QCOMPARE(*payLinesMarkup(converted.definition, converted.notes), "One\n@1 1\n@wrap\nRest\n@2 3");
    }
};

const Suite<MinislotsMathsTest> suite;

} // namespace rw::test::minislots_maths_test

#include "minislots_maths_test.moc"
