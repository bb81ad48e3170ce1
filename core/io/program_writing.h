#pragma once

#include "core/base/job.h"
#include "core/io/file_writing.h"

namespace rw {

/// As writeNewFolder(), with progress, and the file `program` can then be run. Also throws Cancelled.
void writeProgramFolder(const QString &folder, const FileViews &files, const std::string &program, Job &job);

} // namespace rw
