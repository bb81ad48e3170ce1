#include "core/formats/package_saving.h"
#include "core/formats/templates.h"
#include "core/io/bundle.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui_support/editor_driver.h"

namespace rw::test::outside_changes_test {

using namespace std::string_literals;

/// Each test starts with Five Cards open from the folder "m".
class OutsideChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_editor.emplace();
        m_disk.emplace();
        savePackage(loadTemplate("five-cards"), m_disk->path("m"));
        m_disk->write("m/themes/fantasy/master.psd", "layers");
        m_disk->write("m/themes/fantasy/LICENSE.txt", "licence");
        QVERIFY(files().open(m_disk->path("m")));
    }

    void cleanup()
    {
        m_editor.reset();
        m_disk.reset();
    }

    void deletingLeavesTheArtistsFiles()
    {
        m_editor->document().setThemeId("fantasy");
        m_editor->showPanel("assets");
        m_editor->trigger("deleteUnused");
        QCOMPARE(m_editor->undoSteps(), 0);
        m_editor->showPanel("themes");
        m_editor->trigger("deleteTheme");
        const std::string picture = m_disk->read("m/themes/fantasy/symbols/card1.svg");
        m_editor->trigger("file.save");
        QCOMPARE(m_disk->files("m/themes/fantasy"), (QStringList{"LICENSE.txt", "master.psd"}));
        QVERIFY(m_disk->trash().contains(QByteArray::fromStdString(picture)));
        m_editor->document().history().undo();
        m_editor->trigger("file.save");
        QCOMPARE(m_disk->read("m/themes/fantasy/symbols/card1.svg"), picture);
    }

    void undoAndSaveKeepsARetouchedPicture()
    {
        const std::string file = themePath(m_editor->document().theme().id, "new.png");
        m_editor->document().editTheme({"Add"}, [](Theme &theme) {
            theme.symbols["card1"].properties["image"] = "new.png"s;
            theme.files["new.png"] = makeAsset(pngOf(Qt::red).toStdString());
        });
        m_editor->trigger("file.save");
        const std::string retouched = pngOf(Qt::blue).toStdString();
        m_disk->write("m/" + QString::fromStdString(file), retouched);
        QTRY_VERIFY(m_editor->document().theme().file("new.png")->bytes == retouched);
        m_editor->document().history().undo();
        m_editor->trigger("file.save");
        QVERIFY(m_disk->read("m/" + QString::fromStdString(file)) == retouched);
        QVERIFY(m_editor->notice().contains("new.png"));
    }

    void commentsAndScenariosFromOutsideAreTakenIn()
    {
        rename("Ours");
        m_disk->write("m/machine.json", "// checked by the lab\n" + m_disk->read("m/machine.json"));
        const std::string pulled = R"({"format": 1, "scenarios": []})";
        m_disk->write("m/scenarios.json", pulled);
        QTRY_VERIFY(m_editor->document().package().scenarios);
        m_editor->trigger("file.save");
        QVERIFY(m_disk->read("m/machine.json").starts_with("// checked by the lab\n"));
        QCOMPARE(loadMachine(m_disk->path("m")).name, "Ours"s);
        QCOMPARE(m_disk->read("m/scenarios.json"), pulled);
    }

    void aSaveAsksBeforeItReplacesTheOtherEditorsTheme()
    {
        PackageFile other = readPackage(m_disk->path("m"));
        Package theirs = other.package;
        theirs.theme("fantasy").name = "Theirs";
        QString question;
        answerMessage(QMessageBox::No, &question);
        savePackage(theirs, other.location, &other);
        QTRY_VERIFY(question.contains("Load it again?"));

        answerMessage(QMessageBox::Cancel, &question);
        QVERIFY(!files().save());
        QVERIFY(question.contains("themes/fantasy/theme.json") && m_editor->window().isWindowModified());
        QCOMPARE(loadPackage(other.location).theme("fantasy").name, "Theirs"s);

        answerMessage(QMessageBox::Yes);
        QVERIFY(files().save());
        QCOMPARE(loadPackage(other.location).theme("fantasy").name,
                 m_editor->document().package().theme("fantasy").name);
        QVERIFY(m_disk->trash().value(0).contains("Theirs") && !m_editor->window().isWindowModified());
    }

    void aThemeThatWasAddedOutsideIsOfferedAgainAfterASave()
    {
        QString question;
        answerMessage(QMessageBox::No, &question);
        m_disk->write("m/themes/dusk/theme.json", R"({"format": 1})");
        QTRY_VERIFY(!question.isEmpty());
        QVERIFY(files().save());
        answerMessage(QMessageBox::Yes);
        QTRY_VERIFY(m_editor->document().package().findTheme("dusk"));
    }

    void aBundleThatIsMovedAwayAndReplacedIsNoticed()
    {
        QVERIFY(files().saveTo(m_disk->path("m.reel")));
        QVERIFY(m_editor->notice().contains("master.psd"));
        QVERIFY(QFile::rename(m_disk->path("m.reel"), m_disk->path("away.reel")));
        QTRY_VERIFY(m_editor->notice().contains("moved or deleted"));
        QString question;
        answerMessage(QMessageBox::No, &question);
        savePackage(loadTemplate("blank"), m_disk->path("m.reel"));
        QTRY_VERIFY(!question.isEmpty());

        answerMessage(QMessageBox::Save);
        answerFileDialog(m_disk->path("mine.reel"));
        QVERIFY(files().save());
        QVERIFY(loadMachine(m_disk->path("m.reel")) == loadTemplate("blank").machine);
        QVERIFY(loadMachine(m_disk->path("mine.reel")) == m_editor->machine());
    }

    void anExportListsWhatItLeftOut()
    {
        QString message;
        answerFileDialog(m_disk->path("client"));
        answerMessage(QMessageBox::Ok, &message);
        m_editor->trigger("file.exportBundle");
        QVERIFY2(message.endsWith("\n\nthemes/fantasy/master.psd"), qPrintable(message));
        QVERIFY(unzipped(m_disk->read("client.reel")).contains("themes/fantasy/LICENSE.txt"));
    }

private:
    FileCommands &files() { return m_editor->window().files(); }
    void rename(const QString &name)
    {
        m_editor->showPanel("machine");
        m_editor->type("name", name);
    }

    std::optional<EditorDriver> m_editor;
    std::optional<Scratch> m_disk;
};

const Suite<OutsideChangesTest> suite;

} // namespace rw::test::outside_changes_test

#include "outside_changes_test.moc"
