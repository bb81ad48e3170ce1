#pragma once

#include "core/machine/machine.h"
#include "core/theme/theme.h"
#include "editor/exchange/intake/path_words.h"

namespace rw {

/// Finds a machine's symbols in the names of files: by id, by display name, by what they do, and by abbreviation.
class SymbolSpotter
{
public:
    struct Mention {
        std::string id;
        /// About 12 for each word of the name that is there as it is spelled; less for a guess.
        int strength = 0;
        /// Places among the wording's words.
        std::vector<size_t> words;
    };

    SymbolSpotter(const Machine &machine, const Theme &look);

    /// `path` is a file's, with its ending. The words may be those of the symbols' names run together.
    PathWords wordingOf(const QString &path) const { return PathWords(withoutEnding(path), m_meanings); }
    /// The symbol that is named best; nothing if none is, or if two are named equally well.
    std::optional<Mention> find(const PathWords &wording) const;

private:
    struct Alias {
        std::string id;
        std::vector<Word> words;
        int handicap = 0;
    };

    void add(const std::string &id, const std::string &name, int handicap);
    Mention mentionOf(const Alias &alias, const PathWords &wording) const;
    bool isCredible(const Mention &mention, const PathWords &wording) const;

    std::vector<Alias> m_aliases;
    QSet<QString> m_meanings;
};

} // namespace rw
