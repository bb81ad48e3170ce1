#include "app/books.h"
#include "app/output.h"
#include "core/cabinet/ledger/unattended_player.h"
#include "core/formats/package_file.h"

#include <iostream>

namespace rw {
namespace {

/// Without --lines, the most on offer that the machine's maximum balance can pay for.
Arguments withAffordableLines(Arguments arguments, const Machine &machine)
{
    if (arguments.has("lines"))
        return arguments;
    Wager wager = wagerFrom(arguments, machine);
    std::vector<int> counts = machine.offeredLines();
    std::ranges::sort(counts, std::greater());
    for (const int count : counts) {
        wager.lines = count;
        if (machine.price(wager) <= fullestBalance(cashRules(machine, machine.price(wager))))
            break;
    }
    arguments.options["lines"] = {QString::number(wager.lines)};
    return arguments;
}

std::string lineOf(const StoredRound &round)
{
    const Money balance = round.balanceBefore - round.stake + round.win();

    return tr("Round %1: stake %2, win %3, balance %4")
        .arg(round.number, creditsText(round.stake), creditsText(round.win()), creditsText(balance));
}

int runAutoplay(const Arguments &arguments)
{
    const std::uint64_t rounds = arguments.whole("rounds", 0, 1, INT64_MAX);
    const auto package = std::make_shared<const Package>(loadPackage(arguments.operands[0], arguments.edition()));
    const Game game = gameFrom(withAffordableLines(arguments, package->machine), package->machine);
    return withBooks(arguments, [&](const QString &folder) {
        Random random = Random::fromSystem();
        UnattendedPlayer player(Profile(folder), machineKey(arguments.operands[0]), package, game, random);
        for (std::uint64_t played = 0; played < rounds && std::cout; ++played)
            print(lineOf(player.playRound()) + '\n');
        return Done;
    });
}

const CommandRegistration autoplayCommand(92, [] {
    return Command{
        "autoplay",
        tr("Play against a profile's wallet without a window, feeding in cash as needed"),
        "M",
        {{"rounds", "N", tr("How many rounds to play"), true}, booksOption(), linesOption(), betOption(), modeOption()},
        runAutoplay};
});

} // namespace
} // namespace rw
