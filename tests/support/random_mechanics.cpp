#include "core/features/choice/choice.h"
#include "core/features/jackpot/jackpot.h"
#include "core/machine/edits.h"
#include "core/machine/validation.h"
#include "tests/support/random_machine.h"

namespace rw::test {
namespace {

class Mixer
{
public:
    explicit Mixer(std::uint64_t seed)
        : m_random(seed, 7)
        , m_machine(randomMachine(seed))
    {
    }

    Machine machine()
    {
        m_machine.features.push_back({"pot", bonusJackpot()});
        FeatureChoice choice;
        choice.by = Chooser(below(2));
        choice.options = {{anyFeature(), 1 + below(2)}, {anyFeature(), 1, 1 + below(3)}};
        m_machine.features.push_back({"choose", Bonus(choice)});
        for (Feature &feature : m_machine.features)
            feature.mostPlays = 1 + below(6);
        m_machine.modes = {{"ante", "", Decimal::scaled(125, 2)}, {"buy", "", 20, anyFeature(), 1 + below(3)}};
        if (below(2) == 0)
            m_machine.winCap = 2 + below(20);
        for (int tries = 0; tries < 12; ++tries) {
            Machine tried = m_machine;
            const std::vector<SpinId> spins = tried.everySpin();
            const SpinId id = spins[size_t(below(int(spins.size())))];
            SpinDesign spin = tried.spinOf(id);
            addPart(spin, id.variant < 0);
            setSpin(tried, id, spin);
            if (validate(tried).empty())
                m_machine = tried;
        }
        return m_machine;
    }

private:
    int below(int bound) { return int(m_random.below(std::uint64_t(bound))); }
    std::string symbol() { return std::string(1, "abcwx"[below(5)]); }
    std::string anyFeature() { return m_machine.features[size_t(below(int(m_machine.features.size())))].name; }
    std::vector<int> reels() { return below(2) == 0 ? std::vector<int>() : std::vector{below(m_machine.reelCount())}; }

    Bonus bonusJackpot()
    {
        Jackpot jackpot;
        jackpot.seed = below(10);
        jackpot.share = Decimal::scaled(below(30), 3);
        return Bonus(jackpot);
    }

    Counting counting()
    {
        const auto by = CountBy(below(3));
        return {by, CountFrom(by == CountBy::Cells ? 0 : below(3)), reels(), below(3) == 0};
    }

    void addPart(SpinDesign &spin, bool mayHaveVariants)
    {
        switch (below(12)) {
        case 0:
            std::erase_if(spin.pays, [](const Rule &rule) {
                return rule.kind != RuleKind::Ways && rule.kind != RuleKind::Scatter;
            });
            spin.heights.clear();
            for (const int rows : m_machine.rows)
                spin.heights.push_back({{rows, 2}, {1 + below(rows)}});
            break;
        case 1:
            spin.modifiers.emplace_back(Replacement{symbol(), {{symbol(), 2}, {symbol()}}, DrawEach(below(3))});
            break;
        case 2:
            spin.modifiers.emplace_back(
                Placement{symbol(), below(2) == 0, {{0, 3}, {1 + below(3)}}, reels(), {symbol()}});
            break;
        case 3:
            spin.modifiers.emplace_back(below(2) == 0
                                            ? Spreading{symbol(), SpreadTo(below(2))}
                                            : Spreading{symbol(), SpreadTo::Offsets, {{1, 0}, {0, -1}}, {symbol()}});
            break;
        case 4:
            spin.sticky = {{symbol()}, below(3) - 1};
            break;
        case 5:
            spin.symbols[size_t(below(5))].value = Decimal::scaled(5 + below(20), 1);
            spin.boosts.push_back({{symbol()}, counting(), {}, BoostValues::Sum, BoostOn(below(2))});
            break;
        case 6:
            spin.boosts.push_back({{symbol(), "x"}, counting(), {{1, below(3)}, {2, 3}}, {}, BoostOn(below(2))});
            break;
        case 7:
            spin.meter = {MeterCounts(below(2)), {}, {}, {{2, 2}}, below(2), anyFeature(), {{2, 1}}};
            if (below(2) == 0)
                spin.meter = {MeterCounts::Symbols, {symbol()}, counting(), {}, 1};
            break;
        case 8:
            if (mayHaveVariants) {
                spin.variants = {{"", 2}, {"Twice", 1, {{SpinKey::Multiplier}}}};
                spin.variants[1].keys.own.multiplier = 2;
            }
            break;
        case 9:
            spin.symbols[0].value = 2;
            spin.pays.push_back(
                {.kind = RuleKind::Collect, .symbols = {"a"}, .boosted = below(2) == 0, .collectors = {symbol()}});
            break;
        case 10:
            spin.pays.push_back(
                {.symbols = {"b"}, .pays = {{1, 1}}, .feature = anyFeature(), .times = {{m_machine.reelCount(), 1}}});
            spin.pays.push_back({.kind = RuleKind::Special, .specials = {{"b"}}});
            break;
        default:
            spin.pays.push_back({.kind = RuleKind::Scatter,
                                 .symbols = {symbol()},
                                 .feature = anyFeature(),
                                 .times = {{1, 1}, {3, 0}},
                                 .counting = counting()});
        }
    }

    Random m_random;
    Machine m_machine;
};

} // namespace

Machine randomMechanics(std::uint64_t seed)
{
    return Mixer(seed).machine();
}

} // namespace rw::test
