#include "core/interchange/tables/xlsx.h"

#include <array>
#include <memory>
#include <zip.h>

namespace rw {
namespace {

constexpr qint64 largestUnpacked = qint64(128) << 20;

[[noreturn]] void refuseDamaged()
{
    throw TableError(tr("the workbook is damaged and cannot be unpacked"));
}

} // namespace

std::vector<Worksheet> readXlsx(std::string_view bytes)
{
    zip_source_t *source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (!archive) {
        zip_source_free(source);
        refuseDamaged();
    }
    if (zip_name_locate(archive.get(), "content.xml", 0) >= 0)
        throw TableError(tr("this is an OpenDocument (.ods) file; save it as .xlsx or .csv and import that"));
    if (zip_name_locate(archive.get(), "xl/workbook.bin", 0) >= 0)
        throw TableError(tr("this is a binary (.xlsb) workbook; save it as .xlsx or .csv and import that"));

    // The sizes that the archive declares are not trusted.
    qint64 room = largestUnpacked;
    return readWorkbook([&](const QString &path) -> std::optional<QByteArray> {
        zip_int64_t index = zip_name_locate(archive.get(), path.toUtf8().constData(), ZIP_FL_NOCASE);
        if (index < 0)
            index =
                zip_name_locate(archive.get(), QString(path).replace('/', '\\').toUtf8().constData(), ZIP_FL_NOCASE);
        if (index < 0)
            return std::nullopt;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive.get(), zip_uint64_t(index), 0), zip_fclose);
        QByteArray content;
        std::array<char, 1 << 14> piece{};
        while (const zip_int64_t size = file ? zip_fread(file.get(), piece.data(), piece.size()) : -1) {
            if (size < 0)
                refuseDamaged();
            room -= size;
            if (room < 0)
                throw TableError(
                    tr("unpacked, the workbook is larger than the limit of %1 MiB").arg(largestUnpacked >> 20));
            content.append(piece.data(), size);
        }
        return content;
    });
}

} // namespace rw
