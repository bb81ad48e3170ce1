#pragma once

#include "core/rules/window.h"

#include <map>

namespace rw {

/// The modifiers at work in one spin. It remembers the draws that are made only once.
class Modifying
{
public:
    Modifying(const SpinRules &spin, Draws &draws)
        : m_modifiers(spin.parts.modifiers)
        , m_draws(draws)
    {
    }

    /// Lets one of them change the window. Stuck cells are neither seen nor changed.
    void apply(size_t modifier, Window &window, const CellSet &stuck);
    /// What a symbol that falls into a reel becomes.
    SymbolIndex incoming(SymbolIndex symbol, int reel);

private:
    SymbolIndex replaced(size_t modifier, const ReplacementRules &rules, int reel);

    const std::vector<ModifierRules> &m_modifiers;
    Draws &m_draws;
    /// By modifier and reel, which is 0 for a draw of the whole spin.
    std::map<std::pair<size_t, int>, SymbolIndex> m_drawn;
};

} // namespace rw
