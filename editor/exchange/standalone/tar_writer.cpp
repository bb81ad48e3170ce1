#include "editor/exchange/standalone/tar_writer.h"

#include "core/base/text.h"

#include <archive.h>
#include <archive_entry.h>

#include <ctime>
#include <memory>

namespace rw {

std::string gzippedTar(const std::string &top, const FileViews &files, const std::string &program, Job &job)
{
    constexpr size_t pieceBytes = 1 << 20;
    std::string packed;
    const std::unique_ptr<archive, decltype(&archive_write_free)> tar(archive_write_new(), archive_write_free);
    const auto require = [&](la_ssize_t result) {
        if (result < ARCHIVE_OK) {
            const char *cause = archive_error_string(tar.get());
            throw Error(tr("the archive cannot be made: %1").arg(cause ? cause : ""));
        }
    };
    const auto append = [](archive *, void *output, const void *bytes, size_t count) {
        static_cast<std::string *>(output)->append(static_cast<const char *>(bytes), count);
        return la_ssize_t(count);
    };
    // This format takes names as bytes, of any length and whatever the locale.
    require(archive_write_set_format_gnutar(tar.get()));
    require(archive_write_add_filter_gzip(tar.get()));
    require(archive_write_set_bytes_in_last_block(tar.get(), 1));
    require(archive_write_open(tar.get(), &packed, nullptr, append, nullptr));

    size_t written = 0, total = 1;
    for (const auto &[path, bytes] : files)
        total += bytes.size();
    const std::string folder = top + '/';
    const std::time_t now = std::time(nullptr);
    for (const auto &[path, bytes] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), (folder + path).c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (path == program ? 0755 : 0644));
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        archive_entry_set_mtime(entry.get(), now, 0);
        require(archive_write_header(tar.get(), entry.get()));
        for (size_t start = 0; start < bytes.size(); start += pieceBytes) {
            job.throwIfCancelled();
            const std::string_view piece = bytes.substr(start, pieceBytes);
            require(archive_write_data(tar.get(), piece.data(), piece.size()));
            written += piece.size();
            job.setProgress(double(written) / double(total));
        }
    }
    require(archive_write_close(tar.get()));
    return packed;
}

} // namespace rw
