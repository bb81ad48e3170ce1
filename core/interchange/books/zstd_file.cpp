#include "core/interchange/books/zstd_file.h"

#include <zstd.h>

namespace rw {

ZstdFile::ZstdFile(const QString &path, const QString &shownName)
    : m_file(path, shownName)
    , m_packer(ZSTD_createCCtx(), ZSTD_freeCCtx)
    , m_packed(ZSTD_CStreamOutSize())
{
    if (!m_packer)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(m_packer.get(), ZSTD_c_checksumFlag, 1);
}

void ZstdFile::commit()
{
    pack({}, true);
    m_file.commit();
}

void ZstdFile::pack(std::string_view bytes, bool isLast)
{
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    for (bool isDone = false; !isDone;) {
        ZSTD_outBuffer output{m_packed.data(), m_packed.size(), 0};
        const size_t left =
            ZSTD_compressStream2(m_packer.get(), &output, &input, isLast ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(left) != 0)
            throw std::runtime_error(ZSTD_getErrorName(left));
        m_file.write({m_packed.data(), output.pos});
        isDone = isLast ? left == 0 : input.pos == input.size;
    }
}

} // namespace rw
