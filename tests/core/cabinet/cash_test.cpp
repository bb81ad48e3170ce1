#include "core/cabinet/amount_words.h"
#include "core/features/pick/pick.h"
#include "core/features/unattended.h"
#include "core/formats/package_file.h"
#include "tests/core/cabinet/word_reader.h"
#include "tests/support/books.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::cash_test {

class CashTest : public QObject
{
    Q_OBJECT

private slots:
    void wordsAreSpelledByTheGrammar_data()
    {
        QTest::addColumn<QString>("words");
        const auto row = [](const char *credits, const QString &words) { QTest::newRow(credits) << words; };
        row("0", "zero|null|cero");
        row("1", "one|eins|uno");
        row("21", "twenty-one|einundzwanzig|veintiuno");
        row("100", "one hundred|einhundert|cien");
        row("101", "one hundred one|einhunderteins|ciento uno");
        row("1000", "one thousand|eintausend|mil");
        row("21000", "twenty-one thousand|einundzwanzigtausend|veintiún mil");
        row("31716", "thirty-one thousand seven hundred sixteen|einunddreißigtausendsiebenhundertsechzehn|"
                     "treinta y un mil setecientos dieciséis");
        row("100000", "one hundred thousand|einhunderttausend|cien mil");
        row("101001", "one hundred one thousand one|einhunderteintausendeins|ciento un mil uno");
        row("1000001", "one million one|eine Million eins|un millón uno");
        row("21000000", "twenty-one million|einundzwanzig Millionen|veintiún millones");
        row("1000000000", "one billion|eine Milliarde|mil millones");
        row("1001000000", "one billion one million|eine Milliarde eine Million|mil un millones");
        row("2000000000000", "two trillion|zwei Billionen|dos billones");
    }

    void wordsAreSpelledByTheGrammar()
    {
        QFETCH(QString, words);
        const Money amount = QByteArray(QTest::currentDataTag()).toLongLong() * oneCredit + 5;
        QCOMPARE(amountInWords(amount), words.section('|', 0, 0) + " and 05/100");
        QCOMPARE(amountInWords(amount, QLocale::German), words.section('|', 1, 1) + " und 05/100");
        QCOMPARE(amountInWords(amount, QLocale::Spanish), words.section('|', 2, 2) + " con 05/100");
    }

    void wordsReadBackAsTheAmount()
    {
        Random random(5);
        std::vector<Money> amounts{INT64_MAX};
        for (Money credits = 0; credits < 1200; ++credits) {
            Money sparse = 0;
            for (int digit = 0; digit < 18; ++digit)
                sparse = sparse * 10 + (random.below(3) == 0 ? Money(random.below(3)) : 0);
            amounts.insert(amounts.end(),
                           {credits * oneCredit, sparse, Money(random.next() >> (1 + random.below(60)))});
        }
        for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::Spanish}) {
            for (const Money amount : amounts)
                QVERIFY2(readWords(amountInWords(amount, language), language) == amount,
                         qPrintable(amountInWords(amount, language)));
        }
    }

    void changeIsInTheFewestNotes()
    {
        std::vector<std::int64_t> fewest{0};
        for (Money amount = 1; amount < 3000; ++amount) {
            std::int64_t best = amount, given = 0;
            for (const Money note : denominations())
                best = note <= amount ? std::min(best, fewest[size_t(amount - note)] + 1) : best;
            fewest.push_back(best);
            for (const auto &[note, count] : fewestNotes(amount))
                given += count;
            QCOMPARE(given, best);
            QCOMPARE(valueOf(fewestNotes(amount)), amount);
        }
        QCOMPARE(valueOf(fewestNotes(INT64_MAX)), INT64_MAX);
    }

    void theFullestHandfulIsTheBestOfAll()
    {
        Random random(2);
        for (int trial = 0; trial < 1000; ++trial) {
            Notes purse;
            std::set<Money> sums{0};
            for (auto count = random.below(14); count > 0; --count) {
                const Money note = denominations()[random.below(4) + size_t(trial % 5)];
                ++purse[note];
                for (const Money sum : std::set(sums))
                    sums.insert(sum + note);
            }
            const auto room = Money(random.below(std::uint64_t(valueOf(purse)) + 5));
            QCOMPARE(valueOf(fullestHandful(purse, room)), *std::prev(sums.upper_bound(room)));
        }
    }

    void aTopUpEndsAnyDrought()
    {
        Random random(3);
        for (int trial = 0; trial < 2000; ++trial) {
            const auto [least, largest] = std::minmax({random.below(16), random.below(16)});
            const auto dearest = Money(1 + (random.next() >> (15 + random.below(48))));
            const CashRules rules{"x",
                                  "x",
                                  denominations()[least],
                                  denominations()[largest],
                                  1 + Money(random.below(std::uint64_t(dearest) * 3)),
                                  dearest};
            QVERIFY(!isDry(topUpNotes(rules), rules));
        }
        const CashRules tight{"x", "x", 20, 50, 50, 45};
        QVERIFY(isDry({{20, 99}, {100, 99}}, tight));
        QVERIFY(!isDry({{50, 1}}, tight));
    }

    void defaultsFollowTheStakes()
    {
        QVERIFY(cashRules(coinPackage()->machine) == (CashRules{"Credits", "CR", 1, 100'000, 100'000'000, 200}));
        QCOMPARE(cashRules(coinPackage("{}", "[50000]")->machine).maxBalance, 10'000'000 * oneCredit);
        QVERIFY(cashRules(coinPackage("{'currency': 'Öre', 'least_note': 3, 'largest_note': 99}")->machine)
                == (CashRules{"Öre", "ÖRE", 500, 5000, 100'000'000, 200}));
        QCOMPARE(valueOf(topUpNotes(cashRules({}))), 1000 * oneCredit);
    }

    void settingsAreWrittenAsTheyWereRead()
    {
        const Machine machine = coinPackage("{'casino': 'Lido', 'currency': 'Shells', 'currency_label': 'SH', "
                                            "'least_note': 2, 'largest_note': 5, 'max_balance': 6, "
                                            "'bet_starts_spin': true}",
                                            "[6]")
                                    ->machine;
        QVERIFY(machine.cabinet == (Cabinet{"", "Lido", "Shells", "SH", 2, 5, 6, true}));
        QVERIFY(parseMachine(machineText(machine)).machine == machine);
    }

    void faultySettingsArePlaced_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("{'least_note': 3, 'largest_note': 4}")
            << "cabinet.least_note .line .*no note or coin from 3 to 4";
        QTest::newRow("{'least_note': 50, 'largest_note': 5}") << "cabinet.least_note .*no note or coin";
        QTest::newRow("{'least_note': 5, 'max_balance': 4}") << "cabinet.max_balance .*to 0 at most.*costs 1";
        QTest::newRow("{'max_balance': 0.99}") << "cabinet.max_balance .*to 0.99 at most";
        QTest::newRow("{'max_balance': 1e16}") << "cabinet.max_balance .*over the limit";
        QTest::newRow("{'largest_note': 0.005}") << "cabinet.largest_note .*hundredths";
        QTest::newRow("{'least_note': -1}") << "cabinet.least_note .*above 0";
        QTest::newRow("{'least_note': 'one'}") << "cabinet.least_note .*number";
        QTest::newRow("{'currency_label': 'DOUBLOON'}") << "cabinet.currency_label .*limit of 6";
        QTest::newRow("{'casino': 'a\\nb'}") << "cabinet.casino .*one line";
        QTest::newRow("{'curency': 'x'}") << "did you mean \"currency\"";
    }

    void faultySettingsArePlaced()
    {
        QFETCH(QString, fault);
        const QString error = errorOf([] { coinPackage(QTest::currentDataTag()); });
        QVERIFY2(error.contains(QRegularExpression(fault)) && !error.contains('\n'), qPrintable(error));
    }

    void aTapePlaysAgainWithoutDrawing()
    {
        for (const QString &id : bundledMachineIds()) {
            const Machine machine = loadMachine(id);
            const Game game = compileGame(machine, machine.defaultWager());
            Random random(4);
            for (int round = 0; round < 300; ++round) {
                RoundTape tape({game.wager});
                for (tape.runOn(game, random); tape.needsChoice(); tape.runOn(game, random)) {
                    QVERIFY(replayedTape(game, tape.progress()).progress() == tape.progress());
                    tape.step(game, random, {.choice = usualChoice(game, tape.state())});
                }
                QVERIFY(tape.progress().finished);
                QVERIFY(replayedTape(game, tape.progress()).progress() == tape.progress());
            }
        }
    }

    void aTapeKeepsToItsRecord()
    {
        const auto package = coinPackage();
        const Game game = compileGame(package->machine, {1, oneCredit});
        Random random(9);
        RoundTape waiting = coinRound(*package, 1, 1);
        const RoundProgress before = waiting.progress();
        QVERIFY(waiting.needsChoice());
        QCOMPARE(std::tuple(before.spins, before.scatterHits, before.bonusHits), std::tuple(1, 1, 1));
        QVERIFY(!errorOf([&] { waiting.step(game, random, {.choice = 7}); }).isEmpty());
        QVERIFY(waiting.progress() == before);

        RoundTape again(chosenOnce(*package, waiting).progress().record);
        while (!again.state().awaitsChoice())
            again.step(game, random);
        const RoundEvent opened = again.step(game, random, {.choice = 2});
        QCOMPARE(std::any_cast<BoxOpened>(std::get<BonusStepped>(opened).step.shown).box, 0);
        QVERIFY(errorOf([&] { coinRound(*package, 0, 2); }).contains("not played on this machine"));
        QVERIFY(
            errorOf([&] { replayedTape(game, {.record = {game.wager, {0}}, .finished = true}); }).contains("too soon"));
    }
};

const Suite<CashTest> suite;

} // namespace rw::test::cash_test

#include "cash_test.moc"
