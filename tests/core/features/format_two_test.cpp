#include "core/analysis/simulator.h"
#include "core/features/choice/choice.h"
#include "core/features/explanation.h"
#include "core/features/fingerprint.h"
#include "core/features/unattended.h"
#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "core/formats/machine_json.h"
#include "core/interchange/luanti/luanti_fit.h"
#include "core/machine/edits.h"
#include "core/machine/mechanics_used.h"
#include "core/machine/validation.h"
#include "tests/core/analysis/maths_support.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rw::test::format_two_test {

namespace {

const QString casesFolder = REELWRIGHT_TESTS_DIR "/fixtures/mechanics";

Wager wagerOf(const Machine &machine, std::uint64_t seed)
{
    return {int(machine.lines.size()), oneCredit, std::array{"", "", "ante", "buy"}[seed % 4]};
}

Machine writtenAndRead(const Machine &machine)
{
    Faults faults;
    const std::optional<Machine> read = machineFromJson(machineToJson(machine), faults);
    return faults.empty() ? *read : Machine();
}

std::vector<Money> someWins(const Machine &machine, std::uint64_t seed)
{
    const Game game = compileGame(machine, wagerOf(machine, seed));
    Random random(seed);
    std::vector<Money> wins(10);
    for (Money &win : wins)
        win = playOut(game, {game.wager}, &random).progress.win;
    return wins;
}

const std::string twoReels = R"("symbols": {"a": {}, "s": {}, "w": {"wild": {}}}, "rows": 2, "lines": [[0, 0]],
    "reels": [["a", "s", "w", "a", "a", "a"], ["a", "s", "w", "a", "a", "a"]], )";
const std::string plainPays = R"("pays": [{"run": "a", "pays": {"2": 1}}], )";

/// Its free spins have these keys.
Faults endlessWith(const std::string &freeKeys, const std::string &machineKeys = {})
{
    return endlessFeatures(gameWith(twoReels + machineKeys
                                    + R"("pays": [{"scatter": "s", "feature": "f", "times": {"2": 1}}],
        "features": {"f": {"kind": "free_spin", )"
                                    + freeKeys + "}}"));
}

} // namespace

class FormatTwoTest : public QObject
{
    Q_OBJECT

private slots:
    void enumeratedCasesAreMet_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString &name : QDir(casesFolder).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << casesFolder + '/' + name;
    }

    void enumeratedCasesAreMet()
    {
        QFETCH(QString, folder);
        const Machine machine = loadMachine(folder);
        QVERIFY(writtenAndRead(machine) == machine);
        QFile file(folder + "/expected.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject want = QJsonDocument::fromJson(file.readAll())["analyze"].toArray().first().toObject();
        const Game game = compileGame(machine, {want["lines"].toInt(machine.defaultWager().lines),
                                                std::llround(want["bet"].toDouble(1) * oneCredit),
                                                want["mode"].toString().toStdString()});
        RW_COMPARE_CLOSE(double(game.price) / oneCredit, want["price"].toDouble());

        const Figures figures = figuresOf(game, {.threads = 1, .exactOnly = true, .wholeRound = true});
        RW_COMPARE_CLOSE(figures.rtp, want["rtp"].toDouble());
        RW_COMPARE_CLOSE(figures.stdDev, want["std_dev"].toDouble());
        RW_COMPARE_CLOSE(figures.hitFrequency, want["hit_frequency"].toDouble());
        RW_COMPARE_CLOSE(figures.jackpotShare, want["jackpot_share"].toDouble());
        RW_COMPARE_CLOSE(figures.capChance, want["cap_chance"].toDouble());
        const QJsonObject atLeast = want["at_least"].toObject();
        for (const QString &stakes : atLeast.keys())
            QVERIFY(std::abs(figures.round->whole.at(stakes.toDouble()).chance - atLeast[stakes].toDouble()) < 1e-12);
    }

    void randomMixesAreWrittenReplayedAndExplained()
    {
        Mechanics seen;
        for (std::uint64_t seed = 0; seed < machinesToTry(60); ++seed) {
            const QByteArray label = "seed " + QByteArray::number(qulonglong(seed));
            const Machine machine = randomMechanics(seed);
            seen = seen | mechanicsOf(machine);
            QVERIFY2(validate(machine).empty() && writtenAndRead(machine) == machine, label);
            QCOMPARE(machineToJson(machine).find("format")->text, "2");
            QVERIFY(!fitToMinislots(machine).differences.empty());
            const Game game = compileGame(machine, wagerOf(machine, seed));
            Random random(seed);
            for (int round = 0; round < 5; ++round) {
                RoundTape tape({game.wager});
                std::map<int, std::int64_t> plays;
                while (!tape.state().finished()) {
                    const RoundEvent event =
                        tape.step(game, random, {tape.needsChoice() ? usualChoice(game, tape.state()) : -1});
                    if (const auto *ended = std::get_if<FeatureEnded>(&event))
                        QVERIFY2((plays[ended->run.feature] += ended->run.played)
                                     <= machine.features[size_t(ended->run.feature)].mostPlays,
                                 label);
                }
                const RoundProgress &played = tape.progress();
                QVERIFY2(played.win <= game.cap.value_or(INT64_MAX) && played.capped == (played.win == game.cap),
                         label);
                QVERIFY2(replayedTape(game, played).progress() == played, label);
                const PlayedRound pinned = playOut(game, playOut(game, played.record).progress.record);
                QCOMPARE(pinned.progress.win, played.win);
                Money explained = 0;
                for (const Reason &reason : explainRound(machine, game, pinned))
                    explained += reason.amount.value_or(0);
                QCOMPARE(explained, played.win);
            }
        }
        for (int mechanic = 0; mechanic <= int(Mechanic::WinCap); ++mechanic)
            QVERIFY2(seen.has(Mechanic(mechanic)), mechanicName(Mechanic(mechanic)).c_str());
    }

    void editsReachTheNewKeys()
    {
        for (std::uint64_t seed = 0; seed < machinesToTry(40); ++seed) {
            const QByteArray label = "seed " + QByteArray::number(qulonglong(seed));
            const Machine machine = randomMechanics(seed);
            Machine renamed = machine;
            for (const std::string &id : machine.allSymbolIds())
                renameSymbol(renamed, id, id + "2");
            for (int feature = 0; feature < std::ssize(machine.features); ++feature)
                renameFeature(renamed, feature, machine.features[size_t(feature)].name + "2");
            QVERIFY2(validate(renamed).empty() && someWins(renamed, seed) == someWins(machine, seed), label);

            Machine cut = machine;
            removeSymbol(cut, -1, "x");
            removeFeature(cut, 0);
            reshape(cut, {1, 2});
            // Lists may have been left empty, but nothing names what has gone.
            for (const Fault &fault : validate(cut)) {
                const bool isOfWhatWent = QString::fromStdString(fault.message)
                                              .contains(QRegularExpression("unknown|no reel|height|above the number"));
                QVERIFY2(!isOfWhatWent, label + ' ' + fault.describe().c_str());
            }
        }
    }

    void everyPartChangesTheFingerprintAndTheChecksum()
    {
        std::set<std::string> prints;
        std::set<QString> checksums;
        const std::vector<std::string> parts{R"("multiplier": 1)",
                                             R"("win_cap": 5)",
                                             R"("win_cap": 6)",
                                             R"("variants": [{}, {"multiplier": 2}])",
                                             R"("variants": [{"weight": 2}, {"multiplier": 2}])",
                                             R"("sticky": {"symbols": ["w"]})",
                                             R"("sticky": {"symbols": ["w"], "move": 1})",
                                             R"("modifiers": [{"replace": "s", "with": ["a", "w"]}])",
                                             R"("modifiers": [{"replace": "s", "with": ["a", "w"], "each": "cell"}])",
                                             R"("modifiers": [{"place": "w", "cells": [1]}])",
                                             R"("modifiers": [{"place": "w", "whole_reels": [1]}])",
                                             R"("modifiers": [{"spread": "w", "to": "row"}])",
                                             R"("modifiers": [{"spread": "w", "to": "reel"}])",
                                             R"("boosts": [{"of": "w", "multipliers": {"1": 2}}])",
                                             R"("boosts": [{"of": "w", "multipliers": {"1": 2}, "reels": [0]}])",
                                             R"("meter": {"counts": "wins", "each": 1})",
                                             R"("meter": {"counts": "spins", "each": 1})"};
        for (const std::string &part : parts) {
            const Machine machine = machineWith(twoReels + plainPays + part);
            prints.insert(fingerprint(compileGame(machine, machine.defaultWager()))->bytes);
            checksums.insert(mathsChecksum(machine));
        }
        QCOMPARE(prints.size(), parts.size());
        QCOMPARE(checksums.size(), parts.size());
    }

    void aMisuseIsNamedWithItsPlace_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const std::string &members, const char *place, const char *cause) {
            const std::string pays = members.starts_with("\"pays") ? "" : plainPays;
            QTest::addRow("%s: %s", place, cause)
                << QString::fromStdString(twoReels + pays + members) << place << cause;
        };
        row(R"("heights": [[1], [2]])", "heights", "heights and run rules exclude");
        row(R"("heights": [[1], [3]])", "heights[1][0]", "from 1 to the reel's rows, 2");
        row(R"("heights": [[1]])", "heights", "given for 1 reel");
        row(R"("cascade": {}, "variants": [{"sticky": {"symbols": ["w"]}}])", "variants[0].sticky",
            "cascade and sticky exclude");
        row(R"("variants": [{"variants": [{}]}])", "variants[0].variants", "a variant has no variants");
        row(R"("variants": [{"weight": 0}])", "variants", "weights are all 0");
        row(R"("variants": )" + repeated("{}", 65), "variants", "limit of 64");
        row(R"("modifiers": )" + repeated(R"({"spread": "w", "to": "row"})", 33), "modifiers", "limit of 32");
        row(R"("modifiers": [{"replace": "s", "with": ["b"]}])", "modifiers[0].with[0]", "unknown symbol");
        row(R"("modifiers": [{"place": "w"}])", "modifiers[0]", "either cells or whole_reels");
        row(R"("modifiers": [{"place": "w", "cells": [1], "reels": [2]}])", "modifiers[0].reels[0]", "no reel 2");
        row(R"("boosts": [{"of": "w"}])", "boosts[0]", "either multipliers or values");
        row(R"("boosts": [{"of": "w", "values": "sum", "from": "left"}])", "boosts[0].from", "for counting reels");
        row(R"("meter": {"counts": {"of": "w", "reels": [1, 0]}})", "meter.counts.reels[1]", "must rise");
        row(R"("meter": {"counts": "wins", "times": {"1": 1}})", "meter.feature", "come together");
        row(R"("pays": [{"special": ["s"]}])", "pays[0].special", "no run rule names it alone");
        row(R"("pays": [{"run": "a", "pays": {"2": 1}}, {"special": ["a"]}, {"special": ["a"]}])", "pays[2]",
            "at most one");
        row(R"("pays": [{"collect": "a"}])", "pays[0]", "by");
        row(R"("modes": {"buy": {"feature": "f"}})", "modes.buy.feature", "unknown feature");
        row(R"("modes": {"m": {"cost": 0}})", "modes.m.cost", "above 0");
        row(R"("win_cap": 1e10)", "win_cap", "over the limit");
        row(R"("features": {"c": {"kind": "choice", "options": [{"feature": "d"}]}})", "features.c.options[0].feature",
            "unknown feature");
        row(R"("features": {"j": {"kind": "jackpot", "seed": 1, "share": 2, "most_plays": 1}})", "features.j.share",
            "from 0 to 1");
        row(R"("pays": [{"scatter": "s", "feature": "f", "times": {"1": 1}}], "sticky": {"symbols": ["w"]},
               "features": {"f": {"kind": "free_spin", "symbols": {"a": {}}, "reels": [["a"], ["a"]],
                                  "sticky": {"symbols": ["a"]}, "pays": [{"run": "a", "pays": {"2": 1}}]}})",
            "features.f.symbols", "can be carried");
    }

    void aMisuseIsNamedWithItsPlace()
    {
        QFETCH(QString, members);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const QString error = errorOf([&] { machineWith(members.toStdString()); });
        QVERIFY2(!error.split('\n').filter(place).filter(cause).isEmpty(), qPrintable(error));
    }

    void onlyARoundWithoutEndIsRefused()
    {
        const std::string retrigger = R"("pays": [{"run": "a", "pays": {"1": 1}, "feature": "f", "times": {"1": 3}}])";
        QVERIFY(hasErrors(endlessWith(retrigger)));
        QVERIFY(endlessWith(R"("most_plays": 50, )" + retrigger).empty());
        QVERIFY(endlessWith(retrigger, R"("win_cap": 100, )").empty());
        QVERIFY(endlessWith(R"("meter": {"counts": "spins", "feature": "f", "times": {"1": 5, "2": 5}})").empty());

        const std::string sticky =
            R"("sticky": {"symbols": ["s"]}, "pays": [{"scatter": "s", "feature": "f", "times": {"1": 2})";
        QVERIFY(endlessWith(sticky + R"(, "new": true}])").empty());
        const Faults doubts = endlessWith(sticky + "}]");
        QVERIFY(doubts.size() == 1 && !hasErrors(doubts));
    }

    void aRoundIsEndedAtTheLimitOnPlaysAndTheFiguresSaySo()
    {
        const Game game = gameWith(R"("symbols": {"s": {}}, "rows": 1, "reels": [["s"]], "sticky": {"symbols": ["s"]},
            "pays": [{"scatter": "s", "feature": "f", "times": {"1": 1}}], "features": {"f": {"kind": "free_spin"}})");
        Job job;
        const SimulationTotals totals = simulate(game, {1}, job);
        QCOMPARE(std::pair(totals.spins, totals.cutShort),
                 (std::pair<std::int64_t, std::int64_t>(limits::plays + 1, 1)));
    }

    void thePlayerIsTakenToChooseTheBestOption()
    {
        const Game game = gameWith(R"("symbols": {"s": {}}, "rows": 1, "reels": [["s"]],
            "pays": [{"scatter": "s", "feature": "c", "times": {"1": 1}}],
            "features": {"c": {"kind": "choice", "by": "player", "options": [{"feature": "w", "weight": 9}, {"feature": "w", "times": 3}]},
                         "w": {"kind": "wheel", "prizes": [{"pay": 2}]}})");
        const Figures figures = figuresOf(game, {.samplingSeconds = 0.01});
        RW_COMPARE_CLOSE(figures.rtp, 6);
        QCOMPARE(figures.features[0].styles.size(), 2U);
        RW_COMPARE_CLOSE(figures.features[0].styles[0].rtp, 2);
    }

    void aModeThatOnlyChangesThePaidSpinKeepsExactFigures()
    {
        const Machine machine =
            machineWith(twoReels + plainPays + R"("modes": {"ante": {"cost": 1.255, "multiplier": 2}})");
        const Game ante = compileGame(machine, {1, oneCredit, "ante"});
        QCOMPARE(ante.price, 126);
        QCOMPARE(*quickRtp(ante), *quickRtp(compileGame(machine, {1})) * ratio(200, 126));
        QVERIFY(errorOf([&] { compileGame(machine, {1, oneCredit, "anti"}); }).contains("did you mean \"ante\""));
    }
};

const Suite<FormatTwoTest> suite;

} // namespace rw::test::format_two_test

#include "format_two_test.moc"
