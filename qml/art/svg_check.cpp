#include "qml/art/svg_check.h"

#include "core/base/text.h"
#include "qml/art/words.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace rw {
namespace {

constexpr int deepestNesting = 256;

void noteStyles(const QString &text, SvgReport &report)
{
    static const QRegularExpression colour(R"(rgba\(|hsla?\(|(?<!url\()#(?:[0-9a-fA-F]{8}|[0-9a-fA-F]{4})(?![\w-]))");
    static const QRegularExpression paintOrder(R"(paint-order\s*:\s*(?!normal))");
    if (text.contains(colour))
        report.unsupported << qs(tr("rgba(), hsl() or #rrggbbaa colours"));
    if (text.contains(paintOrder))
        report.unsupported << "paint-order";
}

void noteElement(const QXmlStreamReader &xml, SvgReport &report)
{
    static const QStringList ignored{"clipPath", "mask",   "filter",        "textPath", "pattern",
                                     "marker",   "symbol", "foreignObject", "script"};
    static const QRegularExpression partOpacity(R"((?:^|;)\s*opacity\s*:\s*0?\.\d)");
    const QString name = xml.name().toString();
    if (ignored.contains(name))
        report.unsupported << name;
    if (name == "radialGradient" && !xml.attributes().hasAttribute("r"))
        report.unsupported << qs(tr("radialGradient without r"));

    // Presentation attributes and the style attribute say the same things.
    QString style;
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        const QString key = attribute.name().toString(), value = attribute.value().toString().trimmed();
        if (key == "href" && name != "a" && !value.startsWith("data:") && (name == "image" || !value.startsWith('#'))) {
            report.reachesOut = true;
            report.refusal =
                qs(tr("it links to %1, outside itself; embed that picture instead").arg(inQuotes(value.toStdString())));
        } else if (key == "style") {
            style += value + ';';
        } else if (key != "href" && key != "id" && key != "d") {
            style += key + ':' + value + ';';
        }
    }
    noteStyles(style, report);
    if (name == "g" && style.contains(partOpacity))
        report.unsupported << qs(tr("opacity on a group"));
}

} // namespace

bool looksLikeSvg(const QByteArray &bytes)
{
    const QByteArray head = bytes.left(64).replace('\0', "").trimmed();
    return head.startsWith('<') || head.startsWith("\xEF\xBB\xBF") || head.startsWith("\xFF\xFE<")
           || head.startsWith("\xFE\xFF<");
}

SvgReport checkSvg(const QByteArray &bytes)
{
    SvgReport report;
    QXmlStreamReader xml(bytes);
    int depth = 0;
    bool inStyle = false;
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::StartElement) {
            if (depth == 0 && xml.name() != u"svg")
                xml.raiseError(qs(tr("it is not an SVG picture")));
            if (++depth > deepestNesting)
                xml.raiseError(qs(tr("nested deeper than the limit of %1").arg(deepestNesting)));
            inStyle = xml.name() == u"style";
            noteElement(xml, report);
        } else if (token == QXmlStreamReader::EndElement) {
            --depth;
            inStyle = false;
        } else if (token == QXmlStreamReader::Characters && inStyle) {
            noteStyles(xml.text().toString(), report);
        } else if (token == QXmlStreamReader::ProcessingInstruction
                   && xml.processingInstructionTarget() == u"xml-stylesheet") {
            report.reachesOut = true;
            report.refusal = qs(tr("it links to a style sheet outside itself; put the styles in the picture instead"));
        }
    }
    if (xml.hasError() && report.refusal.isEmpty())
        report.refusal = qs(tr("broken SVG at line %1, column %2: %3")
                                .arg(xml.lineNumber(), xml.columnNumber(), xml.errorString().toStdString()));
    report.unsupported.removeDuplicates();
    return report;
}

} // namespace rw
