#pragma once

#include "core/theme/theme.h"

namespace rw {

/// One place where a theme names a file.
struct FileUse {
    /// The path in theme.json.
    std::string place;
    PropertyType type = PropertyType::Image;
    /// For an ImageSet, the pattern.
    std::string file;

    bool covers(const std::string &path) const
    {
        return type == PropertyType::ImageSet ? isInSet(file, path) : file == path;
    }
};

std::vector<FileUse> fileUses(const Theme &theme);
/// Makes every use of the file `from` name `to`.
void relinkFile(Theme &theme, const std::string &from, const std::string &to);
/// The schema for a part's entry: that of its kind or, in a skin that changes an added part, the widest.
const Schema &schemaOf(const PartLook &part);

} // namespace rw
