#include "core/features/fingerprint.h"

#include "core/base/overloaded.h"

#include <numeric>

namespace rw {
namespace {

/// The greatest common divisor of all that a spin can pay: 0 if it pays nothing, 1 if a win may need rounding.
Money unitOf(const SpinRules &spin)
{
    BigInt cascadeDenominator = 1;
    for (const Rational &multiplier : spin.cascadeMultipliers)
        cascadeDenominator = lcm(cascadeDenominator, multiplier.get_den());
    Money unit = 0;
    for (const PayRule &rule : spin.rules) {
        for (const Tier<Rational> &pay : rule.pays) {
            if (pay.value.get_den() != 1 || pay.value.get_num() > largestSpinWin)
                return 1;
            unit = std::gcd(unit, pay.value.get_num().get_si());
        }
    }
    return unit % cascadeDenominator == 0 ? BigInt(unit / cascadeDenominator).get_si() : 1;
}

/// Writes numbers so that no two different series of them give the same bytes, on any processor.
class Writer
{
public:
    explicit Writer(Money unit)
        : m_print{.unit = std::max<Money>(unit, 1)}
    {
    }

    Fingerprint finish() { return std::move(m_print); }

    template <typename... Numbers>
    void numbers(Numbers... values)
    {
        (number(std::uint64_t(values)), ...);
    }

    template <typename List>
    void list(const List &values)
    {
        number(values.size());
        for (const auto value : values)
            numbers(value);
    }

    void amount(Money value) { numbers(value / m_print.unit); }

    void spin(const SpinRules &rules)
    {
        const Matching &matching = rules.matching;
        numbers(matching.wildMultipliers, matching.countWilds, matching.choose, matching.needsNatural,
                matching.bothWays, rules.independentCells, rules.symbols.size(), rules.reels.size(), rules.lines.size(),
                rules.rules.size(), rules.patterns.size(), rules.cascadeMultipliers.size());
        fraction(rules.halfStop);
        for (const SymbolRules &symbol : rules.symbols)
            numbers(symbol.wild, symbol.expands, symbol.multiplier);
        for (const ReelRules &reel : rules.reels) {
            numbers(reel.rows);
            list(reel.symbols);
            list(reel.weights);
        }
        for (const Line &line : rules.lines)
            list(line);
        for (const PayRule &each : rules.rules)
            rule(each, rules.symbols.size());
        for (const LinePattern &pattern : rules.patterns)
            numbers(pattern.rule, pattern.tier, pattern.used);
        for (const Rational &multiplier : rules.cascadeMultipliers)
            fraction(multiplier);
    }

private:
    void number(std::uint64_t value)
    {
        for (; value >= 128; value >>= 7)
            m_print.bytes.push_back(char(value | 128));
        m_print.bytes.push_back(char(value));
    }

    void fraction(const Rational &value) { list(value.get_str()); }

    void rule(const PayRule &rule, size_t symbols)
    {
        numbers(rule.index, rule.kind, rule.feature + 1, rule.tumbles, rule.pays.size(), rule.times.size());
        for (const int entry : rule.featureByCount)
            numbers(entry);
        for (const Match &match : rule.matches) {
            for (size_t symbol = 0; symbol < symbols; ++symbol)
                number(match.natural[symbol] ? 2 : size_t(match.helping[symbol]));
        }
        for (const Tier<Rational> &pay : rule.pays) {
            const bool isWhole = pay.value.get_den() == 1 && pay.value.get_num().fits_slong_p();
            numbers(pay.count, isWhole);
            if (isWhole)
                amount(pay.value.get_num().get_si());
            else
                fraction(pay.value);
        }
        for (const Tier<std::int64_t> &start : rule.times)
            numbers(start.count, start.value);
    }

    Fingerprint m_print;
};

Money unitOf(const Game &game)
{
    Money unit = std::gcd(game.stake, unitOf(game.base));
    for (const FeatureRules &feature : game.features) {
        std::visit(Overloaded{
                       [&](const SpinRules &spin) { unit = std::gcd(unit, unitOf(spin)); },
                       [](const BonusRulesRef &) {},
                       [&](const auto &round) {
                           for (const Box prize : round.prizes)
                               unit = std::gcd(unit, prize.value_or(0));
                       },
                   },
                   feature.kind);
    }
    return unit;
}

} // namespace

Fingerprint fingerprint(const SpinRules &spin)
{
    Writer writer(unitOf(spin));
    writer.spin(spin);
    return writer.finish();
}

Fingerprint fingerprint(const Game &game)
{
    Writer writer(unitOf(game));
    writer.amount(game.stake);
    writer.spin(game.base);
    for (const FeatureRules &feature : game.features) {
        writer.numbers(feature.kind.index());
        std::visit(Overloaded{
                       [&](const SpinRules &spin) { writer.spin(spin); },
                       [&](const WheelRules &wheel) {
                           writer.list(wheel.weights);
                           for (const Money prize : wheel.prizes)
                               writer.amount(prize);
                       },
                       [](const BonusRulesRef &) {},
                       [&](const PickRules &pick) {
                           writer.numbers(pick.picks, pick.prizes.size());
                           for (const Box &box : pick.prizes) {
                               writer.numbers(box.has_value());
                               writer.amount(box.value_or(0));
                           }
                       },
                   },
                   feature.kind);
    }
    return writer.finish();
}

} // namespace rw
