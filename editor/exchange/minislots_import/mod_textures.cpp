#include "editor/exchange/minislots_import/mod_textures.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "core/theme/file_uses.h"
#include "qml/art/art.h"
#include "qml/art/asset_check.h"
#include "qml/art/raster_file.h"
#include "qml/art/words.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>

namespace rw::minislots {
namespace {

constexpr const char *stripPrefix = "reel_symbols_";
constexpr const char *dimmedSuffix = "_dimmed";
constexpr qint64 largestTextureBytes = qint64(64) << 20;

/// A strip may be taller than a theme's pictures. Null if it cannot be read.
QImage decoded(const AssetRef &asset)
{
    try {
        return asset ? readRaster(bytesOf(*asset), INT_MAX).convertToFormat(QImage::Format_ARGB32) : QImage();
    } catch (const Error &) {
        return {};
    }
}

AssetRef encoded(const QImage &image)
{
    QBuffer png;
    image.save(&png, "png");
    return makeAsset(png.data().toStdString());
}

/// By their mean colours, since artists place the copies of a symbol a few pixels apart.
bool lookDifferent(const QImage &first, const QImage &second)
{
    constexpr int tolerance = 8;
    const auto mean = [](const QImage &image) {
        return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    };
    const QImage one = mean(first), other = mean(second);
    return !std::equal(one.bits(), one.bits() + one.sizeInBytes(), other.bits(),
                       [](int left, int right) { return std::abs(left - right) <= tolerance; });
}

std::string shortList(std::vector<std::string> names)
{
    constexpr size_t most = 12;
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return joined(names, ", ");
}

QString textureFileName(const QString &name)
{
    static const QRegularExpression unsafe(R"([^\w.-]|^\.)", QRegularExpression::UseUnicodePropertiesOption);
    return name.left(60).replace(unsafe, "_");
}

} // namespace

ModTextures::ModTextures(const ModFolder &folder, const std::string &machine,
                         const std::vector<std::string> &otherMachines, Theme &theme, Notes &notes, const Job &job)
    : m_theme(theme)
    , m_notes(notes)
    , m_job(job)
    , m_prefix("minislots_" + machine + '_')
{
    qint64 room = largestPackageBytes / 2;
    for (const auto &[fileName, path] : folder.textures()) {
        job.throwIfCancelled();
        const std::string name = fileName.toStdString();
        const bool isOwn = name.starts_with(m_prefix);
        const auto isFor = [&](const std::string &other) {
            return name.starts_with("minislots_" + other + '_') && (!isOwn || other.size() > machine.size());
        };
        if (assetKindOf(fileName) != AssetKind::Picture || std::ranges::any_of(otherMachines, isFor))
            continue;
        try {
            const AssetRef asset = makeAsset(folder.read(path, std::min(room, largestTextureBytes)));
            room -= std::ssize(asset->bytes);
            const QFileInfo rest(isOwn ? qs(name.substr(m_prefix.size())) : fileName);
            const std::string part = textureFileName(rest.completeBaseName()).toStdString();
            if (isOwn && part.starts_with(stripPrefix) && rest.suffix() == "png") {
                m_strips[part] = asset;
                continue;
            }
            if (const auto problem = checkAsset(*asset, AssetKind::Picture); problem && !problem->usable)
                throw Error(problem->message);
            theme.files[(isOwn ? "images/" : "images/other/") + part + '.' + rest.suffix().toStdString()] = asset;
        } catch (const Error &error) {
            notes.push_back(tr("The texture %1 was left out: %2.").arg(name, error.what()));
        }
    }
}

bool ModTextures::use(Properties &properties, const std::string &key, const std::string &part)
{
    if (has(part))
        properties[key] = pathOf(part);
    else if (std::ranges::count(m_missing, part) == 0)
        m_missing.push_back(part);
    return has(part);
}

bool ModTextures::useSet(Properties &properties, const std::string &key, const std::string &pattern, int first,
                         int last)
{
    Properties found;
    for (int number = first; number <= last; ++number)
        use(found, key, fileInSet(pattern, std::to_string(number)));
    if (!found.empty())
        properties[key] = pathOf(pattern);
    return !found.empty();
}

void ModTextures::useDimmed(Properties &properties, const std::string &key, const std::string &part)
{
    if (!use(properties, key, part))
        return;
    QImage image = decoded(m_theme.file(pathOf(part)));
    QPainter(&image).fillRect(image.rect(), QColor(0, 0, 0, 190));
    m_theme.files[pathOf(part + dimmedSuffix)] = encoded(image);
    use(properties, key, part + dimmedSuffix);
}

std::string ModTextures::colourOf(const std::string &part) const
{
    const QImage image = decoded(m_theme.file(pathOf(part)));
    std::array<qint64, 4> sums{};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb pixel = image.pixel(x, y); qAlpha(pixel) > 200)
                sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel), sums[3] + 1};
        }
    }
    const auto mean = [&](size_t channel) { return int(sums[channel] / sums[3]); };
    return sums[3] == 0 ? std::string() : colourValue(QColor(mean(0), mean(1), mean(2)));
}

void ModTextures::cutStrips(const Strip &strip, QSizeF cell)
{
    cutStrip("stopped", "image", strip, cell);
    for (const std::string speed : {"slow", "medium", "fast"})
        cutStrip(speed, "blur_" + speed, strip, cell);
}

void ModTextures::cutStrip(const std::string &speed, const std::string &key, const Strip &strip, QSizeF cell)
{
    const std::string part = stripPrefix + speed;
    const QImage image = decoded(m_strips[part]);
    if (image.isNull()) {
        m_missing.push_back(part);
        return;
    }
    const double cells = double(strip.size()) + 3;
    // A strip that is drawn at another resolution keeps its proportions.
    const QSizeF scaled = cell * image.width() / cell.width();
    if (std::abs(image.height() - scaled.height() * cells) <= cells / 2) {
        cell = QSizeF(image.width(), image.height() / cells);
    } else if (key == "image") {
        m_notes.push_back(tr("%1 is %2 × %3 pixels, but the strip and the geometry call for %4 × %5. It was cut as the "
                             "engine would cut it.")
                              .arg(m_prefix + part + ".png", image.width(), image.height(), qRound(cell.width()),
                                   qRound(cell.height() * cells)));
    }
    std::map<std::string, QImage> pictures;
    std::set<QString> fileNames;
    std::set<std::string> varying;
    for (size_t stop = 0; stop < strip.size(); ++stop) {
        m_job.throwIfCancelled();
        const QRect place(0, qRound(cell.height() * double(stop + 1)), qRound(cell.width()), qRound(cell.height()));
        if (!place.intersects(image.rect()) || std::max(place.width(), place.height()) > largestImageSide)
            break;
        const std::string &id = strip[stop].symbol;
        if (const auto first = pictures.find(id); first != pictures.end()) {
            if (key == "image" && lookDifferent(first->second, image.copy(place)))
                varying.insert(inQuotes(id));
            continue;
        }
        QString name = textureFileName(qs(id)).toLower();
        while (!fileNames.insert(name).second)
            name += '_';
        const std::string path = "symbols/" + (key == "image" ? "" : speed + '/') + name.toStdString() + ".png";
        m_theme.files[path] = encoded(pictures[id] = image.copy(place));
        m_theme.symbols[id].properties[key] = path;
    }
    if (!varying.empty())
        m_notes.push_back(tr("These symbols have several pictures on the strip, and keep the first: %1.")
                              .arg(shortList({varying.begin(), varying.end()})));
}

void ModTextures::report()
{
    if (!m_missing.empty())
        m_notes.push_back(tr("These textures (%1) are missing or unreadable, so the usual look stands in for them: %2.")
                              .arg(m_prefix + "….png", shortList(m_missing)));
    const std::vector<FileUse> uses = fileUses(m_theme);
    std::vector<std::string> unused;
    for (const auto &[path, asset] : m_theme.files) {
        const std::string part = QFileInfo(qs(path)).completeBaseName().toStdString();
        if (!has(part + dimmedSuffix)
            && std::ranges::none_of(uses, [&](const FileUse &use) { return use.covers(path); }))
            unused.push_back(part);
    }
    if (!unused.empty())
        m_notes.push_back(
            tr("These textures are kept in the theme, but the stage does not show them: %1.").arg(shortList(unused)));
}

} // namespace rw::minislots
