#include "editor/exchange/intake/path_words.h"

#include "editor/exchange/intake/vocabulary.h"

#include <QRegularExpression>

namespace rw {
namespace {

bool isAmong(const QString &word, const QString &words)
{
    return (' ' + words + ' ').contains(' ' + word + ' ');
}

QString plainSpelling(const QString &word)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    return word.normalized(QString::NormalizationForm_D).remove(accents).toLower();
}

/// "btnspinhover" gives its three words; a run that cannot be cut whole stays as it is.
QStringList cutIntoWords(const QString &run, const QSet<QString> &names)
{
    constexpr qsizetype longestRun = 48;
    const auto isWord = [&](const QString &word) {
        return (word.size() > 2 || isAmong(word, "bg fs ui fx on"))
               && (names.contains(meaningOf(word)) || isInVocabulary(word));
    };
    if (run.size() < 5 || run.size() > longestRun || run[0].isDigit() || isWord(run))
        return {run};
    std::vector<QStringList> cuts(size_t(run.size()) + 1);
    for (qsizetype end = 2; end <= run.size(); ++end) {
        for (qsizetype begin = 0; begin < end && cuts[size_t(end)].isEmpty(); ++begin) {
            if ((begin == 0 || !cuts[size_t(begin)].isEmpty()) && isWord(run.mid(begin, end - begin)))
                cuts[size_t(end)] = cuts[size_t(begin)] + QStringList{run.mid(begin, end - begin)};
        }
    }
    return cuts.back().isEmpty() ? QStringList{run} : cuts.back();
}

std::vector<Word> wordsIn(QString name, int depth, const QSet<QString> &names)
{
    static const QRegularExpression density(R"(@\d+([.,]\d+)?x)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression piece(
        R"((?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])|\p{Lu}?[\p{Ll}\p{M}]+|[\p{L}\p{M}]+|[0-9]+)");
    for (const QRegularExpressionMatch &match : density.globalMatch(QString(name)))
        name.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    std::vector<Word> words;
    for (const QRegularExpressionMatch &match : piece.globalMatch(name)) {
        for (const QString &word : cutIntoWords(plainSpelling(match.captured()), names)) {
            if (word.isEmpty())
                continue;
            const bool isNumber = word[0].isDigit();
            const QString meaning = meaningOf(word);
            words.push_back({word, meaning, depth, isNumber || isFiller(meaning), isNumber, match.capturedStart(),
                             match.capturedLength()});
        }
    }
    return words;
}

/// Finds what the numbers of one name measure, and passes over the words that go with them.
void readMeasures(std::vector<Word> &words, const QString &name, PathWords &wording)
{
    const auto isNumber = [&](size_t at) { return at < words.size() && words[at].spelled[0].isDigit(); };
    const auto number = [&](size_t at) { return int(std::min(words[at].spelled.left(10).toLongLong(), 1LL << 30)); };
    const auto is = [&](size_t at, const char *any) { return at < words.size() && isAmong(words[at].spelled, any); };
    const auto before = [&](size_t at) {
        const qsizetype end = words[at - 1].at + words[at - 1].length;
        return name.mid(end, std::max<qsizetype>(0, words[at].at - end));
    };
    const auto pass = [&](size_t first, size_t count) {
        for (size_t at = first; at < first + count; ++at) {
            words[at].isNoise = true;
            words[at].isCount = false;
        }
    };
    for (size_t at = 0; at < words.size(); ++at) {
        if (is(at, "v ver version rev revision r take") && isNumber(at + 1)) {
            pass(at, 1);
            // In "v3.0001" the second number is a frame's.
            do {
                wording.version.push_back(number(++at));
                pass(at, 1);
            } while (isNumber(at + 1) && before(at + 1) == "." && words[at + 1].length < 3);
        } else if (isNumber(at) && number(at) / 100 == 20 && isNumber(at + 1) && isNumber(at + 2)) {
            wording.version.push_back(number(at) * 10000LL + number(at + 1) * 100LL + number(at + 2));
            pass(at, 3);
            at += 2;
        } else if (isNumber(at) && number(at) / 1000000 == 20) {
            wording.version.push_back(number(at));
            pass(at, 1);
        } else if (isNumber(at) && is(at + 1, "x") && isNumber(at + 2) && before(at + 1) == before(at + 2)) {
            if (words[at].depth == 0)
                wording.dimensions.emplace_back(number(at), number(at + 2));
            pass(at, 3);
        } else if (is(at, "pad padding spacing gap margin") && isNumber(at + 1)) {
            (is(at, "margin") ? wording.margin : wording.padding) = number(at + 1);
            pass(at, 2);
        } else if (is(at, "strip") && isNumber(at + 1) && before(at + 1).isEmpty()) {
            wording.frameCount = number(at + 1);
            pass(at + 1, 1);
        } else if (isNumber(at) && is(at + 1, "x px p k f fps frames hz khz bit dpi ms") && before(at + 1).isEmpty()) {
            if (is(at + 1, "f frames fps"))
                (is(at + 1, "fps") ? wording.framesPerSecond : wording.frameCount) = number(at);
            pass(at, isNumber(at + 2) && before(at + 2).isEmpty() ? 3 : 2);
        } else if (is(at, "with without no") && at + 1 < words.size() && !isNumber(at + 1)) {
            pass(at, 2);
        } else if (words[at].meaning == "free" && is(at + 1, "spin spins game games")) {
            pass(at + 1, 1);
        }
    }
}

} // namespace

PathWords::PathWords(const QString &path, const QSet<QString> &names)
{
    const QStringList steps = path.split('/', Qt::SkipEmptyParts);
    for (qsizetype step = 0; step < steps.size(); ++step) {
        std::vector<Word> own = wordsIn(steps[step], int(steps.size() - 1 - step), names);
        readMeasures(own, steps[step], *this);
        words.insert(words.begin(), own.begin(), own.end());
    }
}

bool PathWords::says(const QString &meanings) const
{
    return std::ranges::any_of(words, [&](const Word &word) { return isAmong(word.meaning, meanings); });
}

QString PathWords::identity() const
{
    QStringList kept;
    for (const Word &word : words) {
        if (!word.isNoise || word.isCount)
            kept << word.meaning;
    }
    kept.sort();
    kept.removeDuplicates();
    return kept.join(' ');
}

QString withoutEnding(const QString &path)
{
    static const QRegularExpression ending(R"((\.9)?\.(?=\w*[A-Za-z])\w{2,8}$)");
    return QString(path).remove(ending);
}

} // namespace rw
