#pragma once

#include <QXmlStreamReader>

#include <functional>

namespace rw {

/// Excel's own limit.
constexpr qsizetype longestCellText = 32'767;

/// Whatever its prefix.
QString attribute(const QXmlStreamReader &xml, QStringView name);
bool isTrue(const QXmlStreamReader &xml, QStringView name);
/// Calls `visit` at the start of each element that it has not itself read past. Throws TableError.
void forEachElement(const QByteArray &bytes, const QString &path, const std::function<void(QXmlStreamReader &)> &visit);
/// The text of a string element, with its runs joined and without its phonetic guide.
QString richText(QXmlStreamReader &xml);

} // namespace rw
