#include "core/formats/package_file.h"

#include "core/formats/editions.h"
#include "core/formats/theme_json.h"
#include "core/machine/limits.h"
#include "core/theme/named_files.h"

#include <algorithm>

namespace rw {
namespace {

class PackageReader
{
public:
    PackageReader(const FileSource &source, const FileSet &known)
        : m_source(source)
        , m_known(known)
    {
    }

    PackageFile read()
    {
        readMaths();
        m_listing = m_source.list();
        readThemes();
        readArt();
        if (m_source.has(scenariosFile))
            m_file.package.scenarios = required(scenariosFile);
        return std::move(m_file);
    }

private:
    AssetRef take(const std::string &path, qint64 mostBytes)
    {
        std::string bytes = m_source.read(QString::fromStdString(path), mostBytes);
        const AssetRef known = fileIn(m_known, path);
        return m_file.files[path] = known && known->bytes == bytes ? known : makeAsset(std::move(bytes));
    }

    AssetRef required(const std::string &path)
    {
        try {
            return take(path, limits::fileBytes);
        } catch (const Error &error) {
            throw FaultsError({{.message = error.what(), .file = m_source.describe(QString::fromStdString(path))}});
        }
    }

    void report(const std::string &path, Fault fault)
    {
        fault.file = m_source.describe(QString::fromStdString(path));
        addFault(m_file.themeFaults, std::move(fault));
    }

    void readMaths()
    {
        const std::string name = m_source.describe("machine.json");
        m_file.machineFile = parseMachine(required("machine.json")->bytes, name);
        if (!m_file.machineFile.machine)
            throw FaultsError(m_file.machineFile.faults);
        m_file.kind = m_source.kind();
        m_file.location = m_source.location();
        m_file.prefix = name.substr(0, name.rfind('/') + 1);
        m_file.package.machine = *m_file.machineFile.machine;
        m_file.package.editions = m_file.machineFile.editions;
        m_file.package.source = m_file.machineFile.json;
        if (!m_file.machineFile.readWhole)
            m_file.partlyRead.insert("machine.json");
    }

    /// A theme whose file cannot be read at all is left out, so that no save puts an empty one in its place.
    void readDefinition(const std::string &id, std::vector<Theme> &themes)
    {
        try {
            Theme theme{.id = id};
            Faults faults;
            readTheme(take(themePath(id), limits::fileBytes)->bytes, theme, faults);
            for (const Fault &fault : faults) {
                m_file.partlyRead.insert(themePath(id));
                report(themePath(id), fault);
            }
            themes.push_back(std::move(theme));
        } catch (const Error &error) {
            report(themePath(id), {.message = error.what()});
        }
    }

    void readThemes()
    {
        std::set<std::string> folders;
        for (const QString &path : m_listing) {
            const std::string id = path.section('/', 1, 1).toStdString();
            const auto isSame = [&](const std::string &other) { return m_source.isSamePath(id, other); };
            if (path.startsWith("themes/") && !folders.contains(id) && std::ranges::none_of(folders, isSame))
                folders.insert(id);
        }
        std::vector<Theme> themes;
        std::set<std::string> bare;
        for (const std::string &id : folders) {
            if (m_source.has(QString::fromStdString(themePath(id))))
                readDefinition(id, themes);
            else
                bare.insert(id);
        }
        std::set<std::string> mentioned{m_file.package.machine.cabinet.theme};
        for (const Theme &theme : themes)
            mentioned.insert({theme.inherits, theme[Section::Stage].text("free_spin_skin")});
        for (const std::string &id : mentioned) {
            // A folder without a theme.json is the user's, unless the machine calls it a theme.
            if (bare.contains(id))
                themes.push_back({.id = id});
            for (Theme &theme : themes) {
                if (!folders.contains(id) && m_source.isSamePath(theme.id, id))
                    respell(theme, id);
            }
        }
        std::ranges::sort(themes, {}, &Theme::id);
        if (!themes.empty())
            m_file.package.themes = std::move(themes);
    }

    void respell(Theme &theme, const std::string &id)
    {
        if (auto bytes = m_file.files.extract(themePath(theme.id)))
            m_file.files[themePath(id)] = bytes.mapped();
        if (m_file.partlyRead.erase(themePath(theme.id)) > 0)
            m_file.partlyRead.insert(themePath(id));
        theme.id = id;
    }

    /// By path in the theme's folder, as the machine spells them.
    std::set<std::string> wantedIn(const Theme &theme) const
    {
        const NamedFiles named(m_file.package, theme.id);
        std::set<std::string> wanted = named.paths;
        for (const QString &path : m_listing) {
            if (!m_source.isSamePath(path.section('/', 0, 1).toStdString(), "themes/" + theme.id))
                continue;
            const QString inner = path.section('/', 2);
            for (const QString &spelling : {inner, inner.normalized(QString::NormalizationForm_C)}) {
                if (named.covers(spelling.toStdString()))
                    wanted.insert(spelling.toStdString());
            }
            if (isNotice(inner.toStdString()) || m_known.contains(themePath(theme.id, inner.toStdString())))
                wanted.insert(inner.toStdString());
        }
        std::erase_if(wanted, [&](const std::string &inner) {
            return inner == "theme.json" || !m_source.has(QString::fromStdString(themePath(theme.id, inner)));
        });
        return wanted;
    }

    void readArt()
    {
        struct Wanted {
            FileSet &into;
            std::string key, path;
        };
        std::vector<Wanted> wanted;
        for (Theme &theme : m_file.package.themes) {
            for (const std::string &inner : wantedIn(theme))
                wanted.push_back({theme.files, inner, themePath(theme.id, inner)});
        }
        for (const QString &path : m_listing) {
            if (!path.startsWith("themes/") && !path.endsWith('/') && isNotice(path.toStdString()))
                wanted.push_back({m_file.package.notices, path.toStdString(), path.toStdString()});
        }
        qint64 total = 0;
        for (const Wanted &each : wanted)
            total += m_source.size(QString::fromStdString(each.path));
        if (total > largestPackageBytes)
            throw Error(tr("%1: the themes are larger than the limit of %2 MiB")
                            .arg(m_source.describe("themes"), largestPackageBytes >> 20));
        for (const Wanted &each : wanted) {
            try {
                each.into[each.key] = take(each.path, largestPackageBytes);
            } catch (const Error &error) {
                if (!isNotice(each.path))
                    report(each.path, {.message = error.what()});
            }
        }
    }

    const FileSource &m_source;
    const FileSet &m_known;
    QStringList m_listing;
    PackageFile m_file;
};

} // namespace

PackageFile readPackage(const QString &machine, const std::string &edition)
{
    PackageFile file = readPackage(*openSource(machine));
    file.machineFile.useEdition(edition);
    if (file.machineFile.readWhole)
        useEdition(file.package, edition);
    return file;
}

PackageFile readPackage(const FileSource &source, const FileSet &known)
{
    return PackageReader(source, known).read();
}

void requireNoErrors(const PackageFile &file)
{
    Faults faults = file.machineFile.faults;
    faults.insert(faults.end(), file.themeFaults.begin(), file.themeFaults.end());
    if (hasErrors(faults))
        throw FaultsError(faults);
}

Package loadPackage(const QString &machine, const std::string &edition)
{
    PackageFile file = readPackage(machine, edition);
    requireNoErrors(file);
    return std::move(file.package);
}

std::string themePath(const std::string &themeId, const std::string &file)
{
    return "themes/" + themeId + '/' + file;
}

bool isDefinition(const std::string &path)
{
    return path == "machine.json" || path == scenariosFile
           || (path.starts_with("themes/") && path.ends_with("/theme.json") && std::ranges::count(path, '/') == 2);
}

bool haveSameBytes(const AssetRef &one, const AssetRef &other)
{
    return one == other || (one && other && one->bytes == other->bytes);
}

AssetRef fileIn(const FileSet &files, const std::string &path)
{
    const auto found = files.find(path);
    return found == files.end() ? nullptr : found->second;
}

std::string machineText(Package package)
{
    useEdition(package, {});
    return machineText(package.machine, package.source.get(), package.editions);
}

FileSet filesOf(const Package &package)
{
    FileSet files = package.notices;
    files["machine.json"] = makeAsset(machineText(package));
    if (package.scenarios)
        files[scenariosFile] = package.scenarios;
    if (package.hasOnlyTheBlankTheme())
        return files;
    for (const Theme &theme : package.themes) {
        for (const auto &[path, asset] : theme.files)
            files[themePath(theme.id, path)] = asset;
        files[themePath(theme.id)] = makeAsset(themeText(theme));
    }
    return files;
}

} // namespace rw
