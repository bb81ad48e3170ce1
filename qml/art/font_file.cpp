#include "qml/art/font_file.h"

#include "core/io/file_source.h"
#include "qml/art/asset_check.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFontDatabase>
#include <QMutex>
#include <QtEndian>

#include <ft2build.h>
#include FT_FREETYPE_H

namespace rw {
namespace {

// The fields of a record in a font's table directory.
constexpr int tableOffsetField = 8;
constexpr int tableLengthField = 12;
constexpr int tableRecordBytes = 16;

template <typename Number>
qint64 fontNumberAt(const QByteArray &bytes, qint64 place)
{
    if (place + qint64(sizeof(Number)) > bytes.size())
        throw Error(tr("the file is cut short"));
    return qFromBigEndian<Number>(bytes.constData() + place);
}

/// Where each table's record is, by tag; of a collection, the first font's. Throws Error if a table is not all there,
/// which FreeType would pass over.
std::map<QByteArray, qint64> fontTableRecords(const QByteArray &bytes)
{
    const qint64 directory = bytes.startsWith("ttcf") ? fontNumberAt<quint32>(bytes, 12) : 0;
    std::map<QByteArray, qint64> records;
    for (qint64 index = 0; index < fontNumberAt<quint16>(bytes, directory + 4); ++index) {
        const qint64 record = directory + 12 + index * tableRecordBytes;
        if (fontNumberAt<quint32>(bytes, record + tableOffsetField)
                + fontNumberAt<quint32>(bytes, record + tableLengthField)
            > bytes.size())
            throw Error(tr("the file is cut short"));
        records[bytes.mid(record, 4)] = record;
    }
    return records;
}

/// A `name` table that gives `name` as the family, full and PostScript names.
QByteArray fontNameTable(const QString &name)
{
    constexpr quint16 windows = 3, unicode = 1, english = 0x409;
    constexpr std::array<quint16, 3> nameIds{1, 4, 6};
    QByteArray table;
    QDataStream stream(&table, QIODevice::WriteOnly);
    stream << quint16(0) << quint16(nameIds.size()) << quint16(6 + 12 * nameIds.size());
    for (const quint16 id : nameIds)
        stream << windows << unicode << english << id << quint16(2 * name.size()) << quint16(0);
    for (const QChar letter : name)
        stream << letter;
    return table;
}

/// Qt finds a font by its family's name alone, so an installed font, or a theme's other weight, could take its place.
QByteArray renamedFont(QByteArray bytes, const QString &family)
{
    const qint64 record = fontTableRecords(bytes).at("name");
    const QByteArray table = fontNameTable(family);
    bytes.append(-bytes.size() & 3, '\0');
    qToBigEndian(quint32(bytes.size()), bytes.data() + record + tableOffsetField);
    qToBigEndian(quint32(table.size()), bytes.data() + record + tableLengthField);
    return bytes + table;
}

QFont registeredFont(const QByteArray &bytes)
{
    const QString family = "Font" + QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(16);
    if (!QFontDatabase::hasFamily(family))
        QFontDatabase::addApplicationFontFromData(renamedFont(bytes, family));
    // The weight and slant also choose the font for letters that this one lacks.
    const QString style = QFontDatabase::styles(family).value(0);
    return {family, -1, QFontDatabase::weight(family, style), QFontDatabase::italic(family, style)};
}

} // namespace

void checkFontFile(const QByteArray &bytes)
{
    const QByteArrayList signatures{QByteArray("\0\1\0\0", 4), "OTTO", "true", "ttcf"};
    if (!signatures.contains(bytes.left(4)))
        throw Error(tr("it is not a TrueType or OpenType font"));
    const bool hasName = fontTableRecords(bytes).contains("name");
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    const bool opens =
        FT_Init_FreeType(&library) == 0
        && FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte *>(bytes.constData()), bytes.size(), 0, &face)
               == 0;
    FT_Done_FreeType(library);
    if (!hasName || !opens)
        throw Error(tr("the font is damaged"));
}

std::optional<QFont> loadFont(const AssetRef &asset)
{
    if (!asset || checkAsset(*asset, AssetKind::Font))
        return std::nullopt;
    static QMutex mutex;
    static std::map<std::uint64_t, QFont> fonts;
    const QMutexLocker lock(&mutex);
    if (!fonts.contains(asset->serial))
        fonts.emplace(asset->serial, registeredFont(bytesOf(*asset)));
    return fonts.at(asset->serial);
}

const std::vector<AssetRef> &builtInFontFiles()
{
    static const std::vector<AssetRef> files = [] {
        std::vector<AssetRef> read;
        for (const char *name :
             {"LeagueSpartan-Bold.otf", "BebasNeue-Bold.otf", "Lobster.otf", "DSEG7Classic-Bold.ttf"})
            read.push_back(makeAsset(readFile(QString(":/fonts/") + name, largestPackageBytes)));
        return read;
    }();
    return files;
}

} // namespace rw
