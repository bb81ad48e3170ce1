#include "core/machine/validation.h"

#include "core/machine/checker.h"
#include "core/machine/keywords.h"

#include <algorithm>

namespace rw {
namespace {

void checkRows(Checker &check, const Machine &machine)
{
    if (machine.reelCount() > 0 && std::ssize(machine.rows) != machine.reelCount())
        check.fail("rows", tr("%1 row counts are given for %2 reels").arg(machine.rows.size(), machine.reelCount()));
    const bool even = std::ranges::adjacent_find(machine.rows, std::not_equal_to()) == machine.rows.end();
    for (size_t reel = 0; reel < machine.rows.size() && (reel == 0 || !even); ++reel) {
        if (machine.rows[reel] < 1 || machine.rows[reel] > limits::rows) {
            check.fail(even ? "rows" : indexPath("rows", reel),
                       tr("%1 rows is outside the limit of 1 to %2").arg(machine.rows[reel], limits::rows));
        }
    }
}

void checkLines(Checker &check, const Machine &machine)
{
    check.atMost("lines", machine.lines.size(), limits::lines, tr("%1 lines is over the limit of %2"));
    for (size_t index = 0; index < machine.lines.size() && machine.reelCount() > 0; ++index) {
        const Line &line = machine.lines[index];
        const std::string path = indexPath("lines", index);
        if (std::ssize(line) != machine.reelCount())
            check.fail(path, tr("the line names %n row(s), but there are %1 reels", nullptr, std::ssize(line))
                                 .arg(machine.reelCount()));
        for (size_t reel = 0; reel < std::min(line.size(), machine.rows.size()); ++reel) {
            if (const int rows = machine.rows[reel]; rows > 0 && (line[reel] < 0 || line[reel] >= rows)) {
                check.fail(
                    indexPath(path, reel),
                    tr("row %1 is outside the window: reel %2 has rows 0 to %3").arg(line[reel], reel, rows - 1));
            }
        }
    }
}

void checkBets(Checker &check, const Machine &machine)
{
    const Bets &bets = machine.bets;
    for (size_t index = 0; index < bets.lines.size(); ++index) {
        if (bets.lines[index] < 1 || bets.lines[index] > std::ssize(machine.lines)) {
            check.fail(indexPath("bets.lines", index),
                       tr("cannot offer %1 lines: the machine has %2").arg(bets.lines[index], machine.lines.size()));
        }
    }
    const bool costIsSound = !bets.cost || check.inRange("bets.cost", tr("the cost"), *bets.cost, 1);
    if (bets.amounts.empty())
        check.fail("bets.amounts", tr("the list of bets is empty"));
    for (size_t index = 0; index < bets.amounts.size(); ++index) {
        const std::string path = indexPath("bets.amounts", index);
        if (!check.inRange(path, tr("a bet"), bets.amounts[index], Decimal::scaled(1, 2)))
            continue;
        const std::optional<Money> bet = toMoney(bets.amounts[index]);
        if (!bet)
            check.fail(path, tr("the bet %1 is not in whole hundredths").arg(bets.amounts[index].text()));
        else if (costIsSound && *bet > largestSpinWin / bets.cost.value_or(1))
            check.fail(path,
                       tr("the stake is more than the limit of %1 credits").arg(grouped(largestSpinWin / oneCredit)));
    }
}

} // namespace

void checkWedges(Checker &check, const std::string &path, const std::vector<Wedge> &wedges)
{
    for (size_t index = 0; index < wedges.size(); ++index) {
        check.inRange(indexPath(path, index) + ".pay", tr("a pay"), wedges[index].pay, 0);
        check.inRange(indexPath(path, index) + ".weight", tr("a weight"), wedges[index].weight, 0);
    }
    if (wedges.empty())
        check.fail(path, tr("the list of prizes is empty"));
    else if (std::ranges::all_of(wedges, [](const Wedge &wedge) { return wedge.weight == 0; }))
        check.fail(path, tr("the weights are all 0, so no prize can be drawn"));
}

void checkWeights(Checker &check, const std::string &path, const std::vector<std::int64_t> &weights,
                  const std::string &key)
{
    for (size_t index = 0; index < weights.size(); ++index)
        check.inRange(indexPath(path, index) + key, tr("a weight"), weights[index], 0);
    if (weights.empty())
        check.fail(path, tr("the list is empty, so nothing can be drawn"));
    else if (std::ranges::count(weights, 0) == std::ssize(weights))
        check.fail(path, tr("the weights are all 0, so nothing can be drawn"));
}

void checkFeatureName(Checker &check, const Machine &machine, const std::string &path, const std::string &name)
{
    if (machine.findFeature(name) < 0)
        check.fail(path, tr("unknown feature %1").arg(inQuotes(name)) + didYouMean(name, machine.featureNames()));
}

std::string spinPath(const Machine &machine, const SpinId &id)
{
    if (id.variant >= 0)
        return indexPath(spinKeyPath(machine, id.withoutVariant(), SpinKey::Variants), size_t(id.variant));
    if (id.mode >= 0)
        return keyPath("modes", machine.modes[size_t(id.mode)].id);
    return id.feature < 0 ? std::string() : keyPath("features", machine.features[size_t(id.feature)].name);
}

std::string spinKeyPath(const Machine &machine, const SpinId &id, SpinKey key)
{
    return keyPath(spinPath(machine, machine.ownerOf(id, key)), keyword(key));
}

Faults validate(const Machine &machine)
{
    Checker check;
    checkSpin(check, machine, -1);
    checkRows(check, machine);
    checkLines(check, machine);
    checkBets(check, machine);
    checkCabinet(check, machine);
    check.inRange("pay_scale", tr("the pay scale"), machine.payScale, 0);
    bool fits =
        check.atMost("features", machine.features.size(), limits::features, tr("%1 features is over the limit of %2"));
    fits = check.atMost("modes", machine.modes.size(), limits::modes, tr("%1 modes is over the limit of %2")) && fits;
    if (!fits)
        return check.faults;
    for (int index = 0; index < std::ssize(machine.features); ++index) {
        if (const Bonus *bonus = machine.bonus(index))
            (*bonus)->check(check, keyPath("features", machine.features[index].name), machine);
        else
            checkSpin(check, machine, index);
    }
    const std::vector<SpinId> spins = machine.everySpin();
    fits = std::ranges::max(spins, {}, &SpinId::variant).variant < limits::variants;
    for (const SpinId &id : spins) {
        if (id.variant >= 0 ? fits : id.mode >= 0)
            checkSpin(check, machine, id);
    }
    if (fits)
        checkRound(check, machine);
    return check.faults;
}

} // namespace rw
