#pragma once

#include <QStringList>

// The words that studios put in the names of files. All are in lower case, without accents.
namespace rw {

/// The one word that stands for all that mean the same: "backdrop" for "bg", "k" for "king", "7" for "007".
QString meaningOf(const QString &word);
/// Whether it is a word of the trade, into which a run of letters may be cut.
bool isInVocabulary(const QString &word);
/// Whether a word of this meaning says nothing of what a file is for, as "final" and "image" do.
bool isFiller(const QString &meaning);
/// Whether it says so much that a place which does not account for it is not the file's, as "button" does.
bool isTelling(const QString &meaning);

} // namespace rw
