#include "core/machine/spin_checker.h"

namespace rw {

SpinChecker::SpinChecker(Checker &checker, const Machine &whole, const SpinId &which)
    : check(checker)
    , machine(whole)
    , id(which)
    , spin(whole.spinOf(which))
    , ids(spin.symbolIds())
    , known(ids.begin(), ids.end())
{
}

void SpinChecker::checkId(const std::string &place, const std::string &symbol)
{
    if (known.contains(symbol) || known.empty() || isFull(check.faults))
        return;
    const std::string list = path(SpinKey::Symbols);
    const std::string message = list == "symbols"
                                    ? tr("unknown symbol %1").arg(inQuotes(symbol))
                                    : tr("unknown symbol %1: it is not in %2").arg(inQuotes(symbol), list);
    check.fail(place, message + didYouMean(symbol, ids));
}

void SpinChecker::checkIds(const std::string &place, const SymbolSet &set)
{
    for (size_t index = 0; index < set.size(); ++index)
        checkId(set.size() == 1 ? place : indexPath(place, index), set[index]);
}

void SpinChecker::requireIds(const std::string &place, const SymbolSet &set)
{
    if (set.empty())
        check.fail(place, tr("the list of symbols is empty"));
    checkIds(place, set);
}

void SpinChecker::checkDrawnIds(const std::string &place, const Strip &list)
{
    std::vector<std::int64_t> weights;
    for (const StripEntry &entry : list) {
        checkId(indexPath(place, weights.size()), entry.symbol);
        weights.push_back(entry.weight);
    }
    checkWeights(check, place, weights);
}

void SpinChecker::checkReelList(const std::string &place, const std::vector<int> &reels)
{
    for (size_t index = 0; index < reels.size(); ++index) {
        if (reels[index] < 0 || reels[index] >= machine.reelCount())
            check.fail(indexPath(place, index),
                       tr("there is no reel %1: the reels are 0 to %2").arg(reels[index], machine.reelCount() - 1));
        else if (index > 0 && reels[index] <= reels[index - 1])
            check.fail(indexPath(place, index),
                       tr("the reels must rise, but %1 comes after %2").arg(reels[index], reels[index - 1]));
    }
}

void SpinChecker::checkCounting(const std::string &place, const Counting &counting)
{
    if (counting.by == CountBy::Cells && counting.from != CountFrom::Anywhere)
        check.fail(place + ".from", tr("from is for counting reels; set count to reels or full_reels"));
    checkReelList(place + ".reels", counting.reels);
}

void SpinChecker::checkCount(const std::string &place, std::int64_t count, int most)
{
    if (count < 1)
        check.fail(place, tr("a count must be at least 1, but this is %1").arg(count));
    else if (count > most && most > 0)
        check.fail(place, tr("the count %1 is above the number of reels, %2").arg(count, most));
}

void SpinChecker::checkTable(const std::string &place, const CountTable &table, const std::string &what, int most)
{
    for (const CountRow &row : table) {
        const std::string rowPath = keyPath(place, std::to_string(row.count));
        checkCount(rowPath, row.count, most);
        check.inRange(rowPath, what, row.value, 0);
    }
}

void SpinChecker::checkStart(const std::string &place, const std::optional<std::string> &feature,
                             const CountTable &times, int most)
{
    if (feature.has_value() == times.empty())
        check.fail(place + (feature ? ".times" : ".feature"),
                   tr("feature and times come together, but one is missing"));
    if (feature)
        checkFeatureName(check, machine, place + ".feature", *feature);
    checkTable(place + ".times", times, tr("the number of times"), most);
    for (const CountRow &row : times) {
        if (!row.value.isWhole())
            check.fail(keyPath(place + ".times", std::to_string(row.count)),
                       tr("expected a whole number, but found %1").arg(row.value.text()));
    }
}

void SpinChecker::failExclusion(SpinKey key, SpinKey otherKey, const std::string &otherPlace,
                                const std::string &message)
{
    const auto depth = [this](SpinKey each) {
        const SpinId owner = machine.ownerOf(id, each);
        return owner.variant >= 0 ? 2 : int(owner != SpinId());
    };
    if (spin.variants.empty())
        check.fail(depth(otherKey) > depth(key) ? otherPlace : path(key), message);
}

} // namespace rw
