#pragma once

#include <QStringList>

namespace rw {

/// The codes, such as "en" or "pt_BR", of the bundled catalogues.
QStringList languageCodes();
/// The language's name for itself.
QString languageName(const QString &code);
/// Replaces the application's translators and its default locale. An empty code is the system's language.
void useLanguage(const QString &code);

} // namespace rw
