#include "tests/support/books.h"

#include "core/features/unattended.h"
#include "tests/support/machines.h"

#include <QDir>

#include <algorithm>

namespace rw::test {

std::string coinGame(const std::string &cabinet, const std::string &bets)
{
    std::string members = R"('symbols': {'head': {}, 'tail': {}}, 'rows': 1, 'lines': [[0, 0], [0, 0]],
        'reels': [['head', 'tail'], ['head', 'tail']], 'features': {'boxes': {'kind': 'pick', 'picks': 2, 'prizes': [2, 2, 2]}},
        'pays': [{'run': 'head', 'pays': {'2': 3}}, {'scatter': 'tail', 'pays': {'2': 1}, 'feature': 'boxes', 'times': {'2': 1}}],
        'bets': {'lines': [1], 'amounts': )"
                          + bets + "}, 'cabinet': " + cabinet;
    std::ranges::replace(members, '\'', '"');
    return members;
}

std::shared_ptr<const Package> coinPackage(const std::string &cabinet, const std::string &bets)
{
    return std::make_shared<Package>(Package{machineWith(coinGame(cabinet, bets))});
}

RoundTape coinRound(const Package &package, std::uint64_t first, std::uint64_t second)
{
    const Wager wager{1, oneCredit};
    Random random(1);
    RoundTape tape({wager, {first, second}});
    tape.runOn(compileGame(package.machine, wager), random);
    return tape;
}

RoundTape chosenOnce(const Package &package, RoundTape tape)
{
    const Game game = compileGame(package.machine, tape.progress().record.wager);
    Random random(1);
    tape.step(game, random, {.choice = usualChoice(game, tape.state())});
    tape.runOn(game, random);
    return tape;
}

QString errorOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        return error.what();
    }
    return {};
}

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> contents;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            contents[entry.fileName()] = file.readAll();
    }
    return contents;
}

} // namespace rw::test
