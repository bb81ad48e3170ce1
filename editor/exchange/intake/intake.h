#pragma once

#include "core/theme/package.h"
#include "editor/exchange/intake/matching.h"

namespace rw {

/// What is to become of one piece.
struct IntakeRow {
    std::shared_ptr<const ArtPiece> piece;
    Role role;
    /// Why it has no role.
    QString reason;
    /// The artist chose its role, or its lack of one, so no guess changes that.
    bool isSettled = false;
};

/// A delivery paired with the roles of one theme. It is a value that shares the art, so a worker can be given a copy.
class Intake
{
public:
    /// Reads the files, and gives each piece the role that the theme remembers for it, or else the one that it seems
    /// to be for. Of rivals for a role, the best match takes it, then the latest version, then the sharpest. For any
    /// thread; throws as readDelivery() does.
    Intake(const QStringList &paths, const Package &package, const std::string &themeId, Job &job);

    const std::vector<IntakeRow> &rows() const { return m_rows; }
    const std::vector<Role> &roles() const { return m_roles; }
    const std::string &themeId() const { return m_themeId; }
    /// Symbols that the machine is to gain, if a piece is paired with them.
    const std::vector<std::string> &newSymbols() const { return m_newSymbols; }

    /// Whether the row's piece is of the kind that the role takes.
    bool suits(size_t row, const Role &role) const;
    /// Any other piece loses that role. With no role, the piece is left out.
    void pair(size_t row, const Role &role);
    /// Pairs a picture with a symbol or a part that is named after it. Other pieces may then find that symbol.
    void makeSymbol(size_t row);
    void makePart(size_t row);
    /// Puts what takenApart() gave in the row's place.
    void replace(size_t row, std::vector<ArtPiece> pieces);

    /// Whether the symbols are trimmed and brought to one size. At first it is so if their margins differ much.
    bool evensOut = false;
    /// Off for a single file that is dropped on its place, which is no revision of anything.
    bool remembers = true;

private:
    void matchUnsettled();
    /// The role that an earlier import gave the piece, or that it was left out; nothing if it is new.
    std::optional<Guess> remembered(const ArtPiece &piece) const;

    Machine m_machine;
    Theme m_look;
    std::string m_themeId;
    /// The files that the theme, or a skin of it, still names.
    std::set<std::string> m_filesInUse;
    /// Those of the pairings that have a role.
    std::map<std::pair<AssetKind, QString>, std::string> m_keysByIdentity;
    QString m_folder;
    std::vector<IntakeRow> m_rows;
    std::vector<Role> m_roles;
    std::vector<Role> m_newParts;
    std::vector<std::string> m_newSymbols;
};

} // namespace rw
