#include "core/analysis/balance/changes.h"

#include "core/analysis/balance/weight_lists.h"
#include "core/base/text.h"
#include "core/machine/validation.h"

#include <algorithm>
#include <numeric>

namespace rw {
namespace {

int stopsChanged(const Strip &from, const Strip &to)
{
    if (from == to)
        return 0;
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const StripEntry &entry : from) {
        int diagonal = row[0]++;
        for (size_t stop = 0; stop < to.size(); ++stop) {
            const int cheapest = std::min({diagonal + (entry != to[stop]), row[stop] + 1, row[stop + 1] + 1});
            diagonal = row[stop + 1];
            row[stop + 1] = cheapest;
        }
    }
    return row.back();
}

void addStripChanges(std::vector<BalanceChange> &changes, const std::string &place, const Strip &before,
                     const Strip &after)
{
    if (before == after)
        return;
    struct Sums {
        std::int64_t stops = 0;
        std::int64_t weight = 0;
    };
    std::map<std::string, std::pair<Sums, Sums>> bySymbol;
    for (const Strip *strip : {&before, &after}) {
        for (const StripEntry &entry : *strip) {
            Sums &sums = strip == &before ? bySymbol[entry.symbol].first : bySymbol[entry.symbol].second;
            sums = {sums.stops + 1, sums.weight + entry.weight};
        }
    }
    const size_t first = changes.size();
    const auto add = [&](SymbolSet symbols, const std::string &what, std::int64_t old, std::int64_t now) {
        if (old != now)
            changes.push_back({place, std::move(symbols), what, grouped(old), grouped(now)});
    };
    add({}, tr("length"), std::ssize(before), std::ssize(after));
    for (const auto &[symbol, sums] : bySymbol) {
        const auto &[old, now] = sums;
        add({symbol}, tr("stops"), old.stops, now.stops);
        if (old.weight != old.stops || now.weight != now.stops)
            add({symbol}, tr("weight"), old.weight, now.weight);
    }
    if (changes.size() == first)
        changes.push_back({place, {}, tr("order"), "", tr("%n stop(s) changed", nullptr, stopsChanged(before, after))});
}

void addPayChanges(std::vector<BalanceChange> &changes, const std::string &place, const Rule &before, const Rule &after)
{
    if (before.pay != after.pay) {
        SymbolSet named;
        for (const SymbolSet &position : before.pattern)
            named.insert(named.end(), position.begin(), position.begin() + !position.empty());
        changes.push_back({place, named, tr("pay"), localDecimal(before.pay.text()), localDecimal(after.pay.text())});
    }
    for (size_t row = 0; row < before.pays.size(); ++row) {
        if (const CountRow &old = before.pays[row]; old != after.pays[row])
            changes.push_back({place, before.symbols, tr("pay for %1").arg(old.count), localDecimal(old.value.text()),
                               localDecimal(after.pays[row].value.text())});
    }
}

} // namespace

std::vector<BalanceChange> balanceChanges(const Machine &before, const Machine &after, int firstReel)
{
    std::vector<BalanceChange> changes;
    if (before.payScale != after.payScale)
        changes.push_back({tr("machine"),
                           {},
                           tr("pay scale"),
                           localDecimal(before.payScale.text()),
                           localDecimal(after.payScale.text())});
    for (const SpinId &spin : before.storedSpins()) {
        const std::vector<Rule> &old = before.rulesOf(spin), &now = after.storedSpin(spin).pays;
        for (size_t rule = 0; rule < now.size(); ++rule) {
            const bool isFreeSpin = spin == spin.feature && spin.feature >= 0;
            const std::string owner = isFreeSpin ? before.features[size_t(spin.feature)].name : spinPath(before, spin);
            addPayChanges(changes,
                          spin == SpinId() ? tr("rule %1").arg(rule) : tr("rule %1 of %2").arg(rule, inQuotes(owner)),
                          old[rule], now[rule]);
        }
    }
    for (const StripPlace &place : stripPlaces(before))
        addStripChanges(changes, place.describe(before, firstReel), place.in(before), place.in(after));
    for (const WeightList &list : weightLists(before)) {
        const std::vector<std::int64_t> old = list.in(before), now = list.in(after);
        for (size_t index = 0; index < old.size(); ++index) {
            if (old[index] != now[index])
                changes.push_back({list.path(before),
                                   {},
                                   tr("weight of %1").arg(list.labels(before)[index]),
                                   grouped(old[index]),
                                   grouped(now[index])});
        }
    }
    for (size_t index = 0; index < before.modes.size(); ++index) {
        if (const BetMode &old = before.modes[index]; old.cost != after.modes[index].cost)
            changes.push_back({keyPath("modes", old.id),
                               {},
                               tr("cost"),
                               localDecimal(old.cost.text()),
                               localDecimal(after.modes[index].cost.text())});
    }
    return changes;
}

std::vector<bool> editedPlaces(const Strip &before, const Strip &after)
{
    // After a difference, it goes on from the nearest place at which the two agree for a few stops.
    constexpr size_t agreement = 3, farthest = 12;
    const auto agree = [&](size_t from, size_t to) {
        for (size_t ahead = 0; ahead < agreement && from + ahead < before.size(); ++ahead) {
            if (to + ahead >= after.size() || before[from + ahead] != after[to + ahead])
                return false;
        }
        return from < before.size();
    };
    const auto skipsAt = [&](size_t from, size_t to) -> std::pair<size_t, size_t> {
        for (size_t most = 1; most <= farthest; ++most) {
            for (size_t fewer = most + 1; fewer-- > 0;) {
                if (agree(from + most, to + fewer))
                    return {most, fewer};
                if (agree(from + fewer, to + most))
                    return {fewer, most};
            }
        }
        return {1, 1};
    };
    std::vector<bool> edited(after.size());
    for (size_t from = 0, to = 0; to < after.size();) {
        if (from < before.size() && before[from] == after[to]) {
            ++from;
            ++to;
            continue;
        }
        const auto [gone, added] = skipsAt(from, to);
        std::fill_n(edited.begin() + long(to), std::max<size_t>(added, 1), true);
        from += gone;
        to += added;
    }
    return edited;
}

int editedStops(const Machine &before, const Machine &after)
{
    int total = 0;
    for (const StripPlace &place : stripPlaces(before))
        total += stopsChanged(place.in(before), place.in(after));
    return total;
}

} // namespace rw
