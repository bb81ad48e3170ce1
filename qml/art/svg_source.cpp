#include "qml/art/svg_source.h"

#include "qml/art/asset_check.h"
#include "qml/art/raster_file.h"
#include "qml/art/words.h"

#include <QBuffer>
#include <QXmlStreamReader>

namespace rw {
namespace {

constexpr int deepestSvgNesting = 256;
/// The most that Cairo can hold.
constexpr int largestEmbeddedSide = 32767;
constexpr int embeddedJpegQuality = 98;
constexpr int quickestPngQuality = 89;

SvgSource readSvgAt(const QByteArray &bytes, int outerDepth);

QString dataAddress(const char *type, const QByteArray &bytes)
{
    return QString("data:%1;base64,").arg(type) + bytes.toBase64();
}

/// librsvg would trust the stated type, ignore a colour profile, and silently leave out a WebP or a damaged picture.
QString embeddedPicture(const QString &address, int depth, SvgSource &outer)
{
    const qsizetype comma = address.indexOf(',');
    QByteArray bytes = QByteArray::fromPercentEncoding(address.mid(comma + 1).toUtf8());
    if (address.left(comma).endsWith("base64", Qt::CaseInsensitive))
        bytes = QByteArray::fromBase64(bytes);
    try {
        if (looksLikeSvg(bytes)) {
            const SvgSource inner = readSvgAt(bytes, depth);
            outer.hasText |= inner.hasText;
            if (!inner.omission.empty())
                outer.omission = inner.omission;
            return dataAddress("image/svg+xml", inner.xml);
        }
        // These two are left to librsvg.
        if (bytes.startsWith("GIF8") || bytes.startsWith("BM"))
            return dataAddress(bytes.startsWith("BM") ? "image/bmp" : "image/gif", bytes);
        const bool isPhoto = rasterFormat(bytes) == "jpeg";
        QBuffer plain;
        readRaster(bytes, largestEmbeddedSide)
            .save(&plain, isPhoto ? "jpeg" : "png", isPhoto ? embeddedJpegQuality : quickestPngQuality);
        return dataAddress(isPhoto ? "image/jpeg" : "image/png", plain.data());
    } catch (const RefusedAsset &refusal) {
        throw RefusedAsset(tr("a picture inside it is refused: %1").arg(refusal.what()));
    } catch (const Error &error) {
        outer.omission = tr("a picture inside it is left out: %1").arg(error.what());
        return {};
    }
}

QString checkedLink(QStringView element, const QString &link, int depth, SvgSource &source)
{
    const bool isPicture = element == u"image" || element == u"feImage";
    if (link.startsWith("data:", Qt::CaseInsensitive))
        return isPicture ? embeddedPicture(link, depth, source) : link;
    if (element == u"a" || link.isEmpty() || (link.startsWith('#') && element != u"image"))
        return link;
    throw RefusedAsset(
        tr("it links to %1, outside itself; embed that picture instead").arg(inQuotes(link.toStdString())));
}

void copyStartTag(const QXmlStreamReader &xml, QXmlStreamWriter &copy, int depth, SvgSource &source)
{
    source.hasText |= xml.name() == u"text";
    copy.writeStartElement(xml.qualifiedName().toString());
    for (const QXmlStreamNamespaceDeclaration &declared : xml.namespaceDeclarations()) {
        const QString prefix = declared.prefix().toString();
        copy.writeAttribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, declared.namespaceUri().toString());
    }
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        const QString value = attribute.value().toString();
        copy.writeAttribute(attribute.qualifiedName().toString(),
                            attribute.name() == u"href" ? checkedLink(xml.name(), value.trimmed(), depth, source)
                                                        : value);
    }
}

SvgSource readSvgAt(const QByteArray &bytes, int outerDepth)
{
    SvgSource source;
    QXmlStreamReader xml(bytes);
    QString text;
    QXmlStreamWriter copy(&text);
    for (int depth = outerDepth; !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement()) {
            if (depth == outerDepth && xml.name() != u"svg")
                xml.raiseError(qs(tr("it is not an SVG picture")));
            else if (++depth > deepestSvgNesting)
                xml.raiseError(qs(tr("nested deeper than the limit of %1").arg(deepestSvgNesting)));
            else
                copyStartTag(xml, copy, depth, source);
        } else if (xml.isEndElement()) {
            --depth;
            copy.writeEndElement();
        } else if (xml.isCharacters()) {
            copy.writeCharacters(xml.text().toString());
        } else if (xml.isProcessingInstruction() && xml.processingInstructionTarget() == u"xml-stylesheet") {
            throw RefusedAsset(tr("it links to a style sheet outside itself; put the styles in the picture instead"));
        }
    }
    if (xml.hasError())
        throw Error(tr("broken SVG at line %1, column %2: %3")
                        .arg(xml.lineNumber(), xml.columnNumber(), xml.errorString().toStdString()));
    source.xml = text.toUtf8();
    return source;
}

} // namespace

SvgSource readSvgSource(const QByteArray &bytes)
{
    return readSvgAt(bytes, 0);
}

bool looksLikeSvg(const QByteArray &bytes)
{
    const QByteArray head = bytes.left(64).replace('\0', "").trimmed();
    return head.startsWith('<') || head.startsWith("\xEF\xBB\xBF") || head.startsWith("\xFF\xFE<")
           || head.startsWith("\xFE\xFF<");
}

} // namespace rw
