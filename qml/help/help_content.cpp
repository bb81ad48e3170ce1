#include "qml/help/help_content.h"

#include "core/machine/flow.h"
#include "core/machine/mechanics_used.h"
#include "qml/art/words.h"
#include "qml/show/bonus_show.h"

#include <QLocale>

#include <numeric>

namespace rw {
namespace {

bool hasKind(const SpinDesign &spin, RuleKind kind)
{
    return std::ranges::count(spin.pays, kind, &Rule::kind) > 0;
}

constexpr QChar noPrize = u'–';

/// Where a rule leaves its higher counts to another for the same symbols, the two share a card.
void joinTiers(std::vector<PayCard> &cards)
{
    for (size_t index = 0; index < cards.size();) {
        PayCard &lower = cards[index];
        const auto higher = std::ranges::find_if(cards, [&](const PayCard &card) {
            return &card != &lower && !card.rows.empty() && lower.rows.size() > 1 && lower.rows[0].second == noPrize
                   && card.title == lower.title && card.pictures == lower.pictures
                   && card.rows.back().first.chopped(1) == lower.rows[0].first.chopped(1);
        });
        if (higher == cards.end()) {
            ++index;
            continue;
        }
        lower.rows.erase(lower.rows.begin());
        lower.rows.insert(lower.rows.begin(), higher->rows.begin(), higher->rows.end());
        cards.erase(higher);
        index = 0;
    }
}

} // namespace

HelpContent::HelpContent(const Machine &machine, const Game &game, const Theme &theme)
    : m_machine(machine)
    , m_game(game)
    , m_theme(theme)
    , m_paid(machine.spinOf(game.idOf(-1)))
{
}

QString HelpContent::names(const SymbolSet &symbols) const
{
    QStringList list;
    for (const std::string &id : symbols)
        list << qs(m_theme.symbolName(id));
    return list.join(" / ");
}

QString HelpContent::startText(const FeatureRules &feature, std::int64_t times) const
{
    if (!feature.bonus())
        return tr("%1 free").arg(times);
    const QString own = presenterOf(keywordOf(m_machine, feature)).prizeName;
    // A jackpot goes by the name on its panel.
    const QString name = feature.bonus()->potShare() ? qs(feature.name).toUpper() : own.isEmpty() ? tr("bonus") : own;
    return times == 1 ? name : tr("%1 × %2").arg(QString::number(times), name);
}

PayCard HelpContent::payCard(const Rule &rule, const PayRule &compiled) const
{
    PayCard card{rule.symbols.size() > 1 ? tr("Any mix") : names(rule.symbols), {rule.symbols}};
    switch (rule.kind) {
    case RuleKind::Pattern: {
        QStringList prizes;
        if (compiled.pays[0].value > 0 || compiled.times.empty())
            prizes << exactMoneyText(compiled.pays[0].value);
        if (!compiled.times.empty() && compiled.times[0].value > 0)
            prizes << startText(m_game.features[size_t(compiled.feature)], compiled.times[0].value);
        return {{}, rule.pattern, {{{}, prizes.join(" + ")}}};
    }
    case RuleKind::Special:
        return {};
    case RuleKind::Collect:
        return {tr("%1 collects").arg(names(rule.collectors)), {rule.collectors}, {{{}, tr("all values")}}};
    case RuleKind::Run:
        if (rule.from != RunStart::Left)
            card.title = (rule.from == RunStart::Right      ? tr("%1, from the right")
                          : rule.from == RunStart::Adjacent ? tr("%1, side by side")
                                                            : tr("%1, on any reels"))
                             .arg(card.title);
        break;
    case RuleKind::Scatter:
        card.title = (rule.counting == Counting() ? tr("%1, anywhere") : tr("%1, see the rules")).arg(card.title);
        break;
    case RuleKind::Ways:
    case RuleKind::Cluster:
        break;
    }
    std::set<std::int64_t, std::greater<>> counts;
    for (const auto &tier : compiled.pays)
        counts.insert(tier.count);
    for (const CountRow &row : rule.times)
        counts.insert(row.count);
    for (const std::int64_t count : counts) {
        QStringList prizes;
        if (const Tier<Rational> *pay = tierFor(compiled.pays, count);
            pay && (pay->value > 0 || !rule.traits().takesWilds || !rule.feature))
            prizes << exactMoneyText(pay->value);
        if (const Tier<std::int64_t> *start = tierFor(compiled.times, count); start && start->value > 0)
            prizes << startText(m_game.features[size_t(compiled.feature)], start->value);
        const bool orMore = !rule.traits().countsReels && !counts.contains(count + 1);
        card.rows.emplace_back(QString::number(count) + (orMore ? "+" : "×"),
                               prizes.isEmpty() ? QString(noPrize) : prizes.join(" + "));
    }
    return card;
}

std::vector<PayCard> HelpContent::payCards(int feature, int variant) const
{
    const SpinDesign design = m_machine.spinOf(m_game.idOf(feature, variant));
    std::vector<PayCard> cards;
    for (const PayRule &compiled : m_game.spinOf(feature).variant(variant).rules) {
        if (compiled.kind != RuleKind::Special)
            cards.push_back(payCard(design.pays[compiled.index], compiled));
    }
    joinTiers(cards);
    return cards;
}

QStringList HelpContent::lineSentences(const SpinDesign &spin) const
{
    if (m_machine.lines.empty() || std::ranges::none_of(spin.pays, &Rule::paysOnLines))
        return {};
    QStringList sentences{tr("Lines pay from the left, unless the pay table says otherwise.")};
    sentences << (spin.matching.choose == Choose::BestWin ? tr("Each line in play pays its highest win.")
                  : spin.matching.choose == Choose::BestPay
                      ? tr("Each line in play pays the combination that is worth most before wild multipliers.")
                      : tr("Each line in play pays the fitting combination that comes last in the pay table."));
    if (spin.matching.needsNatural)
        sentences << tr("A combination needs at least one of its own symbols.");
    return sentences;
}

QStringList HelpContent::wildSentences(const SpinDesign &spin) const
{
    QStringList sentences;
    bool multiplies = spin.matching.wildMultipliers == WildMultipliers::Sum;
    for (const Symbol &symbol : spin.symbols) {
        if (!symbol.wild)
            continue;
        const QString name = names({symbol.id});
        sentences << (symbol.wild->except.empty()
                          ? tr("%1 is wild and stands in for other symbols.").arg(name)
                          : tr("%1 is wild and stands in for all but %2.").arg(name, names(symbol.wild->except)));
        if (symbol.wild->multiplier != 1)
            sentences << tr("It multiplies a win by %1.").arg(symbol.wild->multiplier);
        if (symbol.wild->expands)
            sentences << tr("It expands to fill its reel.");
        multiplies = multiplies || symbol.wild->multiplier != 1;
    }
    if (sentences.isEmpty())
        return sentences;
    if (multiplies) {
        sentences << (spin.matching.wildMultipliers == WildMultipliers::Product
                          ? tr("The multipliers of several wilds are multiplied together.")
                      : spin.matching.wildMultipliers == WildMultipliers::Sum
                          ? tr("The multipliers of several wilds are added up, a plain wild counting as 1.")
                          : tr("Of several wilds, only the highest multiplier counts."));
        if (spin.matching.countWilds == CountWilds::All)
            sentences << tr("Every wild on a winning line counts, whether or not it helps.");
    }
    if (hasKind(spin, RuleKind::Scatter))
        sentences << tr("Wilds do not stand in for symbols that pay anywhere.");
    return sentences;
}

QStringList HelpContent::spinSentences(const SpinDesign &spin) const
{
    QStringList sentences = lineSentences(spin);
    if (hasKind(spin, RuleKind::Ways) && !spin.heights.empty()) {
        sentences << tr("A symbol pays when it shows on neighbouring reels from the left, in any row, once for each "
                        "way through them.");
    } else if (hasKind(spin, RuleKind::Ways)) {
        const qlonglong ways = std::accumulate(m_machine.rows.begin(), m_machine.rows.end(), 1LL, std::multiplies<>());
        sentences << tr("%1 ways to win: a symbol pays when it shows on neighbouring reels from the left, in any row, "
                        "once for each way through them.")
                         .arg(QLocale().toString(ways));
    }
    if (spin.matching.bothWays)
        sentences << tr("Wins also count from the right; one that uses every reel pays once.");
    if (hasKind(spin, RuleKind::Cluster))
        sentences << tr("A cluster is a group of one symbol whose cells touch side to side, or above and below. It "
                        "pays by its size.");
    if (hasKind(spin, RuleKind::Scatter))
        sentences << tr("Symbols marked “anywhere” count wherever they show.");
    if (spin.halfStop != 0)
        sentences << tr("A reel that stops between two symbols shows nothing that counts.");
    if (spin.independentCells)
        sentences << tr("Every cell is drawn on its own.");
    if (spin.cascade) {
        sentences << tr(
            "Winning symbols burst, those above them fall, and new ones fill the gaps, until nothing wins.");
        QStringList steps;
        for (const Decimal &multiplier : spin.cascade->multipliers)
            steps << multiplierText(toRational(multiplier));
        if (*spin.cascade != Cascade())
            sentences << tr("One after another, these wins pay %1; the last multiplier stays.").arg(steps.join(", "));
        QStringList bursting, waiting;
        for (const Rule &rule : spin.pays) {
            if (rule.traits().waitsForLastWindow && !rule.symbols.empty())
                (rule.tumbles ? bursting : waiting) << names(rule.symbols);
        }
        bursting.removeDuplicates();
        waiting.removeDuplicates();
        if (!bursting.isEmpty())
            sentences << tr("Counted after every fall, and bursting too: %1.").arg(bursting.join(", "));
        if (!waiting.isEmpty())
            sentences << tr("Counted once, after the last fall: %1.").arg(waiting.join(", "));
    }
    return sentences + mechanicSentences(spin);
}

QStringList HelpContent::triggerSentences(const SpinDesign &spin, const std::string &featureName) const
{
    QStringList sentences;
    for (const Rule &rule : spin.pays) {
        if (rule.feature == featureName && rule.minBet <= toCredits(m_game.wager.bet))
            sentences << triggerSentence(rule);
    }
    sentences.removeAll(QString());
    return sentences;
}

QStringList HelpContent::differences(const SpinDesign &spin, const SpinDesign &usual) const
{
    QStringList sentences;
    if (spin.multiplier != usual.multiplier && usual.multiplier != 0)
        sentences
            << tr("Their wins pay %1.").arg(multiplierText(toRational(spin.multiplier) / toRational(usual.multiplier)));
    if (spin.reels != usual.reels)
        sentences << tr("They have their own reels.");
    if (spin.pays != usual.pays)
        sentences << tr("They have their own pay table.");
    if (usual.cascade && !spin.cascade)
        sentences << tr("Their symbols do not burst or fall.");
    const QStringList known = spinSentences(usual) + wildSentences(usual),
                      own = spinSentences(spin) + wildSentences(spin);
    for (const QString &sentence : own) {
        if (!known.contains(sentence))
            sentences << sentence;
    }
    for (const QString &sentence : mechanicSentences(usual)) {
        if (!own.contains(sentence))
            sentences << tr("This does not apply to them: “%1”").arg(sentence);
    }
    return sentences;
}

QStringList HelpContent::freeSpinSentences(int feature) const
{
    QStringList sentences{tr("They cost nothing and play at the same bet and lines.")};
    const SpinDesign spin = m_machine.spinOf(feature);
    sentences << differences(spin, m_paid) << variantSentences(feature);
    bool retriggers = !triggerSentences(spin, m_machine.features[feature].name).isEmpty();
    if (!m_game.mechanics.areWithin(formatOneRound))
        retriggers = reachedFrom(m_machine, startedBy(m_machine, feature)).contains(feature);
    return sentences << (retriggers ? tr("More can be won while they play.")
                                    : tr("They cannot be won again while they play."));
}

Paragraph HelpContent::featureParagraph(int feature) const
{
    const Feature &design = m_machine.features[feature];
    QStringList sentences = triggerSentences(m_paid, design.name);
    if (design.mostPlays)
        sentences << tr("No more than %1 can be won in one round.").arg(*design.mostPlays);
    // Modes, choices and meters call a feature by its name.
    const auto headed = [&](const QString &title) {
        return mechanicsOf(m_machine).areWithin(formatOneRound) ? title : tr("%1 “%2”").arg(title, qs(design.name));
    };
    if (const BonusRules *bonus = m_game.features[feature].bonus()) {
        const BonusPresenter presenter = presenterOf(keywordOf(m_machine, m_game.features[feature]));
        return {headed(presenter.title(*bonus)), (sentences + presenter.help(*bonus)).join(' ')};
    }
    return {headed(tr("Free spins")), (sentences + freeSpinSentences(feature)).join(' ')};
}

std::vector<Paragraph> HelpContent::rules(const std::map<std::string, QString> &returns) const
{
    QStringList betting{
        tr("A spin now costs %1, and every amount on these pages is for that bet. All wins of a spin add up.")
            .arg(moneyText(m_game.price))};
    std::set<Decimal> thresholds;
    for (const Rule &rule : m_paid.pays)
        thresholds.insert(rule.minBet);
    if (const auto higher = thresholds.upper_bound(toCredits(m_game.wager.bet)); higher != thresholds.end())
        betting << tr("More combinations pay from a bet of %1.").arg(qs(higher->text()));
    betting << tr("The money is fictional.");

    std::vector<Paragraph> paragraphs{{tr("Betting"), betting.join(' ')},
                                      {tr("Winning"), spinSentences(m_paid).join(' ')},
                                      {tr("Wilds"), wildSentences(m_paid).join(' ')},
                                      {tr("Kinds of spin"), variantSentences(-1).join(' ')}};
    const std::vector<Paragraph> prices = priceParagraphs(returns);
    paragraphs.insert(paragraphs.begin() + 1, prices.begin(), prices.end());
    for (int feature = 0; feature < std::ssize(m_machine.features); ++feature)
        paragraphs.push_back(featureParagraph(feature));
    paragraphs.push_back({tr("Keys"), tr("Unless you have changed them in the options: Space spins or stops. Up and "
                                         "Down change the bet, Left and Right the lines. "
                                         "H opens these pages, C adds cash, X cashes out and Escape opens the menu.")});
    std::erase_if(paragraphs, [](const Paragraph &paragraph) { return paragraph.text.isEmpty(); });
    return paragraphs;
}

} // namespace rw
