#include "core/formats/machine_file.h"
#include "core/machine/edits.h"
#include "core/machine/validation.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::edits_test {

namespace {

Machine sample(const QString &first = "a")
{
    QString members =
        "'symbols': {'%1': {}, 'b': {}, 'w': {'wild': {'except': ['%1']}}},"
        "'reels': [['%1', 'b'], ['b', 'w'], ['%1', 'b', 'w']],"
        "'lines': [[1, 1, 1], [2, 2, 2], [0, 0, 0]], 'bets': {'lines': [1, 3]},"
        "'pays': [{'run': ['%1', 'b'], 'pays': {'2': 1, '3': 5}},"
        "  {'pattern': [null, null, '%1'], 'pay': 2}, {'scatter': 'w', 'feature': 'f', 'times': {'3': 1}}],"
        "'features': {'f': {'kind': 'free_spin', 'reels': [['%1', 'b'], ['b'], ['b']]}}";
    return machineWith(members.replace('\'', '"').arg(first).toStdString());
}

QString faultsOf(const Machine &machine)
{
    return FaultsError(validate(machine)).what();
}

} // namespace

class EditsTest : public QObject
{
    Q_OBJECT

private slots:
    void growingLosesNothing()
    {
        Machine machine = sample();
        QVERIFY(reshape(machine, {3, 4, 5, 4, 3}).empty());
        QCOMPARE(faultsOf(machine), "");
        QCOMPARE(machine.lines[1], (Line{2, 2, 2, 2, 2}));
        QVERIFY(reshape(machine, {3, 3, 3}).size() == 1 && machine == sample());
    }

    void shrinkingListsWhatWasLost()
    {
        Machine machine = sample();
        QCOMPARE(joined(reshape(machine, {2, 2}), "; "),
                 "Strip entries dropped: 4; Pattern positions dropped: 1; Pays dropped for needing more reels: 1; "
                 "Rules dropped: 1; Lines dropped because they now repeat another: 1");
        QCOMPARE(faultsOf(machine), "");
        QCOMPARE(machine.offeredLines(), (std::vector{1, 2}));
    }

    void renamingReachesEveryUse()
    {
        Machine machine = sample();
        renameSymbol(machine, "a", "z");
        QVERIFY(machine == sample("z"));
        renameFeature(machine, 0, "g");
        QCOMPARE(machine.spin.pays[2].feature.value(), "g");
        QCOMPARE(faultsOf(machine), "");
    }

    void removingLeavesNoUse()
    {
        Machine machine = sample();
        QCOMPARE(joined(removeSymbol(machine, -1, "a"), "; "), "Strip entries dropped: 3; Rules dropped: 1");
        QCOMPARE(faultsOf(machine), "");
        removeFeature(machine, 0);
        QCOMPARE(machine.spin.pays.size(), 1U);
        QCOMPARE(faultsOf(machine), "");
    }

    void aFreeSpinOwnsOnlyWhatChanged()
    {
        Machine machine = sample();
        SpinDesign spin = machine.spinOf(0);
        spin.multiplier = 3;
        setSpin(machine, 0, spin);
        QVERIFY(machine.freeSpin(0)->ownKeys == (std::set{SpinKey::Reels, SpinKey::Multiplier}));
        setOwnKey(machine, 0, SpinKey::Multiplier, false);
        QVERIFY(machine == sample());
    }

    void aRuleConvertsToEveryKind()
    {
        for (int rule = 0; rule < 3; ++rule) {
            for (int kind = 0; kind <= int(RuleKind::Scatter); ++kind) {
                Machine machine = sample();
                machine.spin.pays[rule] = convertedRule(machine.spin.pays[rule], RuleKind(kind), 3);
                QVERIFY(machine.spin.pays[rule].kind == RuleKind(kind));
                QCOMPARE(faultsOf(machine), "");
            }
        }
    }

    void usualLinesStartWithTheClassicFive()
    {
        QVERIFY(usualLines({3, 3, 3}, 5) == (std::vector<Line>{{1, 1, 1}, {0, 0, 0}, {2, 2, 2}, {0, 1, 2}, {2, 1, 0}}));
        const std::vector<Line> all = usualLines({2, 4, 3}, 500);
        QCOMPARE(all.size(), 24U);
        QCOMPARE(std::set(all.begin(), all.end()).size(), 24U);
        Machine machine = sample();
        reshape(machine, {2, 4, 3});
        setLines(machine, all);
        QCOMPARE(faultsOf(machine), "");
        QCOMPARE(machine.defaultWager().lines, 24);
    }
};

const Suite<EditsTest> suite;

} // namespace rw::test::edits_test

#include "edits_test.moc"
