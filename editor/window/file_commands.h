#pragma once

#include "core/formats/package_saving.h"
#include "editor/document/disk_watcher.h"
#include "editor/document/recovery.h"

namespace rw {

/// New, open and save, with the questions that keep work from being lost.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    FileCommands(QWidget &window, Document &document, Storage &storage);

    /// Each of these returns false if it was cancelled or failed; the user has then been told why.
    bool newFromTemplate(const QString &id);
    bool open(const QString &machine);
    bool save();
    bool saveAs();
    bool saveTo(const QString &location);
    /// Asks what to do with unsaved work; true if it may now be replaced.
    bool confirmDiscard();
    /// Offers the unsaved work that a crash left behind; true if some was restored.
    bool offerRecovery();

    /// Shows a machine that has been read, in place of the present one.
    void adopt(PackageFile file);
    void chooseAndOpen();

    static QStringList recentFiles();
    Recovery &recovery() { return m_recovery; }

private:
    bool load(const QString &machine);
    /// `ifChanged` is for a place that the user has already agreed to replace.
    bool write(const QString &location, IfChanged ifChanged);
    bool resolveConflict(const QString &location, const std::vector<std::string> &paths);
    void recover(const Draft &draft, RecoveredDraft recovered);
    void offerReload();

    QWidget &m_window;
    Document &m_document;
    Storage &m_storage;
    DiskWatcher m_watcher;
    Recovery m_recovery;
    bool m_asking = false;
};

/// Asks where to write, and suggests the machine's name. Empty if the user cancels.
QString chooseTarget(QWidget *window, const Machine &machine, const QString &title, const QString &filter,
                     const QString &ending);

} // namespace rw
