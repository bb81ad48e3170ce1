#pragma once

#include "editor/document/document.h"

namespace rw {

/// Where the document lives on disk, and what was last read from there or saved.
class Storage : public QObject
{
    Q_OBJECT

public:
    explicit Storage(Document &document);

    /// A bundled machine opens as a copy.
    void adopt(PackageFile file);
    /// A machine that has no place on disk yet.
    void adoptCopy(Package package);
    /// Empty until the machine has been saved.
    const QString &location() const { return m_location; }
    /// False where the place cannot hold the document, as a lone JSON file cannot hold a theme.
    bool canSaveInPlace() const;
    const Package &saved() const { return *m_saved; }
    /// What could not be read; it is not in the document, but saving keeps a copy of those files.
    const Faults &readFaults() const { return m_readFaults; }

    /// The slow part of saving, for any thread. Throws Error.
    std::function<void()> saveTask(const QString &location) const;
    void markSaved(const QString &location, Document::Snapshot snapshot);
    /// Takes in pictures, sounds and fonts that another program has changed, added or removed, without an undo step.
    void absorbFiles(const Package &onDisk);

signals:
    void moved();

private:
    Document &m_document;
    QString m_location;
    Document::Snapshot m_saved = std::make_shared<Package>();
    Faults m_readFaults;
    std::map<std::string, std::string> m_partlyRead;
};

} // namespace rw
