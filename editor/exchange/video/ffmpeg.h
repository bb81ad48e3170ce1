#pragma once

#include "core/base/job.h"

#include <QProcess>

namespace rw {

/// The path of the system's ffmpeg. Throws Error, which names the package, if there is none.
QString requireFfmpeg();

/// One run of ffmpeg, which ends with this object. Each call throws Cancelled, or Error with what ffmpeg said.
class Ffmpeg
{
public:
    /// It works in `folder`, so that `words` need hold no path of the user's.
    Ffmpeg(const QString &folder, const QStringList &words, const Job &job);
    ~Ffmpeg();
    Q_DISABLE_COPY_MOVE(Ffmpeg)

    /// Waits until it has taken them.
    void feed(QByteArrayView bytes);
    /// Ends its input, and waits until it is done.
    void finish();

private:
    [[noreturn]] void fail();

    QProcess m_process;
    const Job &m_job;
};

} // namespace rw
