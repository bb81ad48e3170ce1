#include "core/cabinet/ledger/pot_books.h"

#include <QDataStream>
#include <QIODevice>

namespace rw {
namespace {

constexpr auto potStreamVersion = QDataStream::Qt_6_0;
/// Each a jackpot's name with an amount.
using NamedAmounts = QList<std::pair<QByteArray, QByteArray>>;

Rational potAmountOf(const std::string &text)
{
    Rational amount;
    if (amount.set_str(text, 10) != 0 || amount.get_den() == 0 || sgn(amount) < 0 || amount > INT64_MAX)
        throwDamaged(tr("the amount of a pot cannot be read"));
    amount.canonicalize();
    return amount;
}

QByteArray movesBlob(const StoredRound &round)
{
    NamedAmounts putIn, paid;
    for (const auto &[jackpot, amount] : round.pots.putIn)
        putIn.emplace_back(QByteArray::fromStdString(jackpot), QByteArray::fromStdString(amount.get_str()));
    for (size_t won = 0; won < round.pots.paid.size(); ++won)
        paid.emplace_back(QByteArray::fromStdString(round.progress.potsWon[won]),
                          QByteArray::number(qint64(round.pots.paid[won])));
    QByteArray blob;
    QDataStream stream(&blob, QIODevice::WriteOnly);
    stream.setVersion(potStreamVersion);
    stream << putIn << paid;
    return blob;
}

} // namespace

Pots storedPots(Database &database, std::int64_t account)
{
    Pots pots;
    database.forEach("SELECT jackpot, lines, bet, mode, amount FROM pots WHERE account = ?", {account},
                     [&](const Database::Row &row) {
                         const Wager wager{row[1].toInt(), row[2].toLongLong(), row[3].toString().toStdString()};
                         pots[{row[0].toString().toStdString(), wager}] = potAmountOf(row[4].toString().toStdString());
                     });
    return pots;
}

void storeRoundTerms(Database &database, std::int64_t account, const StoredRound &round, const Pots &pots)
{
    const Wager &wager = round.progress.record.wager;
    if (round.edition.empty() && wager.mode.empty() && !round.progress.capped && round.pots == PotMoves())
        return;
    database.run("INSERT OR REPLACE INTO round_terms (account, number, mode, capped, pots, edition) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 {account, round.number, wager.mode, round.progress.capped, movesBlob(round), round.edition});
    for (const auto &[key, amount] : pots) {
        if (key.wager == wager) {
            database.run(
                "INSERT OR REPLACE INTO pots (account, jackpot, lines, bet, mode, amount) VALUES (?, ?, ?, ?, ?, ?)",
                {account, key.jackpot, wager.lines, wager.bet, wager.mode, amount.get_str()});
        }
    }
}

void readPotMoves(const QByteArray &blob, StoredRound &round)
{
    if (blob.isEmpty())
        return;
    NamedAmounts putIn, paid;
    QDataStream stream(blob);
    stream.setVersion(potStreamVersion);
    if ((stream >> putIn >> paid).status() != QDataStream::Ok)
        throwDamaged(tr("the amount of a pot cannot be read"));
    for (const auto &[jackpot, amount] : putIn)
        round.pots.putIn[jackpot.toStdString()] = potAmountOf(amount.toStdString());
    for (const auto &[jackpot, amount] : paid) {
        round.progress.potsWon.push_back(jackpot.toStdString());
        round.pots.paid.push_back(BigInt(potAmountOf(amount.toStdString())).get_si());
    }
    round.progress.win -= round.pots.paidInAll();
}

} // namespace rw
