#include "qml/lobby/stage_pictures.h"

#include "core/io/file_writing.h"
#include "qml/player/player_window.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QPainter>
#include <QStandardPaths>

namespace rw {
namespace {

constexpr QSize pictureSize(800, 450);
constexpr int mostPictures = 100;

QDir pictureFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/lobby";
}

/// A stage of another shape than the picture stands before a dim blur of itself.
QImage framed(QImage stage)
{
    stage.setDevicePixelRatio(1);
    QImage picture = stage.scaled(10, 6, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         .scaled(pictureSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    stage = stage.scaled(pictureSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), QColor(13, 6, 25, 130));
    painter.drawImage((picture.width() - stage.width()) / 2, (picture.height() - stage.height()) / 2, stage);
    painter.end();
    return picture;
}

} // namespace

QString pictureKey(const ShelfEntry &entry)
{
    static const qint64 built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toSecsSinceEpoch();
    const QByteArray facts = entry.machine.content + QByteArray::fromStdString(entry.themeId()) + '/'
                             + QLocale().name().toUtf8() + QByteArray::number(built);
    return QCryptographicHash::hash(facts, QCryptographicHash::Md5).toHex();
}

QImage cachedPicture(const QString &key)
{
    return QImage(pictureFolder().filePath(key + ".png"));
}

void cachePicture(const QString &key, const QImage &picture)
{
    constexpr int lightCompression = 80;
    QDir folder = pictureFolder();
    QBuffer png;
    try {
        if (picture.save(&png, "png", lightCompression))
            writeFileAtomically(folder.filePath(key + ".png"), {png.data().constData(), size_t(png.size())});
    } catch (const Error &) {
        // It is drawn again next time.
        return;
    }
    for (const QString &old : folder.entryList({"*.png"}, QDir::Files, QDir::Time).mid(mostPictures))
        folder.remove(old);
}

QImage drawPicture(const ShelfEntry &entry)
{
    try {
        return framed(renderScreen(*entry.machine.package, entry.themeId(), "game"));
    } catch (const Error &) {
        return {};
    }
}

} // namespace rw
