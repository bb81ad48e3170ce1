#include "core/formats/draft.h"
#include "core/formats/package_saving.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <sys/stat.h>

namespace rw::test::draft_test {

/// Each test starts with a renamed machine, and a picture added to it, that are only in a draft.
class DraftTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_disk.emplace();
        m_stored = savePackage(dressedMachine(), m_disk->path("m")).file;
        m_package = m_stored.package;
        m_package.machine.name = "Unsaved";
        m_package.theme("day").symbols["new"].properties["image"] = std::string("new.png");
        m_package.theme("day").files["new.png"] = makeAsset("new art");
        m_writer.emplace(m_disk->path("drafts/one"));
        m_writer->write(m_package, m_stored);
    }

    void onlyChangedArtIsWrittenAndOnlyOnce()
    {
        const auto inodeOf = [this](const std::string &bytes) {
            struct stat facts{};
            for (const QString &file : m_disk->files("drafts")) {
                if (m_disk->read("drafts/" + file) == bytes)
                    stat(qPrintable(m_disk->path("drafts/" + file)), &facts);
            }
            return facts.st_ino;
        };
        const ino_t first = inodeOf("new art");
        const qsizetype files = m_disk->files("drafts").size();
        QVERIFY(first != 0 && inodeOf("night") == 0);
        m_package.machine.name = "Later";
        m_writer->write(m_package, m_stored);
        QCOMPARE(inodeOf("new art"), first);
        QCOMPARE(m_disk->files("drafts").size(), files);
    }

    void whatWasAddedAfterTheCrashOutlivesTheNextSave()
    {
        m_disk->write("m/themes/day/master.psd", "layers");
        m_disk->write("m/themes/day/y.png", "newer");
        m_disk->write("m/themes/dusk/theme.json", R"({"format": 1})");
        const RecoveredDraft recovered = recover();
        QCOMPARE(recovered.package.machine.name, "Unsaved");
        QCOMPARE(recovered.package.theme("day").file("y.png")->bytes, "newer");
        QVERIFY(recovered.package.findTheme("dusk"));

        savePackage(recovered.package, m_stored.location, &*recovered.stored);
        QCOMPARE(m_disk->read("m/themes/day/master.psd"), "layers");
        QCOMPARE(m_disk->read("m/themes/day/y.png"), "newer");
        QCOMPARE(m_disk->read("m/themes/day/new.png"), "new art");
        QCOMPARE(m_disk->read("m/themes/dusk/theme.json"), R"({"format": 1})");
        QVERIFY(m_disk->trash().empty());
    }

    void aFileChangedOnBothSidesIsAskedAbout()
    {
        m_disk->write("m/machine.json", "// pulled\n" + m_disk->read("m/machine.json"));
        const RecoveredDraft recovered = recover();
        QVERIFY(errorFrom([&] {
                    savePackage(recovered.package, m_stored.location, &*recovered.stored);
                }).contains("or added machine.json, so"));
    }

    void aDeletedThemeStaysDeleted()
    {
        removeTheme(m_package, "night");
        m_writer->write(m_package, m_stored);
        QVERIFY(!recover().package.findTheme("night"));
    }

    void theWorkOutlivesItsFolder()
    {
        QVERIFY(QDir(m_disk->path("m")).removeRecursively());
        const RecoveredDraft recovered = recover();
        QVERIFY(!recovered.stored && recovered.package.machine == m_package.machine);
        QVERIFY(recovered.package.findTheme("night") && recovered.package.theme("day").file("new.png"));
    }

    void workThatWasNeverSavedComesBackWhole()
    {
        m_writer->write(m_package, {});
        const RecoveredDraft recovered = recover();
        QVERIFY(!recovered.stored);
        QCOMPARE(recovered.package.theme("night").file("art/x.png")->bytes, "night");
        QCOMPARE(recovered.package.theme("day").files.size(), 3U);
    }

    void aBundleThatRelease010LeftIsOffered()
    {
        discardDraft(m_disk->path("drafts/one"));
        savePackage(m_package, m_disk->path("drafts/old.reel"));
        QCOMPARE(recover().package.machine.name, "Unsaved");
        discardDraft(m_disk->path("drafts/old.reel"));
        QCOMPARE(m_disk->files("drafts"), QStringList());
    }

private:
    RecoveredDraft recover() const { return recoverDraft(draftsIn(m_disk->path("drafts")).at(0)); }

    std::optional<Scratch> m_disk;
    std::optional<DraftWriter> m_writer;
    PackageFile m_stored;
    Package m_package;
};

const Suite<DraftTest> suite;

} // namespace rw::test::draft_test

#include "draft_test.moc"
