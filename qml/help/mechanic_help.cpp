// The help's sentences for modifiers, counts, boosts, meters, variants and modes.

#include "core/base/overloaded.h"
#include "qml/art/words.h"
#include "qml/help/help_content.h"

#include <QLocale>

namespace rw {
namespace {

template <typename Entry>
double percentOf(const Entry &entry, const std::vector<Entry> &all)
{
    double total = 0;
    for (const Entry &each : all)
        total += double(each.weight);
    return 100 * double(entry.weight) / total;
}

/// The least and the most that can be drawn.
std::pair<std::int64_t, std::int64_t> spanOf(WeightedNumbers numbers)
{
    std::erase_if(numbers, [](const WeightedNumber &each) { return each.weight == 0; });
    const auto [least, most] = std::ranges::minmax(numbers, {}, &WeightedNumber::number);
    return {least.number, most.number};
}

QString spanText(std::pair<std::int64_t, std::int64_t> span)
{
    return span.first == span.second ? QString::number(span.first)
                                     : HelpContent::tr("%1 to %2").arg(span.first).arg(span.second);
}

SymbolSet drawableIn(const Strip &strip)
{
    SymbolSet symbols;
    for (const StripEntry &entry : strip) {
        if (entry.weight > 0 && std::ranges::count(symbols, entry.symbol) == 0)
            symbols.push_back(entry.symbol);
    }
    return symbols;
}

QString reelNumbers(const std::vector<int> &reels)
{
    QStringList numbers;
    for (const int reel : reels)
        numbers << QString::number(reel + 1);
    return numbers.join(", ");
}

QString multiplierSteps(const CountTable &table)
{
    QStringList steps;
    for (const CountRow &row : table)
        steps << HelpContent::tr("%1 from %2").arg(multiplierText(toRational(row.value)), QString::number(row.count));
    return steps.join(", ");
}

QString heightsSentence(const SpinDesign &spin)
{
    std::pair<std::int64_t, std::int64_t> rows = spanOf(spin.heights[0]);
    qlonglong ways = 1;
    for (const WeightedNumbers &heights : spin.heights) {
        const auto [least, most] = spanOf(heights);
        rows = {std::min(rows.first, least), std::max(rows.second, most)};
        ways *= most;
    }
    if (std::ranges::count(spin.pays, RuleKind::Ways, &Rule::kind) == 0)
        return HelpContent::tr("In every spin, each reel shows %1 rows.").arg(spanText(rows));
    return HelpContent::tr("In every spin, each reel shows %1 rows, for up to %2 ways to win.")
        .arg(spanText(rows), QLocale().toString(ways));
}

} // namespace

QString HelpContent::featureText(const std::string &feature, std::int64_t times) const
{
    if (m_machine.freeSpin(m_machine.findFeature(feature)) && m_machine.spins().size() == 2)
        return tr("%n free spin(s)", nullptr, int(times));
    return tr("%1 × %2").arg(QString::number(times), tr("“%1”").arg(qs(feature)));
}

QString HelpContent::countText(const SymbolSet &symbols, const Counting &counting) const
{
    QStringList terms{(counting.by == CountBy::Cells   ? tr("cells with %1")
                       : counting.by == CountBy::Reels ? tr("reels with %1")
                                                       : tr("reels full of %1"))
                          .arg(names(symbols))};
    if (counting.from != CountFrom::Anywhere)
        terms << (counting.from == CountFrom::Left ? tr("in a row from the left") : tr("side by side"));
    if (!counting.reels.empty())
        terms << tr("on reels %1").arg(reelNumbers(counting.reels));
    if (counting.onlyNew)
        terms << tr("not counting stuck ones");
    return terms.join(", ");
}

QString HelpContent::triggerSentence(const Rule &rule) const
{
    CountTable starts = rule.times;
    std::erase_if(starts, [](const CountRow &row) { return row.value == 0; });
    if (starts.empty())
        return {};
    const QString least = QString::number(std::ranges::min(starts, {}, &CountRow::count).count);
    if (rule.kind != RuleKind::Scatter)
        return rule.traits().byPosition
                   ? tr("Starts with a combination that is marked in the pay table.")
                   : tr("Starts with each win of %1 or more of %2.").arg(least, names(rule.symbols));
    if (rule.counting == Counting())
        return tr("Starts with %1 or more of %2 anywhere.").arg(least, names(rule.symbols));
    return tr("Starts with %1 or more %2.").arg(least, countText(rule.symbols, rule.counting));
}

QString HelpContent::modifierSentence(const Modifier &modifier) const
{
    const auto sparing = [this](const QString &sentence, const SymbolSet &keep) {
        return keep.empty() ? sentence : sentence + ' ' + tr("It never covers %1.").arg(names(keep));
    };
    const auto replace = [this](const Replacement &each) {
        return (each.each == DrawEach::Spin   ? tr("Every %1 turns into the same one of %2.")
                : each.each == DrawEach::Reel ? tr("Every %1 on a reel turns into the same one of %2.")
                                              : tr("Each %1 turns into one of %2."))
            .arg(names({each.symbol}), names(drawableIn(each.with)));
    };
    const auto place = [&](const Placement &each) {
        QString sentence = (each.wholeReels ? tr("Once the reels stop, %1 fills %2 of them.")
                                            : tr("Once the reels stop, %1 flies onto %2 of the cells."))
                               .arg(names({each.symbol}), spanText(spanOf(each.amounts)));
        if (!each.reels.empty())
            sentence += ' ' + tr("It lands only on reels %1.").arg(reelNumbers(each.reels));
        return sparing(sentence, each.keep);
    };
    const auto spread = [&](const Spreading &each) {
        QStringList offsets;
        for (const auto &[right, down] : each.offsets)
            offsets << QString("(%1, %2)").arg(right).arg(down);
        const QString name = names({each.symbol});
        return sparing(
            each.to == SpreadTo::Reel ? tr("%1 spreads over its reel.").arg(name)
            : each.to == SpreadTo::Row
                ? tr("%1 spreads over its row.").arg(name)
                : tr("%1 spreads to the cells this far to its right and below it: %2.").arg(name, offsets.join(' ')),
            each.keep);
    };
    return std::visit(Overloaded{replace, place, spread}, modifier);
}

QString HelpContent::boostSentence(const Boost &boost) const
{
    const QString counted = countText(boost.of, boost.counting);
    const QString sentence =
        !boost.values
            ? tr("Wins are multiplied by the number of %1: %2.").arg(counted, multiplierSteps(boost.multipliers))
        : boost.values == BoostValues::Sum ? tr("Wins are multiplied by the sum of the values on the %1.").arg(counted)
                                           : tr("Wins are multiplied by each value on the %1.").arg(counted);
    return boost.on == BoostOn::Window
               ? sentence
               : sentence + ' ' + tr("This is read when the spin is over, and applies to all its wins.");
}

QStringList HelpContent::meterSentences(const RoundMeter &meter) const
{
    QStringList sentences{meter.counts == MeterCounts::Spins
                              ? tr("The meter starts each round at 0, and rises by 1 after each spin.")
                          : meter.counts == MeterCounts::Wins
                              ? tr("The meter starts each round at 0, and rises by 1 each time the reels show a win.")
                              : tr("The meter starts each round at 0, and after each spin rises by the number of %1.")
                                    .arg(countText(meter.of, meter.counting))};
    if (!meter.multipliers.empty())
        sentences << tr("It multiplies later wins: %1.").arg(multiplierSteps(meter.multipliers));
    if (meter.each != 0)
        sentences << tr("Each step adds %1 to the multiplier of later wins.")
                         .arg(QLocale().toString(toRational(meter.each).get_d(), 'g', 10));
    for (const CountRow &row : meter.times) {
        if (meter.feature && row.value != 0)
            sentences << tr("At %1 the meter gives %2.")
                             .arg(QString::number(row.count),
                                  featureText(*meter.feature, row.value.toWhole(0).value_or(0)));
    }
    return sentences;
}

QStringList HelpContent::mechanicSentences(const SpinDesign &spin) const
{
    QStringList sentences;
    if (!spin.heights.empty())
        sentences << heightsSentence(spin);
    for (const Modifier &modifier : spin.modifiers)
        sentences << modifierSentence(modifier);
    if (const std::optional<Sticky> &sticky = spin.sticky) {
        sentences << (sticky->move == 0  ? tr("%1 sticks in its place for the round's next spin.")
                      : sticky->move < 0 ? tr("%1 stays for the round's next spin, and walks %n reel(s) to the left.",
                                              nullptr, -sticky->move)
                                         : tr("%1 stays for the round's next spin, and walks %n reel(s) to the right.",
                                              nullptr, sticky->move))
                         .arg(names(sticky->symbols));
    }
    for (const Boost &boost : spin.boosts)
        sentences << boostSentence(boost);
    if (spin.meter)
        sentences << meterSentences(*spin.meter);
    for (const Rule &rule : spin.pays) {
        if (rule.minBet > toCredits(m_game.wager.bet))
            continue;
        if (rule.kind == RuleKind::Special)
            sentences
                << tr("One of %1 is drawn as the round's special symbol. After the other wins it expands, and pays on "
                      "every line in play for the number of reels that show it, side by side or not.")
                       .arg(names(drawableIn(rule.specials)));
        if (rule.kind == RuleKind::Collect)
            sentences << tr("Each %1 collects the amounts shown on all of %2.")
                             .arg(names(rule.collectors), names(rule.symbols));
        if (rule.counting != Counting())
            sentences << tr("The pay table counts %1.").arg(countText(rule.symbols, rule.counting));
        if (!rule.boosted && (spin.meter || !spin.boosts.empty())) {
            SymbolSet symbols = drawableIn(rule.specials);
            for (const SymbolSet &position : rule.positions())
                symbols.insert(symbols.end(), position.begin(), position.end());
            sentences << tr("These multipliers do not apply to the wins of %1.").arg(names(symbols));
        }
    }
    sentences.removeDuplicates();
    return sentences;
}

QStringList HelpContent::variantSentences(int feature) const
{
    const SpinDesign usual = m_machine.spinOf(m_game.idOf(feature));
    QStringList sentences;
    for (int index = 0; index < std::ssize(usual.variants); ++index) {
        const Variant &variant = usual.variants[size_t(index)];
        const QStringList own = differences(m_machine.spinOf(m_game.idOf(feature, index)), usual);
        if (variant.weight == 0 || (own.isEmpty() && variant.name.empty()))
            continue;
        const QString percent = QLocale().toString(percentOf(variant, usual.variants), 'g', 3);
        sentences << (variant.name.empty() ? tr("%1% of the spins are different.").arg(percent)
                                           : tr("%1% of the spins are “%2” spins.").arg(percent, qs(variant.name)))
                  << own;
    }
    return sentences;
}

std::vector<Paragraph> HelpContent::priceParagraphs(const std::map<std::string, QString> &returns) const
{
    const auto returnOf = [&](const std::string &mode) {
        return returns.contains(mode) ? returns.at(mode) : QString();
    };
    QStringList plain{returnOf({})};
    if (m_game.cap)
        plain << tr("A round pays at most %1, and ends when it gets there.").arg(moneyText(*m_game.cap));
    if (m_game.cap && m_game.mechanics.has(Mechanic::Jackpots))
        plain << tr("A jackpot's pot is paid on top.");
    std::vector<Paragraph> paragraphs{{tr("Return"), plain.join(' ').trimmed()}};
    for (int index = 0; index < std::ssize(m_machine.modes); ++index) {
        const BetMode &mode = m_machine.modes[size_t(index)];
        const QString price = exactMoneyText(toRational(mode.cost) * m_game.stake);
        QStringList sentences;
        if (mode.feature)
            sentences << tr("For %1, a round begins with %2 in place of a spin.")
                             .arg(price, featureText(*mode.feature, mode.times));
        else
            sentences << tr("While this is switched on, spins cost %1.").arg(price)
                      << differences(m_machine.spinOf({-1, index}), m_machine.spin);
        paragraphs.push_back({qs(mode.name.empty() ? mode.id : mode.name), (sentences << returnOf(mode.id)).join(' ')});
    }
    return paragraphs;
}

} // namespace rw
