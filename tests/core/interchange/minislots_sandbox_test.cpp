#include "core/formats/machine_file.h"
#include "core/interchange/minislots/sandbox.h"
#include "tests/support/minislots_mod.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

#include <thread>

namespace rw::test::minislots_sandbox_test {

using namespace rw::minislots;

namespace {

/// The machine's description, or the message of the failure without the mod's path.
QString outcomeOf(const ModOnDisk &mod)
{
    try {
        const Job job;
        Sandbox sandbox(ModFolder(mod.path()), job, 1);
        sandbox.call("run");
        return QString::fromStdString(sandbox.call("definition", {1})["description"].text);
    } catch (const Error &error) {
        return QString(error.what()).remove(mod.path());
    }
}

QString outcomeOf(const QByteArray &changes)
{
    return outcomeOf(ModOnDisk(ModOnDisk::scriptWith(changes)));
}

} // namespace

class MinislotsSandboxTest : public QObject
{
    Q_OBJECT

private slots:
    void aFailureNamesItsLine_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("while true do pcall(function() while true do end end) end") << "seems endless";
        QTest::newRow("coroutine.wrap(function() xpcall(error, function() while true do end end) end)()")
            << "seems endless";
        QTest::newRow("local a = ('a'):rep(1e9)") << "more memory";
        QTest::newRow("local function deep() return 1 + deep() end deep()") << "stack overflow";
        QTest::newRow("local = 3") << "expected";
        QTest::newRow("error('no fruit', 0)") << "no fruit";
        QTest::newRow("error({})") << "without a message";
        QTest::newRow("coroutine.yield()") << "outside a coroutine";
        QTest::newRow("local a = 7 // 2") << "unexpected symbol";
        QTest::newRow("for _ in pairs(def.absent) do end") << "table expected, got nil";
        QTest::newRow("io.open(core.get_modpath('orchard') .. '/init.lua', 'w')") << "may not write to init.lua";
        QTest::newRow("io.popen('true')") << "may not use io.popen";
        QTest::newRow("os.execute('true')") << "may not use os.execute";
        QTest::newRow("require('ffi')") << "may not use require";
        QTest::newRow("local wide = 1LL; ffi.new('int')") << "global 'ffi'";
        QTest::newRow("debug.sethook()") << "may not use debug.sethook";
        QTest::newRow("assert(load('\\27LJ', 'a', 'b'))") << "wrong mode";
        QTest::newRow("assert(loadstring('\\27LJ'))") << "wrong mode";
        QTest::newRow("assert(getfenv(dofile).loadstring, 'out of reach')") << "out of reach";
        QTest::newRow("dofile('absent.lua')") << "no such file";
        QTest::newRow("minislots.register_machine('a')") << "needs a table";
    }

    void aFailureNamesItsLine()
    {
        QFETCH(QString, cause);
        const QString outcome = outcomeOf(QTest::currentDataTag());
        QVERIFY2(outcome.startsWith("init.lua: line 2: ") && outcome.contains(cause), qPrintable(outcome));
    }

    void theLimitsHoldWhereLuaJitKnowsNoLine()
    {
        QVERIFY(
            outcomeOf("local a = 'a' while true do a = a .. a end").endsWith("more memory than the limit of 256 MiB"));
        QVERIFY(outcomeOf("local a = ('a'):rep(40); a:find(('a*'):rep(20) .. 'b')")
                    .startsWith("init.lua: the script seems endless"));
    }

    void scriptsRunAsInLuanti_data()
    {
        QTest::addColumn<QString>("description");
        const auto row = [](const char *expression, const char *value) { QTest::newRow(expression) << value; };
        row("'pays ' .. 10 / 2 .. ' in v2.0'", "pays 5 in v2.0");
        row("('%d%% %s %.1f'):format(7 / 2, 2 ^ 3, 1 / 4 + 1 / 4)", "3% 8 0.5");
        row("table.concat({unpack{1, 2}}, table.getn{7, 8, 9}) .. bit.bor(math.pow(2, 3), 0)", "1328");
        row("minetest.get_translator('orchard')('@1 fruits', 3)", "3 fruits");
        row("core.settings:get('a') or tostring(core.settings:get_bool('b', true))", "true");
        row("tostring(core.get_modpath('absent'))", "nil");
        row("setfenv(loadstring('return pay'), {pay = 5})() .. load('return pay', 'a', 't', {pay = 6})()", "56");
        row("os.date('!%Y-%m-%d', 86400 * 365) .. os.time{year = 1970, month = 1, day = 2, hour = 0}",
            "1971-01-0186400");
        row("(function() type, next, table.concat = 'slot' return 'still running' end)()", "still running");
        row("table.concat((' a,b '):trim():split(), '+')", "a+b");
        row("(('a=1, b=(2)'):gsub('%f[%w](%w+)=(%b())', '%2%1'))", "a=1, (2)b");
        row("select(2, xpcall(error, string.upper, 'late'))", "LATE");
        row("coroutine.wrap(function(a) coroutine.yield(a .. 'b') end)('a')", "ab");
        row("type(setmetatable({}, {__gc = function() while true do end end}))", "table");
        row("'Caf\\233'", "Café");
        // These values are what Minetest 5.6.1 gives.
        row("(function() local r = PcgRandom(42) return r:next(1, 100) .. ' ' .. r:next() .. ' ' .. r:next(-5, 5) .. ' "
            "' .. r:rand_normal_dist(0, 100) end)()",
            "83 -1132851882 -5 57");
        row("PcgRandom(-7, 54):next(0, 1e6) .. ' ' .. PcgRandom(2^53):next() .. ' ' .. PcgRandom(1.9):next(1.9, 99.9) "
            ".. ' '.. PcgRandom(3):rand_normal_dist(-50, 3, 4)",
            "50698 320898019 44 -29");
        row("(function() local r, t = PseudoRandom(42), {} for i = 1, 8 do t[i] = r:next() end return table.concat(t, "
            "' ') .. ' ' .. r:next(1, 6) .. ' ' .. PseudoRandom(-9):next(10, 6563) end)()",
            "19082 17034 15270 25462 13857 1094 13678 26501 2 5752");
        row("(function() math.randomseed(42) local t = {1, 2, 3, 4, 5, 6} table.shuffle(t) return table.concat(t) .. ' "
            "' .. math.random(100) .. ' ' .. math.random(2.5, 7.25) .. ' ' .. math.random() end)()",
            "542316 82 2.5 0.19550931603126");
        row("10 / 2 .. ' ' .. 2 ^ 53 .. ' ' .. ('%d %s'):format(7 / 2, 2 ^ 3) .. ' ' .. -7 % 3 .. ' ' .. 1 / 0 .. ' ' "
            ".. 1e15",
            "5 9.007199254741e+15 3 8 2 inf 1e+15");
        row("bit.tohex(bit.rol(0x12345678, 8)) .. bit.arshift(-256, 4) .. #{1, 2, nil, 4} .. tostring(table.unpack) .. "
            "tostring(5LL + 1)",
            "34567812-164nil6LL");
        row("core.deserialize(core.serialize({a = {1, 2, 'x\\n\"'}, [5] = 0.1})).a[3] .. "
            "tostring(core.deserialize('return os.exit()')) .. tostring(core.deserialize('')) .. core.serialize({1, 2, "
            "'a'})",
            "x\n\"nilnilreturn {1,2,\"a\"}");
        row("core.parse_json('{\"a\": [1, null, {\"b\": \"\\\\u00e9\"}], /* c */ \"d\": 2.5}').a[3].b .. "
            "core.parse_json('[null]', 4)[1]",
            "é4");
        row("tostring((vector.new(1, 2, 3) * 2 + vector.new(1, 0, 0)):cross(vector.new(0, 1, 0))) .. "
            "vector.distance({x = 0, y = 0, z = 0}, {x = 3, y = 4, z = 0}) .. vector.round(vector.new(-1.5, 0.5, "
            "2))[1] .. tostring(vector.add({x=1,y=2,z=3}, 1):normalize())",
            "(-6, 0, 3)5-2(0.371391, 0.557086, 0.742781)");
        row("table.concat((' a,,b,c '):trim():split(',', true, 2), '+') .. table.concat(('a1b22c'):split('%d+', false, "
            "-1, true)) .. #(''):split() .. #('a,b'):split(',', false, 0) .. #('a,'):split(',', true)",
            "a++b,cabc012");
        row("math.round(-2.5) .. math.sign(0.2, 0.5) .. math.sign(-3) .. math.factorial(5) .. math.hypot(3, 4) .. "
            "table.indexof({4, 5}, 5) .. #table.insert_all({1}, {2, 3}) .. table.key_value_swap({'a'}).a",
            "-30-11205231");
        row("tostring(core.settings:get('orchard.pay')) .. tostring(core.settings:get_bool('orchard.on', true)) .. "
            "tostring(core.settings:get_bool('orchard.on')) .. tostring(core.settings:get_bool('enable_damage', "
            "false)) .. tostring(core.is_yes(' Yes')) .. tostring(core.is_yes(0)) .. tostring(core.is_yes('2'))",
            "niltrueniltruetruefalsetrue");
        row("(function() local t = {} for k in ('chunksize creative_mode dedicated_server_step default_privs "
            "default_stack_max enable_damage enable_pvp language mapgen_limit max_users movement_gravity name "
            "nodetimer_interval server_name time_speed water_level'):gmatch('%S+') do t[#t+1] = "
            "tostring(core.settings:get(k)) end return table.concat(t, '|') end)()",
            "5|false|0.09|interact, shout|nil|true|true||31007|15|9.81||0.2||72|1");
        row("(function() local s = core.get_mod_storage() s:set_int('a', 7.9) s:set_float('f', 0.5) return "
            "s:get_int('a') .. s:get_int('b') .. s:get_string('b') .. tostring(s:get('b')) .. s:get_float('f') .. "
            "tostring(s:contains('a')) end)()",
            "70nil0.5true");
        row("ItemStack('dye:red 12'):get_count() .. ItemStack('dye:red'):get_name() .. "
            "ItemStack('dye:red'):get_count() .. core.formspec_escape('a[1];b,\\\\')",
            "12dye:red1a\\[1\\]\\;b\\,\\\\");
    }

    void scriptsRunAsInLuanti()
    {
        QTEST(outcomeOf(QByteArray("def.description = ") + QTest::currentDataTag()), "description");
    }

    void readsFilesAsEditorsSaveThem()
    {
        QCOMPARE(outcomeOf(ModOnDisk("\xEF\xBB\xBF" + ModOnDisk::scriptWith("").replace("\n", "\r\n"))), "Orchard");
        const ModOnDisk mod(ModOnDisk::scriptWith("dofile(core.get_modpath('orchard') .. '/parts/more.lua')"));
        mod.write("parts/more.lua", "\r\n\r\nlocal a = nil + 1");
        QVERIFY(outcomeOf(mod).startsWith("parts/more.lua: line 3: "));
    }

    void eachStringKeepsItsOwnEncoding()
    {
        QCOMPARE(outcomeOf("def.description = 'K\xC3\xB6nig' -- gr\xFC\xDF"
                           "e, sch\xF6n"),
                 u"König");
        QCOMPARE(outcomeOf("def.description = 'K\xF6nig' -- " + QString("äöü").repeated(9).toUtf8()), u"König");
        QCOMPARE(outcomeOf("def.description = #'\xF6' .. #'\xC3\xB6'"), "12");
        QStringEncoder wide(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        QCOMPARE(outcomeOf(ModOnDisk(wide(QString(ModOnDisk::scriptWith("def.description = 'König'"))))), u"König");
    }

    void readsTheModsOwnData()
    {
        const ModOnDisk mod(ModOnDisk::scriptWith(R"(local here = core.get_modpath("orchard") .. "/data"
            local found, file = core.get_dir_list(here, false), io.open(here .. "/pays.txt")
            for line in io.lines(here .. "/pays.txt") do table.insert(found, line) end
            local first, second = file:read("*n", "*n")
            def.description = table.concat(found, "|") .. first * second .. Settings(here .. "/a.conf"):get("pay")
                .. tostring(io.open(here .. "/absent")))"));
        mod.write("data/pays.txt", "3 4\n\nlast");
        mod.write("data/a.conf", "# pay = 1\r\npay = 8 \r\n");
        QCOMPARE(outcomeOf(mod), "a.conf|pays.txt|3 4||last128nil");
    }

    void filesStayInTheMod()
    {
        const ModOnDisk mod("");
        mod.write("../beside.lua", "return 'beside'");
        QVERIFY(QFile::link(mod.path("../beside.lua"), mod.path("link.lua")));
        QVERIFY(QFile::link(mod.path(".."), mod.path("up")));
        for (const QString &path :
             {QString("../beside.lua"), QString("/mods/orchard/../beside.lua"), QString("link.lua"),
              QString("up/beside.lua"), QDir::cleanPath(mod.path("../beside.lua"))}) {
            for (const QByteArray reader : {"dofile", "io.open"}) {
                mod.write("init.lua", ModOnDisk::scriptWith(reader + "('" + path.toUtf8() + "')"));
                QVERIFY2(outcomeOf(mod).endsWith("outside the mod's folder"), qPrintable(path));
            }
        }
    }

    void aTangledDefinitionEnds()
    {
        QCOMPARE(outcomeOf("def.self = def"), "Orchard");
        QVERIFY(outcomeOf("for i = 1, 100 do def[i] = def end").contains("too large"));
    }

    void garbledRepliesAreRefused()
    {
        QCOMPARE(parseLuaValue("{s1:an3:2.5}").value()["a"].number, 2.5);
        for (const std::string &bytes :
             {std::string(), std::string("{s1:a"), std::string("s9:short"), std::string(100'000, '{')})
            QVERIFY(!parseLuaValue(bytes));
    }

    void canBeCancelled()
    {
        const ModOnDisk mod("while true do end");
        Job job;
        Sandbox sandbox(ModFolder(mod.path()), job);
        const std::jthread user([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            job.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, sandbox.call("run"));
    }
};

const Suite<MinislotsSandboxTest> suite;

} // namespace rw::test::minislots_sandbox_test

#include "minislots_sandbox_test.moc"
