#include "core/io/file_source.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace rw::test::share_books_test {

QString saidBy(const QDialog &dialog)
{
    QString said = dialog.findChild<QLabel *>("verdict")->text();
    const auto *list = dialog.findChild<QListWidget *>("messages");
    for (int row = 0; row < list->count(); ++row)
        said += '\n' + list->item(row)->text();
    return said;
}

QString exportTo(QDialog &dialog, const QString &path, int rounds)
{
    dialog.findChild<QSpinBox *>("rounds")->setValue(rounds);
    dialog.findChild<QLineEdit *>("path")->setText(path);
    QTest::mouseClick(dialog.findChild<QPushButton *>("export"), Qt::LeftButton);
    return saidBy(dialog);
}

class ShareBooksTest : public QObject
{
    Q_OBJECT

private slots:
    void aLogIsWrittenButNotOverOtherFiles()
    {
        EditorDriver editor("five-cards");
        QString refused, written;
        onDialog("rw::BooksDialog", [&](QDialog &dialog) {
            refused = exportTo(dialog, editor.path({}), 25);
            written = exportTo(dialog, editor.path("log.jsonl"), 25);
            dialog.reject();
        });
        editor.trigger("share.roundLog");
        QVERIFY2(refused.contains("is not a log of rounds"), qPrintable(refused));
        QVERIFY2(written.contains("Rounds: 25."), qPrintable(written));
        QCOMPARE(std::ranges::count(readFile(editor.path("log.jsonl"), 1 << 20), '\n'), 25);
        QVERIFY(editor.notice().contains("log.jsonl"));
    }

    void booksWaitForAButtonThatFits()
    {
        EditorDriver editor("golden-sevens");
        QString refused, written;
        bool couldExport = true;
        onDialog("rw::BooksDialog", [&](QDialog &dialog) {
            refused = saidBy(dialog);
            couldExport = dialog.findChild<QPushButton *>("export")->isEnabled();
            dialog.findChild<QComboBox *>("lines")->setCurrentIndex(0);
            written = exportTo(dialog, editor.path("books"), 2000);
            dialog.reject();
        });
        editor.trigger("share.stakeEngine");
        QVERIFY2(!couldExport && refused.contains("multiples of 0.1"), qPrintable(refused));
        QVERIFY2(written.contains("the table's RTP is"), qPrintable(written));
        QCOMPARE(QDir(editor.path("books")).entryList(QDir::Files).join(' '),
                 "books_base.jsonl.zst index.json lookUpTable_base_0.csv");
    }
};

const Suite<ShareBooksTest> suite;

} // namespace rw::test::share_books_test

#include "share_books_test.moc"
