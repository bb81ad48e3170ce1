// Each value is taken apart, so that a new member does not compile until it is in the print.

#include "core/features/fingerprint.h"

#include <algorithm>
#include <numeric>

namespace rw {
namespace {

BigInt commonDenominator(const std::vector<Tier<Rational>> &tiers, BigInt denominator = 1)
{
    for (const Tier<Rational> &tier : tiers)
        denominator = lcm(denominator, tier.value.get_den());
    return denominator;
}

/// What makes a whole number of anything that a pay of the spin can be multiplied by; 0 if nothing does.
BigInt denominatorOfFactors(const SpinRules &spin)
{
    BigInt denominator = 1, ofValues = 1;
    for (const Rational &multiplier : spin.cascadeMultipliers)
        denominator = lcm(denominator, multiplier.get_den());
    for (const SymbolRules &symbol : spin.symbols)
        ofValues = lcm(ofValues, toRational(symbol.value).get_den());
    if (spin.mechanics().has(Mechanic::Collectors))
        denominator *= ofValues;
    for (const BoostRules &boost : spin.parts.boosts) {
        if (boost.values == BoostValues::Product && ofValues != 1)
            return 0;
        denominator *= commonDenominator(boost.multipliers, boost.values ? ofValues : 1);
    }
    if (const std::optional<MeterRules> &meter = spin.parts.meter)
        denominator *= commonDenominator(meter->multipliers, meter->each.get_den());
    return denominator;
}

/// A common divisor of all that a spin can pay: 0 if it pays nothing, 1 if a win may need rounding.
Money unitOf(const SpinRules &spin)
{
    using enum Mechanic;
    constexpr Mechanics supported =
        formatOneSpin | Mechanics{Variants,     Heights,       Modifiers, StickyCells,
                                  CountOptions, Boosts,        Meter,     StartsByOtherRules,
                                  StartsOfZero, SpecialSymbol, Collectors};
    const BigInt denominator = denominatorOfFactors(spin);
    if (!spin.mechanics().areWithin(supported) || denominator == 0)
        return 1;
    Money unit = 0;
    for (const PayRule &rule : spin.rules) {
        for (const Tier<Rational> &pay : rule.pays) {
            if (pay.value.get_den() != 1 || pay.value.get_num() > largestSpinWin)
                return 1;
            unit = std::gcd(unit, pay.value.get_num().get_si());
        }
    }
    unit = unit % denominator == 0 ? BigInt(unit / denominator).get_si() : 1;
    for (const SpinRules &variant : spin.variants.values)
        unit = std::gcd(unit, unitOf(variant));
    return unit;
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
        const auto &[symbols, reels, halfStop, independentCells, lines, rules, patterns, matching, cascadeMultipliers,
                     ownParts, variants, name, hasOwnRules] = whole;
        const auto &[wildMultipliers, countWilds, choose, needsNatural, bothWays] = matching;
        numbers(wildMultipliers, countWilds, choose, needsNatural, bothWays, independentCells, symbols.size(),
                reels.size(), lines.size(), rules.size(), patterns.size(), cascadeMultipliers.size());
        fraction(halfStop);
        for (const auto &[id, wild, expands, multiplier, value] : symbols)
            numbers(wild, expands, multiplier);
        for (const auto &[rows, strip, weights, totalWeight, ends] : reels) {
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
        numbers(hasOwnRules);
        lottery(variants, [this](const SpinRules &variant) { spin(variant); });
        parts(ownParts);
        // What a round carries is known by its id.
        for (const SymbolRules &symbol :
             whole.mechanics().areWithin(formatOneSpin) ? std::vector<SymbolRules>() : symbols) {
            list(symbol.id);
            list(symbol.value.text());
        }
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
        const auto &[index, kind, matches, pays, feature, times, tumbles, featureByCount, boosted, counted, specials] =
            rule;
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
        numbers(boosted);
        count(counted);
        lottery(specials);
    }

    template <typename Value, typename Write>
    void lottery(const Lottery<Value> &whole, Write write)
    {
        const auto &[values, weights] = whole;
        list(weights);
        std::ranges::for_each(values, write);
    }

    template <typename Value>
    void lottery(const Lottery<Value> &whole)
    {
        lottery(whole, [this](Value value) { numbers(value); });
    }

    void mask(const SymbolMask &symbols)
    {
        number(symbols.count());
        for (size_t symbol = 0, left = symbols.count(); left > 0; ++symbol) {
            if (symbols[symbol]) {
                number(symbol);
                --left;
            }
        }
    }

    void count(const CountRules &rules)
    {
        const auto &[symbols, by, from, reels, onlyNew] = rules;
        mask(symbols);
        numbers(by, from, reels, onlyNew);
    }

    template <typename Value>
    void tiers(const std::vector<Tier<Value>> &table)
    {
        number(table.size());
        for (const auto &[key, value] : table) {
            numbers(key);
            fraction(value);
        }
    }

    void modifier(const ReplacementRules &rules)
    {
        const auto &[symbol, with, each] = rules;
        numbers(symbol, each);
        lottery(with);
    }

    void modifier(const PlacementRules &rules)
    {
        const auto &[symbol, wholeReels, amounts, reels, keep] = rules;
        numbers(symbol, wholeReels, reels);
        lottery(amounts);
        mask(keep);
    }

    void modifier(const SpreadingRules &rules)
    {
        const auto &[symbol, offsets, keep] = rules;
        numbers(symbol, offsets.size());
        for (const auto &[right, down] : offsets)
            numbers(right, down);
        mask(keep);
    }

    void parts(const SpinPartRules &whole)
    {
        const auto &[heights, modifiers, sticky, boosts, meter] = whole;
        numbers(heights.size(), modifiers.size(), sticky.has_value(), boosts.size(), meter.has_value());
        for (const Lottery<int> &reel : heights)
            lottery(reel);
        for (const ModifierRules &each : modifiers) {
            number(each.index());
            std::visit([this](const auto &rules) { modifier(rules); }, each);
        }
        if (sticky) {
            const auto &[symbols, move] = *sticky;
            mask(symbols);
            numbers(move);
        }
        for (const auto &[counted, multipliers, values, on] : boosts) {
            count(counted);
            tiers(multipliers);
            numbers(values ? int(*values) + 1 : 0, on);
        }
        if (meter) {
            const auto &[counts, counted, multipliers, each, feature, times] = *meter;
            numbers(counts, feature + 1);
            count(counted);
            tiers(multipliers);
            fraction(each);
            tiers(times);
        }
    }

    Fingerprint m_print;
};

Money unitOf(const Game &game)
{
    Money unit = std::gcd(std::gcd(std::gcd(game.price, game.stake), game.cap.value_or(0)), unitOf(game.base));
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
    const auto &[wager, stake, price, base, features, mechanics, mode, bought, cap] = game;
    if (std::ranges::any_of(features, [](const FeatureRules &each) { return each.bonus() && !each.bonus()->terms(); }))
        return std::nullopt;
    Writer writer(unitOf(game));
    writer.amount(price);
    writer.amount(stake);
    writer.numbers(cap.has_value(), bought.size());
    writer.amount(cap.value_or(0));
    for (const auto &[feature, times] : bought)
        writer.numbers(feature, times);
    writer.spin(base);
    for (const FeatureRules &feature : features) {
        const auto &[name, kind, origin, mostPlays] = feature;
        writer.numbers(kind.index(), origin, mostPlays.value_or(0));
        if (feature.spin())
            writer.spin(*feature.spin());
        else
            writer.bonus(*feature.bonus()->terms());
    }
    return writer.finish();
}

} // namespace rw
