#pragma once

#include "core/formats/package_file.h"

#include <QDateTime>

namespace rw {

/// Keeps in a folder how unsaved work differs from what is stored. It writes a picture only once.
class DraftWriter
{
public:
    explicit DraftWriter(QString folder);
    /// Throws Error, and the earlier draft then stays.
    void write(const Package &package, const PackageFile &stored);

private:
    /// Empty for null.
    QString hashOf(const AssetRef &asset, std::map<std::uint64_t, QString> &used) const;

    QString m_folder;
    /// By serial.
    std::map<std::uint64_t, QString> m_hashes;
};

/// A draft that is on disk.
struct Draft {
    QString path;
    /// Where the machine had last been saved; empty if it never was.
    QString location;
    QDateTime time;
};

/// Newest first.
std::vector<Draft> draftsIn(const QString &folder);
void discardDraft(const QString &path);

struct RecoveredDraft {
    /// What is at the draft's location now, if that can be read. Files that changed both there and in the draft are
    /// marked as retouched.
    std::optional<PackageFile> stored;
    /// That, with the draft's changes on top.
    Package package;
};

/// Throws Error.
RecoveredDraft recoverDraft(const Draft &draft);

} // namespace rw
