#include "editor/exchange/report/part_words.h"

#include "core/base/text.h"
#include "core/features/choice/choice.h"
#include "core/features/jackpot/jackpot.h"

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
    for (const StripEntry &entry : list)
        words.push_back(weightedWords(entry.symbol, entry.weight));
    return joined(words, ", ");
}

std::string drawWords(const WeightedNumbers &list)
{
    std::vector<std::string> words;
    for (const WeightedNumber &entry : list)
        words.push_back(weightedWords(std::to_string(entry.number), entry.weight));
    return joined(words, ", ");
}

std::string tableWords(const CountTable &table)
{
    std::vector<std::string> words;
    for (const CountRow &row : table)
        words.push_back(std::to_string(row.count) + " → " + decimalWords(row.value));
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
    const std::string by[] = {{}, tr("It counts the reels that show one."), tr("It counts the reels that they fill.")};
    const std::string from[] = {{}, tr("They must be in a row from the left."), tr("They must be side by side.")};
    return sentences({by[size_t(counting.by)], from[size_t(counting.from)], reelWords(counting.reels),
                      counting.onlyNew ? tr("Stuck symbols do not count.") : std::string()});
}

std::string modifierWords(const Replacement &replacement)
{
    const Text each[] = {tr("%1 turns into a symbol that is drawn once a spin from %2."),
                         tr("%1 turns into a symbol that is drawn for each reel from %2."),
                         tr("%1 turns into a symbol that is drawn for each cell from %2.")};
    return each[size_t(replacement.each)].arg(replacement.symbol, drawWords(replacement.with));
}

std::string modifierWords(const Placement &placement)
{
    const Text what = placement.wholeReels ? tr("%1 fills a number of reels that is drawn from %2.")
                                           : tr("%1 is thrown on a number of cells that is drawn from %2.");
    return sentences({what.arg(placement.symbol, drawWords(placement.amounts)), reelWords(placement.reels),
                      keepWords(placement.keep)});
}

std::string modifierWords(const Spreading &spreading)
{
    std::vector<std::string> offsets;
    for (const auto &[right, down] : spreading.offsets)
        offsets.push_back('(' + std::to_string(right) + ", " + std::to_string(down) + ')');
    const Text to[] = {tr("%1 spreads over its reel."), tr("%1 spreads over its row."),
                       tr("%1 spreads to the cells that lie so far to the right and down: %2.")};
    return sentences({to[size_t(spreading.to)].arg(spreading.symbol, joined(offsets, " ")), keepWords(spreading.keep)});
}

std::string unitWords(Per per)
{
    const std::string units[] = {tr("the bet"), tr("the whole stake"), tr("one credit (a flat amount)")};
    return units[size_t(per)];
}

std::string bonusWords(const Bonus &bonus)
{
    if (const auto *jackpot = bonus.as<Jackpot>())
        return tr("It pays %1 times %2, and a pot that takes a share of %3 of every round's price.")
            .arg(decimalWords(jackpot->seed), unitWords(jackpot->per), decimalWords(jackpot->share));
    const auto *choice = bonus.as<FeatureChoice>();
    if (!choice)
        return {};
    const bool byChance = choice->by == Chooser::Chance;
    std::vector<std::string> options;
    for (const auto &[feature, times, weight] : choice->options)
        options.push_back(weightedWords(tr("%1 × %2").arg(times, feature), byChance ? weight : 1));
    return (byChance ? tr("Chance chooses one of %1.") : tr("The player chooses one of %1."))
        .arg(joined(options, ", "));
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
    const Text text = sticky.move == 0  ? tr("%1 stays for the next spin.")
                      : sticky.move < 0 ? tr("%1 stays for the next spin, and moves to the left by %2.")
                                        : tr("%1 stays for the next spin, and moves to the right by %2.");
    return text.arg(joined(sticky.symbols, ", "), std::abs(std::int64_t(sticky.move)));
}

std::string partWords(const Boost &boost)
{
    const Text what = !boost.values                       ? tr("The count of %1 gives a multiplier: %2.")
                      : *boost.values == BoostValues::Sum ? tr("The values of %1 add up to a multiplier.")
                                                          : tr("The values of %1 multiply together.");
    return sentences(
        {what.arg(joined(boost.of, ", "), tableWords(boost.multipliers)), countingWords(boost.counting),
         boost.on == BoostOn::Last ? tr("It is read from the last window, for all the spin's wins.") : std::string()});
}

std::string partWords(const RoundMeter &meter)
{
    const Text counts[] = {tr("It counts spins."), tr("It counts the windows that win."), tr("It counts %1.")};
    return sentences(
        {counts[size_t(meter.counts)].arg(joined(meter.of, ", ")), countingWords(meter.counting),
         meter.multipliers.empty() ? std::string() : tr("Multipliers: %1.").arg(tableWords(meter.multipliers)),
         meter.each == 0 ? std::string() : tr("Each step adds %1 to the multiplier.").arg(decimalWords(meter.each)),
         meter.feature ? tr("Its levels start %1: %2.").arg(*meter.feature, tableWords(meter.times)) : std::string()});
}

std::string partWords(const Rule &rule)
{
    std::string what;
    if (rule.kind == RuleKind::Special)
        what = tr("The round draws a special symbol from %1. It pays its run on every line, on any reels.")
                   .arg(drawWords(rule.specials));
    else if (rule.kind == RuleKind::Collect)
        what = tr("Each %1 collects the values of %2, times %3.")
                   .arg(joined(rule.collectors, ", "), joined(rule.symbols, ", "), unitWords(rule.per));
    return sentences({what, countingWords(rule.counting),
                      rule.boosted ? std::string() : tr("Boosts and the meter do not multiply it.")});
}

std::string partWords(const Feature &feature)
{
    const auto *bonus = std::get_if<Bonus>(&feature.kind);
    return sentences({bonus ? bonusWords(*bonus) : std::string(),
                      feature.mostPlays ? tr("Most plays in a round: %1.").arg(*feature.mostPlays) : std::string()});
}

} // namespace rw
