#include "qml/lobby/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rw {
namespace {

constexpr auto catalogueFolder = ":/i18n";

} // namespace

QStringList languageCodes()
{
    // The source is in English, which therefore needs no catalogue.
    QStringList codes{"en"};
    for (const QFileInfo &file : QDir(catalogueFolder).entryInfoList({"reelwright_*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString languageName(const QString &code)
{
    // Qt would say "American English".
    if (code == "en")
        return "English";
    const QLocale locale(code);
    const QString name = locale.nativeLanguageName();
    const QString capitalised = locale.toUpper(name.left(1)) + name.mid(1);
    return code.contains('_') ? QString("%1 (%2)").arg(capitalised, locale.nativeTerritoryName()) : capitalised;
}

void useLanguage(const QString &code)
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(code.isEmpty() ? QLocale::system() : QLocale(code));
    for (const auto &[file, folder] : {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("reelwright", QString(catalogueFolder))}) {
        if (auto *translator = new QTranslator(application); translator->load(QLocale(), file, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace rw
