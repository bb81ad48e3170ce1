#include "core/analysis/round/exact_spins.h"

namespace rw {

std::optional<SpinFigures> ExactSpins::find(const Fingerprint &print) const
{
    const auto known = std::ranges::find_if(m_known, [&](const auto &each) { return each.first.bytes == print.bytes; });
    if (known == m_known.end())
        return std::nullopt;
    const Money knownUnit = known->first.unit;
    SpinFigures figures = *known->second;
    for (BigInt &win : figures.sums.wins) {
        win /= knownUnit;
        win *= print.unit;
    }
    for (auto &[starts, wins] : figures.outcomes) {
        if (wins.back().win / knownUnit > largestSpinWin / print.unit)
            throwSpinTooLarge();
        for (WinChance &win : wins)
            win.win = win.win / knownUnit * print.unit;
    }
    return figures;
}

void ExactSpins::add(Fingerprint print, const SpinFigures &figures)
{
    m_known.emplace_back(std::move(print), &figures);
}

} // namespace rw
