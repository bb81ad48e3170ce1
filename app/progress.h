#pragma once

#include "app/command.h"
#include "core/base/job.h"

#include <csignal>
#include <thread>

namespace rw {

/// While it lives, Ctrl-C cancels the job, and long work shows a bar on standard error if that is a terminal.
/// Only one may exist at a time.
class Progress
{
public:
    Progress(Job &job, std::string label);
    ~Progress();
    Progress(const Progress &) = delete;
    Progress &operator=(const Progress &) = delete;

private:
    struct sigaction m_previous{};
    std::jthread m_painter;
};

Option threadsOption();
/// 0, for every core, if --threads was not given.
int threadsFrom(const Arguments &arguments);

} // namespace rw
