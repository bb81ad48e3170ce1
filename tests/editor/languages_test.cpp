#include "core/formats/package_file.h"
#include "editor/widgets/number_text.h"
#include "qml/lobby/arcade_window.h"
#include "qml/lobby/languages.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"
#include "tests/ui_support/player_table.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>

namespace rw::test::languages_test {

namespace {

constexpr int patience = 30'000;

/// Each text of these menus, and of those under them, whose mnemonic another of its menu has taken.
QStringList clashes(const QList<QAction *> &actions)
{
    QStringList found;
    QSet<QKeySequence> taken;
    for (const QAction *action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            found << action->text();
        taken << key;
        if (action->menu())
            found << clashes(action->menu()->actions());
    }
    return found;
}

QStringList textsOfActions(const QWidget &window)
{
    QStringList texts;
    for (const QAction *action : window.findChildren<QAction *>())
        texts << action->text();
    return texts;
}

QMap<QString, QByteArray> filesUnder(const QString &folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
            files[QDir(folder).relativeFilePath(file.fileName())] = file.readAll();
    }
    return files;
}

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        failOnWarnings();
        QCoreApplication::setOrganizationName("ReelwrightTests");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.filePath("settings"));
        QSettings().clear();
    }

    void theEditorSpeaks_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QStringList>("actions");
        QTest::addColumn<QString>("rtp");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("English") << "en" << QStringList{"&File", "1 line", "3 lines"} << "87.5"
                                 << "the line names 1 row, but there are 3 reels" << "Cancel";
        QTest::newRow("German") << "de" << QStringList{"&Datei", "1 Linie", "3 Linien"} << "87,5"
                                << "die Linie nennt 1 Reihe, aber es gibt 3 Walzen" << "Abbrechen";
        QTest::newRow("Spanish") << "es" << QStringList{"&Archivo", "1 línea", "3 líneas"} << "87,5"
                                 << "la línea indica 1 fila, pero hay 3 rodillos" << "Cancelar";
    }

    void theEditorSpeaks()
    {
        QFETCH(QString, code);
        QFETCH(QStringList, actions);
        QFETCH(QString, rtp);
        QFETCH(QString, fault);
        QFETCH(QString, cancel);
        useLanguage(code);
        MainWindow window;
        QVERIFY(window.files().newFromTemplate("blank"));
        window.show();
        QCOMPARE(clashes(window.menuBar()->actions()), QStringList());
        for (QMenu *menu : window.findChildren<QMenu *>())
            emit menu->aboutToShow();
        for (const QString &text : actions)
            QVERIFY2(textsOfActions(window).contains(text), qPrintable(text));
        QCOMPARE(window.findChild<QAction *>("file.saveAs")->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons()[0]->text().remove('&'), cancel);

        // One spin in eight pays 7 stakes.
        PackageFile file;
        file.package.machine = machineWith(R"("symbols": {"a": {}, "b": {}}, "rows": 1, "lines": [[0,0,0]],
            "reels": [["a","b"], ["a","b"], ["a","b"]], "pays": [{"run": "a", "pays": {"3": 7}}])");
        window.files().adopt(file);
        QTRY_VERIFY_WITH_TIMEOUT(window.findChild<QLabel *>("rtp")->text().startsWith(rtp), patience);
        QCOMPARE(typedDecimal(rtp)->text(), "87.5");

        file.package.machine.lines = {{0}};
        window.files().adopt(file);
        const auto isListed = [&] {
            return std::ranges::any_of(window.findChildren<QAbstractItemView *>(), [&](QAbstractItemView *view) {
                const QAbstractItemModel *model = view->model();
                return model && !model->match(model->index(0, 0), Qt::DisplayRole, fault, 1, Qt::MatchContains).empty();
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isListed(), patience);
    }

    void thePlayerSpeaks_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("spin");
        QTest::addColumn<QString>("banner");
        QTest::addColumn<QString>("figures");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("date");
        QTest::newRow("English") << "en" << "SPIN" << "1 FREE SPIN" << "12,345.50"
                                 << "TWELVE THOUSAND THREE HUNDRED FORTY-FIVE AND 50/100" << R"(^\d\d?/\d\d?/\d{4}$)";
        QTest::newRow("German") << "de" << "DREHEN" << "1 FREISPIEL" << "12.345,50"
                                << "ZWÖLFTAUSENDDREIHUNDERTFÜNFUNDVIERZIG UND 50/100" << R"(^\d\d\.\d\d\.\d{4}$)";
        QTest::newRow("Spanish") << "es" << "GIRAR" << "1 TIRADA GRATIS" << "12.345,50"
                                 << "DOCE MIL TRESCIENTOS CUARENTA Y CINCO CON 50/100" << R"(^\d\d?/\d\d?/\d{4}$)";
    }

    void thePlayerSpeaks()
    {
        QFETCH(QString, code);
        QFETCH(QString, spin);
        QFETCH(QString, banner);
        QFETCH(QString, figures);
        QFETCH(QString, words);
        QFETCH(QString, date);
        useLanguage(code);
        {
            Table table(withFeature(R"({"kind": "free_spin"})"));
            QCOMPARE(table.text("spin"), spin);
            table.key(Qt::Key_F9);
            QCOMPARE(std::ranges::count_if(
                         table.player.cabinet()->sheet().rows,
                         [&](const QStringList &row) { return row.last().contains(QRegularExpression(date)); }),
                     1);
            table.key(Qt::Key_Escape);
            QStringList titles;
            connect(&table.player, &Player::changed, this,
                    [&] { titles << table.player.director().scene().coverTitle; });
            table.spinTo({"4,4,4", "7,7,7"});
            QTRY_VERIFY(titles.contains(banner));
            disconnect(&table.player, nullptr, this, nullptr);
        }

        // The table starts with 1,000 and stakes 3, and this win forces a cash-out.
        Table table(fruit + R"("pays": [{"run": "b", "pays": {"3": 11348.5}}], "cabinet": {"max_balance": 1500})");
        table.spinTo({"1,1,1"});
        QTRY_VERIFY_WITH_TIMEOUT(table.item("voucher")->isVisible(), patience);
        const QString pdf = m_folder.filePath(code + ".pdf");
        table.player.setFileChooser([&](const QString &, const QString &, const QString &) { return QString(pdf); });
        table.click("voucher-save-pdf");
        QProcess reader;
        reader.start("pdftotext", {pdf, "-"});
        QVERIFY2(reader.waitForFinished(), "pdftotext is in poppler-utils");
        const QString voucher = QString(reader.readAll()).simplified();
        QVERIFY2(voucher.contains(figures) && voucher.contains(words), qPrintable(voucher));
    }

    void theEditorAndThePlayerShareTheChoice()
    {
        {
            MainWindow window;
            QVERIFY(window.findChild<QAction *>("view.language.system")->isChecked());
            QAction *german = window.findChild<QAction *>("view.language.de");
            QCOMPARE(german->text(), "Deutsch (KI-übersetzt)");
            QString message;
            answerMessage(QMessageBox::Ok, &message);
            german->trigger();
            QVERIFY(message.contains("next start"));
        }
        ArcadeWindow arcade(m_folder.filePath("profile"));
        arcade.open();
        const auto textOf = [&](const char *name) { return findItem(arcade.rootObject(), name)->property("text"); };
        QVERIFY(textOf("lobby-profiles").toString().startsWith("Profil: "));
        arcade.arcade().options()->setLanguageIndex(int(languageCodes().indexOf("es")) + 1);
        QTRY_VERIFY(textOf("lobby-profiles").toString().startsWith("Perfil: "));
        QCOMPARE(savedLanguage(), "es");
    }

    void aLanguageWithoutACatalogueIsEnglishWithItsOwnNumbers()
    {
        useLanguage("it_IT");
        QCOMPARE(QObject::tr("%n line(s)", nullptr, 2), "2 lines");
        QCOMPARE(percentText(0.875, 1), "87,5%");
    }

    void aTypedPointIsReadAsMeant()
    {
        useLanguage("de");
        QCOMPARE(typedDecimal("1.000")->text(), "1000");
        QCOMPARE(typedDecimal("12.345,5")->text(), "12345.5");
        QCOMPARE(typedDecimal("0.125")->text(), "0.125");
        QCOMPARE(typedDecimal("1.5")->text(), "1.5");
        useLanguage("en");
        QCOMPARE(typedDecimal("1.000")->text(), "1");
    }

    void theEditorSavesTheSameBytes()
    {
        QMap<QString, QMap<QString, QByteArray>> saved;
        for (const char *code : {"en", "de"}) {
            useLanguage(code);
            MainWindow window;
            QVERIFY(window.files().newFromTemplate("pearl-reef"));
            PackageFile file{.package = *window.document().snapshot()};
            file.package.machine.payScale = Decimal::scaled(12345, 4);
            window.files().adopt(file);
            QVERIFY(window.files().saveTo(m_folder.filePath(code)));
            saved[code] = filesUnder(m_folder.filePath(code));
        }
        QVERIFY(saved["en"]["machine.json"].contains("1.2345"));
        QVERIFY(saved["en"] == saved["de"]);
    }

private:
    QTemporaryDir m_folder;
};

const Suite<LanguagesTest> suite;

} // namespace rw::test::languages_test

#include "languages_test.moc"
