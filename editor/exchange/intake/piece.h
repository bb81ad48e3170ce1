#pragma once

#include "editor/exchange/art_import.h"
#include "editor/exchange/intake/picture_traits.h"

#include <QMutex>

namespace rw {

/// A file that a piece needs in the theme.
struct PieceSource {
    /// What its pairing is remembered under: its path in the delivery, and for an atlas also the sprite's name.
    std::string key;
    LooseFile file;
    std::string digest;
};

/// What the artist thinks of as one thing in a delivery: a picture, an animation in any form, a sound or a font.
struct ArtPiece {
    enum class Form { Single, Numbered, Animated, Grid, Atlas };

    /// Its path in the delivery. "#" stands for the number of numbered files, and an atlas is a folder of its sprites.
    QString name;
    AssetKind kind = AssetKind::Other;
    Form form = Form::Single;
    /// The files of the delivery that it accounts for.
    QStringList paths;
    /// Why it cannot be used; empty if it can.
    QString problem;
    /// What is wrong with one that can.
    QString warning;
    std::vector<PieceSource> sources;
    /// At least one, for a picture that can be used. Each `image` is a source's key.
    std::vector<Frame> frames;
    /// The pieces that numbered ones were put together from.
    std::vector<ArtPiece> members;
    /// Of the first frame.
    PictureTraits traits;
    QImage thumbnail;
    /// Kept by animatedFileOf(), which is slow.
    struct Joined {
        QMutex mutex;
        AssetRef asset;
    };
    std::shared_ptr<Joined> joined = std::make_shared<Joined>();

    bool moves() const { return frames.size() > 1; }
    const PieceSource &sourceOf(const Frame &frame) const;
    /// Its form and size in words, such as "12 files, 360 × 360".
    QString description() const;
};

/// Fills in the traits and the thumbnail, and turns down an animation past the limit. For any thread.
void study(ArtPiece &piece);
/// Its numbered files or its frames, each as a piece that has been studied.
std::vector<ArtPiece> takenApart(const ArtPiece &piece);
/// For a file that is made from the piece; without an ending.
QString stemFor(const ArtPiece &piece);
/// The first frame as a file of its own. An animated file stays whole.
LooseFile stillOf(const ArtPiece &piece);
/// The size of the whole frame, upright.
QSize sizeOf(const Frame &frame, const AssetRef &asset);

} // namespace rw
