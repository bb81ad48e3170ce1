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
    const QString &location() const { return m_stored->location; }
    /// False where the place cannot hold the document, as a lone JSON file cannot hold a theme.
    bool canSaveInPlace() const;
    const std::shared_ptr<const PackageFile> &stored() const { return m_stored; }
    /// What could not be read; it is not in the document, but saving keeps a copy of those files.
    Faults readFaults() const;

    /// `snapshot` is what was saved.
    void markSaved(PackageFile file, const Document::Snapshot &snapshot);
    /// Takes in, without an undo step, those changes of another program that conflict with nothing here: art, comments
    /// and scenarios. True if the definitions on disk are then those that are stored.
    bool absorb(const PackageFile &onDisk);

signals:
    void moved();
    void saved();

private:
    Document &m_document;
    std::shared_ptr<const PackageFile> m_stored = std::make_shared<PackageFile>();
};

/// The machine.json, the scenarios and each theme.json, with their paths, as one text.
std::string definitionsOf(const PackageFile &file);

} // namespace rw
