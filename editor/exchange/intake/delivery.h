#pragma once

#include "editor/exchange/intake/piece.h"

namespace rw {

constexpr int mostDeliveredFiles = 20000;

/// All that a studio sent, with every file in at least one piece.
struct Delivery {
    /// The name of its folder, which its paths do not have.
    QString name;
    std::vector<ArtPiece> pieces;
};

/// Gives the symbol that a path names, or nothing.
using SymbolNamer = std::function<std::string(const QString &path)>;

/// Reads files and folders. Numbered pictures become one piece, unless `symbolNamed` tells most of them apart. For any
/// thread. Throws Cancelled, and Error past the limit on files.
Delivery readDelivery(const QStringList &paths, const SymbolNamer &symbolNamed, Job &job);

} // namespace rw
