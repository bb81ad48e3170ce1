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
    PathWords wordingOf(const ArtPiece &piece) const;
    Guess guessSymbol(const ArtPiece &piece, const PathWords &wording) const;
    Guess guessByPhrase(const ArtPiece &piece, const PathWords &wording) const;
    /// None if the machine has no such role.
    Role roleCalled(const std::string &text) const;

    SymbolSpotter m_symbols;
    std::vector<Role> m_roles;
    QString m_folder;
    /// The words that begin most names, which are the game's or the studio's.
    QStringList m_prefix;
    /// The numbers of the sounds for a reel's stop.
    std::set<int> m_stopNumbers;
};

} // namespace rw
