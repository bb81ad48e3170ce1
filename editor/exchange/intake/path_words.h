#pragma once

#include <QSet>
#include <QSize>
#include <QStringList>

#include <optional>

namespace rw {

struct Word {
    /// In lower case, without accents.
    QString spelled;
    QString meaning;
    /// 0 in the file's name, 1 in its folder's, and so on.
    int depth = 0;
    /// A number, a version, a size, or a word that says nothing. A symbol's name may still account for it.
    bool isNoise = false;
    /// A number that is no version and no size, and so may count frames.
    bool isCount = false;
    /// Where it stands in its own name.
    qsizetype at = 0;
    qsizetype length = 0;
};

/// What the path of a file says, whatever its case and separators.
struct PathWords {
    /// `path` is without its ending. A run of letters is cut into words of the trade and `names`, if it can be.
    explicit PathWords(const QString &path, const QSet<QString> &names = {});

    /// Whether any word has one of these meanings, which spaces part.
    bool says(const QString &meanings) const;
    /// The same for every version and resolution of a file.
    QString identity() const;

    /// Those of the file's name come first.
    std::vector<Word> words;
    /// Greater for a later one.
    std::vector<qint64> version;
    /// Each "4x3" or "128x128" in the name.
    std::vector<QSize> dimensions;
    std::optional<int> padding;
    std::optional<int> margin;
    std::optional<int> frameCount;
    std::optional<int> framesPerSecond;
};

/// "Anim/Wild.png" gives "Anim/Wild".
QString withoutEnding(const QString &path);

} // namespace rw
