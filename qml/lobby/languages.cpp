#include "qml/lobby/languages.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace rw {
namespace {

constexpr auto catalogueFolder = ":/i18n";
constexpr auto settingsKey = "player/language";
constexpr auto sharedContext = "rw";

/// A catalogue holds all its messages in one context. lupdate cannot tell the core's free tr() from a class's own, and
/// a message that it filed under the wrong class would silently stay English.
class Catalogue : public QTranslator
{
public:
    explicit Catalogue(const QString &code, QObject *parent = nullptr)
        : QTranslator(parent)
    {
        std::ignore = load("reelwright_" + code, catalogueFolder);
    }

    QString translate(const char * /*context*/, const char *source, const char *disambiguation,
                      int count) const override
    {
        return QTranslator::translate(sharedContext, source, disambiguation, count);
    }
};

QLocale localeFor(const QString &code)
{
    // The system knows the region too: Spanish has a decimal point in Mexico, and a comma in Spain.
    const QLocale system = QLocale::system();
    return code.isEmpty() || code == system.name().section('_', 0, 0) ? system : QLocale(code);
}

QString catalogueFor(const QStringList &preferred)
{
    const QStringList codes = languageCodes();
    for (QString wanted : preferred) {
        wanted.replace('-', '_');
        for (const QString &code : {wanted, wanted.section('_', 0, 0)}) {
            if (codes.contains(code))
                return code;
        }
    }
    return "en";
}

} // namespace

QStringList languageCodes()
{
    // English comes first. It is the source's language, so its catalogue holds only plurals.
    QStringList codes{"en"};
    for (const QFileInfo &file : QDir(catalogueFolder).entryInfoList({"reelwright_*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section('_', 1);
    codes.removeDuplicates();
    return codes;
}

QString languageName(const QString &code)
{
    //: Name your own language here, and say so if a model made the translation.
    static constexpr struct {
        const char *source, *comment;
    } english = QT_TRANSLATE_NOOP3("rw", "English", "this catalogue's language");
    const QString name = Catalogue(code).translate(sharedContext, english.source, english.comment, -1);
    return !name.isEmpty() ? name : code == "en" ? english.source : code;
}

QString savedLanguage()
{
    const QString code = QSettings().value(settingsKey).toString();
    return languageCodes().contains(code) ? code : QString();
}

void saveLanguage(const QString &code)
{
    QSettings().setValue(settingsKey, code);
}

void useLanguage(const QString &code)
{
    const QLocale locale = localeFor(code);
    QLocale::setDefault(locale);
    setNumberMarks({locale.decimalPoint() == "," ? ',' : '.', locale.groupSeparator().toStdString()});

    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const QString language = catalogueFor(code.isEmpty() ? locale.uiLanguages() : QStringList(code));
    // The last to be installed is asked first, so Qt's own words win in Qt's own dialogs.
    QCoreApplication::installTranslator(new Catalogue("en", application));
    if (language != "en") {
        QCoreApplication::installTranslator(new Catalogue(language, application));
        if (auto *standard = new QTranslator(application);
            standard->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QCoreApplication::installTranslator(standard);
    }
    setTranslator([](const char *source, const char *disambiguation, int count) {
        return QCoreApplication::translate(sharedContext, source, disambiguation, count).toStdString();
    });
}

} // namespace rw
