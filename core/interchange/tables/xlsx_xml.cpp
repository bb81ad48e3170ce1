#include "core/interchange/tables/xlsx_xml.h"

#include "core/interchange/tables/worksheet.h"

#include <QRegularExpression>

namespace rw {

QString attribute(const QXmlStreamReader &xml, QStringView name)
{
    for (const QXmlStreamAttribute &each : xml.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

bool isTrue(const QXmlStreamReader &xml, QStringView name)
{
    return attribute(xml, name) == "1" || attribute(xml, name) == "true";
}

void forEachElement(const QByteArray &bytes, const QString &path, const std::function<void(QXmlStreamReader &)> &visit)
{
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        // A document type could define entities that grow without end, and no workbook has one.
        if (xml.readNext() == QXmlStreamReader::DTD)
            xml.raiseError();
        else if (xml.isStartElement())
            visit(xml);
    }
    if (xml.hasError())
        throw TableError(
            tr("the workbook is damaged: %1, line %2").arg(inQuotes(path.toStdString()), xml.lineNumber()));
}

QString richText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText(QXmlStreamReader::SkipChildElements);
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
    }
    text.truncate(longestCellText);
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (qsizetype at = 0; (at = text.indexOf("_x", at)) >= 0; ++at) {
        if (const QRegularExpressionMatch match = escape.match(text.mid(at, 7)); match.hasMatch())
            text.replace(at, 7, QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text;
}

} // namespace rw
