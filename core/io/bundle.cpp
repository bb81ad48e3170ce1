#include "core/io/bundle.h"

#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <set>

#include <sys/stat.h>
#include <zip.h>

namespace rw {
namespace {

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

bool isLink(zip_t *archive, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(archive, index, 0, &system, &attributes) == 0 && system == ZIP_OPSYS_UNIX
           && S_ISLNK(attributes >> 16);
}

/// macOS stores "é" as "e" and an accent.
QString composed(const QString &path)
{
    return path.normalized(QString::NormalizationForm_C);
}

std::string entryBytes(zip_t *archive, const zip_stat_t &entry)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (!file)
        throw Error(tr("cannot be unpacked: %1").arg(zip_strerror(archive)));
    // Reading on to the end checks the CRC, and shows an entry that understates its size.
    std::string bytes(entry.size, '\0');
    char beyond = 0;
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)
        || zip_fread(file.get(), &beyond, 1) != 0)
        throw Error(tr("cannot be unpacked: the bundle is damaged"));
    return bytes;
}

/// Where the machine's files are in a bundle.
class BundleIndex
{
public:
    BundleIndex(zip_t *archive, QString file)
        : m_file(std::move(file))
    {
        if (!archive)
            refuse(tr("this is not a .reel bundle, or it is damaged"));
        listEntries(archive);
        // The folder itself may have been zipped in place of its contents, and with the path that led to it.
        std::map<qsizetype, QStringList> rootsByDepth;
        for (const auto &[key, entry] : m_entries) {
            if (entry.path.section('/', -1) == "machine.json")
                rootsByDepth[entry.path.count('/')] << entry.path.chopped(qstrlen("machine.json"));
        }
        if (rootsByDepth.empty())
            refuse(tr("the bundle holds no machine.json"));
        const QStringList &roots = rootsByDepth.begin()->second;
        if (roots.size() > 1)
            refuse(tr("the bundle holds %1 machines; it may hold one").arg(roots.size()));
        m_root = roots.first();
    }

    const QString &root() const { return m_root; }

    const zip_stat_t *find(const QString &path) const
    {
        const auto found = m_entries.find(composed(m_root + path));
        return found == m_entries.end() ? nullptr : &found->second.facts;
    }

    QStringList paths() const
    {
        QStringList all;
        for (const auto &[key, entry] : m_entries) {
            if (entry.path.startsWith(m_root) && !entry.path.section('/', -1).startsWith('.'))
                all << entry.path.mid(m_root.size());
        }
        return all;
    }

private:
    struct Entry {
        QString path;
        zip_stat_t facts;
    };

    [[noreturn]] void refuse(const std::string &reason) const { throw Error(m_file.toStdString() + ": " + reason); }

    void listEntries(zip_t *archive)
    {
        const auto count = zip_uint64_t(zip_get_num_entries(archive, 0));
        for (zip_uint64_t index = 0; index < count; ++index) {
            zip_stat_t entry;
            if (zip_stat_index(archive, index, 0, &entry) != 0)
                refuse(tr("this is not a .reel bundle, or it is damaged"));
            QString path = QString::fromUtf8(entry.name).replace('\\', '/');
            if (!staysInside(path))
                refuse(tr("the path %1 leaves the machine's folder").arg(inQuotes(entry.name)));
            if (isLink(archive, index))
                refuse(tr("%1 is a link; a bundle may hold only files").arg(inQuotes(entry.name)));
            if (path.startsWith("./"))
                path.remove(0, 2);
            if (!path.endsWith('/') && !path.startsWith("__MACOSX/"))
                m_entries[composed(path)] = {path, entry};
        }
    }

    QString m_file;
    std::map<QString, Entry> m_entries;
    QString m_root;
};

class BundleSource final : public FileSource
{
public:
    explicit BundleSource(const QString &file)
        : m_file(file)
        , m_archive(zip_open(QFile::encodeName(file), ZIP_RDONLY, nullptr), zip_discard)
        , m_index(m_archive.get(), file)
    {
    }

    Kind kind() const override { return Kind::Bundle; }
    QString location() const override { return QFileInfo(m_file).absoluteFilePath(); }
    std::string describe(const QString &path) const override { return (m_file + '/' + path).toStdString(); }
    bool has(const QString &path) const override { return m_index.find(path) != nullptr; }
    QStringList list() const override { return m_index.paths(); }

    bool isSamePath(const std::string &one, const std::string &other) const override
    {
        return composed(QString::fromStdString(one)) == composed(QString::fromStdString(other));
    }

    qint64 size(const QString &path) const override
    {
        return qint64(std::min<zip_uint64_t>(m_index.find(path)->size, largestPackageBytes + 1));
    }

    std::string read(const QString &path, qint64 mostBytes) const override
    {
        if (size(path) > mostBytes)
            throwFileTooLarge(mostBytes);
        return entryBytes(m_archive.get(), *m_index.find(path));
    }

private:
    QString m_file;
    Archive m_archive;
    BundleIndex m_index;
};

/// A zip in memory, so that the result can be written like any other file. It keeps views of what it is given.
class MemoryZip
{
public:
    /// One that has bytes to start with is only for reading: on a change, libzip 1.7 would free them.
    explicit MemoryZip(std::string_view bytes = {})
        : m_buffer(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free)
        , m_archive(m_buffer ? zip_open_from_source(m_buffer.get(), bytes.empty() ? ZIP_TRUNCATE : ZIP_RDONLY, nullptr)
                             : nullptr,
                    zip_discard)
    {
        require(m_archive != nullptr);
        zip_source_keep(m_buffer.get());
    }

    zip_t *archive() const { return m_archive.get(); }

    void add(const std::string &name, std::string_view bytes) const
    {
        addSource(name.c_str(), zip_source_buffer(archive(), bytes.data(), bytes.size(), 0));
    }

    /// Without unpacking it. `other` must outlive this.
    void copy(zip_t *other, zip_uint64_t entry) const
    {
        const zip_uint64_t added =
            addSource(zip_get_name(other, entry, 0), zip_source_zip(archive(), other, entry, 0, 0, -1));
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        require(zip_file_get_external_attributes(other, entry, 0, &system, &attributes) == 0
                && zip_file_set_external_attributes(archive(), added, 0, system, attributes) == 0);
    }

    std::string finish()
    {
        require(zip_close(archive()) == 0);
        std::ignore = m_archive.release();
        zip_stat_t facts;
        require(zip_source_stat(m_buffer.get(), &facts) == 0 && zip_source_open(m_buffer.get()) == 0);
        std::string bytes(facts.size, '\0');
        require(zip_source_read(m_buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
        return bytes;
    }

    static void require(bool succeeded)
    {
        if (!succeeded)
            throw Error(tr("the bundle could not be packed"));
    }

private:
    zip_uint64_t addSource(const char *name, zip_source_t *content) const
    {
        const zip_int64_t added =
            content ? zip_file_add(archive(), name, content, ZIP_FL_ENC_UTF_8 | ZIP_FL_OVERWRITE) : -1;
        if (added < 0)
            zip_source_free(content);
        require(added >= 0);
        return zip_uint64_t(added);
    }

    std::unique_ptr<zip_source_t, decltype(&zip_source_free)> m_buffer;
    Archive m_archive;
};

} // namespace

std::unique_ptr<FileSource> openBundle(const QString &file)
{
    return std::make_unique<BundleSource>(file);
}

std::string zipped(const FileViews &files)
{
    MemoryZip zip;
    for (const auto &[path, bytes] : files)
        zip.add(path, bytes);
    return zip.finish();
}

std::string updatedBundle(const QString &file, const FileViews &written, const std::vector<std::string> &removed)
{
    const Archive old(zip_open(QFile::encodeName(file), ZIP_RDONLY, nullptr), zip_discard);
    const BundleIndex index(old.get(), file);
    std::set<zip_uint64_t> dropped;
    const auto drop = [&](const std::string &path) {
        if (const zip_stat_t *entry = index.find(QString::fromStdString(path)))
            dropped.insert(entry->index);
    };
    std::ranges::for_each(removed, drop);
    MemoryZip zip;
    for (const auto &[path, bytes] : written) {
        drop(path);
        zip.add(index.root().toStdString() + path, bytes);
    }
    for (zip_uint64_t entry = 0; entry < zip_uint64_t(zip_get_num_entries(old.get(), 0)); ++entry) {
        if (!dropped.contains(entry))
            zip.copy(old.get(), entry);
    }
    return zip.finish();
}

std::map<std::string, std::string> unzipped(std::string_view bytes)
{
    const MemoryZip zip(bytes);
    std::map<std::string, std::string> files;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip.archive(), 0); ++index) {
        zip_stat_t entry;
        MemoryZip::require(zip_stat_index(zip.archive(), zip_uint64_t(index), 0, &entry) == 0);
        files[entry.name] = entryBytes(zip.archive(), entry);
    }
    return files;
}

} // namespace rw
