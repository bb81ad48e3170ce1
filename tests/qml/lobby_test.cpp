#include "core/formats/package_file.h"
#include "core/formats/package_saving.h"
#include "qml/art/words.h"
#include "qml/lobby/arcade_window.h"
#include "tests/support/machines.h"
#include "tests/support/suite.h"
#include "tests/ui_support/stage_probe.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QMimeData>
#include <QQuickItem>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace rw::test::lobby_test {

namespace {

constexpr int patience = 30'000;

/// One spin in eight pays 7 stakes: an RTP of 87.5%, and a standard deviation of 2.3.
const std::string coinToss = R"("symbols": {"a": {}, "b": {}}, "reels": [["a","b"], ["a","b"], ["a","b"]], "rows": 1,
    "lines": [[0,0,0]], "pays": [{"run": "a", "pays": {"3": 7}}])";

/// The window, as a person uses it. Controls are found by their objectName.
class Visitor
{
public:
    explicit Visitor(const QString &profileFolder = {})
        : window(profileFolder)
    {
        window.open();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    QQuickItem *item(const QString &name) { return findItem(window.rootObject(), name); }
    bool shows(const QString &name) { return !visibleItems(window.rootObject(), name).isEmpty(); }
    QString text(const QString &name) { return item(name)->property("text").toString(); }
    QString cardText(const QString &key, const QString &name)
    {
        const QQuickItem *found = findItem(item("card-" + key), name);
        return found ? found->property("text").toString() : QString();
    }
    QString focused() { return window.activeFocusItem()->objectName(); }
    ShelfEntry *entry(const QString &key) { return window.arcade().shelf()->find(key); }

    void click(const QString &name)
    {
        // A frame lays things out.
        window.grabWindow();
        QVERIFY2(shows(name), qPrintable(name));
        QTest::mouseClick(&window, Qt::LeftButton, {}, centreOf(visibleItems(window.rootObject(), name).first()));
        QCoreApplication::processEvents();
    }
    void press(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(&window, key);
            QCoreApplication::processEvents();
        }
    }
    void type(const QByteArray &text)
    {
        for (const char letter : text)
            QTest::keyClick(&window, letter);
    }
    void tabTo(const QString &name)
    {
        for (int presses = 0; presses < 40 && focused() != name; ++presses)
            press({Qt::Key_Tab});
        QCOMPARE(focused(), name);
    }
    /// The controls that Tab reaches, each of which must have a role and a name.
    QStringList tabOrder()
    {
        QStringList names;
        for (; !names.contains(focused()); press({Qt::Key_Tab})) {
            const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(window.activeFocusItem());
            const bool isNamed =
                face && face->role() != QAccessible::NoRole && !face->text(QAccessible::Name).isEmpty();
            QTest::qVerify(isNamed, "isNamed", qPrintable(focused()), __FILE__, __LINE__);
            names << focused();
        }
        return names;
    }
    void drop(const QString &path)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &drop);
    }
    bool reachesMachine()
    {
        return QTest::qWaitFor([this] { return window.player() && !item("lobby")->isEnabled(); }, patience);
    }
    /// The machine must hold no balance.
    void quitMachine()
    {
        press({Qt::Key_X});
        QTRY_VERIFY(!window.player() && item("lobby")->hasActiveFocus());
    }

    ArcadeWindow window;
};

QString savedMachine(const QString &location)
{
    savePackage(Package{machineWith(coinToss)}, location);
    return machineKey(location);
}

} // namespace

class LobbyTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString &name) const { return m_folder->filePath(name); }

private slots:
    void initTestCase() { QCoreApplication::setOrganizationName("ReelwrightTests"); }

    void aCardFeedsInANoteSoThatTheNextPressSpins()
    {
        Visitor visitor(path("profile"));
        QTRY_VERIFY_WITH_TIMEOUT(visitor.shows("feed-" + visitor.focused().mid(5)), patience);
        visitor.click("feed-" + visitor.focused().mid(5));
        QVERIFY(visitor.reachesMachine());
        const Till &till = visitor.window.player()->session().till();
        QCOMPARE(std::ranges::count(denominations(), till.meters().moneyIn), 1);
        visitor.press({Qt::Key_Space});
        QCOMPARE(till.meters().rounds, 1);
    }

    void aVisitRunsFromTheLobbyToAVoucher()
    {
        Visitor visitor(path("profile"));
        const auto shown = [&](const QString &part) { return shownText(visitor.window.rootObject(), part); };
        visitor.window.setFileChoosers(
            {}, [this](const QString &, const QString &, const QString &) { return path("voucher.pdf"); });
        QTRY_VERIFY_WITH_TIMEOUT(visitor.shows("card-" + machineKey("golden-sevens")), patience);
        visitor.click("card-" + machineKey("golden-sevens"));
        QVERIFY(visitor.reachesMachine());
        Player &player = *visitor.window.player();
        hurry(player);
        player.session().setDraws(std::make_unique<Random>(7));
        QCOMPARE(shown("cash-out"), "QUIT");

        visitor.click("cash-slot");
        visitor.click("cash-note-100");
        visitor.press({Qt::Key_Space, Qt::Key_Escape});
        QCOMPARE(shown("balance"), "200");
        for (int round = 0; round < 8; ++round) {
            if (round % 2 == 0)
                visitor.click("spin");
            else
                visitor.press({Qt::Key_Space});
            QVERIFY(QTest::qWaitFor(
                [&] {
                    if (player.isChoosing())
                        visitor.press({Qt::Key_Space});
                    return isIdle(player);
                },
                patience));
        }
        const Meters meters = player.session().till().meters();
        QCOMPARE(meters.rounds, 8);
        QCOMPARE(shown("balance"), moneyText((200 - 8 * 9) * oneCredit + meters.wins));

        visitor.click("cash-out");
        QVERIFY(visitor.shows("voucher"));
        QCOMPARE(player.cabinet()->voucher().amount, meters.balance);
        visitor.tabTo("voucher-save-pdf");
        visitor.press({Qt::Key_Return});
        QVERIFY(QFile::exists(path("voucher.pdf")));
        visitor.click("voucher-close");
        visitor.quitMachine();
        QCOMPARE(Profile(path("profile")).accounts()[0].balance, 0);
    }

    void init()
    {
        failOnWarnings();
        m_folder.emplace();
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        QSettings().clear();
    }

    void showsEachMachineWithItsFiguresAndTheme()
    {
        {
            Visitor visitor;
            const QAbstractItemModelTester tester(visitor.window.arcade().shelf());
            QVERIFY(visitor.text("fictional").contains("fictional"));
            const QStringList simulated{"deep-seam", "starfall-gems", "tumblebees", "tundra-lights", "velvet-magpie"};
            for (const QString &id : bundledMachineIds()) {
                QTRY_VERIFY_WITH_TIMEOUT(!visitor.entry(id)->picture.isNull() && visitor.entry(id)->figures, patience);
                QVERIFY(visitor.cardText(id, "rtp").startsWith("RTP "));
                QCOMPARE(visitor.cardText(id, "rtp").contains("simulated"), simulated.contains(id));
                QVERIFY(visitor.cardText(id, "topWin").startsWith("Top win "));
                QVERIFY(!visitor.shows("remove-" + id));
            }
            const QImage before = visitor.entry("five-cards")->picture;
            visitor.click("theme-five-cards");
            QTRY_VERIFY(visitor.entry("five-cards")->picture != before);
            QVERIFY(!visitor.window.player());
        }
        Visitor again;
        again.click("card-five-cards");
        QVERIFY(again.reachesMachine());
        const std::string chosen = again.entry("five-cards")->themeId();
        QVERIFY(chosen != loadPackage("five-cards").theme().id);
        QCOMPARE(again.window.player()->look()->art().theme().id, chosen);
    }

    void worksByKeyboardAlone()
    {
        Visitor visitor;
        const QStringList ids = bundledMachineIds();
        QCOMPARE(visitor.focused(), "card-" + ids[0]);
        const QStringList order = visitor.tabOrder();
        for (const char *name : {"lobby-open", "lobby-profiles", "lobby-options", "card-pearl-reef"})
            QVERIFY2(order.contains(name), name);
        visitor.press({Qt::Key_End});
        QCOMPARE(visitor.focused(), "lobby-open-tile");
        visitor.press({Qt::Key_Home, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right});
        QCOMPARE(visitor.focused(), "card-" + ids[1]);
        visitor.press({Qt::Key_Return});
        QVERIFY(visitor.reachesMachine());

        visitor.press({Qt::Key_O});
        QCOMPARE(visitor.tabOrder(), QStringList({"options-effects", "options-music", "options-size",
                                                  "options-full-screen", "options-reduced-motion", "options-language",
                                                  "key-spin-0", "keys-reset", "options-close"}));
        visitor.press({Qt::Key_Escape});
        QVERIFY(!visitor.shows("options"));
        visitor.quitMachine();
        QCOMPARE(visitor.focused(), "card-" + ids[1]);
        visitor.press({Qt::Key_F11});
        QCOMPARE(visitor.window.windowStates(), Qt::WindowFullScreen);
    }

    void opensListsAndForgetsOwnMachines()
    {
        const QString bundle = savedMachine(path("toss.reel"));
        const QString folder = savedMachine(path("toss"));
        QSettings().setValue("session/recent", QStringList{savedMachine(path("edited"))});
        {
            Visitor visitor;
            visitor.window.setFileChoosers([&](auto &&...) { return bundle; }, {});
            visitor.click("lobby-open");
            QVERIFY(visitor.reachesMachine());
            visitor.quitMachine();
            visitor.drop(folder + "/machine.json");
            QVERIFY(visitor.reachesMachine());
            visitor.quitMachine();
            QTRY_COMPARE_WITH_TIMEOUT(visitor.cardText(bundle, "rtp"), "RTP 87.50%", patience);
            QCOMPARE(visitor.cardText(bundle, "volatility"), "Low volatility (2.3)");
            QCOMPARE(visitor.cardText(bundle, "topWin"), "Top win 7× the stake, 1 in 8.0");
            for (const QString &key : {bundle, machineKey(path("edited"))}) {
                visitor.tabTo("remove-" + key);
                visitor.press({Qt::Key_Space});
            }
        }
        Visitor again;
        QVERIFY(again.shows("card-" + folder));
        QCOMPARE(again.window.arcade().shelf()->rowCount(), bundledMachineIds().size() + 1);
        QVERIFY(QFile::exists(bundle));
    }

    void explainsAFaultyFile()
    {
        Visitor visitor;
        visitor.drop(writeFile(path("bad.json"), "{\n\"name\": <b>"));
        QTRY_VERIFY_WITH_TIMEOUT(visitor.focused() == "notice-close", patience);
        QVERIFY2(visitor.text("notice-text").contains(QRegularExpression("bad.json.*line 2")),
                 qPrintable(visitor.text("notice-text")));
        visitor.press({Qt::Key_Escape});
        QVERIFY(visitor.focused().startsWith("card-"));
        QCOMPARE(visitor.window.arcade().shelf()->rowCount(), bundledMachineIds().size());
    }

    void keepsACardForMoneyInADeletedMachine()
    {
        const QString key = savedMachine(path("gone.reel"));
        {
            const std::unique_ptr<Till> till = Profile(path("me")).till(key);
            till->install(std::make_shared<Package>(loadPackage(key)), {});
            const Notes purse = till->purse();
            for (const auto &[note, count] : purse)
                till->feed(note, count);
        }
        QVERIFY(QFile::remove(key));
        Visitor visitor(path("me"));
        const Account account = visitor.window.arcade().profiles()->accounts().at(0);
        QVERIFY(visitor.cardText(key, "badge").startsWith(moneyText(account.balance) + ' '));
        QVERIFY(!visitor.shows("remove-" + key));

        QVERIFY(visitor.text("purse-total").startsWith("0 "));
        visitor.click("purse-top-up");
        QVERIFY(!visitor.text("purse-total").startsWith("0 ") && !visitor.shows("purse-top-up"));

        visitor.tabTo("card-" + key);
        visitor.press({Qt::Key_Space});
        QVERIFY(visitor.reachesMachine());
        QCOMPARE(shownText(visitor.window.rootObject(), "balance"), moneyText(account.balance));
    }

    void makesRenamesAndRemembersProfiles()
    {
        {
            Visitor visitor;
            QCOMPARE(visitor.text("lobby-profiles"), "Profile: Player");
            visitor.click("lobby-profiles");
            visitor.type("Player");
            visitor.press({Qt::Key_Return});
            QVERIFY(visitor.text("profiles-problem").contains("Player"));
            visitor.type(" two");
            visitor.click("profiles-create");
            QCOMPARE(visitor.text("lobby-profiles"), "Profile: Player two");
            visitor.click("lobby-profiles");
            visitor.type("Weekend");
            visitor.click("profiles-rename");
        }
        Visitor again;
        QCOMPARE(again.text("lobby-profiles"), "Profile: Weekend");
        again.click("lobby-profiles");
        QCOMPARE(again.tabOrder().size(), 6);
        again.click("profile-Player");
        QCOMPARE(again.text("lobby-profiles"), "Profile: Player");
    }

    void reportsADamagedProfile()
    {
        QVERIFY(!Profile(path("me")).name().isEmpty());
        for (const QFileInfo &file : QDir(path("me")).entryInfoList(QDir::Files))
            writeFile(file.filePath(), QByteArray(8192, 'x'));
        Visitor visitor(path("me"));
        QVERIFY(visitor.shows("profiles"));
        QVERIFY2(visitor.text("profiles-problem").contains(path("me")), qPrintable(visitor.text("profiles-problem")));
        visitor.press({Qt::Key_Escape});
        visitor.click("card-golden-sevens");
        QTRY_VERIFY_WITH_TIMEOUT(visitor.shows("profiles"), patience);
        QVERIFY(!visitor.window.player());
        visitor.click("profiles-remedy");
        QCOMPARE(visitor.text("lobby-profiles"), "Profile: me");
    }

    void rebindsKeysAndCatchesConflicts()
    {
        Visitor visitor;
        const auto saved = [](const QString &action) { return ArcadeOptions().preferences().keysOf(action); };
        visitor.click("lobby-options");
        visitor.click("key-bet-more-1");
        visitor.press({Qt::Key_Tab});
        QVERIFY(visitor.text("keys-hint").contains("reserved"));
        visitor.press({Qt::Key_W});
        QCOMPARE(saved("bet-more"), QList<int>({Qt::Key_Up, Qt::Key_W}));

        visitor.press({Qt::Key_Left, Qt::Key_Return, Qt::Key_C});
        QCOMPARE(visitor.text("conflict-text"),
                 "C is already the key for “Add cash”. Use it for “Raise the bet” instead?");
        visitor.press({Qt::Key_Escape});
        QCOMPARE(saved("cash-slot"), QList<int>{Qt::Key_C});
        visitor.press({Qt::Key_Return, Qt::Key_C});
        visitor.click("conflict-swap");
        QCOMPARE(saved("cash-slot"), QList<int>{Qt::Key_Up});
        visitor.press({Qt::Key_Return, Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(saved("cash-slot"), QList<int>());
        visitor.press({Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace});
        QCOMPARE(visitor.text("key-bet-more-0"), "W");
        visitor.click("keys-reset");
        QCOMPARE(saved("cash-slot"), QList<int>{Qt::Key_C});
    }

    void appliesOptionsAtOnceAndSavesThem()
    {
        {
            Visitor visitor;
            visitor.click("card-golden-sevens");
            QVERIFY(visitor.reachesMachine());
            visitor.press({Qt::Key_O, Qt::Key_Left, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Tab, Qt::Key_Left});
            QTRY_COMPARE(visitor.window.size(), ArcadeOptions::leastSize);
            visitor.click("options-reduced-motion");
            QLocale::setDefault(QLocale::German);
            visitor.click("options-language");
            QCOMPARE(visitor.text("options-language"), "English");
            QCOMPARE(QLocale().language(), QLocale::English);
            visitor.click("key-spin-0");
            visitor.press({Qt::Key_X});
            visitor.click("conflict-swap");
            visitor.click("options-close");
            visitor.press({Qt::Key_Space});
            QTRY_VERIFY(!visitor.window.player());
            visitor.window.resize(800, 555);
            QTRY_COMPARE(visitor.window.arcade().options()->windowSize(), QSize(800, 555));
        }
        Visitor again;
        const Preferences saved = again.window.arcade().options()->preferences();
        QCOMPARE(saved.effectsVolume, 0.75);
        QCOMPARE(saved.musicVolume, 0.45);
        QVERIFY(saved.reducedMotion);
        QCOMPARE(again.window.size(), QSize(800, 555));
        QCOMPARE(again.text("options-language"), "English");
    }

    void fallsBackFromGarbage()
    {
        for (const char *name : {"effectsVolume", "reducedMotion", "fullScreen", "windowSize", "language", "profile",
                                 "themes", "machines", "keys/spin"})
            QSettings().setValue(QString("player/") + name, "rubbish");
        QSettings().setValue("player/musicVolume", 900);
        QSettings().setValue("player/keys/help", QString::number(Qt::Key_C));
        Visitor visitor;
        ArcadeOptions &options = *visitor.window.arcade().options();
        QVERIFY(options.preferences() == Preferences());
        QVERIFY(!options.isFullScreen());
        QCOMPARE(visitor.text("options-language"), "System");
        QCOMPARE(visitor.text("lobby-profiles"), "Profile: Player");
    }
};

const Suite<LobbyTest> suite;

} // namespace rw::test::lobby_test

#include "lobby_test.moc"
