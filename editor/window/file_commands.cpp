#include "editor/window/file_commands.h"

#include "core/formats/package_saving.h"
#include "core/formats/templates.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/typing.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

#include <QFileDialog>
#include <QPushButton>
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

QString firstFew(const std::vector<std::string> &paths, const char *separator)
{
    constexpr size_t most = 6;
    const std::vector<std::string> shown(paths.begin(), paths.begin() + std::ptrdiff_t(std::min(most, paths.size())));
    return qs(joined(shown, separator) + (paths.size() > most ? separator + std::string("…") : ""));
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
    connect(&m_watcher, &DiskWatcher::vanished, this, [this] {
        m_document.history().resetClean();
        emit m_document.notice(tr("%1 was moved or deleted. Saving writes it again.").arg(m_storage.location()));
    });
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
            checkFiles(file.package, job);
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

QString chooseTarget(QWidget *window, const Machine &machine, const QString &title, const QString &filter,
                     const QString &ending)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString name = qs(machine.name).toLower().split(unsafe, Qt::SkipEmptyParts).join('-');
    const QStringList recent = FileCommands::recentFiles();
    QFileDialog dialog(window, title, recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString &chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1, 1).remove(')').trimmed());
    });
    dialog.selectFile(ending.isEmpty() ? name : name + '.' + ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

bool FileCommands::saveAs()
{
    QString location =
        chooseTarget(&m_window, m_document.machine(), tr("Save as a folder, or end the name with .reel for one file"),
                     tr("Machine folder or bundle (*)"), {});
    if (QFileInfo(location).fileName() == "machine.json")
        location = QFileInfo(location).path();
    if (location.isEmpty())
        return false;
    const bool isElsewhere = !isSamePlace(m_storage.location(), location);
    // Another machine's themes would be mixed in with this one's.
    if (isElsewhere && QFileInfo::exists(location + "/themes")) {
        ask(&m_window, QMessageBox::Warning, tr("Save"),
            tr("%1 already holds another machine's themes. Choose a new name.").arg(location));
        return false;
    }
    // The file dialog has asked about a file, but not about what a folder holds.
    return write(location, isElsewhere && QFileInfo(location).isFile() ? IfChanged::Replace : IfChanged::Refuse);
}

bool FileCommands::saveTo(const QString &location)
{
    return write(location, IfChanged::Refuse);
}

bool FileCommands::write(const QString &location, IfChanged ifChanged)
{
    m_watcher.setPaused(true);
    const auto resume = qScopeGuard([this] { m_watcher.setPaused(false); });
    const Document::Snapshot snapshot = m_document.snapshot();
    const std::shared_ptr<const PackageFile> before = m_storage.stored();
    Saved saved;
    std::vector<std::string> conflicts, leftBehind;
    if (!runWithProgress(&m_window, tr("Saving"), [&](Job & /*job*/) {
            try {
                saved = savePackage(*snapshot, location, before.get(), ifChanged);
            } catch (const ChangedOnDisk &changed) {
                conflicts = changed.paths;
            }
            if (!isSamePlace(before->location, location))
                leftBehind = otherFilesAt(before->location, before->files);
        }))
        return false;
    if (!conflicts.empty())
        return resolveConflict(location, conflicts);

    m_storage.markSaved(std::move(saved.file), snapshot);
    remember(m_storage.location());
    if (!saved.stayed.empty())
        emit m_document.notice(tr("Saved. These files stay in the folder, as another program changed them or there is "
                                  "no trash for them: %1")
                                   .arg(firstFew(saved.stayed, ", ")));
    else if (!leftBehind.empty())
        emit m_document.notice(tr("Saved. These files are not part of the machine, and stay in %1: %2")
                                   .arg(before->location, firstFew(leftBehind, ", ")));
    return true;
}

bool FileCommands::resolveConflict(const QString &location, const std::vector<std::string> &paths)
{
    QMessageBox box(
        QMessageBox::Warning, tr("Changed on disk"),
        tr("Saving to %1 would replace files that were changed or put there outside this editor:").arg(location)
            + "\n\n" + firstFew(paths, "\n") + "\n\n" + tr("If you replace them, what is there now goes to the trash."),
        QMessageBox::Yes | QMessageBox::Save | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Replace"));
    box.button(QMessageBox::Save)->setText(tr("Save &as…"));
    box.setDefaultButton(QMessageBox::Cancel);
    const int answer = box.exec();
    if (answer == QMessageBox::Yes)
        return write(location, IfChanged::Replace);
    if (isSamePlace(m_storage.location(), location))
        m_document.history().resetClean();
    return answer == QMessageBox::Save && saveAs();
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
    for (const Draft &orphan : Recovery::orphans()) {
        const QString what = orphan.location.isEmpty() ? tr("a machine that was never saved") : orphan.location;
        const auto answer = ask(&m_window, QMessageBox::Question, tr("Recover unsaved work"),
                                tr("Reelwright did not close properly. Restore your work on %1, as it was on %2?")
                                    .arg(what, QLocale().toString(orphan.time, QLocale::ShortFormat)),
                                QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Ignore);
        if (answer == QMessageBox::Discard)
            discardDraft(orphan.path);
        RecoveredDraft recovered;
        if (answer == QMessageBox::Yes && runWithProgress(&m_window, tr("Recovering"), [&](Job & /*job*/) {
                recovered = recoverDraft(orphan);
                checkThemes(recovered.package);
            })) {
            recover(orphan, std::move(recovered));
            return true;
        }
    }
    return false;
}

void FileCommands::recover(const Draft &draft, RecoveredDraft recovered)
{
    if (recovered.stored) {
        // It comes back as one edit of what is stored, so Undo shows the saved machine.
        adopt(std::move(*recovered.stored));
        m_document.edit(tr("Recover unsaved work"), [&](Package &package) { package = recovered.package; });
    } else {
        m_storage.adoptCopy(recovered.package);
        m_document.history().resetClean();
        if (!draft.location.isEmpty())
            emit m_document.notice(
                tr("Your work on %1 is back as a copy that has not been saved.").arg(draft.location));
    }
    if (m_recovery.flush())
        discardDraft(draft.path);
}

} // namespace rw
