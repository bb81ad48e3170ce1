#pragma once

#include "core/cabinet/cash.h"
#include "core/cabinet/ledger/profile.h"

#include <QMap>

#include <functional>

namespace rw::test {

/// The members of a machine.json: two coins, where two heads pay 3 and two tails start a pick of two boxes in three.
std::string coinGame(const std::string &cabinet = "{}", const std::string &bets = "[1, 2]");
std::shared_ptr<const Package> coinPackage(const std::string &cabinet = "{}", const std::string &bets = "[1, 2]");
/// A round of the coin game at a bet of 1, up to its end or its first choice. Heads are 0.
RoundTape coinRound(const Package &package, std::uint64_t first, std::uint64_t second);
/// Opens one more box.
RoundTape chosenOnce(const Package &package, RoundTape tape);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()> &work);
/// The bytes of every file in the folder, by name.
QMap<QString, QByteArray> contentsOf(const QString &folder);

} // namespace rw::test
