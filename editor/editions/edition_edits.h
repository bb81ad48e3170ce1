#pragma once

#include "core/base/job.h"
#include "core/theme/package.h"

#include <QStringList>

namespace rw {

/// "Own maths" for the empty id.
QString editionTitle(const std::string &id);

/// A copy of the maths in use, with their targets, under a new id, which is returned. Throws Error past the limit.
std::string addEdition(Package &package);
void renameEdition(Package &package, const std::string &from, const std::string &to);
void removeEdition(Package &package, const std::string &id);
void setTargets(Package &package, const std::string &id, const Targets &targets);

/// Balances the machine's own maths, and then each edition, to its own targets. One that is faulty, has no target RTP
/// or misses stays as it is. Gives a line for each. Throws Cancelled.
QStringList rebalanceAll(Package &package, Job &job);

} // namespace rw
