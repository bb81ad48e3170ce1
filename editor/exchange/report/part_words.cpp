#include "editor/exchange/report/part_words.h"

#include "core/base/text.h"

namespace rw {
namespace {

std::string decimalWords(const Decimal &number)
{
    return localDecimal(number.text());
}

std::string sentences(std::vector<std::string> all)
{
    std::erase(all, std::string());
    return joined(all, " ");
}

std::string weightedWords(const std::string &value, std::int64_t weight)
{
    return weight == 1 ? value : tr("%1 (weight %2)").arg(value, weight);
}

std::string drawWords(const Strip &list)
{
    std::vector<std::string> words;
    for (const auto &[symbol, weight] : list)
        words.push_back(weightedWords(symbol, weight));
    return joined(words, ", ");
}

std::string drawWords(const WeightedNumbers &list)
{
    std::vector<std::string> words;
    for (const auto &[number, weight] : list)
        words.push_back(weightedWords(std::to_string(number), weight));
    return joined(words, ", ");
}

std::string tableWords(const CountTable &table)
{
    std::vector<std::string> words;
    for (const auto &[count, value] : table)
        words.push_back(std::to_string(count) + " → " + decimalWords(value));
    return joined(words, "; ");
}

std::string reelWords(const std::vector<int> &reels)
{
    std::vector<std::string> words;
    words.reserve(reels.size());
    for (const int reel : reels)
        words.push_back(std::to_string(reel + 1));
    return reels.empty() ? std::string() : tr("Reels: %1.").arg(joined(words, ", "));
}

std::string keepWords(const SymbolSet &keep)
{
    return keep.empty() ? std::string() : tr("It never covers %1.").arg(joined(keep, ", "));
}

std::string countingWords(const Counting &counting)
{
    const auto &[by, from, reels, onlyNew] = counting;
    const std::string byWords[] = {
        {}, tr("It counts the reels that show one."), tr("It counts the reels that they fill.")};
    const std::string fromWords[] = {{}, tr("They must be in a row from the left."), tr("They must be side by side.")};
    return sentences({byWords[size_t(by)], fromWords[size_t(from)], reelWords(reels),
                      onlyNew ? tr("Stuck symbols do not count.") : std::string()});
}

std::string modifierWords(const Replacement &replacement)
{
    const auto &[symbol, with, each] = replacement;
    const Text texts[] = {tr("%1 turns into a symbol that is drawn once a spin from %2."),
                          tr("%1 turns into a symbol that is drawn for each reel from %2."),
                          tr("%1 turns into a symbol that is drawn for each cell from %2.")};
    return texts[size_t(each)].arg(symbol, drawWords(with));
}

std::string modifierWords(const Placement &placement)
{
    const auto &[symbol, wholeReels, amounts, reels, keep] = placement;
    const Text what = wholeReels ? tr("%1 fills a number of reels that is drawn from %2.")
                                 : tr("%1 is thrown on a number of cells that is drawn from %2.");
    return sentences({what.arg(symbol, drawWords(amounts)), reelWords(reels), keepWords(keep)});
}

std::string modifierWords(const Spreading &spreading)
{
    const auto &[symbol, to, offsets, keep] = spreading;
    std::vector<std::string> places;
    for (const auto &[right, down] : offsets)
        places.push_back('(' + std::to_string(right) + ", " + std::to_string(down) + ')');
    const Text texts[] = {tr("%1 spreads over its reel."), tr("%1 spreads over its row."),
                          tr("%1 spreads to the cells that lie so far to the right and down: %2.")};
    return sentences({texts[size_t(to)].arg(symbol, joined(places, " ")), keepWords(keep)});
}

} // namespace

std::string variantTitle(const std::string &name, int index)
{
    return name.empty() ? tr("Variant %1").arg(index + 1) : tr("Variant “%1”").arg(name);
}

std::string modeTitle(const BetMode &mode)
{
    return tr("Mode “%1”").arg(mode.name.empty() ? mode.id : mode.name);
}

std::string spinTitle(const Machine &machine, const SpinId &id)
{
    if (id.variant >= 0)
        return spinTitle(machine, id.withoutVariant()) + " › "
               + variantTitle(machine.variantsOf(id.withoutVariant())[size_t(id.variant)].name, id.variant);
    if (id.mode >= 0)
        return modeTitle(machine.modes[size_t(id.mode)]);
    return id.feature < 0 ? tr("Paid spin") : tr("Free spin “%1”").arg(machine.features[size_t(id.feature)].name);
}

std::string spinKeyTitle(SpinKey key)
{
    const std::string titles[] = {tr("Symbols"),     tr("Strips"),    tr("Half stops"),     tr("Independent cells"),
                                  tr("Pay table"),   tr("Matching"),  tr("Multiplier"),     tr("Cascades"),
                                  tr("Heights"),     tr("Modifiers"), tr("Sticky symbols"), tr("Boosts"),
                                  tr("Round meter"), tr("Variants")};
    static_assert(std::extent_v<decltype(titles)> == size_t(SpinKey::Variants) + 1);
    return titles[size_t(key)];
}

std::string perTitle(Per per)
{
    const std::string titles[] = {tr("Bet"), tr("Stake"), tr("Credit")};
    return titles[size_t(per)];
}

std::string unitWords(Per per)
{
    const std::string units[] = {tr("the bet"), tr("the whole stake"), tr("one credit (a flat amount)")};
    return units[size_t(per)];
}

std::string decimalsWords(const std::vector<Decimal> &numbers)
{
    std::vector<std::string> words;
    std::ranges::transform(numbers, std::back_inserter(words), decimalWords);
    return joined(words, "; ");
}

std::string partWords(const std::vector<WeightedNumbers> &heights)
{
    std::vector<std::string> reels;
    reels.reserve(heights.size());
    for (const WeightedNumbers &list : heights)
        reels.push_back(tr("Reel %1: %2").arg(reels.size() + 1, drawWords(list)));
    return tr("Each reel draws its number of rows. %1.").arg(joined(reels, "; "));
}

std::string partWords(const Modifier &modifier)
{
    return std::visit([](const auto &each) { return modifierWords(each); }, modifier);
}

std::string partWords(const Sticky &sticky)
{
    const auto &[symbols, move] = sticky;
    const Text text = move == 0  ? tr("%1 stays for the next spin.")
                      : move < 0 ? tr("%1 stays for the next spin, and moves to the left by %2.")
                                 : tr("%1 stays for the next spin, and moves to the right by %2.");
    return text.arg(joined(symbols, ", "), std::abs(std::int64_t(move)));
}

std::string partWords(const Boost &boost)
{
    const auto &[of, counting, multipliers, values, on] = boost;
    const Text what = !values                       ? tr("The count of %1 gives a multiplier: %2.")
                      : *values == BoostValues::Sum ? tr("The values of %1 add up to a multiplier.")
                                                    : tr("The values of %1 multiply together.");
    return sentences(
        {what.arg(joined(of, ", "), tableWords(multipliers)), countingWords(counting),
         on == BoostOn::Last ? tr("It is read from the last window, for all the spin's wins.") : std::string()});
}

std::string partWords(const RoundMeter &meter)
{
    const auto &[counts, of, counting, multipliers, each, feature, times] = meter;
    const Text texts[] = {tr("It counts spins."), tr("It counts the windows that win."), tr("It counts %1.")};
    return sentences({texts[size_t(counts)].arg(joined(of, ", ")), countingWords(counting),
                      multipliers.empty() ? std::string() : tr("Multipliers: %1.").arg(tableWords(multipliers)),
                      each == 0 ? std::string() : tr("Each step adds %1 to the multiplier.").arg(decimalWords(each)),
                      feature ? tr("Its levels start %1: %2.").arg(*feature, tableWords(times)) : std::string()});
}

std::string partWords(const Symbol &symbol)
{
    const auto &[id, wild, value] = symbol;
    std::vector<std::string> words;
    if (wild) {
        const auto &[except, multiplier, expands] = *wild;
        words = {tr("A wild, with a multiplier of %1.").arg(multiplier),
                 except.empty() ? std::string() : tr("It does not stand for %1.").arg(joined(except, ", ")),
                 expands ? tr("It expands over its reel.") : std::string()};
    }
    if (value != 0)
        words.push_back(tr("Its value is %1.").arg(decimalWords(value)));
    return sentences(words);
}

std::string partWords(const Matching &matching)
{
    const auto &[wildMultipliers, countWilds, choose, needsNatural, bothWays] = matching;
    const std::string combined[] = {tr("The multipliers of wilds multiply together."),
                                    tr("The multipliers of wilds add up."),
                                    tr("Only the largest multiplier of a wild counts.")};
    const std::string chosen[] = {tr("A line pays only its best win, after the multipliers of wilds."),
                                  tr("A line pays only its best pay, before the multipliers of wilds."),
                                  tr("A line pays only the last pattern that fits.")};
    return sentences({chosen[size_t(choose)], combined[size_t(wildMultipliers)],
                      countWilds == CountWilds::All ? tr("Every wild on the line counts.")
                                                    : tr("Only wilds that stand for another symbol count."),
                      needsNatural ? tr("A line of wilds alone does not win as another symbol.") : std::string(),
                      bothWays ? tr("Lines and ways also pay from the right.") : std::string()});
}

std::string partWords(const Rule &rule)
{
    const auto &[kind, pattern, pay, symbols, pays, from, feature, times, tumbles, per, minBet, boosted, counting,
                 specials, collectors] = rule;
    const std::string runs[] = {tr("A run on a line, from the left."), tr("A run on a line, from the right."),
                                tr("A run on a line, side by side from any reel."),
                                tr("A run on a line, on any reels.")};
    std::string what;
    switch (kind) {
    case RuleKind::Pattern:
        what = tr("A pattern on a line, which pays %1 times %2.").arg(decimalWords(pay), unitWords(per));
        break;
    case RuleKind::Run:
        what = runs[size_t(from)];
        break;
    case RuleKind::Ways:
        what = tr("Each way from the left pays.");
        break;
    case RuleKind::Cluster:
        what = tr("A cluster that touches by the sides.");
        break;
    case RuleKind::Scatter:
        what = tr("A scatter, anywhere in the window.");
        break;
    case RuleKind::Special:
        what = tr("The round draws a special symbol from %1. It pays its run on every line, on any reels.")
                   .arg(drawWords(specials));
        break;
    case RuleKind::Collect:
        what = tr("Each %1 collects the values of %2, times %3.")
                   .arg(joined(collectors, ", "), joined(symbols, ", "), unitWords(per));
        break;
    }
    return sentences({what, countingWords(counting),
                      pays.empty() ? std::string() : tr("Pays, times %1: %2.").arg(unitWords(per), tableWords(pays)),
                      !feature ? std::string()
                      : rule.traits().byPosition
                          ? tr("It starts %1 × %2.").arg(decimalWords(valueAt(times, 1)), *feature)
                          : tr("Plays of %1 that it starts: %2.").arg(*feature, tableWords(times)),
                      tumbles ? tr("It is judged on every window of a cascade, and its symbols go.") : std::string(),
                      minBet == 0 ? std::string() : tr("It needs a bet of at least %1.").arg(decimalWords(minBet)),
                      boosted ? std::string() : tr("Boosts and the meter do not multiply it.")});
}

} // namespace rw
