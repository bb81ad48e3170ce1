#pragma once

#include "editor/exchange/intake/delivery.h"
#include "editor/exchange/intake/role.h"
#include "editor/exchange/intake/symbol_spotter.h"

namespace rw {

/// The role that a piece's name and look point to, or why there is none.
struct Guess {
    Role role;
    /// Greater for a better match.
    int score = 0;
    QString reason;
};

/// Guesses the roles of a delivery's pieces, each by itself. Two may be given the same.
class Matcher
{
public:
    /// `folder` is the delivery's name, and `names` those of all its pieces.
    Matcher(const Machine &machine, const Theme &look, const QString &folder, const QStringList &names);

    const std::vector<Role> &roles() const { return m_roles; }
    Guess guess(const ArtPiece &piece) const;

private:
    /// Without the shared folders.
    QString ownPathOf(const QString &name) const;
    /// Whether it has both symbols and scenery, so that no folder round all of it can say what each file is.
    bool isWholeGame(const QStringList &names) const;
    /// Whether it has a word that is neither of the trade nor a symbol's, as the name of a game or a day's work has.
    bool isStrangeFolder(const QString &name) const;
    PathWords wordingOf(const ArtPiece &piece) const;
    Guess guessSymbol(const ArtPiece &piece, const PathWords &wording) const;
    Guess guessByPhrase(const ArtPiece &piece, const PathWords &wording) const;
    /// None if the machine has no such role.
    Role roleCalled(const std::string &text) const;

    SymbolSpotter m_symbols;
    std::vector<Role> m_roles;
    /// The folders that hold the whole delivery, as its pieces' names begin; and what counts of them and of its own.
    QString m_sharedFolders;
    QString m_tellingFolders;
    /// The words that begin most names, which are the game's or the studio's.
    QStringList m_prefix;
    /// The numbers of the sounds for a reel's stop.
    std::set<int> m_stopNumbers;
    /// Beside a spin button of no state, an "active" one is pressed.
    bool m_hasPlainSpin = false;
};

} // namespace rw
