#include "core/interchange/minislots/sandbox.h"

#include "core/base/text.h"
#include "core/io/text_decoding.h"
#include "core/machine/limits.h"
#include "lua/protocol.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <csignal>
#include <cstring>

namespace rw::minislots {
namespace {

constexpr lua::MessageLength longestMessage = 64 << 20;
constexpr int millisecondsBetweenLooks = 50;

std::string eachEndedByNul(const QStringList &names)
{
    std::string text;
    for (const QString &name : names)
        text += name.toStdString() + '\0';
    return text;
}

} // namespace

Sandbox::Sandbox(ModFolder folder, const Job &job, int seconds)
    : m_folder(std::move(folder))
    , m_job(job)
    , m_seconds(seconds)
{
    const QString program = QCoreApplication::applicationDirPath() + "/reelwright-lua";
    m_process.start(program, {QString::number(seconds)});
    if (!m_process.waitForStarted(-1))
        throw Error(tr("%1, which runs mods, could not be started: %2")
                        .arg(program.toStdString(), m_process.errorString().toStdString()));
    awaitResult();
}

Sandbox::~Sandbox()
{
    m_process.kill();
    m_process.waitForFinished(-1);
}

LuaValue Sandbox::call(const char *request, const std::vector<double> &arguments)
{
    QByteArray message = request;
    for (const double argument : arguments)
        message += ' ' + QByteArray::number(argument, 'g', QLocale::FloatingPointShortest);
    send(message.toStdString());
    return awaitResult();
}

void Sandbox::send(std::string_view message)
{
    if (m_process.state() != QProcess::Running)
        throwEnded();
    const auto length = lua::MessageLength(message.size());
    m_process.write(reinterpret_cast<const char *>(&length), sizeof length);
    m_process.write(message.data(), length);
}

QByteArray Sandbox::receive(qint64 size)
{
    for (;;) {
        m_job.throwIfCancelled();
        if (m_process.bytesAvailable() >= size)
            return m_process.read(size);
        if (m_process.state() != QProcess::Running)
            throwEnded();
        m_process.waitForReadyRead(millisecondsBetweenLooks);
    }
}

LuaValue Sandbox::awaitResult()
{
    for (;;) {
        lua::MessageLength length = 0;
        std::memcpy(&length, receive(sizeof length).constData(), sizeof length);
        std::optional<LuaValue> reply;
        if (length <= longestMessage)
            reply = parseLuaValue(receive(length).toStdString());
        if (!reply) {
            m_isSpent = true;
            throw Error(placeOf({}) + ": " + tr("the definition is too large to be a machine"));
        }
        if (const std::string &failure = (*reply)["failure"].text; !failure.empty()) {
            m_isSpent = failure == "time" || failure == "memory";
            throw Error(failureText(*reply));
        }
        if ((*reply)["ask"].isNil())
            return (*reply)["result"];
        send(answer((*reply)["ask"].text, (*reply)["path"].text));
    }
}

std::string Sandbox::answer(const std::string &question, const std::string &path) const
{
    const QString file = QString::fromStdString(path);
    const auto cannotRead = [&](const std::string &why) { return tr("cannot read %1: %2").arg(inQuotes(path), why); };
    try {
        if (question == "mod")
            return '+'
                   + eachEndedByNul(QStringList{m_folder.name(), m_folder.script()}
                                    + m_folder.dependencies().mid(0, 100));
        if (question == "entries" || question == "files" || question == "folders") {
            const QDir::Filters kinds = question == "files"     ? QDir::Files
                                        : question == "folders" ? QDir::Dirs
                                                                : QDir::AllEntries;
            return '+' + eachEndedByNul(m_folder.list(file, kinds));
        }
        if (!m_folder.hasFile(file))
            return '?' + cannotRead(tr("there is no such file"));
        const std::string bytes = m_folder.read(file, limits::fileBytes);
        return '+' + (question == "script" ? decodedText(bytes) : bytes);
    } catch (const Error &error) {
        return '!' + cannotRead(error.what());
    }
}

std::string Sandbox::placeOf(const LuaValue &table) const
{
    const double line = table["line"].number;
    if (!(line > 0 && line <= limits::fileBytes))
        return m_folder.describe(m_folder.script());
    return tr("%1: line %2").arg(m_folder.describe(QString::fromStdString(table["file"].text)), int(line));
}

std::string Sandbox::endlessText() const
{
    return tr("the script seems endless: it was stopped at the limit of %n second(s)", nullptr, m_seconds);
}

std::string Sandbox::failureText(const LuaValue &reply) const
{
    const std::string &failure = reply["failure"].text;
    const std::string here = placeOf(reply) + ": ";
    if (failure == "time")
        return here + endlessText();
    if (failure == "memory")
        return here + tr("the script needs more memory than the limit of %1 MiB").arg(lua::mostMebibytes);
    if (failure == "size")
        return here + tr("the definition is too large to be a machine");
    if (failure == "yield")
        return here + tr("the script yields outside a coroutine");
    if (reply["message"].isNil())
        return here + tr("the script raised an error without a message");

    static const QRegularExpression ownPlace(R"(^(?:reelwright:\d+: )+)"), controls(R"([\x00-\x1f\x7f]+)"),
        filePlace(R"(^([^\[:][^:]*):(\d{1,9}): (.*)$)");
    const QString text = QString::fromStdString(reply["message"].text).remove(ownPlace).replace(controls, " ");
    const QRegularExpressionMatch parts = filePlace.match(text);
    if (!parts.hasMatch())
        return here + text.toStdString();
    return tr("%1: line %2: %3")
        .arg(m_folder.describe(parts.captured(1)), parts.captured(2).toInt(), parts.captured(3).toStdString());
}

void Sandbox::throwEnded()
{
    m_isSpent = true;
    // After a crash, the exit code is the signal. The system kills at the hard limit on time.
    if (m_process.exitStatus() == QProcess::CrashExit && m_process.exitCode() == SIGKILL)
        throw Error(placeOf({}) + ": " + endlessText());
    const std::string said = decodedText(m_process.readAllStandardError().simplified().toStdString());
    throw Error(tr("%1: LuaJIT stopped while it ran the script: %2")
                    .arg(placeOf({}), said.empty() ? m_process.errorString().toStdString() : inQuotes(said)));
}

} // namespace rw::minislots
