#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "core/formats/machine_json.h"
#include "core/machine/validation.h"
#include "editor/exchange/report/par_tables.h"
#include "tests/support/machines.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::par_maths_test {

namespace {

Machine forge()
{
    return loadMachine(REELWRIGHT_TESTS_DIR "/fixtures/desk/forge.json");
}

ReportBook sheetOf(const Machine &machine, const ParEditions &editions = {})
{
    Job job;
    return parSheet(machine, machine.defaultWager(), job, {}, editions);
}

QString textOf(const std::vector<ReportSection> &sections)
{
    QStringList lines;
    for (const ReportSection &section : sections) {
        for (const ReportTable &table : section.tables) {
            lines << table.title << table.note;
            for (const ReportRow &row : table.rows) {
                QStringList cells;
                for (const ReportCell &cell : row)
                    cells << cell.text;
                lines << cells.join('|');
            }
        }
    }
    return lines.join('\n');
}

bool isLive(const ReportBook &book)
{
    return !book.sections[0].tables[0].rows[0][1].formula.isEmpty();
}

/// Calls `visit` with the path of each number and flag in turn, while that one is changed.
void changeEachValue(Json &value, const std::string &path, const std::function<void(const std::string &)> &visit)
{
    const std::string was = value.text;
    if (value.type == Json::Type::Flag || value.type == Json::Type::Number) {
        value.text = was == "true"                        ? "false"
                     : was == "false"                     ? "true"
                     : was.find('.') != std::string::npos ? was + '1'
                                                          : std::to_string(std::stoll(was) + 1);
        visit(path);
        value.text = was;
    }
    // The first few of a long list stand for the rest.
    for (size_t index = 0;
         index < value.items.size() && (index < 3 || value.type == Json::Type::Object || value.key == "pays"); ++index)
        changeEachValue(value.items[index], path + '/' + value.items[index].key, visit);
}

} // namespace

class ParMathsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void holdAndSpinAndAFreeSpinsMultiplierAreStated()
    {
        const QString text = textOf(sheetOf(forge()).sections);
        for (const char *wanted :
             {"Chance that an empty cell lands a symbol in a respin|0.06", "Respins|3",
              "Prize on top for a full window|1,000", "7|50|1|0.980%", "H1|run|5|500|Bet|1|", "H1|run|5|500|Bet|3|",
              "Multiplier|Every win of this spin's rules is multiplied by 3."})
            QVERIFY2(text.contains(wanted), wanted);
    }

    void whateverChangesTheMathsChangesWhatIsStated()
    {
        std::vector<Machine> machines{forge(), loadMachine("golden-sevens"), loadMachine("velvet-magpie")};
        for (std::uint64_t seed = 0; seed < 12; ++seed)
            machines.push_back(seed < 4 ? randomMachine(seed) : randomMechanics(seed));
        machines.push_back(
            machineWith(R"("symbols": {"a": {}}, "reels": [["a"]], "pays": [{"scatter": "a", "pays": {"3": 1}}],
            "features": {"mines": {"kind": "minefield", "width": 3, "height": 4, "mines": 2, "safe_pay": 1, "clear_prize": 5},
                "dice": {"kind": "script", "variables": {"n": 0}, "track": {"shape": "row", "pawn": "n", "squares": [2, 3]},
                    "states": {"roll": [{"draw": "n", "from": [{"value": 1, "weight": 2}, 0]}, {"set": "n", "to": 1}, {"award": 4}]}}})"));
        const auto stated = [](const Machine &machine) { return textOf({parParameters(machine), parStrips(machine)}); };
        int changes = 0;
        for (const Machine &machine : machines) {
            const QString text = stated(machine), checksum = mathsChecksum(machine);
            QStringList unstated;
            Json json = machineToJson(machine);
            changeEachValue(json, {}, [&](const std::string &path) {
                Faults faults;
                const std::optional<Machine> changed = machineFromJson(json, faults);
                if (!changed || !faults.empty() || hasErrors(validate(*changed)) || mathsChecksum(*changed) == checksum)
                    return;
                ++changes;
                if (stated(*changed) == text)
                    unstated << QString::fromStdString(path);
            });
            QCOMPARE(unstated.join(' '), "");
        }
        QVERIFY(changes > 300);
    }

    /// A formula is only bound to a cell if it gives the analyser's figure. .ci/recalculate.py tries their text.
    void plainGamesHaveFormulasThatGiveTheAnalysersFigures()
    {
        int live = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Machine machine = randomMachine(seed);
            for (const SpinId &id : machine.storedSpins()) {
                SpinDesign &spin = machine.storedSpin(id);
                spin.cascade.reset();
                spin.matching.bothWays = false;
                for (Symbol &symbol : spin.symbols) {
                    if (symbol.wild)
                        symbol.wild->expands = false;
                }
                for (Rule &rule : spin.pays) {
                    rule.kind = rule.kind == RuleKind::Cluster ? RuleKind::Scatter : rule.kind;
                    // A way that pays a fraction of a hundredth has no formula.
                    for (CountRow &row : rule.pays)
                        row.value = rule.kind == RuleKind::Ways
                                        ? Decimal(1'000'000 * std::int64_t(row.value.toDouble()))
                                        : row.value;
                }
            }
            ReportBook book;
            try {
                book = sheetOf(machine);
            } catch (const Error &) {
                // Its features are endless, or its wins over the limit.
                continue;
            }
            live += isLive(book) ? 1 : 0;
            const QString why = textOf({book.sections.back()});
            QVERIFY2(isLive(book) || why.contains("multipliers of wilds"), qPrintable(QString::number(seed) + why));
        }
        QVERIFY2(live > 60, qPrintable(QString::number(live)));
    }

    void aGameWithoutFormulasSaysWhy()
    {
        Machine machine =
            machineWith(R"("symbols": {"a": {}, "b": {}}, "reels": [["a", "a", "b", "b"], ["a", "b", "b", "b"]],
            "pays": [{"ways": "a", "pays": {"2": 0.125}}])");
        const ReportBook rounded = sheetOf(machine);
        QVERIFY(!isLive(rounded) && textOf(rounded.sections).contains("a fraction of a hundredth"));
        machine.payScale = 2;
        QVERIFY(isLive(sheetOf(machine)));
        machine.winCap = 100;
        const ReportBook capped = sheetOf(machine);
        QVERIFY(!isLive(capped) && textOf(capped.sections).contains("Formulas cover plain line and ways games"));
    }

    void editionsStandSideBySideAndAFaultyOneIsNamed()
    {
        const MachineFile file =
            parseMachine(R"({"format": 2, "name": "Coin", "version": "1.2", "symbols": {"a": {}, "b": {}},
            "rows": 1, "lines": [[0]], "reels": [["a", "b"]], "pays": [{"run": "a", "pays": {"1": 1.9}}],
            "modes": {"ante": {"cost": 2, "reels": [["a", "a", "a", "b"]]}},
            "editions": {"bad": {"reels": [["c"]]}, "low": {"version": "1.2L", "reels": [["a", "b", "b", "b"]]}}})");
        Package package;
        package.machine = file.machine.value();
        package.editions = file.editions;
        useEdition(package, "low");
        const ReportBook book = sheetOf(package.machine, {package.edition(), everyEdition(package)});
        QVERIFY(book.subtitle.startsWith("Version 1.2L · Edition “low”"));
        const QString text = textOf(book.sections);
        for (const char *wanted : {"Return to player (RTP)|47.500%", "The machine's own|1.00|95.000%",
                                   "Edition “low”|1.00|47.500%", "Edition “low” › Mode “ante”|2.00|71.250%",
                                   "Edition “bad”||||||Faulty", "It is faulty: editions.bad.reels[0][0]",
                                   "The machine's own › Strips › Paid spin", "\nMode “ante”\nEach strip"})
            QVERIFY2(text.contains(wanted), wanted);
        QVERIFY(!text.contains("Edition “low” › Strips") && !text.contains("own › Strips › Lines"));
        QVERIFY(isLive(book));
    }
};

const Suite<ParMathsTest> suite;

} // namespace rw::test::par_maths_test

#include "par_maths_test.moc"
