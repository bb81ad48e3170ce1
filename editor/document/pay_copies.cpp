#include "editor/document/pay_copies.h"

namespace rw {
namespace {

void repeatInTable(const CountTable &before, const CountTable &after, CountTable &copy)
{
    for (const CountRow &row : before) {
        if (std::ranges::count(after, row.count, &CountRow::count) == 0)
            std::erase_if(copy, [&](const CountRow &each) { return each.count == row.count; });
    }
    for (const CountRow &row : after) {
        if (std::ranges::count(before, row) > 0)
            continue;
        std::erase_if(copy, [&](const CountRow &each) { return each.count == row.count; });
        copy.insert(std::ranges::find_if(copy, [&](const CountRow &each) { return each.count > row.count; }), row);
    }
}

void repeatInRule(const Rule &before, const Rule &after, Rule &copy)
{
    if (before == copy || before.kind != after.kind) {
        copy = after;
        return;
    }
    const auto repeat = [&](auto... members) {
        ((copy.*members = before.*members == after.*members ? copy.*members : after.*members), ...);
    };
    repeat(&Rule::pattern, &Rule::pay, &Rule::symbols, &Rule::from, &Rule::tumbles, &Rule::per, &Rule::minBet,
           &Rule::boosted, &Rule::counting, &Rule::specials, &Rule::collectors);
    repeatInTable(before.pays, after.pays, copy.pays);
    if (before.feature != after.feature) {
        copy.feature = after.feature;
        copy.times = after.times;
    } else if (copy.feature == after.feature) {
        repeatInTable(before.times, after.times, copy.times);
    }
}

} // namespace

std::vector<SpinId> otherPayTables(const Machine &machine, const SpinId &id)
{
    if (id != SpinId())
        return std::vector<SpinId>(machine.gives(id, SpinKey::Pays) ? 1 : 0);
    std::vector<SpinId> others = machine.storedSpins();
    std::erase_if(others, [&](const SpinId &each) { return each == id || !machine.gives(each, SpinKey::Pays); });
    return others;
}

int counterpartOf(const Rule &rule, const std::vector<Rule> &table)
{
    int best = -1, bestLikeness = 0;
    for (int index = 0; index < std::ssize(table); ++index) {
        const Rule &other = table[size_t(index)];
        if (other.kind != rule.kind || other.symbols != rule.symbols || other.pattern != rule.pattern)
            continue;
        const int likeness = 1 + int(other.feature == rule.feature) + int(other.from == rule.from) + int(other == rule);
        if (likeness > bestLikeness) {
            best = index;
            bestLikeness = likeness;
        }
    }
    return best;
}

void repeatChange(const std::vector<Rule> &before, const std::vector<Rule> &after, std::vector<Rule> &copy)
{
    std::vector<Rule> gone = before, added;
    for (const Rule &rule : after) {
        if (const auto kept = std::ranges::find(gone, rule); kept != gone.end())
            gone.erase(kept);
        else
            added.push_back(rule);
    }
    for (size_t index = 0; index < gone.size(); ++index) {
        const int place = counterpartOf(gone[index], copy);
        if (place >= 0 && index < added.size())
            repeatInRule(gone[index], added[index], copy[size_t(place)]);
        else if (place >= 0)
            copy.erase(copy.begin() + place);
    }
    for (size_t index = gone.size(); index < added.size(); ++index)
        copy.push_back(added[index]);
}

} // namespace rw
