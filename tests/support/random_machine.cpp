#include "tests/support/random_machine.h"

#include "core/base/random.h"
#include "core/features/pick/pick.h"
#include "core/features/wheel/wheel.h"
#include "core/machine/limits.h"

#include <cmath>
#include <numeric>

namespace rw::test {
namespace {

constexpr double largestCycle = 250;
const std::vector<std::string> symbolIds{"a", "b", "c", "w", "x"};

class Inventor
{
public:
    explicit Inventor(std::uint64_t seed)
        : m_random(seed)
    {
    }

    Machine machine()
    {
        m_machine.name = "Random";
        const int usualRows = between(1, 3);
        const bool uneven = oneIn(3);
        for (int reel = oneOf({1, 2, 3, 3, 3, 4, 4, 5}); reel > 0; --reel)
            m_machine.rows.push_back(uneven ? between(1, 4) : usualRows);
        for (int count = oneOf({0, 1, 2, 3, 5}); count > 0; --count) {
            Line &line = m_machine.lines.emplace_back();
            for (const int rows : m_machine.rows)
                line.push_back(between(0, rows - 1));
        }
        if (oneIn(3))
            m_machine.bets.cost = between(1, 7);
        m_machine.payScale = decimal({"1", "1", "1", "0.95", "0.333"});
        for (int count = oneOf({0, 0, 1, 2, 3}); count > 0; --count)
            m_machine.features.push_back({"f" + std::to_string(count)});
        m_machine.spin = spin();
        for (Feature &feature : m_machine.features)
            feature.kind = featureKind();
        return m_machine;
    }

    Wager wager()
    {
        const int lines = int(m_machine.lines.size());
        return {lines > 0 && oneIn(3) ? between(1, lines) : lines, oneOf({1, 3, 25, 100, 100, 300})};
    }

private:
    int between(int least, int most) { return least + int(m_random.below(std::uint64_t(most - least) + 1)); }
    bool oneIn(int odds) { return between(1, odds) == 1; }
    template <typename Value>
    Value oneOf(std::initializer_list<Value> values)
    {
        return values.begin()[m_random.below(values.size())];
    }
    Decimal decimal(std::initializer_list<const char *> texts) { return Decimal::parse(oneOf(texts)).value(); }
    Decimal pay() { return decimal({"0", "0.004", "0.25", "0.5", "1", "1", "2", "2", "3.33", "4", "10", "50"}); }
    Per per() { return oneOf({Per::Bet, Per::Bet, Per::Stake, Per::Credit}); }
    std::string symbol() { return symbolIds[oneOf({0, 0, 0, 1, 1, 2, 3, 3, 4})]; }
    int reelCount() const { return int(m_machine.rows.size()); }
    int cellCount() const { return std::accumulate(m_machine.rows.begin(), m_machine.rows.end(), 0); }

    SymbolSet symbolSet()
    {
        SymbolSet set{symbol()};
        if (const std::string other = symbol(); other != set[0] && oneIn(3))
            set.push_back(other);
        return set;
    }

    SpinDesign spin()
    {
        SpinDesign design;
        const int landing = between(0, 7);
        design.halfStop = landing == 0 ? decimal({"0.1", "0.5", "0.123456789012"}) : Decimal();
        design.independentCells = landing == 1 && cellCount() <= 8;
        if (landing == 2 || landing == 3) {
            design.cascade.emplace();
            for (int count = between(0, 2); count > 0; --count)
                design.cascade->multipliers.push_back(decimal({"0", "1.5", "2", "3"}));
        }
        for (const std::string &id : symbolIds)
            design.symbols.push_back({id, id >= "w" && !oneIn(4) ? wild(!design.cascade) : std::optional<Wild>()});
        const int longest = int(std::pow(largestCycle, 1.0 / (design.independentCells ? cellCount() : reelCount())));
        for (int reel = 0; reel < reelCount(); ++reel)
            design.reels.push_back(strip(std::clamp(longest + between(-1, 0), design.independentCells ? 2 : 1, 9)));
        for (int count = between(1, 6); count > 0; --count)
            design.pays.push_back(rule());
        design.matching = {WildMultipliers(between(0, 2)), CountWilds(between(0, 1)), Choose(between(0, 2)), oneIn(3),
                           oneIn(3)};
        design.multiplier = decimal({"1", "1", "1", "3", "0.5"});
        return design;
    }

    Wild wild(bool mayExpand)
    {
        return {oneIn(4) ? symbolSet() : SymbolSet(), oneOf({0, 1, 1, 2, 2, 3, 5}), mayExpand && oneIn(4)};
    }

    Strip strip(int length)
    {
        const bool weighted = oneIn(3);
        Strip entries;
        for (int stop = 0; stop < length; ++stop)
            entries.push_back({symbol(), weighted ? oneOf<std::int64_t>({0, 1, 2, 7, limits::number}) : 1});
        entries[size_t(between(0, length - 1))].weight = 1;
        return entries;
    }

    template <typename Value>
    CountTable table(int least, int most, Value value)
    {
        std::set<int> counts;
        for (int count = between(1, 3); count > 0; --count)
            counts.insert(between(std::min(least, most), most));
        CountTable rows;
        for (const int count : counts)
            rows.push_back({count, value()});
        return rows;
    }

    Rule rule()
    {
        Rule made{.kind = oneOf({RuleKind::Pattern, RuleKind::Run, RuleKind::Run, RuleKind::Run, RuleKind::Ways,
                                 RuleKind::Ways, RuleKind::Scatter, RuleKind::Scatter, RuleKind::Cluster}),
                  .per = per(),
                  .minBet = oneIn(8) ? 1 : 0};
        if (made.kind == RuleKind::Pattern) {
            const int named = between(0, reelCount() - 1);
            for (int reel = 0; reel < reelCount(); ++reel)
                made.pattern.push_back(reel == named || !oneIn(3) ? symbolSet() : SymbolSet());
            made.pay = pay();
            return made;
        }
        made.symbols = symbolSet();
        const bool countsReels = made.kind == RuleKind::Run || made.kind == RuleKind::Ways;
        const int most = countsReels ? reelCount() : cellCount() * 2 / 3 + 1;
        const int least = oneIn(4) ? 1 : (most + 1) / 2;
        made.pays = table(least, most, [&] { return pay(); });
        made.from = made.kind == RuleKind::Run && oneIn(2) ? RunStart(between(1, 3)) : RunStart::Left;
        made.tumbles = made.kind == RuleKind::Scatter && oneIn(2);
        if (made.kind == RuleKind::Scatter && !m_machine.features.empty()) {
            made.feature = m_machine.features[m_random.below(m_machine.features.size())].name;
            made.times = table(least, most, [&] { return Decimal(between(1, 2)); });
            if (oneIn(3))
                made.pays.clear();
        }
        return made;
    }

    decltype(Feature::kind) featureKind()
    {
        if (oneIn(4))
            return Bonus(Wheel{{{pay(), between(1, 3)}, {pay(), between(0, 3)}, {pay(), between(0, 3)}}, per()});
        if (oneIn(3)) {
            Pick pick{{pay()}, std::nullopt, per()};
            for (int count = between(0, 4); count > 0; --count)
                pick.prizes.push_back(oneIn(3) ? std::nullopt : std::optional(pay()));
            if (oneIn(2))
                pick.picks = between(1, int(pick.prizes.size()));
            return Bonus(pick);
        }
        FreeSpin free;
        if (oneIn(2)) {
            free.ownKeys = {SpinKey::Multiplier};
            free.own.multiplier = decimal({"1", "2", "3", "1.5"});
        } else {
            forEachSpinKey([&](SpinKey key, auto) { free.ownKeys.insert(key); });
            free.own = spin();
        }
        return free;
    }

    Random m_random;
    Machine m_machine;
};

} // namespace

Machine randomMachine(std::uint64_t seed)
{
    return Inventor(seed).machine();
}

Game randomGame(std::uint64_t seed)
{
    Inventor inventor(seed);
    const Machine machine = inventor.machine();
    return compileGame(machine, inventor.wager());
}

} // namespace rw::test
