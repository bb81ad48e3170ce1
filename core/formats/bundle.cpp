#include "core/formats/bundle.h"

#include "core/base/text.h"
#include "core/formats/file_source.h"

#include <QFile>
#include <QFileInfo>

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

class BundleSource final : public FileSource
{
public:
    explicit BundleSource(QString file)
        : m_file(std::move(file))
        , m_archive(zip_open(QFile::encodeName(m_file), ZIP_RDONLY, nullptr), zip_discard)
    {
        if (!m_archive)
            refuse(tr("this is not a .reel bundle, or it is damaged"));
        listEntries();
        // The folder itself may have been zipped in place of its contents, and with the path that led to it.
        std::map<qsizetype, QStringList> rootsByDepth;
        for (const auto &[path, entry] : m_entries) {
            if (path.section('/', -1) == "machine.json")
                rootsByDepth[path.count('/')] << path.chopped(qstrlen("machine.json"));
        }
        if (rootsByDepth.empty())
            refuse(tr("the bundle holds no machine.json"));
        const QStringList &roots = rootsByDepth.begin()->second;
        if (roots.size() > 1)
            refuse(tr("the bundle holds %1 machines; it may hold one").arg(roots.size()));
        m_root = roots.first();
    }

    Kind kind() const override { return Kind::Bundle; }
    QString location() const override { return QFileInfo(m_file).absoluteFilePath(); }
    std::string describe(const QString &path) const override { return (m_file + '/' + path).toStdString(); }

    bool has(const QString &path) const override { return m_entries.contains(m_root + path); }

    QStringList themeFiles() const override
    {
        QStringList paths;
        for (const auto &[path, entry] : m_entries) {
            if (path.startsWith(m_root + "themes/"))
                paths << path.mid(m_root.size());
        }
        return paths;
    }

    std::string read(const QString &path, qint64 mostBytes) const override
    {
        const zip_stat_t &entry = m_entries.at(m_root + path);
        if (entry.size > zip_uint64_t(mostBytes))
            throwFileTooLarge(mostBytes);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_archive.get(), entry.index, 0),
                                                                      zip_fclose);
        if (!file)
            throw Error(tr("cannot be unpacked: %1").arg(zip_strerror(m_archive.get())));
        // Reading on to the end checks the CRC, and shows an entry that understates its size.
        std::string bytes(entry.size, '\0');
        char beyond = 0;
        if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)
            || zip_fread(file.get(), &beyond, 1) != 0)
            throw Error(tr("cannot be unpacked: the bundle is damaged"));
        return bytes;
    }

private:
    [[noreturn]] void refuse(const std::string &reason) const { throw Error(m_file.toStdString() + ": " + reason); }

    void listEntries()
    {
        zip_uint64_t room = largestPackageBytes;
        const auto count = zip_uint64_t(zip_get_num_entries(m_archive.get(), 0));
        for (zip_uint64_t index = 0; index < count; ++index) {
            zip_stat_t entry;
            if (zip_stat_index(m_archive.get(), index, 0, &entry) != 0)
                refuse(tr("this is not a .reel bundle, or it is damaged"));
            QString path = QString::fromUtf8(entry.name).replace('\\', '/');
            if (!staysInside(path))
                refuse(tr("the path %1 leaves the machine's folder").arg(inQuotes(entry.name)));
            if (isLink(m_archive.get(), index))
                refuse(tr("%1 is a link; a bundle may hold only files").arg(inQuotes(entry.name)));
            if (entry.size > room)
                refuse(tr("unpacked, the bundle is larger than the limit of %1 MiB").arg(largestPackageBytes >> 20));
            room -= entry.size;
            if (path.startsWith("./"))
                path.remove(0, 2);
            if (!path.endsWith('/') && !path.startsWith("__MACOSX/") && !path.section('/', -1).startsWith('.'))
                m_entries[path] = entry;
        }
    }

    QString m_file;
    Archive m_archive;
    std::map<QString, zip_stat_t> m_entries;
    QString m_root;
};

} // namespace

std::unique_ptr<FileSource> openBundle(const QString &file)
{
    return std::make_unique<BundleSource>(file);
}

std::string zipped(const std::map<std::string, std::string_view> &files)
{
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw Error(tr("the bundle could not be packed"));
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Archive archive(buffer ? zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
    require(archive != nullptr);
    zip_source_keep(buffer.get());
    for (const auto &[path, bytes] : files) {
        zip_source_t *content = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        require(content && zip_file_add(archive.get(), path.c_str(), content, ZIP_FL_ENC_UTF_8) >= 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t size;
    require(zip_source_stat(buffer.get(), &size) == 0 && zip_source_open(buffer.get()) == 0);
    std::string bytes(size.size, '\0');
    require(zip_source_read(buffer.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

} // namespace rw
