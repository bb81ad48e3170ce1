#include "core/analysis/engine/board_judge.h"

#include <numeric>

namespace rw {
namespace {

constexpr int boardCells = boardSide * boardSide;

CellBits withNeighbours(CellBits cells)
{
    return cells | cells << boardSide | cells >> boardSide | (cells << 1 & ~topRow) | (cells & ~topRow) >> 1;
}

} // namespace

BoardJudge::BoardJudge(const SpinRules &spin, Budget &budget)
    : m_spin(spin)
    , m_combinations(spin)
    , m_wilds(spin)
    , m_isUnmultiplied(spin.cascadeMultipliers.empty() && !spin.parts.meter && spin.parts.boosts.empty())
{
    for (int index = 0; index < m_combinations.size(); ++index)
        m_pays.push_back(m_combinations[index].pay ? SmallRatio::of(*m_combinations[index].pay) : SmallRatio{0});
    if (hasLineWins(spin))
        m_lines.emplace(spin, m_combinations, budget);
    for (int position = 0; position < std::ssize(spin.rules); ++position)
        addRule(position);
    for (const BoostRules &rules : spin.parts.boosts) {
        Boost &boost = m_boosts.emplace_back(Boost{&rules, {rules.count, spin}});
        for (int count = 0; count <= boardCells; ++count) {
            const Tier<Rational> *tier = tierFor(rules.multipliers, count);
            boost.factors.push_back(tier ? SmallRatio::of(tier->value) : SmallRatio());
        }
    }
    SymbolMask expanding;
    for (const SymbolRules &symbol : spin.symbols) {
        expanding[m_values.size()] = symbol.expands;
        const std::uint64_t denominator = m_values.emplace_back(SmallRatio::of(toRational(symbol.value))).denominator;
        m_valueScale = SmallRatio::product(m_valueScale, denominator / std::gcd(m_valueScale, denominator));
    }
    m_expanding = {expanding, spin};
    for (const SmallRatio value : m_values)
        m_scaledValues.push_back(SmallRatio::product(value.numerator, m_valueScale / value.denominator));
}

void BoardJudge::addRule(int position)
{
    const PayRule &rule = m_spin.rules[size_t(position)];
    Rule own{&rule,
             SymbolList(rule.matches[0].natural, m_spin),
             SymbolList(rule.matches[0].helping, m_spin),
             {rule.counted, m_spin}};
    for (int count = 0; count <= boardCells; ++count)
        own.reached.push_back(m_combinations.reached(position, count));
    switch (rule.kind) {
    case RuleKind::Pattern:
    case RuleKind::Run:
        break;
    case RuleKind::Ways:
        if (!m_wilds.isNeutral())
            own.ways.emplace(m_spin, rule);
        m_ways.push_back(std::move(own));
        m_waysSieve.add(m_spin.matching.bothWays || rule.pays.empty()
                            ? 0
                            : (1U << std::min<std::int64_t>(rule.pays[0].count, m_spin.reelCount())) - 1,
                        rule.matches[0].natural | rule.matches[0].helping, m_spin);
        break;
    case RuleKind::Cluster:
        m_clusters.push_back(std::move(own));
        break;
    case RuleKind::Scatter:
        (rule.tumbles ? m_tumbling : m_scatters).push_back(std::move(own));
        break;
    case RuleKind::Special:
        addSpecials(position);
        break;
    case RuleKind::Collect:
        m_collecting.push_back(std::move(own));
    }
}

void BoardJudge::addSpecials(int position)
{
    for (size_t symbol = 0; symbol < m_spin.symbols.size(); ++symbol) {
        const PayRule *run = m_spin.runOfOnly(SymbolIndex(symbol));
        for (int count = 0; auto &win : m_specials.emplace_back(Special{{SymbolMask().set(symbol), m_spin}}).wins) {
            const Tier<Rational> *pay = run ? tierFor(run->pays, count++) : nullptr;
            win = {pay ? m_combinations.reached(position, pay->count) : -1,
                   pay ? SmallRatio::of(pay->value * m_spin.lines.size()) : SmallRatio()};
        }
    }
}

double BoardJudge::nanosPerWindow() const
{
    return (m_lines ? m_lines->nanosPerWindow() : 0)
           + double(2 * m_ways.size() + 20 * m_clusters.size() + 7 * m_tumbling.size());
}

inline void BoardJudge::add(int combination, Factor factor, SmallRatio multiplier, Wins &wins) const
{
    if (factor >= hugeFactor)
        throw RatioTooLarge();
    wins.emplace_back(combination, m_pays[size_t(combination)] * SmallRatio{factor} * multiplier);
}

[[gnu::flatten]] CellBits BoardJudge::addCascading(const BoardWindow &window, CellBits stuck, SmallRatio multiplier,
                                                   Wins &wins) const
{
    BoardWindow expanded;
    const CellBits expanding = window.cellsOf(m_expanding);
    if (expanding != 0)
        expanded = window;
    for (CellBits left = expanding; left != 0;) {
        const CellBits reel = CellBits(0xFF) << (std::countr_zero(left) & ~7);
        expanded.fill(reel & window.shown, window.at(std::countr_zero(left)));
        left &= ~reel;
    }
    CellBits going = addWindowWins(expanding != 0 ? expanded : window, multiplier, wins);
    for (const Rule &rule : m_tumbling) {
        const BoardCount::Counted counted = rule.count.in(window, stuck);
        if (const int combination = rule.reached[size_t(counted.count)]; combination >= 0) {
            add(combination, 1, multiplier, wins);
            going |= m_combinations[combination].times > 0 || wins.back().second.rounded() > 0 ? counted.cells : 0;
        }
    }
    return going;
}

CellBits BoardJudge::addWindowWins(const BoardWindow &window, SmallRatio multiplier, Wins &wins) const
{
    CellBits going = 0;
    if (m_lines) {
        m_lines->find(window, [&](const Award &award, CellBits cells) {
            if (m_isUnmultiplied)
                wins.emplace_back(award.combination, SmallRatio{std::uint64_t(award.amount)});
            else
                add(award.combination, award.factor, multiplier, wins);
            going |= cells;
        });
    }
    m_waysSieve.forEachPassing(window, [&](size_t index) {
        const Rule &rule = m_ways[index];
        if (addWays(rule, window, false, multiplier, wins, going) < m_spin.reelCount() && m_spin.matching.bothWays)
            addWays(rule, window, true, multiplier, wins, going);
    });
    for (const Rule &rule : m_clusters)
        going |= addClusters(rule, window, multiplier, wins);
    return going;
}

int BoardJudge::addWays(const Rule &rule, const BoardWindow &window, bool fromRight, SmallRatio multiplier, Wins &wins,
                        CellBits &cells) const
{
    const CellBits allNatural = window.cellsOf(rule.natural), allHelping = window.cellsOf(rule.helping);
    const unsigned showing = reelsWith(allNatural | allHelping);
    const int length = fromRight ? std::countl_one(showing << (32 - m_spin.reelCount())) : std::countr_one(showing);
    const int combination = rule.reached[size_t(length)];
    if (combination < 0)
        return 0;
    const int count = int(m_combinations[combination].count), first = fromRight ? m_spin.reelCount() - count : 0;
    const CellBits paying = cellsOfReels(((1U << count) - 1) << first);
    const CellBits natural = allNatural & paying, helping = allHelping & paying;
    if (natural == 0)
        return 0;

    Factor factor = 1;
    if (rule.ways) {
        std::array<Factor, WaysCounter::largestWidth> counts;
        rule.ways->start(counts.data());
        for (int reel = first; reel < first + count; ++reel) {
            Code code = 0;
            for (CellBits left = (natural | helping) & CellBits(0xFF) << boardSide * reel; left != 0; left &= left - 1)
                code += rule.ways->reading().codes[window.at(std::countr_zero(left))];
            rule.ways->extend(counts.data(), code);
        }
        factor = rule.ways->total(counts.data());
    } else {
        const std::uint64_t fitting = countsByReel(natural | helping), wilds = countsByReel(helping);
        Factor ofWildsAlone = 1;
        for (int reel = first; reel < first + count; ++reel) {
            factor *= rowsOn(fitting, reel);
            ofWildsAlone *= rowsOn(wilds, reel);
        }
        factor -= ofWildsAlone;
    }
    add(combination, factor, multiplier, wins);
    // A helping wild is on a way only if another reel can supply the natural cell.
    const unsigned naturalReels = reelsWith(natural);
    cells |= natural | (helping & ~(std::has_single_bit(naturalReels) ? cellsOfReels(naturalReels) : 0));
    return count;
}

CellBits BoardJudge::addClusters(const Rule &rule, const BoardWindow &window, SmallRatio multiplier, Wins &wins) const
{
    const CellBits helping = window.cellsOf(rule.helping);
    CellBits natural = window.cellsOf(rule.natural), going = 0;
    while (natural != 0 && rule.reached[size_t(countOf(natural | helping))] >= 0) {
        CellBits group = natural & -natural;
        for (CellBits before = 0; group != before;)
            group = withNeighbours(before = group) & (natural | helping);
        natural &= ~group;
        const int combination = rule.reached[size_t(countOf(group))];
        if (combination < 0)
            continue;
        Factor tally = m_wilds.start();
        for (CellBits left = group & helping; left != 0; left &= left - 1)
            tally = m_wilds.add(tally, m_spin.symbols[window.at(std::countr_zero(left))].multiplier);
        add(combination, WildCombiner::value(tally), multiplier, wins);
        going |= group;
    }
    return going;
}

[[gnu::flatten]] void BoardJudge::addLast(const BoardWindow &window, CellBits stuck, SymbolIndex special,
                                          Wins &wins) const
{
    for (const Rule &rule : m_scatters) {
        if (const int combination = rule.reached[size_t(rule.count.in(window, stuck).count)]; combination >= 0)
            add(combination, 1, {}, wins);
    }
    for (const Rule &rule : m_collecting) {
        if (const int collectors = rule.count.in(window, 0).count; collectors > 0)
            add(rule.reached[1], Factor(collectors), sumOfValues(window, window.cellsOf(rule.natural)), wins);
    }
    if (special < m_specials.size()) {
        const auto &win =
            m_specials[special].wins[size_t(countOf(reelsWith(window.cellsOf(m_specials[special].symbol))))];
        if (win.first >= 0)
            wins.push_back(win);
    }
}

SmallRatio BoardJudge::sumOfValues(const BoardWindow &window, CellBits cells) const
{
    std::uint64_t sum = 0;
    for (; cells != 0; cells &= cells - 1)
        sum = SmallRatio::sum(sum, m_scaledValues[window.at(std::countr_zero(cells))]);
    return {sum, m_valueScale};
}

SmallRatio BoardJudge::boosts(BoostOn on, const BoardWindow &window, CellBits stuck) const
{
    SmallRatio factor;
    for (const Boost &boost : m_boosts) {
        if (boost.rules->on != on)
            continue;
        const auto [count, cells] = boost.count.in(window, stuck);
        if (!boost.rules->values || count == 0) {
            factor = factor * boost.factors[size_t(count)];
        } else if (boost.rules->values == BoostValues::Sum) {
            factor = factor * sumOfValues(window, cells);
        } else {
            for (CellBits left = cells; left != 0; left &= left - 1)
                factor = factor * m_values[window.at(std::countr_zero(left))];
        }
    }
    return factor;
}

} // namespace rw
