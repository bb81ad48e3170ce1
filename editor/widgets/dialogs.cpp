#include "editor/widgets/dialogs.h"

#include "core/base/text.h"
#include "qml/art/words.h"

#include <QDialogButtonBox>
#include <QEventLoop>
#include <QFileDialog>
#include <QLayout>
#include <QProgressDialog>
#include <QSettings>
#include <QThread>
#include <QTimer>

namespace rw {

QMessageBox::StandardButton ask(QWidget *parent, QMessageBox::Icon icon, const QString &title, const QString &text,
                                QMessageBox::StandardButtons buttons)
{
    constexpr int mostLines = 12;
    const bool isLong = text.count('\n') >= mostLines;
    QMessageBox box(icon, title, text.section('\n', 0, mostLines - 1) + (isLong ? "\n…" : ""), buttons, parent);
    box.setTextFormat(Qt::PlainText);
    if (isLong)
        box.setDetailedText(text);
    return QMessageBox::StandardButton(box.exec());
}

bool runWithProgress(QWidget *parent, const QString &title, const std::function<void(Job &)> &work)
{
    Job job;
    bool finished = false;
    QString failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work(job);
            finished = true;
        } catch (const Cancelled &) {
            finished = false;
        } catch (const Error &error) {
            failure = qs(error.what());
        }
    }));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    // Most work is over before a dialog would be noticed, and much before a frame is missed.
    if (!thread->wait(40)) {
        QTimer patience;
        QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
        patience.start(160);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (!thread->wait(10)) {
        QProgressDialog progress(title, qs(tr("Cancel")), 0, 0, parent);
        progress.setWindowModality(Qt::ApplicationModal);
        progress.setAutoReset(false);
        QTimer poll;
        QObject::connect(&progress, &QProgressDialog::canceled, [&] { job.cancel(); });
        QObject::connect(&poll, &QTimer::timeout, [&] {
            progress.setMaximum(job.progress() > 0 ? 100 : 0);
            progress.setValue(int(job.progress() * 100));
            if (thread->isFinished())
                loop.quit();
        });
        poll.start(30);
        progress.show();
        loop.exec();
        thread->wait();
    }
    if (!failure.isEmpty())
        ask(parent, QMessageBox::Warning, title, failure);
    return finished;
}

QStringList chooseFiles(QWidget *parent, AssetKind kind, bool several, const QStringList &moreEndings)
{
    const QString what = qs(kind == AssetKind::Sound  ? tr("Sounds")
                            : kind == AssetKind::Font ? tr("Fonts")
                                                      : tr("Pictures"));
    const QString patterns = "*." + (endingsOf(kind) + moreEndings).join(" *.");
    QSettings settings;
    QFileDialog dialog(parent, what, settings.value("session/artFolder").toString(),
                       QString("%1 (%2 %3)").arg(what, patterns, patterns.toUpper()));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    settings.setValue("session/artFolder", QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

void addDialogButtons(QDialog &dialog)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
}

FileChooser saveFileChooser(QWidget *parent)
{
    return [parent](const QString &title, const QString &filter, const QString &suggestion) {
        return QFileDialog::getSaveFileName(parent, title, suggestion, filter);
    };
}

} // namespace rw
