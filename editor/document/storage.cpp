#include "editor/document/storage.h"

#include "core/formats/package_saving.h"
#include "core/formats/theme_json.h"

namespace rw {
namespace {

std::string settingsOf(Theme theme)
{
    theme.source.reset();
    return themeText(theme);
}

/// Collects what can be taken over from the disk, as changes to any step of the history.
class Absorber
{
public:
    Absorber(PackageFile &stored, const PackageFile &onDisk)
        : m_stored(stored)
        , m_onDisk(onDisk)
    {
    }

    /// Files that were written in another way and mean the same.
    void takeSpellings()
    {
        const Package &ours = m_stored.package, &theirs = m_onDisk.package;
        if (isWholeAndNew("machine.json") && ours.ownMachine() == theirs.machine && ours.editions == theirs.editions)
            take("machine.json", [source = theirs.source](Package &package) { package.source = source; });
        for (const Theme &theme : theirs.themes) {
            const Theme *own = ours.findTheme(theme.id);
            if (own && isWholeAndNew(themePath(theme.id)) && settingsOf(*own) == settingsOf(theme))
                takeInTheme(theme.id, "theme.json", [source = theme.source](Theme &each) { each.source = source; });
        }
    }

    void takeScenarios(const Package &present)
    {
        const AssetRef theirs = m_onDisk.package.scenarios;
        if (differs(scenariosFile) && haveSameBytes(present.scenarios, m_stored.package.scenarios))
            take(scenariosFile, [theirs](Package &package) { package.scenarios = theirs; });
    }

    void takeArt()
    {
        for (const Theme &old : m_stored.package.themes) {
            const Theme *now = m_onDisk.package.findTheme(old.id);
            FileSet either = now ? now->files : FileSet();
            if (now)
                either.insert(old.files.begin(), old.files.end());
            for (const auto &[path, asset] : either)
                takeFile(old.id, path, old.file(path), now->file(path));
        }
        FileSet notices = m_onDisk.package.notices;
        notices.insert(m_stored.package.notices.begin(), m_stored.package.notices.end());
        for (const auto &[path, asset] : notices) {
            if (differs(path))
                take(path, [theirs = m_onDisk.package.notices](Package &package) { package.notices = theirs; });
        }
    }

    bool tookAny() const { return !m_changes.empty(); }
    void apply(Package &package) const
    {
        for (const auto &change : m_changes)
            change(package);
    }

private:
    bool differs(const std::string &path) const
    {
        return !haveSameBytes(fileIn(m_stored.files, path), fileIn(m_onDisk.files, path));
    }
    bool isWholeAndNew(const std::string &path) const
    {
        return differs(path) && m_onDisk.files.contains(path) && !m_onDisk.partlyRead.contains(path);
    }

    void take(const std::string &path, std::function<void(Package &)> change)
    {
        m_changes.push_back(std::move(change));
        m_stored.partlyRead.erase(path);
        m_stored.files.erase(path);
        if (const AssetRef theirs = fileIn(m_onDisk.files, path))
            m_stored.files[path] = theirs;
    }

    void takeInTheme(const std::string &id, const std::string &path, const std::function<void(Theme &)> &change)
    {
        take(themePath(id, path), [id, change](Package &package) {
            if (package.findTheme(id))
                change(package.theme(id));
        });
    }

    /// A step that has another file of that name keeps it.
    void takeFile(const std::string &id, const std::string &path, const AssetRef &before, const AssetRef &after)
    {
        if (haveSameBytes(before, after))
            return;
        m_stored.retouched.insert(themePath(id, path));
        takeInTheme(id, path, [path, before, after](Theme &theme) {
            if (!haveSameBytes(theme.file(path), before))
                return;
            if (after)
                theme.files[path] = after;
            else
                theme.files.erase(path);
        });
    }

    PackageFile &m_stored;
    const PackageFile &m_onDisk;
    std::vector<std::function<void(Package &)>> m_changes;
};

} // namespace

std::string definitionsOf(const PackageFile &file)
{
    std::string text;
    for (const auto &[path, asset] : file.files) {
        if (isDefinition(path))
            text += path + '\0' + asset->bytes + '\0';
    }
    return text;
}

Storage::Storage(Document &document)
    : m_document(document)
{
}

void Storage::adopt(PackageFile file)
{
    if (file.kind == FileSource::Kind::Bundled) {
        file.location.clear();
        file.files.clear();
    }
    m_stored = std::make_shared<PackageFile>(std::move(file));
    m_document.reset(m_stored->package);
    emit moved();
}

void Storage::adoptCopy(Package package)
{
    adopt({.package = std::move(package), .kind = FileSource::Kind::Bundled});
}

bool Storage::canSaveInPlace() const
{
    return !location().isEmpty() && canHold(m_stored->kind, m_document.package());
}

Faults Storage::readFaults() const
{
    Faults faults = m_stored->partlyRead.contains("machine.json") ? m_stored->machineFile.faults : Faults();
    faults.insert(faults.end(), m_stored->themeFaults.begin(), m_stored->themeFaults.end());
    return faults;
}

void Storage::markSaved(PackageFile file, const Document::Snapshot &snapshot)
{
    if (snapshot == m_document.snapshot())
        m_document.history().setClean();
    m_stored = std::make_shared<PackageFile>(std::move(file));
    emit moved();
    emit saved();
}

bool Storage::absorb(const PackageFile &onDisk)
{
    PackageFile stored = *m_stored;
    Absorber absorber(stored, onDisk);
    absorber.takeSpellings();
    absorber.takeScenarios(m_document.package());
    const bool agrees = definitionsOf(stored) == definitionsOf(onDisk);
    // A bundle with other definitions may be another machine altogether.
    if (!agrees && stored.kind == FileSource::Kind::Bundle)
        return false;
    absorber.takeArt();
    if (absorber.tookAny()) {
        absorber.apply(stored.package);
        m_stored = std::make_shared<PackageFile>(stored);
        m_document.rewriteHistory([&](Package &package) { absorber.apply(package); });
    }
    return agrees;
}

} // namespace rw
