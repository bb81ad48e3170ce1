// Each value is taken apart, so that a new member does not compile until it is in the print.

#include "core/features/fingerprint.h"

#include <algorithm>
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

    void spin(const SpinRules &whole)
    {
        const auto &[symbols, reels, halfStop, independentCells, lines, rules, patterns, matching, cascadeMultipliers] =
            whole;
        const auto &[wildMultipliers, countWilds, choose, needsNatural, bothWays] = matching;
        numbers(wildMultipliers, countWilds, choose, needsNatural, bothWays, independentCells, symbols.size(),
                reels.size(), lines.size(), rules.size(), patterns.size(), cascadeMultipliers.size());
        fraction(halfStop);
        for (const auto &[id, wild, expands, multiplier] : symbols)
            numbers(wild, expands, multiplier);
        for (const auto &[rows, strip, weights, totalWeight] : reels) {
            numbers(rows);
            list(strip);
            list(weights);
        }
        for (const Line &line : lines)
            list(line);
        for (const PayRule &each : rules)
            rule(each, symbols.size());
        for (const auto &[position, tier, used] : patterns)
            numbers(position, tier, used);
        for (const Rational &multiplier : cascadeMultipliers)
            fraction(multiplier);
    }

    void bonus(const BonusTerms &terms)
    {
        const auto &[kind, ownNumbers, amounts] = terms;
        list(kind);
        list(ownNumbers);
        number(amounts.size());
        for (const Money each : amounts)
            amount(each);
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
        const auto &[index, kind, matches, pays, feature, times, tumbles, featureByCount] = rule;
        numbers(index, kind, feature + 1, tumbles, pays.size(), times.size());
        for (const int entry : featureByCount)
            numbers(entry);
        for (const auto &[natural, helping] : matches) {
            for (size_t symbol = 0; symbol < symbols; ++symbol)
                number(natural[symbol] ? 2 : size_t(helping[symbol]));
        }
        for (const Tier<Rational> &pay : pays) {
            const bool isWhole = pay.value.get_den() == 1 && pay.value.get_num().fits_slong_p();
            numbers(pay.count, isWhole);
            if (isWhole)
                amount(pay.value.get_num().get_si());
            else
                fraction(pay.value);
        }
        for (const Tier<std::int64_t> &start : times)
            numbers(start.count, start.value);
    }

    Fingerprint m_print;
};

Money unitOf(const Game &game)
{
    Money unit = std::gcd(game.stake, unitOf(game.base));
    for (const FeatureRules &feature : game.features) {
        if (feature.spin()) {
            unit = std::gcd(unit, unitOf(*feature.spin()));
        } else {
            const BonusTerms terms = *feature.bonus()->terms();
            for (const Money amount : terms.amounts)
                unit = std::gcd(unit, amount);
        }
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

std::optional<Fingerprint> fingerprint(const Game &game)
{
    const auto &[wager, stake, base, features, mechanics] = game;
    if (std::ranges::any_of(features, [](const FeatureRules &each) { return each.bonus() && !each.bonus()->terms(); }))
        return std::nullopt;
    Writer writer(unitOf(game));
    writer.amount(stake);
    writer.spin(base);
    for (const FeatureRules &feature : features) {
        const auto &[name, kind, origin] = feature;
        writer.numbers(kind.index());
        if (feature.spin())
            writer.spin(*feature.spin());
        else
            writer.bonus(*feature.bonus()->terms());
    }
    return writer.finish();
}

} // namespace rw
