#pragma once

#include "core/rules/spin_rules.h"

#include <map>

namespace rw {

using SymbolIndexes = std::map<std::string, SymbolIndex>;

CountTable rising(CountTable table);
std::vector<Tier<std::int64_t>> compileTimes(const CountTable &times);
Lottery<SymbolIndex> compileLottery(const Strip &list, const SymbolIndexes &indexes);
CountRules compileCount(const SymbolSet &symbols, const Counting &counting, const SymbolIndexes &indexes);
SpinPartRules compileParts(const Machine &machine, const SpinDesign &design, const SymbolIndexes &indexes);

} // namespace rw
