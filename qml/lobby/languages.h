#pragma once

#include <QStringList>

namespace rw {

/// The codes, such as "en" or "pt_BR", of the bundled catalogues.
QStringList languageCodes();
/// The language's name for itself, which says so where a model made the translation.
QString languageName(const QString &code);

/// The choice that the editor and the player share: one of languageCodes(), or empty for the system's language.
QString savedLanguage();
void saveLanguage(const QString &code);

/// Replaces the application's translators, its default locale and the core's number marks. An empty code is the
/// system's language. A language without a catalogue gives English text with that language's numbers.
void useLanguage(const QString &code);

} // namespace rw
