#pragma once

#include "core/io/notices.h"
#include "core/theme/package.h"

#include <set>

namespace rw {

/// The files in a theme's folder that the machine names. Any other file there is the user's.
struct NamedFiles {
    /// A file counts if the theme, a theme that it inherits from, or a skin of it names that path.
    NamedFiles(const Package &package, const std::string &themeId);
    bool covers(const std::string &path) const;

    std::set<std::string> paths;
    /// Those of ImageSets.
    std::set<std::string> patterns;
};

/// The textures of a Luanti export that no part shows. A theme gives its own as images/NAME.png.
const std::set<std::string> &offStageTextures();

/// Without the files that it holds and does not name, notices excepted.
Package withOnlyNamedFiles(Package package);

} // namespace rw
