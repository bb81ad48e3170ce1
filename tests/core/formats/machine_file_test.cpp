#include "core/formats/machine_file.h"
#include "core/machine/edits.h"
#include "core/machine/validation.h"
#include "tests/support/random_machine.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace rw::test::machine_file_test {

namespace {

/// In all of these texts, ' stands for ".
const QString plain = "{'format': 1, 'name': 'Café',\n"
                      " 'symbols': {'bar': {}, '10': {}},\n"
                      " 'reels': [['bar', '10'], ['bar']],\n"
                      " 'lines': [[1, 1]],\n"
                      " 'pays': [{'run': 'bar', 'pays': {'2': 5}}]}\n";
const QString theRule = "{'run': 'bar', 'pays': {'2': 5}}";

std::string json(QString text)
{
    return text.replace('\'', '"').toStdString();
}

QString changed(const QString &from, const QString &to)
{
    return QString(plain).replace(from, to);
}

QString with(const QString &members)
{
    return changed("'lines'", members + ", 'lines'");
}

QString faultsOf(const QString &text)
{
    return FaultsError(parseMachine(json(text)).faults).what();
}

/// `count` items with commas between; # in one stands for its number.
QString many(const QString &item, int count)
{
    QStringList items;
    for (int i = 0; i < count; ++i)
        items << QString(item).replace('#', QString::number(i));
    return items.join(',');
}

void editAtRandom(Machine &machine, Random &random)
{
    const auto any = [&](auto &list) { return list.begin() + long(random.below(list.size())); };
    Strip &strip = *any(machine.spin.reels);
    std::vector<Rule> &rules = machine.spin.pays;
    const std::uint64_t edit = random.below(8);
    if (edit == 0)
        reshape(machine, std::vector<int>(1 + random.below(5), 1 + int(random.below(4))));
    else if (edit == 1 && !machine.spin.symbols.empty())
        renameSymbol(machine, std::string(any(machine.spin.symbols)->id), unusedName("\"é", machine.allSymbolIds()));
    else if (edit == 2 && !machine.spin.symbols.empty())
        removeSymbol(machine, -1, std::string(any(machine.spin.symbols)->id));
    else if (edit == 3 && !rules.empty())
        rules[0] = convertedRule(rules[0], RuleKind(random.below(5)), machine.reelCount());
    else if (edit == 4 && !rules.empty())
        rules.erase(any(rules));
    else if (edit == 5 && !machine.features.empty())
        removeFeature(machine, 0);
    else if (edit == 6)
        machine.payScale = Decimal::scaled(std::int64_t(random.below(3)) * 5, 1);
    else
        strip.insert(strip.begin() + long(random.below(strip.size() + 1)), {"new", std::int64_t(random.below(3))});
}

} // namespace

class MachineFileTest : public QObject
{
    Q_OBJECT

private slots:
    void variationsAreReadAsMeant()
    {
        const QString text = QString::fromStdString(json(plain));
        std::vector<std::string> variants{"\xEF\xBB\xBF" + json(plain),
                                          json(changed("\n", "\r\n")),
                                          json(changed("\n", " // it's, [\r")),
                                          json(changed(":", "/* } */:")),
                                          json(changed("]]", ",],]").replace("5}", "5, /**/ }")),
                                          json(changed("'10'", "10").replace("'2'", "2")),
                                          json(changed("5", "0.5e1").replace("[1,", "[1.0,"))};
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom})
                variants.push_back(QByteArray(QStringEncoder(encoding, mark).encode(text)).toStdString());
        }
        for (const std::string &variant : variants) {
            const MachineFile file = parseMachine(variant);
            QCOMPARE(FaultsError(file.faults).what(), "");
            QVERIFY2(file.machine == parseMachine(json(plain)).machine, variant.c_str());
        }
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString &text, const char *message) { QTest::newRow(message) << text << message; };
        const auto rule = [&](const char *text, const char *message) { row(changed(theRule, text), message); };
        row(" \n", "machine.json: the file is empty");
        row(changed("'Café',", "'Café'"), "line 2, column 2: not valid JSON");
        row(plain.chopped(2), "ends too early");
        row(changed("5", "NaN"), "line 5, column 40: 'NaN' is not a number");
        row(changed("5", ".5"), "write the number .5 as 0.5");
        row("# note\n" + plain, "a comment starts with");
        row("```json\n" + plain, "code fence");
        row(changed("'format': 1", "'format': 3"), "format 3 is newer");
        row(changed("'name': 'Café',", ""), "the required key 'name' is missing");
        row(changed("'lines'", "'lnies'"), "lnies (line 4, column 2): unknown key 'lnies'; did you mean 'lines'?");
        row(with("'name': ''"), "name (line 4, column 2): the key 'name' is repeated");
        row(changed("'10': {}", "'10': {},\n'a.b': {'x': 1}, 'a': {}"), "symbols.a.b.x (line 3, column 9)");
        row(changed("['bar']", "['Bar']"),
            "reels[1][0] (line 3, column 28): unknown symbol 'Bar'; did you mean 'bar'?");
        row(changed("['bar']", "[]"), "the strip is empty");
        row(changed("['bar']", "[['bar', -1]]"), "a weight cannot be negative");
        row(changed("['bar']", "[['bar', 0]]"), "the weights are all 0");
        row(changed("['bar']", "[['bar', 1.5]]"), "expected a whole number");
        row(changed("[1, 1]", "[1, 3]"), "lines[0][1] (line 4, column 16): row 3 is outside the window");
        row(with("'rows': 1e12"), "1000000000000 is outside the limit of 12 rows");
        row(with("'half_stop': 1"), "below 1");
        row(with("'half_stop': 0.5, 'cascade': {}"), "half_stop and cascade exclude");
        row(with("'cascade': {}").replace("'10': {}", "'10': {'wild': {'expands': true}}"), "expanding wilds exclude");
        row(with("'cascade': {}, 'features': {'f': {'kind': 'free_spin', 'independent_cells': true}}"),
            "features.f.independent_cells");
        row(with("'features': {'f': {'kind': 'free_spin', 'reels': [['bar']]}}"), "but the machine has 2");
        row(with("'bets': {'amounts': [0.015]}"), "whole hundredths");
        row(with("'matching': {'choose': 'best'}"), "did you mean 'last'?");
        rule("", "the pay list is empty");
        rule("{'run': 'bar', 'pays': {}}", "the count table is empty");
        rule("{'run': 'bar', 'pays': {'2': -5}}", "a pay cannot be negative");
        rule("{'cluster': 'bar', 'pays': {'0': 5}}", "a count must be at least 1");
        rule("{'ways': 'bar', 'pays': {'3': 5}}", "above the number of reels");
        rule("{'pattern': [null, null], 'pay': 1}", "only null");
        rule("{'scatter': 'bar', 'times': {'1': 1}}", "feature and times come together");
        rule("{'scatter': 'bar', 'feature': 'f', 'times': {'1': 1}}", "unknown feature 'f'");
    }

    void faultsAreNamed()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QVERIFY2(faultsOf(text).contains(message.replace('\'', '"')), qPrintable(faultsOf(text)));
    }

    void allFaultsAreListedInFileOrder()
    {
        QStringList paths;
        for (const Fault &fault :
             parseMachine(json(with("'row': 1").replace("['bar']", "[]").replace("5", "'5'"))).faults)
            paths << fault.path.c_str();
        QCOMPARE(paths, (QStringList{"reels[1]", "row", "pays[0].pays.2"}));
        QVERIFY(faultsOf(with(many("'k#': 1", 6000))).endsWith("only the first 5,000 are listed"));
    }

    void limitsHoldAtTheirNumber()
    {
        const std::vector<std::pair<int, std::function<QString(int)>>> limits{
            {12, [](int n) { return changed("['bar']", many("['bar']", n - 1)).replace("1, 1", many("1", n)); }},
            {12, [](int n) { return with(QString("'rows': %1").arg(n)); }},
            {10'000, [](int n) { return changed("['bar']", '[' + many("10", n) + ']'); }},
            {250, [](int n) { return changed("'10': {}", many("'#': {}", n - 1)); }},
            {500, [](int n) { return changed("[1, 1]", many("[1, 1]", n)); }},
            {2'000, [](int n) { return changed(theRule, many(theRule, n)); }},
            {64, [](int n) { return with("'features': {" + many("'#': {'kind': 'free_spin'}", n) + '}'); }},
            {1'000'000'000, [](int n) { return changed("5", QString::number(n)); }},
            {1'000'000'000, [](int n) { return changed("['bar']", QString("[['bar', %1]]").arg(n)); }},
        };
        for (const auto &[limit, text] : limits) {
            QCOMPARE(faultsOf(text(limit)), "");
            QVERIFY2(faultsOf(text(limit + 1)).section("limit of", 1).contains(grouped(limit).c_str()),
                     qPrintable(faultsOf(text(limit + 1))));
        }
        QVERIFY(!faultsOf(QString(64, '[') + QString(64, ']')).contains("limit"));
        QVERIFY(faultsOf(QString(65, '[') + QString(65, ']')).contains("limit of 64"));
    }

    void oddDesignsOnlyWarn()
    {
        const QString text =
            with("'features': {'f': {'kind': 'pick', 'prizes': ['end'], 'picks': 9}}")
                .replace("'10': {}", "'10': {}, 'w': {'wild': {'except': []}}")
                .replace("[1, 1]", "[1, 1], [1, 1]")
                .replace(theRule, many(theRule, 2) + ", {'scatter': 10, 'pays': {'7': 9, '2': 1, '1': 2}}");
        QCOMPARE(faultsOf(text), "");
        QStringList paths;
        for (const Fault &warning : designWarnings(*parseMachine(json(text)).machine))
            paths << warning.path.c_str();
        QCOMPARE(paths.join(' '), "symbols.w pays[1] pays[2].pays.2 pays[2].pays.7 lines[1] features.f");
    }

    void savingChangesOnlyWhatWasEdited()
    {
        const QString text = "// head\r\n{'pays': [{'pays': {2: 5.0}, 'run': 'bar', 'from': 'left'}], 'rows': 3,\r\n"
                             "'symbols': {'bar': {}}, 'reels': [['bar'], [['bar', 1],]], /* why */\r\n"
                             "'lines': [\r\n\t[0, 0], // top\r\n\t[1, 1], // middle\r\n\t[2, 2] // foot\r\n],\r\n"
                             "'name': 'N', 'format': 1,}";
        const MachineFile file = parseMachine(json(text));
        const auto saved = [&](auto edit) {
            Machine machine = *file.machine;
            edit(machine);
            return QString::fromStdString(machineText(machine, file.json.get())).replace('"', '\'');
        };
        QCOMPARE(saved([](Machine &) {}), text);
        QCOMPARE(saved([](Machine &m) { m.spin.pays[0].pays[0].value = 7; }), QString(text).replace("5.0", "7"));
        QCOMPARE(saved([](Machine &m) { m.rows = {4, 4}; }), QString(text).replace("'rows': 3", "'rows': 4"));
        QCOMPARE(saved([](Machine &m) { m.lines.erase(m.lines.begin() + 1); }),
                 QString(text).remove("\t[1, 1], // middle\r\n"));
        QCOMPARE(saved([](Machine &m) { m.lines.push_back({0, 1}); }),
                 QString(text).replace(" // foot", ", // foot\r\n\t[0, 1]"));
    }

    void randomEditsSurviveSaving()
    {
        int halfFinished = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed);
            Machine machine = randomMachine(seed);
            const QString commented = QString::fromStdString(machineText(machine)).replace("\n", " // note\n");
            MachineFile file = parseMachine(commented.toStdString());
            QVERIFY2(file.machine == machine, qPrintable(commented));
            for (int step = 0; step < 5; ++step) {
                editAtRandom(machine, random);
                const std::string text = machineText(machine, file.json.get());
                file = parseMachine(text);
                QVERIFY2(file.readWhole && file.machine == machine, text.c_str());
                QVERIFY2(text.find("// note") != std::string::npos, text.c_str());
                halfFinished += file.faults.empty() ? 0 : 1;
            }
        }
        QVERIFY(halfFinished > 20);
    }
};

const Suite<MachineFileTest> suite;

} // namespace rw::test::machine_file_test

#include "machine_file_test.moc"
