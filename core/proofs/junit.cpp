#include "core/proofs/junit.h"

#include "core/base/text.h"

#include <QXmlStreamWriter>

namespace rw {
namespace {

struct JunitCase {
    std::string name;
    /// "failure", "error" or "skipped"; empty if it passed.
    std::string element;
    std::vector<std::string> lines;
};

/// XML has no way to write most control characters.
QString junitText(const std::string &text)
{
    QString safe = QString::fromStdString(text);
    for (QChar &each : safe) {
        if ((each < u' ' && each != u'\n') || each.unicode() >= 0xFFFE)
            each = u'?';
    }
    return safe;
}

std::vector<JunitCase> junitCasesOf(const EditionVerdict &verdict, const ScenarioFile &file)
{
    const std::string maths = tr("The pinned maths and figures");
    std::vector<JunitCase> cases;
    if (!verdict.faults.empty())
        cases.push_back({maths, "error", verdict.faults});
    else if (!verdict.isPinned)
        cases.push_back({maths, "skipped", {tr("not covered")}});
    else
        cases.push_back({maths, verdict.changes.empty() ? "" : "failure", verdict.changes});
    for (const auto &[index, result] : verdict.scenarios)
        cases.push_back({file.scenarios[index].name, result.failure.empty() ? "" : "failure", {result.failure}});
    for (const std::string &label : verdict.notCovered)
        cases.push_back({label, "skipped", {tr("not covered")}});
    return cases;
}

void writeJunitHead(QXmlStreamWriter &xml, const QString &element, const QString &name,
                    const std::vector<JunitCase> &cases)
{
    const auto count = [&](const std::string &kind) {
        return QString::number(std::ranges::count(cases, kind, &JunitCase::element));
    };
    xml.writeStartElement(element);
    xml.writeAttribute("name", name);
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", count("failure"));
    xml.writeAttribute("errors", count("error"));
    xml.writeAttribute("skipped", count("skipped"));
}

} // namespace

std::string junitReport(const std::string &machineName, const ScenarioFile &file,
                        const std::vector<EditionVerdict> &verdicts)
{
    std::vector<JunitCase> all;
    for (const EditionVerdict &verdict : verdicts)
        std::ranges::move(junitCasesOf(verdict, file), std::back_inserter(all));
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    writeJunitHead(xml, "testsuites", junitText(machineName), all);
    for (const EditionVerdict &verdict : verdicts) {
        const QString suite = junitText(verdict.id.empty() ? machineName : machineName + '.' + verdict.id);
        const std::vector<JunitCase> cases = junitCasesOf(verdict, file);
        writeJunitHead(xml, "testsuite", suite, cases);
        for (const JunitCase &each : cases) {
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", suite);
            xml.writeAttribute("name", junitText(each.name));
            if (!each.element.empty()) {
                xml.writeStartElement(QString::fromStdString(each.element));
                xml.writeAttribute("message", junitText(each.lines.front()));
                xml.writeCharacters(junitText(joined(each.lines, "\n")));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace rw
