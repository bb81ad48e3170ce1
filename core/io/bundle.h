#pragma once

#include "core/io/file_source.h"
#include "core/io/file_writing.h"

namespace rw {

/// All of these throw Error.
std::unique_ptr<FileSource> openBundle(const QString &file);
/// The bytes of a zip that holds `files`.
std::string zipped(const FileViews &files);
/// The bytes of the bundle at `file` with these paths of its machine written and removed. Other entries stay.
std::string updatedBundle(const QString &file, const FileViews &written, const std::vector<std::string> &removed);
/// Every entry of a zip that we made ourselves.
std::map<std::string, std::string> unzipped(std::string_view bytes);

} // namespace rw
