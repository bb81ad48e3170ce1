#pragma once

#include "qml/player/player_window.h"
#include "tests/support/machines.h"
#include "tests/ui_support/stage_probe.h"

#include <QQuickItem>
#include <QTest>

namespace rw::test {

/// At stop 1 a reel shows a, b, c; at stop 4 it shows d, s, e; at stop 7, f, g, h.
inline const std::string fruit = R"(
    "symbols": {"a": {}, "b": {}, "c": {}, "d": {}, "s": {}, "e": {}, "f": {}, "g": {}, "h": {}},
    "reels": [["a","b","c","d","s","e","f","g","h"], ["a","b","c","d","s","e","f","g","h"], ["a","b","c","d","s","e","f","g","h"]],
    "lines": [[1,1,1], [0,0,0], [2,2,2]], "bets": {"lines": [1, 3], "amounts": [1, 2, 400]},)";
inline const std::string plainPays =
    R"("pays": [{"run": "a", "pays": {"3": 5}}, {"run": "b", "pays": {"3": 7}}, {"scatter": "s", "pays": {"3": 2}, "per": "stake"}])";

inline std::string withFeature(const std::string &feature, int times = 1)
{
    return fruit + R"("pays": [{"run": "b", "pays": {"3": 7}}, {"scatter": "s", "feature": "x", "times": {"3": )"
           + std::to_string(times) + R"(}}], "features": {"x": )" + feature + '}';
}

/// A machine in a real window, played by clicks and keys.
class Table
{
public:
    explicit Table(const Package &package)
        : window(std::make_shared<Package>(package), {})
    {
        window.show();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        hurry(player);
    }
    explicit Table(const std::string &members)
        : Table(Package{machineWith(members)})
    {
    }

    QQuickItem *item(const QString &name) { return findItem(window.rootObject(), name); }
    QString text(const QString &part) { return shownText(window.rootObject(), part); }
    void click(const QString &name) { QTest::mouseClick(&window, Qt::LeftButton, {}, centreOf(item(name))); }
    void key(Qt::Key key) { QTest::keyClick(&window, key); }
    void spinTo(std::initializer_list<const char *> spins)
    {
        for (const char *stops : spins)
            player.session().queueStops(*parseStops(stops));
        click("spin");
    }
    /// Every different text that the part shows from now on.
    const QStringList &record(const QString &part)
    {
        QStringList &texts = m_records[part];
        QObject::connect(&player, &Player::changed, &window, [this, part, &texts] {
            if (!text(part).isEmpty() && texts.value(texts.size() - 1) != text(part))
                texts << text(part);
        });
        return texts;
    }

private:
    std::map<QString, QStringList> m_records;

public:
    PlayerWindow window;
    Player &player = window.player();
};

} // namespace rw::test
