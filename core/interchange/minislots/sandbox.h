#pragma once

#include "core/base/job.h"
#include "core/interchange/minislots/lua_value.h"
#include "core/interchange/minislots/mod_folder.h"

#include <QProcess>

namespace rw::minislots {

/// LuaJIT in a process of its own, for one run of a mod that nobody has vouched for. That process can open no file:
/// it is handed the mod's own. Failures throw Error, with the file and the line, or Cancelled.
/// It must stay on the thread that made it.
class Sandbox
{
public:
    /// Of processor time, for all calls together.
    static constexpr int usualSeconds = 5;

    Sandbox(ModFolder folder, const Job &job, int seconds = usualSeconds);
    ~Sandbox();

    /// Makes one of the requests in lua/scripts/engine.lua.
    LuaValue call(const char *request, const std::vector<double> &arguments = {});
    /// Whether it has run out of time or memory, after which it takes no more calls.
    bool isSpent() const { return m_isSpent; }
    /// Names the `file` and `line` of a table from the script; the mod's script if it has none.
    std::string placeOf(const LuaValue &table) const;

private:
    void send(std::string_view message);
    QByteArray receive(qint64 size);
    LuaValue awaitResult();
    std::string answer(const std::string &question, const std::string &path) const;
    std::string failureText(const LuaValue &reply) const;
    std::string endlessText() const;
    [[noreturn]] void throwEnded();

    ModFolder m_folder;
    const Job &m_job;
    int m_seconds;
    QProcess m_process;
    bool m_isSpent = false;
};

} // namespace rw::minislots
