#pragma once

#include "core/io/streamed_writing.h"

#include <memory>
#include <vector>

struct ZSTD_CCtx_s;

namespace rw {

/// A StreamedFile that is one Zstandard frame, with a checksum.
class ZstdFile
{
public:
    ZstdFile(const QString &path, const QString &shownName);

    void write(std::string_view bytes) { pack(bytes, false); }
    void commit();

private:
    void pack(std::string_view bytes, bool isLast);

    StreamedFile m_file;
    std::unique_ptr<ZSTD_CCtx_s, size_t (*)(ZSTD_CCtx_s *)> m_packer;
    std::vector<char> m_packed;
};

} // namespace rw
