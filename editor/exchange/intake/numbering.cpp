#include "editor/exchange/intake/numbering.h"

#include "editor/exchange/intake/path_words.h"

namespace rw {
namespace {

/// The number and the place among the pieces of each member.
using NumberedRun = std::vector<std::pair<qulonglong, size_t>>;

/// By their name with "#" for the number, which is the `fromEnd`th of the name's, from 0.
std::map<QString, NumberedRun> runsIn(const std::vector<ArtPiece> &pieces, size_t fromEnd)
{
    std::map<QString, NumberedRun> runs;
    for (size_t index = 0; index < pieces.size(); ++index) {
        const ArtPiece &piece = pieces[index];
        if (piece.frames.size() != 1)
            continue;
        const qsizetype folder = piece.name.lastIndexOf('/') + 1;
        std::vector<Word> counts = PathWords(withoutEnding(piece.name.mid(folder))).words;
        std::erase_if(counts, [](const Word &word) { return !word.isCount; });
        if (fromEnd < counts.size()) {
            const Word &count = counts[counts.size() - 1 - fromEnd];
            runs[QString(piece.name).replace(folder + count.at, count.length, '#')].emplace_back(
                count.spelled.toULongLong(), index);
        }
    }
    return runs;
}

/// "logo_256" and "logo_512" are two sizes, and "H1" and "H2" may be two symbols.
bool isOneThing(const NumberedRun &run, const std::vector<ArtPiece> &pieces, const SymbolNamer &symbolNamed)
{
    if (run.size() < 2 || run.back().first - run.front().first > 10 * run.size())
        return false;
    std::set<std::string> symbols;
    for (const auto &[number, index] : run)
        symbols.insert(symbolNamed(pieces[index].name));
    symbols.erase(std::string());
    const bool saysMoving =
        PathWords(withoutEnding(pieces[run.front().second].name)).says("win idle landing animation loop");
    if (!saysMoving && run.size() < 3)
        return false;
    return symbols.size() < 2 || (saysMoving && symbols.size() * 2 <= run.size());
}

} // namespace

std::vector<ArtPiece> withNumberedJoined(std::vector<ArtPiece> pieces, const SymbolNamer &symbolNamed)
{
    for (size_t fromEnd = 0; fromEnd < 3; ++fromEnd) {
        for (auto &[name, run] : runsIn(pieces, fromEnd)) {
            std::ranges::sort(run);
            if (!isOneThing(run, pieces, symbolNamed))
                continue;
            const bool isInAtlas = pieces[run.front().second].form == ArtPiece::Form::Atlas;
            ArtPiece joined{name, AssetKind::Picture, isInAtlas ? ArtPiece::Form::Atlas : ArtPiece::Form::Numbered};
            for (const auto &[number, index] : run) {
                const ArtPiece &member = joined.members.emplace_back(std::exchange(pieces[index], {}));
                joined.paths << member.paths;
                joined.frames.push_back(member.frames.front());
                const PieceSource &source = member.sources.front();
                // The sprites of an atlas share its picture.
                if (joined.sources.empty() || joined.sources.back().file.asset != source.file.asset)
                    joined.sources.push_back(source);
                joined.frames.back().image = joined.sources.back().key;
            }
            joined.paths.removeDuplicates();
            pieces[run.front().second] = std::move(joined);
        }
    }
    std::erase_if(pieces, [](const ArtPiece &piece) { return piece.paths.isEmpty(); });
    return pieces;
}

} // namespace rw
