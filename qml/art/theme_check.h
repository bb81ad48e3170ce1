#pragma once

#include "core/base/fault.h"
#include "core/base/job.h"
#include "core/theme/package.h"

namespace rw {

/// What is wrong with the themes beyond their form: missing, broken and refused files, unknown parents and symbols,
/// controls out of reach, and custom pages that disagree with the maths. Each fault's file is `prefix` and its
/// theme.json. Needs no GUI.
Faults checkThemes(const Package &package, const std::string &prefix = {});
/// Decodes each of the themes' files, so that checkThemes() finds the verdicts ready. Throws Cancelled.
void checkFiles(const Package &package, Job &job);

} // namespace rw
