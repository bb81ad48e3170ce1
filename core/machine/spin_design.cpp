#include "core/machine/spin_design.h"

#include <algorithm>

namespace rw {

Decimal valueAt(const CountTable &table, std::int64_t count)
{
    CountRow reached{0, 0};
    for (const CountRow &row : table)
        reached = row.count <= count && row.count > reached.count ? row : reached;
    return reached.value;
}

std::vector<SymbolSet> Rule::positions() const
{
    if (traits().byPosition)
        return pattern;
    SymbolSet named = symbols;
    std::ranges::transform(specials, std::back_inserter(named), &StripEntry::symbol);
    return {named};
}

CountTable Rule::payRows() const
{
    return traits().byPosition ? CountTable{{std::ssize(pattern) - std::ranges::count(pattern, SymbolSet()), pay}}
                               : pays;
}

const Symbol *SpinDesign::findSymbol(const std::string &id) const
{
    const auto found = std::ranges::find(symbols, id, &Symbol::id);
    return found == symbols.end() ? nullptr : &*found;
}

std::vector<std::string> SpinDesign::symbolIds() const
{
    std::vector<std::string> ids(symbols.size());
    std::ranges::transform(symbols, ids.begin(), &Symbol::id);
    return ids;
}

SpinDesign::SpinDesign() = default;
SpinDesign::SpinDesign(const SpinDesign &) = default;
SpinDesign::SpinDesign(SpinDesign &&) noexcept = default;
SpinDesign &SpinDesign::operator=(const SpinDesign &) = default;
SpinDesign &SpinDesign::operator=(SpinDesign &&) noexcept = default;
SpinDesign::~SpinDesign() = default;
bool SpinDesign::operator==(const SpinDesign &) const = default;

} // namespace rw
