#include "editor/exchange/intake/matching.h"

#include "core/theme/named_files.h"
#include "editor/exchange/intake/phrases.h"
#include "editor/exchange/intake/vocabulary.h"
#include "qml/art/words.h"

#include <span>

namespace rw {
namespace {

/// The least score of a match.
constexpr int credibleScore = 3;

/// Scores how well a role accounts for the words of a path.
class WordTally
{
public:
    explicit WordTally(const PathWords &wording)
        : m_words(wording.words)
        , m_isTaken(m_words.size())
    {
    }

    void take(size_t at) { m_isTaken[at] = true; }

    /// False unless every word of the phrase is there.
    bool takePhrase(const QString &phrase)
    {
        return std::ranges::all_of(phrase.split(' ', Qt::SkipEmptyParts), [&](const QString &term) {
            const QStringList meanings = term.split('|');
            bool found = false;
            for (size_t at = 0; at < m_words.size(); ++at) {
                if (m_isTaken[at] || m_words[at].isNoise || !meanings.contains(m_words[at].meaning))
                    continue;
                m_score += found ? 0 : m_words[at].depth == 0 ? 10 : 6;
                found = true;
                take(at);
            }
            return found;
        });
    }

    /// `strayCost` is that of a telling word in the file's own name which the role does not account for.
    int score(const QString &tolerated, int strayCost = 12) const
    {
        const QStringList suited = tolerated.split(' ');
        int total = m_score, suits = 0, strangeness = 0;
        for (size_t at = 0; at < m_words.size(); ++at) {
            const Word &word = m_words[at];
            if (m_isTaken[at] || word.isNoise || word.meaning == "old")
                continue;
            if (suited.contains(word.meaning))
                suits = 1;
            else if (isTelling(word.meaning))
                total -= word.depth == 0 ? strayCost : word.depth == 1 ? 4 : 2;
            else
                strangeness += word.depth == 0 ? 2 : 0;
        }
        // A scene that is told by its look alone may be called anything.
        const bool isByLook = std::ranges::count(m_isTaken, true) == 0;
        return total + suits - (isByLook ? std::min(strangeness, 3) : strangeness);
    }

private:
    const std::vector<Word> &m_words;
    std::vector<bool> m_isTaken;
    int m_score = 0;
};

std::optional<int> lastCountIn(const PathWords &wording)
{
    std::optional<int> number;
    for (const Word &word : wording.words) {
        if (word.isCount && word.depth == 0)
            number = word.meaning.toInt();
    }
    return number;
}

QStringList commonPrefix(const std::vector<PathWords> &wordings)
{
    constexpr size_t fewestFiles = 5;
    QStringList prefix;
    for (;;) {
        std::map<QString, size_t> counts;
        for (const PathWords &wording : wordings) {
            const size_t at = size_t(prefix.size());
            if (at + 1 < wording.words.size() && wording.words[at + 1].depth == 0
                && std::ranges::equal(prefix, std::span(wording.words).first(at), {}, {}, &Word::spelled))
                ++counts[wording.words[at].spelled];
        }
        const auto most = std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; });
        if (most == counts.end() || most->second < std::max(fewestFiles, wordings.size() * 2 / 3)
            || QStringList{"symbol", "button"}.contains(meaningOf(most->first)))
            return prefix;
        prefix << most->first;
    }
}

/// With a slash after each.
QString sharedFoldersOf(QStringList names)
{
    names.removeIf([](const QString &name) { return isNotice(name.toStdString()); });
    QString shared = names.value(0);
    for (const QString &name : std::as_const(names))
        shared.truncate(std::ranges::mismatch(std::as_const(shared), name).in1 - shared.cbegin());
    return shared.left(shared.lastIndexOf('/') + 1);
}

std::string whyUnplaced(const ArtPiece &piece, const PathWords &wording, bool namesSymbol)
{
    if (piece.kind == AssetKind::Sound)
        return tr("its name matches none of the events that have a sound");
    if (wording.says("banner") && piece.traits.hasMarkings)
        return tr("it has words of its own, so it suits only a win tier, or a feature's intro or outro");
    if (wording.says("effect"))
        return tr("its name matches none of the emitters");
    if (wording.says("button"))
        return tr("the player has no such button");
    if (!namesSymbol && (wording.says("symbol") || piece.moves()))
        return tr("it names none of the machine's symbols");
    return tr("its name matches no symbol and no part");
}

} // namespace

Matcher::Matcher(const Machine &machine, const Theme &look, const QString &folder, const QStringList &names)
    : m_symbols(machine, look)
    , m_roles(rolesOf(machine, look))
    , m_sharedFolders(sharedFoldersOf(names))
{
    // A folder round all of it counts if it is "Symbols" or "Wild_win", but not if it is named after the game.
    if (!isWholeGame(names)) {
        for (const QString &each : (folder + '/' + m_sharedFolders).split('/', Qt::SkipEmptyParts)) {
            if (!isStrangeFolder(each) && !m_symbols.wordingOf(each).says("old mockup"))
                m_tellingFolders += each + '/';
        }
    }
    std::vector<PathWords> wordings;
    for (const QString &name : names) {
        const PathWords &wording = wordings.emplace_back(m_symbols.wordingOf(m_tellingFolders + ownPathOf(name)));
        if (const auto number = lastCountIn(wording);
            number && assetKindOf(name) == AssetKind::Sound && wording.says("stop"))
            m_stopNumbers.insert(*number);
        if (assetKindOf(name) == AssetKind::Picture && wording.says("spin start")
            && !wording.says("on off hover highlight pressed click disabled grey autoplay fast coin symbol"))
            m_hasPlainSpin = true;
    }
    m_prefix = commonPrefix(wordings);
}

QString Matcher::ownPathOf(const QString &name) const
{
    return name.startsWith(m_sharedFolders) ? name.mid(m_sharedFolders.size()) : name;
}

bool Matcher::isWholeGame(const QStringList &names) const
{
    constexpr size_t fewestSymbols = 3;
    std::set<std::string> symbols;
    bool hasScenery = false;
    for (const QString &name : names) {
        const PathWords wording = m_symbols.wordingOf(ownPathOf(name));
        if (wording.says("backdrop logo"))
            hasScenery = true;
        else if (const auto mention = m_symbols.find(wording))
            symbols.insert(mention->id);
    }
    return hasScenery && symbols.size() >= fewestSymbols;
}

bool Matcher::isStrangeFolder(const QString &name) const
{
    const PathWords wording = m_symbols.wordingOf(name);
    const auto isStrange = [](const Word &word) { return !word.isNoise && !isInVocabulary(word.spelled); };
    return size_t(std::ranges::count_if(wording.words, isStrange))
           > m_symbols.find(wording).value_or(SymbolSpotter::Mention()).words.size();
}

Role Matcher::roleCalled(const std::string &text) const
{
    const auto found = std::ranges::find(m_roles, text, &Role::text);
    return found == m_roles.end() ? Role() : *found;
}

PathWords Matcher::wordingOf(const ArtPiece &piece) const
{
    const QString path = m_tellingFolders + ownPathOf(piece.name);
    PathWords wording = m_symbols.wordingOf(path);
    // "Autoplay on" and "Wild_drop" hold a state; "Symbols on black" and "Art Drop 2" do not.
    const auto isChanceWord = [&](const Word &word) {
        const auto isAside = [&](const Word &other) { return other.depth == word.depth && other.isNoise; };
        if (word.depth == 0 || (word.meaning != "on" && word.meaning != "drop"))
            return false;
        return isStrangeFolder(path.section('/', -1 - word.depth, -1 - word.depth))
               || (word.meaning == "drop" && (!piece.moves() || std::ranges::any_of(wording.words, isAside)));
    };
    const size_t length = size_t(m_prefix.size());
    const bool hasPrefix =
        length < wording.words.size() && wording.words[length].depth == 0
        && std::ranges::equal(m_prefix, std::span(wording.words).first(length), {}, {}, &Word::spelled);
    for (size_t at = 0; at < wording.words.size(); ++at) {
        Word &word = wording.words[at];
        if ((hasPrefix && at < length) || isChanceWord(word)
            || (word.meaning == "frame" && (piece.moves() || word.spelled == "frames"))) {
            word.isNoise = true;
            word.isCount = false;
        }
    }
    return wording;
}

Guess Matcher::guessSymbol(const ArtPiece &piece, const PathWords &wording) const
{
    const std::optional<SymbolSpotter::Mention> mention = m_symbols.find(wording);
    if (!mention)
        return {};
    struct State {
        const char *key;
        const char *phrase;
        const char *tolerated;
        /// Added for a piece that stands still, and for one that moves.
        int still;
        int moving;
    };
    static constexpr State states[] = {
        {"image", "", "idle", 0, -6},
        {"win", "win|highlight|on", "loop pay effect", -1, 2},
        {"win", "", "", -100, -2},
        {"landing", "landing|stop|drop", "start effect", -1, 2},
        {"idle", "idle|loop", "loop idle", -100, 1},
        {"blur_fast", "blur|spin|spinning", "fast slow m blur spin", 0, 0},
    };
    // A picture of the stage's size is no symbol's, whatever it shows.
    const bool isScene = piece.traits.isOpaque && std::max(piece.traits.size.width(), piece.traits.size.height()) >= 960
                         && std::abs(std::log(piece.traits.aspect())) > 0.25;
    Guess best;
    for (const State &state : states) {
        WordTally tally(wording);
        for (const size_t at : mention->words)
            tally.take(at);
        if (!tally.takePhrase(state.phrase))
            continue;
        const int score = mention->strength + (piece.moves() ? state.moving : state.still) - (isScene ? 8 : 0)
                          + (wording.says("symbol") ? 2 : 0)
                          + tally.score(QString("symbol icon card h m l animation sheet character ") + state.tolerated,
                                        wording.says("symbol") ? 9 : 12);
        if (score > best.score)
            best = {roleCalled("symbols." + mention->id + '.' + state.key), score};
    }
    return best;
}

Guess Matcher::guessByPhrase(const ArtPiece &piece, const PathWords &wording) const
{
    Guess best;
    for (const Phrasing &phrasing : phrasingsFor(piece.kind)) {
        for (const QString &phrase : phrasing.phrases.split(';')) {
            WordTally tally(wording);
            if (!tally.takePhrase(phrase))
                continue;
            const int score = tally.score(phrasing.tolerated) + (phrasing.hint ? phrasing.hint(piece.traits) : 0);
            if (score > best.score && (!piece.moves() || !phrase.trimmed().isEmpty()))
                best = {roleCalled(phrasing.role), score};
        }
    }
    if (const auto number = lastCountIn(wording); best.role.id == "reel_stop" && number && m_stopNumbers.size() > 1)
        best.role = roleCalled("sounds.reel_stop_" + std::to_string(*number - (m_stopNumbers.contains(0) ? 0 : 1)));
    if (best.role.text() == "parts.spin.image" && m_hasPlainSpin && wording.says("on"))
        best.role = roleCalled("parts.spin.image_pressed");
    return best;
}

Guess Matcher::guess(const ArtPiece &piece) const
{
    if (!piece.problem.isEmpty())
        return {{}, 0, piece.problem};
    if (piece.kind == AssetKind::Other)
        return {{Role::Kind::Notice, piece.name.toStdString(), {}, false, qs(tr("Licence or credits"))}, credibleScore};
    const PathWords wording = wordingOf(piece);
    if (wording.says("mockup"))
        return {{}, 0, qs(tr("its name says that it is a mock-up or a reference"))};
    const Guess symbol = piece.kind == AssetKind::Picture ? guessSymbol(piece, wording) : Guess();
    Guess best = guessByPhrase(piece, wording);
    if (symbol.score >= best.score)
        best = symbol;
    if (piece.kind == AssetKind::Font && best.score < credibleScore)
        return {roleCalled("stage.font"), credibleScore + wording.says("main regular")};
    if (best.score < credibleScore)
        return {{}, 0, qs(whyUnplaced(piece, wording, m_symbols.find(wording).has_value()))};
    if (!best.role)
        best.reason = qs(tr("it is for a feature, a part or a reel that this machine does not have"));
    return best;
}

} // namespace rw
