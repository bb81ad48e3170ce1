// Whether the engine's way of judging a line ever pays another amount than the design's.

#include "core/base/text.h"
#include "core/interchange/luanti/luanti_fit.h"
#include "core/rules/win.h"

#include <algorithm>
#include <functional>

namespace rw {
namespace {

/// Lines that are kept apart, times the patterns that each is tried against.
constexpr size_t mostWork = 20'000'000;

using Cells = std::vector<SymbolIndex>;

/// One more reel of a line's outlook: for each pattern and direction '-' if it cannot fit, 'n' if it fits with a
/// natural cell and 'w' if it fits so far without one; then the wild on each reel, or the empty cell for none.
std::string outlookAfter(const SpinRules &spin, std::string outlook, int reel, SymbolIndex symbol)
{
    const size_t patterns = spin.patterns.size();
    for (size_t index = 0; index < patterns * (spin.matching.bothWays ? 2 : 1); ++index) {
        const LinePattern &pattern = spin.patterns[index % patterns];
        const int position = index < patterns ? reel : spin.reelCount() - 1 - reel;
        if (outlook[index] == '-' || (pattern.used >> position & 1) == 0)
            continue;
        const Match &match = spin.rules[pattern.rule].matchAt(position);
        if (!match.fits(symbol))
            outlook[index] = '-';
        else if (match.natural[symbol] && spin.matching.needsNatural)
            outlook[index] = 'n';
    }
    return outlook + char(symbol != emptyCell && spin.symbols[symbol].wild ? symbol : emptyCell);
}

/// One line for each outlook that can win, which between them show every pay. Nothing if there are too many.
std::optional<std::vector<Cells>> tellingLines(const SpinRules &spin)
{
    const size_t readings = spin.patterns.size() * (spin.matching.bothWays ? 2 : 1);
    std::map<std::string, Cells> lines{{std::string(readings, 'w'), {}}};
    size_t work = 0;
    for (int reel = 0; reel < spin.reelCount(); ++reel) {
        const Cells &strip = spin.reels[size_t(reel)].symbols;
        std::set<SymbolIndex> symbols(strip.begin(), strip.end());
        if (spin.halfStop > 0)
            symbols.insert(emptyCell);
        work += lines.size() * symbols.size() * readings;
        if (work > mostWork)
            return std::nullopt;
        std::map<std::string, Cells> longer;
        for (const auto &[outlook, cells] : lines) {
            for (const SymbolIndex symbol : symbols) {
                std::string next = outlookAfter(spin, outlook, reel, symbol);
                if (next.find_first_not_of('-') < readings && !longer.contains(next))
                    longer.emplace(std::move(next), cells).first->second.push_back(symbol);
            }
        }
        lines = std::move(longer);
    }
    std::vector<Cells> found;
    for (auto &[outlook, cells] : lines)
        found.push_back(std::move(cells));
    return found;
}

/// `spin` has the one line along row 0.
std::vector<Money> paysOf(const SpinRules &spin, const std::vector<Cells> &lines)
{
    std::vector<Money> pays;
    for (const Cells &cells : lines) {
        Window window;
        for (const SymbolIndex symbol : cells)
            window.push_back({symbol});
        Money total = 0;
        for (const Win &win : lineWins(spin, window))
            total += roundedWin(win.exact);
        pays.push_back(total);
    }
    return pays;
}

std::string example(const SpinRules &spin, const Cells &cells, Money here, Money there, Money bet)
{
    std::vector<std::string> ids;
    for (const SymbolIndex symbol : cells)
        ids.push_back(symbol == emptyCell ? tr("a half stop") : inQuotes(spin.symbols[symbol].id));
    const auto text = [](Money amount) { return localDecimal(toCredits(amount).text()); };
    return tr("at a bet of %1, the line %2 pays %3 here and %4 there")
        .arg(text(bet), joined(ids, " "), text(here), text(there));
}

/// One key of `matching` set as the engine has it.
struct Step {
    std::string key;
    std::function<void(Matching &)> take;
    std::string cause;
};

/// After all of these every fitting pattern has the same multiplier, so that `choose` is only a matter of order.
std::vector<Step> stepsToTheEngine()
{
    return {{"both_ways", [](Matching &matching) { matching.bothWays = false; },
             tr("the engine reads lines only from the left")},
            {"needs_natural", [](Matching &matching) { matching.needsNatural = false; },
             tr("the engine lets wilds alone win a match")},
            {"wild_multipliers", [](Matching &matching) { matching.wildMultipliers = WildMultipliers::Sum; },
             tr("the engine adds up the multipliers of wilds, so two plain wilds double a win")},
            {"count_wilds", [](Matching &matching) { matching.countWilds = CountWilds::All; },
             tr("the engine counts every wild on the line, whether or not it helps")}};
}

void reportChangedPays(LuantiFitting &fitting, SpinRules spin, const std::vector<Cells> &lines)
{
    const std::vector<Step> steps = stepsToTheEngine();
    std::vector<std::vector<Money>> pays{paysOf(spin, lines)};
    for (const Step &step : steps) {
        const Matching before = spin.matching;
        step.take(spin.matching);
        pays.push_back(before == spin.matching ? pays.back() : paysOf(spin, lines));
    }
    for (size_t step = 0; step < steps.size(); ++step) {
        for (size_t line = 0; line < lines.size(); ++line) {
            const Money here = pays.front()[line], there = pays.back()[line];
            if (here == there || pays[step][line] == pays[step + 1][line])
                continue;
            fitting.differ(keyPath("matching", steps[step].key),
                           steps[step].cause + ": " + example(spin, lines[line], here, there, fitting.cheapest().bet));
            break;
        }
    }
}

} // namespace

void compareMatching(LuantiFitting &fitting)
{
    const Machine &design = fitting.design;
    SpinRules spin = compileSpin(design, design.spin, fitting.cheapest());
    spin.lines = {Line(size_t(spin.reelCount()), 0)};
    std::vector<Step> needed;
    for (const Step &step : stepsToTheEngine()) {
        Matching there = spin.matching;
        step.take(there);
        if (there != spin.matching && (fitting.machine.wild || step.key == "both_ways"))
            needed.push_back(step);
    }
    if (needed.empty())
        return;
    if (const std::optional<std::vector<Cells>> lines = tellingLines(spin)) {
        reportChangedPays(fitting, spin, *lines);
        return;
    }
    for (const Step &step : needed)
        fitting.differ(keyPath("matching", step.key), step.cause);
}

} // namespace rw
