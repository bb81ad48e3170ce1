#include "editor/window/file_commands.h"

#include "core/formats/templates.h"
#include "editor/exchange/layout_guide.h"
#include "editor/exchange/report/par_sheet.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/typing.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

#include <QBuffer>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace rw {
namespace {

constexpr int mostRecentFiles = 8;

void remember(const QString &location)
{
    QStringList recent = FileCommands::recentFiles();
    recent.removeAll(location);
    recent.prepend(location);
    QSettings().setValue("session/recent", recent.mid(0, mostRecentFiles));
}

} // namespace

FileCommands::FileCommands(QWidget &window, Document &document, Storage &storage)
    : m_window(window)
    , m_document(document)
    , m_storage(storage)
    , m_watcher(storage)
    , m_recovery(document, storage)
{
    connect(&m_watcher, &DiskWatcher::definitionChanged, this, &FileCommands::offerReload);
}

QStringList FileCommands::recentFiles()
{
    QStringList recent = QSettings().value("session/recent").toStringList();
    recent.removeIf([](const QString &location) { return !QFileInfo::exists(location); });
    return recent;
}

bool FileCommands::confirmDiscard()
{
    finishTyping();
    if (m_document.history().isClean())
        return true;
    const auto answer = ask(&m_window, QMessageBox::Question, tr("Unsaved work"),
                            tr("Save the changes to “%1”?").arg(qs(m_document.machine().name)),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::newFromTemplate(const QString &id)
{
    if (!confirmDiscard())
        return false;
    m_storage.adoptCopy(loadTemplate(id));
    return true;
}

bool FileCommands::open(const QString &machine)
{
    return confirmDiscard() && load(machine);
}

bool FileCommands::load(const QString &machine)
{
    PackageFile file;
    if (!runWithProgress(&m_window, tr("Opening the machine"), [&](Job &job) {
            file = readPackage(machine);
            // The verdicts are remembered, so the UI thread need not decode each picture to check it.
            checkThemes(file.package);
            job.throwIfCancelled();
        }))
        return false;
    adopt(std::move(file));
    return true;
}

void FileCommands::adopt(PackageFile file)
{
    const bool whole = file.partlyRead.empty();
    m_storage.adopt(std::move(file));
    if (!m_storage.location().isEmpty())
        remember(m_storage.location());
    if (!whole)
        emit m_document.notice(tr("Some of this machine could not be read: see Faults. Saving keeps the files as they "
                                  "were, as .bak copies."));
}

void FileCommands::chooseAndOpen()
{
    const QString file = QFileDialog::getOpenFileName(
        &m_window, tr("Open a machine"), QFileInfo(recentFiles().value(0)).path(), tr("Machines (*.json *.reel)"));
    if (!file.isEmpty())
        open(file);
}

bool FileCommands::save()
{
    return m_storage.canSaveInPlace() ? saveTo(m_storage.location()) : saveAs();
}

QString FileCommands::chooseTarget(const QString &title, const QString &filter, const QString &ending) const
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString name = qs(m_document.machine().name).toLower().split(unsafe, Qt::SkipEmptyParts).join('-');
    QFileDialog dialog(&m_window, title,
                       recentFiles().isEmpty() ? QDir::homePath() : QFileInfo(recentFiles().first()).path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString &chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1, 1).remove(')').trimmed());
    });
    dialog.selectFile(ending.isEmpty() ? name : name + '.' + ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

bool FileCommands::saveAs()
{
    QString location = chooseTarget(tr("Save as a folder, or end the name with .reel for one file"),
                                    tr("Machine folder or bundle (*)"), {});
    if (QFileInfo(location).fileName() == "machine.json")
        location = QFileInfo(location).path();
    if (location.isEmpty())
        return false;
    // Another machine's themes would be mixed in with this one's.
    if (location != m_storage.location() && QFileInfo::exists(location + "/themes")) {
        ask(&m_window, QMessageBox::Warning, tr("Save"),
            tr("%1 already holds another machine's themes. Choose a new name.").arg(location));
        return false;
    }
    return saveTo(location);
}

bool FileCommands::saveTo(const QString &location)
{
    const Document::Snapshot snapshot = m_document.snapshot();
    if (!runWithProgress(&m_window, tr("Saving"), [task = m_storage.saveTask(location)](Job & /*job*/) { task(); }))
        return false;
    m_storage.markSaved(location, snapshot);
    remember(location);
    return true;
}

void FileCommands::exportBundle()
{
    if (const QString file = chooseTarget(tr("Export a bundle"), tr("Bundles (*.reel)"), "reel"); !file.isEmpty())
        runWithProgress(&m_window, tr("Exporting"),
                        [file, snapshot = m_document.snapshot()](Job & /*job*/) { saveBundle(*snapshot, file); });
}

void FileCommands::exportLayoutGuide()
{
    const QString file = chooseTarget(tr("Export a layout guide"), tr("Pictures (*.png)"), "png");
    if (file.isEmpty())
        return;
    runWithProgress(&m_window, tr("Exporting"),
                    [file, guide = layoutGuide(m_document.machine(), m_document.layout())](Job & /*job*/) {
                        QBuffer png;
                        guide.save(&png, "png");
                        writeFileAtomically(file, {png.data().constData(), size_t(png.size())});
                    });
}

void FileCommands::exportParSheet(const Wager &wager)
{
    const QString file = chooseTarget(tr("Export a PAR sheet"),
                                      tr("Spreadsheet (*.xlsx);;PDF document (*.pdf);;Web page (*.html)"), "xlsx");
    if (file.isEmpty())
        return;
    runWithProgress(&m_window, tr("Working out the PAR sheet"),
                    [file, wager, snapshot = m_document.snapshot()](Job &job) {
                        writeParSheet(snapshot->machine, wager, file, job);
                    });
}

void FileCommands::offerReload()
{
    if (std::exchange(m_asking, true))
        return;
    const QString loss = m_document.history().isClean() ? QString() : ' ' + tr("Your unsaved changes would be lost.");
    const auto answer = ask(&m_window, QMessageBox::Question, tr("Changed on disk"),
                            tr("Another program has changed %1. Load it again?").arg(m_storage.location()) + loss,
                            QMessageBox::Yes | QMessageBox::No);
    if (answer != QMessageBox::Yes || !load(QString(m_storage.location())))
        m_document.history().resetClean();
    m_asking = false;
}

bool FileCommands::offerRecovery()
{
    for (const Recovery::Orphan &orphan : Recovery::orphans()) {
        const QString what = orphan.location.isEmpty() ? tr("a machine that was never saved") : orphan.location;
        const auto answer = ask(&m_window, QMessageBox::Question, tr("Recover unsaved work"),
                                tr("Reelwright did not close properly. Restore your work on %1, as it was on %2?")
                                    .arg(what, QLocale().toString(orphan.time, QLocale::ShortFormat)),
                                QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Ignore);
        if (answer == QMessageBox::Discard)
            Recovery::discard(orphan);
        Package recovered;
        if (answer != QMessageBox::Yes || !runWithProgress(&m_window, tr("Recovering"), [&](Job & /*job*/) {
                recovered = readPackage(orphan.bundle).package;
            }))
            continue;
        // It comes back as one edit of what was saved, so Undo shows the saved machine.
        if (!QFileInfo::exists(orphan.location) || !load(orphan.location)) {
            m_storage.adoptCopy(recovered);
            m_document.history().resetClean();
        }
        m_document.edit(tr("Recover unsaved work"), [&](Package &package) { package = recovered; });
        m_recovery.flush();
        Recovery::discard(orphan);
        return true;
    }
    return false;
}

} // namespace rw
