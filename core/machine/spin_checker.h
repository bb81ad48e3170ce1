#pragma once

#include "core/machine/checker.h"
#include "core/machine/validation.h"

namespace rw {

/// One spin under validation, with the checks that its keys share.
struct SpinChecker {
    SpinChecker(Checker &checker, const Machine &whole, const SpinId &which);

    std::string path(SpinKey key) const { return spinKeyPath(machine, id, key); }
    void checkId(const std::string &place, const std::string &symbol);
    void checkIds(const std::string &place, const SymbolSet &set);
    /// As checkIds(), for a list that must not be empty.
    void requireIds(const std::string &place, const SymbolSet &set);
    void checkDrawnIds(const std::string &place, const Strip &list);
    void checkReelList(const std::string &place, const std::vector<int> &reels);
    void checkCounting(const std::string &place, const Counting &counting);
    /// `most` is the number of reels, where the table counts those; otherwise 0.
    void checkCount(const std::string &place, std::int64_t count, int most);
    void checkTable(const std::string &place, const CountTable &table, const std::string &what, int most = 0);
    /// The keys `feature` and `times` of the object at `place`.
    void checkStart(const std::string &place, const std::optional<std::string> &feature, const CountTable &times,
                    int most = 0);
    /// Blames whichever of the two keys was given last. A spin with variants is judged by those.
    void failExclusion(SpinKey key, SpinKey otherKey, const std::string &otherPlace, const std::string &message);

    Checker &check;
    const Machine &machine;
    SpinId id;
    SpinDesign spin;
    std::vector<std::string> ids;
    std::set<std::string> known;
};

void checkRules(SpinChecker &checker);
/// Heights, modifiers, sticky cells, boosts, the meter and the list of variants.
void checkSpinParts(SpinChecker &checker);

} // namespace rw
