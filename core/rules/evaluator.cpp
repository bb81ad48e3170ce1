#include "core/rules/evaluator.h"

#include "core/rules/counting.h"

#include <algorithm>

namespace rw {
namespace {

class CountedDraws final : public Draws
{
public:
    explicit CountedDraws(Draws &source)
        : m_source(source)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        ++count;
        return m_source.below(bound);
    }

    int among(std::span<const std::uint64_t> weights) override
    {
        ++count;
        return m_source.among(weights);
    }

    int count = 0;

private:
    Draws &m_source;
};

/// Says whether it drew.
bool drawSpecial(const SpinRules &spin, Carried &carried, Draws &draws)
{
    const auto rule = std::ranges::find(spin.rules, RuleKind::Special, &PayRule::kind);
    if (carried.special || rule == spin.rules.end())
        return false;
    carried.special = spin.symbols[rule->specials.draw(draws)].id;
    return true;
}

void coverWithStuck(const SpinRules &spin, const std::vector<StuckCell> &stuck, Landing &landing)
{
    for (const auto &[cell, id] : stuck) {
        if (const SymbolIndex symbol = spin.indexOf(id); symbol != emptyCell) {
            landing.window[cell.reel][cell.row] = symbol;
            landing.stuck.add(cell);
        }
    }
}

std::vector<Unmodified> modify(const SpinRules &spin, Modifying &modifying, Landing &landing)
{
    std::vector<Unmodified> steps;
    for (size_t modifier = 0; modifier < spin.parts.modifiers.size(); ++modifier) {
        Window before = landing.window;
        modifying.apply(modifier, landing.window, landing.stuck);
        if (before != landing.window)
            steps.push_back({int(modifier), std::move(before)});
    }
    return steps;
}

std::vector<StuckCell> stuckAfter(const SpinRules &spin, const Window &window)
{
    std::vector<StuckCell> stuck;
    for (const Cell cell : countCells({spin.parts.sticky->symbols}, window).cells.cells()) {
        const std::int64_t reel = std::int64_t(cell.reel) + spin.parts.sticky->move;
        if (reel >= 0 && reel < spin.reelCount() && cell.row < spin.reels[size_t(reel)].rows)
            stuck.push_back({{int(reel), cell.row}, spin.symbols[window[cell.reel][cell.row]].id});
    }
    return stuck;
}

} // namespace

SpinResult playSpin(const SpinRules &whole, Carried &carried, Draws &source, const std::optional<Stops> &stops)
{
    CountedDraws draws(source);
    const int variant = whole.variants.values.empty() ? -1 : drawWeighted(whole.variants.weights, draws);
    const SpinRules &spin = whole.variant(variant);
    if (stops)
        checkStops(spin, *stops);
    const bool drewSpecial = drawSpecial(spin, carried, draws);
    std::vector<int> heights;
    heights.reserve(spin.parts.heights.size());
    for (const Lottery<int> &lottery : spin.parts.heights)
        heights.push_back(lottery.draw(draws));

    const int drawsBefore = draws.count;
    Landing landing = landAt(spin, stops ? *stops : drawStops(spin, draws), heights);
    const std::pair stopDraws(drawsBefore, draws.count);
    if (spin.parts.sticky)
        coverWithStuck(spin, carried.stuck, landing);
    Modifying modifying(spin, draws);
    std::vector<Unmodified> modified = modify(spin, modifying, landing);

    SpinResult result = judgeLanding(spin, std::move(landing), carried, modifying);
    result.variant = variant;
    result.modified = std::move(modified);
    result.drewSpecial = drewSpecial;
    result.stopDraws = stopDraws;
    carried.counter = result.counter;
    carried.stuck = spin.parts.sticky ? stuckAfter(spin, result.windows.back().window) : std::vector<StuckCell>();
    return result;
}

SpinResult evaluateSpin(const SpinRules &spin, const Stops &stops)
{
    Carried nothing;
    Random random(1);
    return playSpin(spin, nothing, random, stops);
}

} // namespace rw
