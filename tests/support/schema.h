#pragma once

#include <QStringList>

namespace rw::test {

/// For each JSON value in the text, its first fault against resources/schemas/NAME.schema.json; empty if it has none.
QStringList schemaVerdicts(const QString &schemaName, const std::string &json);
/// The first few of those faults, each with the index of its value; empty if all are valid.
QString schemaFaults(const QString &schemaName, const std::string &json);

} // namespace rw::test
