#include "editor/exchange/video/ffmpeg.h"

#include "core/base/text.h"

#include <QStandardPaths>

namespace rw {
namespace {

/// How often, in milliseconds, a wait for ffmpeg looks at the job.
constexpr int ffmpegPatience = 100;

} // namespace

QString requireFfmpeg()
{
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Error(tr("A video needs the program ffmpeg, which was not found. Install the package ffmpeg; on Debian "
                       "and Ubuntu: sudo apt install ffmpeg"));
    return program;
}

Ffmpeg::Ffmpeg(const QString &folder, const QStringList &words, const Job &job)
    : m_job(job)
{
    m_process.setWorkingDirectory(folder);
    m_process.setStandardOutputFile(QProcess::nullDevice());
    m_process.start(requireFfmpeg(), QStringList{"-nostdin", "-loglevel", "error"} + words);
    if (!m_process.waitForStarted(-1))
        fail();
}

Ffmpeg::~Ffmpeg()
{
    m_process.kill();
    m_process.waitForFinished();
}

void Ffmpeg::feed(QByteArrayView bytes)
{
    if (m_process.state() != QProcess::Running)
        fail();
    m_process.write(bytes.data(), bytes.size());
    while (m_process.bytesToWrite() > 0) {
        m_job.throwIfCancelled();
        if (!m_process.waitForBytesWritten(ffmpegPatience)
            && (m_process.state() != QProcess::Running || m_process.error() != QProcess::Timedout))
            fail();
    }
}

void Ffmpeg::finish()
{
    m_process.closeWriteChannel();
    while (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(ffmpegPatience))
        m_job.throwIfCancelled();
    // With a full disk, it complains and still gives status 0.
    m_process.setReadChannel(QProcess::StandardError);
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0
        || m_process.peek(m_process.bytesAvailable()).contains("Error writing"))
        fail();
}

void Ffmpeg::fail()
{
    m_process.waitForFinished(10 * ffmpegPatience);
    // Ctrl-C reaches ffmpeg too.
    m_job.throwIfCancelled();
    const QString said = QString::fromLocal8Bit(m_process.readAllStandardError()).trimmed().section('\n', 0, 3);
    throw Error(tr("ffmpeg could not encode the video: %1")
                    .arg((said.isEmpty() ? m_process.errorString() : said).toStdString()));
}

} // namespace rw
