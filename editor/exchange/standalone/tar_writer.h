#pragma once

#include "core/base/job.h"
#include "core/io/file_writing.h"

namespace rw {

/// The bytes of a .tar.gz with `files` in the folder `top`, of which `program` can be run. Throws Error or Cancelled.
std::string gzippedTar(const std::string &top, const FileViews &files, const std::string &program, Job &job);

} // namespace rw
