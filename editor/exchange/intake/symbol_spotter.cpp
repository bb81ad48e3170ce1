#include "editor/exchange/intake/symbol_spotter.h"

#include "editor/exchange/intake/vocabulary.h"
#include "qml/art/words.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// One letter is changed, added or left out.
bool isSlipFor(QStringView one, QStringView other)
{
    while (!one.isEmpty() && !other.isEmpty() && one.front() == other.front()) {
        one = one.sliced(1);
        other = other.sliced(1);
    }
    while (!one.isEmpty() && !other.isEmpty() && one.back() == other.back()) {
        one.chop(1);
        other.chop(1);
    }
    return one.size() <= 1 && other.size() <= 1;
}

/// 0 unless the file's word can stand for that of a symbol's name.
int likenessOf(const Word &word, const Word &wanted)
{
    if (word.spelled == wanted.spelled)
        return 13;
    if (word.meaning == wanted.meaning)
        return 12;
    if (word.isNoise || isInVocabulary(word.spelled) || wanted.spelled[0].isDigit())
        return 0;
    static const QRegularExpression vowels("[aeiou]");
    const QString &given = word.spelled, &whole = wanted.spelled;
    const bool isShortened = given.size() >= 3 && whole.startsWith(given);
    const bool isLengthened =
        whole.size() >= 3 && whole.size() <= 4 && given.startsWith(whole) && given.size() > whole.size() + 2;
    const bool isMisspelt =
        std::min(given.size(), whole.size()) >= 5 && given[0] == whole[0] && isSlipFor(given, whole);
    const bool lacksVowels = given.size() >= 3 && given == whole[0] + whole.mid(1).remove(vowels);
    return isShortened || isMisspelt || lacksVowels ? 8 : isLengthened ? 6 : 0;
}

QString runTogether(const std::vector<Word> &words)
{
    QString run;
    for (const Word &word : words)
        run += word.spelled;
    return run;
}

} // namespace

SymbolSpotter::SymbolSpotter(const Machine &machine, const Theme &look)
{
    for (const std::string &id : machine.allSymbolIds()) {
        add(id, id, 0);
        if (look.symbolName(id) != id)
            add(id, look.symbolName(id), 0);
        if (id == "T" || id == "10")
            add(id, id == "T" ? "10" : "T", 2);
    }
    for (const Symbol &symbol : machine.spin.symbols) {
        if (symbol.wild)
            add(symbol.id, "wild", 4);
    }
    for (const Rule &rule : machine.spin.pays) {
        if (rule.kind != RuleKind::Scatter || !rule.feature || rule.symbols.empty())
            continue;
        const bool givesFreeSpins = machine.freeSpin(machine.findFeature(*rule.feature)) != nullptr;
        add(rule.symbols.front(), "scatter", givesFreeSpins ? 4 : 5);
        add(rule.symbols.front(), "bonus", givesFreeSpins ? 5 : 4);
    }
}

void SymbolSpotter::add(const std::string &id, const std::string &name, int handicap)
{
    std::vector<Word> words = PathWords(qs(name).replace('/', ' ')).words;
    if (words.size() > 1)
        std::erase_if(words, [](const Word &word) { return word.spelled == "the" || word.spelled == "of"; });
    if (words.empty())
        return;
    m_aliases.push_back({id, words, handicap});
    for (const Word &word : words) {
        m_meanings << word.meaning;
        // "Chest" will do for "Treasure Chest", and "07" for "sym7".
        const bool isNumbered = words.size() == 2 && word.isCount && words[0].meaning == "symbol";
        const bool isRank = word.spelled.size() == 1 && QString("akqj").contains(word.spelled);
        const bool isName = word.spelled.size() > 2 && !word.isNoise && word.meaning != "symbol";
        if (words.size() > 1 && (isNumbered || isRank || isName))
            m_aliases.push_back({id, {word}, handicap + 5});
    }
}

SymbolSpotter::Mention SymbolSpotter::mentionOf(const Alias &alias, const PathWords &wording) const
{
    const std::vector<Word> &words = wording.words;
    const auto worth = [&](size_t at, int likeness, const Word &wanted) {
        const bool isMeasure = words[at].isNoise && !words[at].isCount && !wanted.isNoise;
        return likeness - (words[at].depth > 0 ? 4 : 0) - (isMeasure ? 6 : 0);
    };
    Mention mention{alias.id, -alias.handicap};
    for (const Word &wanted : alias.words) {
        size_t best = words.size();
        int most = 0;
        for (size_t at = 0; at < words.size(); ++at) {
            // The number of "H1" stands next to its letter; any other counts frames or files.
            const bool isAdrift = wanted.isCount && !mention.words.empty() && words[at].isCount
                                  && at != mention.words.back() + 1 && at + 1 != mention.words.back();
            const int likeness =
                isAdrift || std::ranges::count(mention.words, at) > 0 ? 0 : likenessOf(words[at], wanted);
            if (likeness > 0 && worth(at, likeness, wanted) > most) {
                most = worth(at, likeness, wanted);
                best = at;
            }
        }
        if (best == words.size())
            break;
        mention.strength += most;
        mention.words.push_back(best);
    }
    if (mention.words.size() == alias.words.size())
        return mention;

    // The same letters, with the words parted elsewhere.
    const QString wanted = runTogether(alias.words);
    for (size_t first = 0; first < words.size(); ++first) {
        mention.words.clear();
        QString run;
        for (size_t at = first; at < words.size() && run.size() < wanted.size(); ++at) {
            run += words[at].spelled;
            mention.words.push_back(at);
        }
        if (run == wanted && !wanted[0].isDigit()) {
            mention.strength =
                worth(first, 12 * int(std::max(mention.words.size(), alias.words.size())), alias.words[0])
                - alias.handicap;
            return mention;
        }
    }
    return {};
}

/// A bare number or letter, or a folder's name, counts only where no other word could be the subject.
bool SymbolSpotter::isCredible(const Mention &mention, const PathWords &wording) const
{
    const Word &first = wording.words[mention.words.front()];
    const bool isBare = mention.words.size() == 1 && (first.isNoise || first.spelled.size() == 1);
    if (isBare && first.isNoise && first.spelled[0].isDigit()) {
        const bool countsFromOne = m_meanings.contains("1");
        if (!first.isCount || (first.spelled.size() > 1 && first.spelled[0] == '0' && !countsFromOne))
            return false;
    }
    for (size_t at = 0; at < wording.words.size() && (isBare || first.depth > 0); ++at) {
        const Word &word = wording.words[at];
        if (word.isNoise || std::ranges::count(mention.words, at) > 0)
            continue;
        const bool isSubject = !isInVocabulary(word.spelled) || m_meanings.contains(word.meaning);
        // Among the symbols "red_7" is a seven and "Sym_A_shiny" an ace, but "Sym_7 Compass" is only the seventh.
        const bool describesIt = isBare && (at < mention.words.front() || !first.isNoise)
                                 && wording.says("symbol icon card") && !m_meanings.contains(word.meaning);
        if (isSubject && word.depth <= first.depth && !describesIt)
            return false;
    }
    return true;
}

std::optional<SymbolSpotter::Mention> SymbolSpotter::find(const PathWords &wording) const
{
    std::optional<Mention> best;
    bool isTied = false;
    for (const Alias &alias : m_aliases) {
        Mention mention = mentionOf(alias, wording);
        if (mention.strength <= 0 || !isCredible(mention, wording))
            continue;
        // The number of a frame gives way to a name anywhere in the path.
        if (mention.words.size() == 1 && wording.words[mention.words[0]].isCount)
            mention.strength =
                std::min(mention.strength, 7)
                + (mention.words[0] + 1 < wording.words.size() && wording.words[mention.words[0] + 1].depth == 0);
        if (!best || mention.strength > best->strength) {
            best = mention;
            isTied = false;
        } else if (mention.strength == best->strength && mention.id != best->id) {
            // In "gold_anchor" and "wild_bonus" the last word is the subject.
            isTied = mention.words.back() == best->words.back();
            if (mention.words.back() > best->words.back())
                best = mention;
        }
    }
    return isTied ? std::nullopt : best;
}

} // namespace rw
