#include "core/formats/machine_file.h"
#include "core/formats/minislots/sandbox.h"
#include "tests/support/minislots_mod.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test::minislots_sandbox_test {

using namespace rw::minislots;

namespace {

/// The machine's description, or the message of the failure without the mod's path.
QString outcomeOf(const ModOnDisk &mod)
{
    try {
        const Job job;
        Sandbox sandbox(ModFolder(mod.path()), job);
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
        for (const char *script : {
                 "while true do end",
                 "while true do pcall(function() while true do end end) end",
                 "xpcall(function() while true do end end, function() while true do end end)",
                 "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
                 "local function again() return again() end again()",
                 "string.rep('', 1e18)",
                 "table.move({}, 1, 1 << 60, 1)",
                 "local t = {} for i = 50, 0, -1 do t[1 << i] = 1 end while true do table.insert(t, 1, 1) end",
                 "local a = ('a'):rep(40); a:find(('a*'):rep(20) .. 'b')",
                 "local a = ('a'):rep(40); a:gsub(('(.-)'):rep(20) .. 'b', '')",
                 "local a = ('a'):rep(50); a:match(('[%a]?'):rep(50) .. a .. 'b')",
                 "for _ in ('('):rep(1e6):gmatch('%b()') do end",
                 "local a = ('a'):rep(1e6); (a .. a):find(a .. 'b', 1, true)",
                 "local a = ('a'):rep(1e7) while true do a:upper() end",
             })
            QTest::newRow(script) << "seems endless";
        QTest::newRow(
            "coroutine.wrap(function() local a <close> = setmetatable({}, {__close = function() while true do end "
            "end}) while true do end end)()")
            << "seems endless";
        QTest::newRow("local a = ('a'):rep(1e9)") << "more memory";
        QTest::newRow("local a = 'a' while true do a = a .. a end") << "more memory";
        QTest::newRow("local function deep() return 1 + deep() end deep()") << "more memory";
        QTest::newRow("table.insert(setmetatable({}, {__len = math.random}), 1, 1)") << "__len";
        QTest::newRow("local = 3") << "expected";
        QTest::newRow("error('no fruit', 0)") << "no fruit";
        QTest::newRow("error({})") << "without a message";
        QTest::newRow("coroutine.yield()") << "outside a coroutine";
        QTest::newRow("io.write('a')") << "may not use io";
        QTest::newRow("os.time()") << "may not use os";
        QTest::newRow("require('a')") << "may not use require";
        QTest::newRow("debug.sethook()") << "may not use debug";
        QTest::newRow("assert(load('\\27Lua', 'a', 'b'))") << "binary chunk";
        QTest::newRow("assert(loadstring('\\27Lua'))") << "binary chunk";
        QTest::newRow("dofile('absent.lua')") << "no such file";
        QTest::newRow("minislots.register_machine('a')") << "needs a table";
    }

    void aFailureNamesItsLine()
    {
        QFETCH(QString, cause);
        const QString outcome = outcomeOf(QTest::currentDataTag());
        QVERIFY2(outcome.startsWith("init.lua: line 2: ") && outcome.contains(cause), qPrintable(outcome));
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
        row("tostring(core.get_modpath('absent') or core.register_craft{} or default.sounds.wood() or dye.mix())",
            "nil");
        row("table.concat((' a,b '):trim():split(), '+')", "a+b");
        row("(('a=1, b=(2)'):gsub('%f[%w](%w+)=(%b())', '%2%1'))", "a=1, (2)b");
        row("select(2, xpcall(error, string.upper, 'late'))", "LATE");
        row("coroutine.wrap(function(a) coroutine.yield(a .. 'b') end)('a')", "ab");
        row("type(setmetatable({}, {__gc = function() while true do end end}))", "table");
        row("'Caf\\233'", "Café");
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

    void dofileStaysInTheMod()
    {
        const ModOnDisk mod("");
        mod.write("../beside.lua", "return 'beside'");
        QVERIFY(QFile::link(mod.path("../beside.lua"), mod.path("link.lua")));
        QVERIFY(QFile::link(mod.path(".."), mod.path("up")));
        for (const QString &path :
             {QString("../beside.lua"), QString("/mods/orchard/../beside.lua"), QString("link.lua"),
              QString("up/beside.lua"), QDir::cleanPath(mod.path("../beside.lua"))}) {
            mod.write("init.lua", ModOnDisk::scriptWith("def.description = dofile('" + path.toUtf8() + "')"));
            QVERIFY2(outcomeOf(mod).endsWith("outside the mod's folder"), qPrintable(path));
        }
    }

    void aTangledDefinitionEnds()
    {
        QCOMPARE(outcomeOf("def.self = def"), "Orchard");
        QVERIFY(outcomeOf("for i = 1, 100 do def[i] = def end").contains("too large"));
    }

    void canBeCancelled()
    {
        const ModOnDisk mod("while true do end");
        Job job;
        Sandbox sandbox(ModFolder(mod.path()), job);
        job.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, sandbox.call("run"));
    }
};

const Suite<MinislotsSandboxTest> suite;

} // namespace rw::test::minislots_sandbox_test

#include "minislots_sandbox_test.moc"
