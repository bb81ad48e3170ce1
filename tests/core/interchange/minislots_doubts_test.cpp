#include "core/interchange/minislots/mod_reader.h"
#include "tests/support/minislots_mod.h"
#include "tests/support/suite.h"

#include <QTest>

// moc cannot parse <concepts> when that comes first.
#include "core/base/text.h"

namespace rw::test::minislots_doubts_test {

using namespace rw::minislots;

namespace {

struct ReadMod {
    explicit ReadMod(const QByteArray &changes)
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(changes));
        Job job;
        std::vector<RegisteredMachine> registered;
        try {
            run = readMod(ModFolder(mod.path()), {}, registered, job);
            notes = QString::fromStdString(joined(run.notes, "\n")).remove(mod.path());
        } catch (const Error &error) {
            refusal = QString(error.what()).remove(mod.path());
        }
    }

    ModRun run;
    QString notes;
    QString refusal;
};

void addScriptRow(const char *script, const char *expected)
{
    QTest::newRow(script) << expected;
}

} // namespace

class MinislotsDoubtsTest : public QObject
{
    Q_OBJECT

private slots:
    void whatWeLackNeverReachesTheMachine_data()
    {
        QTest::addColumn<QString>("cause");
        addScriptRow("def.matches[1][1] = core.get_max_lag() or 5", "core.get_max_lag() decides matches");
        addScriptRow("def.scatter_value = default.LIGHT_MAX * 2", "default.LIGHT_MAX decides scatter_value");
        addScriptRow("def.scatter_value = tonumber(core.sha1('a')) or 2", "core.sha1() decides scatter_value");
        addScriptRow("def.scatter_value = #core.get_modnames()", "core.get_modnames() decides scatter_value");
        addScriptRow("def.min_bonus = math.floor(dye.level())", "dye.level() decides min_bonus");
        addScriptRow("if core.is_singleplayer() then def.min_bonus = 3 end",
                     "core.is_singleplayer() decides min_bonus");
        addScriptRow("if core.get_node({}).name == 'air' then def.min_bonus = 3 end",
                     "core.get_node().name decides min_bonus");
        addScriptRow("if core.get_item_group('a', 'b') > 5 then def.min_bonus = 3 end",
                     "core.get_item_group() decides min_bonus");
        addScriptRow("for _ in ipairs(dye.dyes) do table.insert(def.symbols, 'fig') end", "dye.dyes decides symbols");
        addScriptRow("for _ in pairs(core.registered_nodes) do def.min_bonus = 3 end",
                     "pairs(core.registered_nodes) decides min_bonus");
        addScriptRow("def.wild_doesnt_match[dye.best] = true", "dye.best decides wild_doesnt_match");
        addScriptRow("def.scatter_value = (core.parse_json('[3,]') or {2})[1]",
                     "core.parse_json()[1] decides scatter_value");
        addScriptRow("function def.initiate_bonus() return core.get_gametime() % 5 end",
                     "core.get_gametime() decides initiate_bonus");
        addScriptRow("local rich = dye.rich() function def.initiate_bonus() return rich and 9 or 1 end",
                     "dye.rich() decides initiate_bonus");
    }

    void whatWeLackNeverReachesTheMachine()
    {
        QFETCH(QString, cause);
        const ReadMod mod(QTest::currentDataTag());
        QVERIFY2(mod.refusal.startsWith("init.lua: line 2: " + cause + ","), qPrintable(mod.refusal + mod.notes));
    }

    void whatTheMachineDependsOnIsNoted_data()
    {
        QTest::addColumn<QString>("note");
        addScriptRow("for id in pairs({fig = 1, pear = 1}) do table.insert(def.symbols, id) end",
                     "line 2: the order of pairs() decides symbols.");
        addScriptRow("for id, pay in pairs({fig = 1, pear = 2}) do table.insert(def.matches, {pay, id}) end",
                     "line 2: the order of pairs() decides matches.");
        addScriptRow("def.symbols[1] = next({fig = 1, pear = 1})", "line 2: the order of next() decides symbols.");
        addScriptRow("function def.initiate_bonus() for _, pay in pairs({a = 1, b = 2}) do return pay end end",
                     "pairs() decides initiate_bonus.");
        addScriptRow("table.shuffle(def.symbols)", "random numbers from math.random decide symbols");
        addScriptRow("math.randomseed(os.time()) table.shuffle(def.symbols)", "os.time decides symbols");
        addScriptRow("if os.date('*t').month == 12 then def.scatter_value = 9 end", "os.date decides scatter_value");
        addScriptRow("def.scatter_value = tonumber(core.settings:get('pay')) or 2",
                     "core.settings:get(\"pay\") decides scatter_value");
        addScriptRow("def.scatter_value = core.get_mod_storage():get_int('pot') + 2",
                     "get(\"pot\") decides scatter_value");
        addScriptRow("if core.get_modpath('gems') then def.symbols[1] = 'ruby' end",
                     "core.get_modpath(\"gems\") decides symbols");
        addScriptRow("io.open(core.get_worldpath() .. '/pays.txt')", "the world's file pays.txt");
        addScriptRow("def.description = 'Of ' .. dye.maker()", "dye.maker() decides description");
        addScriptRow("function minislots.check_win() end", "replaces the engine's \"minislots.check_win\"");
        addScriptRow("if core.get_item_group('a', 'b') > 0 then core.register_craft{} end",
                     "core.get_item_group(). Several answers were tried");
    }

    void whatTheMachineDependsOnIsNoted()
    {
        QFETCH(QString, note);
        const ReadMod mod(QTest::currentDataTag());
        QVERIFY2(mod.notes.contains(note) && !mod.notes.contains('\n'), qPrintable(mod.refusal + mod.notes));
        QVERIFY(mod.run.machine == ReadMod(QTest::currentDataTag()).run.machine);
    }

    void whatMakesNoDifferenceIsNotMentioned_data()
    {
        QTest::addColumn<QString>("notes");
        addScriptRow("math.randomseed(os.time())", "");
        addScriptRow("local copy = {} for key, value in pairs(def) do copy[key] = value end def = copy", "");
        addScriptRow("local t = {a = 1, b = 2, 3} while next(t) do t[next(t)] = nil end", "");
        addScriptRow("core.register_node('orchard:stool', {sounds = default.node_sound_wood_defaults()})", "");
        addScriptRow("core.log('action', 'at ' .. os.date() .. dump(def)) dye.register_colour('plum')", "");
        addScriptRow("function def.initiate_bonus() core.chat_send_all('Bonus!') return 7 end", "");
        addScriptRow("local pay = 1 core.register_on_mods_loaded(function() pay = 7 end) "
                     "function def.initiate_bonus() return pay end",
                     "");
    }

    void whatMakesNoDifferenceIsNotMentioned()
    {
        const ReadMod mod(QTest::currentDataTag());
        QTEST(mod.refusal + mod.notes, "notes");
        QVERIFY(mod.run.machine == ReadMod("").run.machine);
    }

    void aFailureNamesWhatWeLack()
    {
        const QString refusal = ReadMod("assert(dye.version() == math.pi, 'too old')").refusal;
        QVERIFY2(refusal.startsWith("init.lua: line 2: too old") && refusal.endsWith("dye.version()."),
                 qPrintable(refusal));
    }

    void theForkIsKnownByWhatItsBonusNeeds()
    {
        const auto outcome = [](const QByteArray &pay) {
            return ReadMod("function def.initiate_bonus(spin, def, bet, wins) return " + pay + " end").run.bonus;
        };
        QCOMPARE(outcome("#spin"), BonusOutcome::Carried);
        QCOMPARE(outcome("(bet or 1) * 2"), BonusOutcome::CarriedFromFork);
        QCOMPARE(outcome("wins.bonus.count"), BonusOutcome::CarriedFromFork);
    }
};

const Suite<MinislotsDoubtsTest> suite;

} // namespace rw::test::minislots_doubts_test

#include "minislots_doubts_test.moc"
