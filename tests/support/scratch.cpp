#include "tests/support/scratch.h"

#include "core/base/text.h"
#include "core/formats/templates.h"
#include "core/io/file_source.h"
#include "core/io/file_writing.h"

#include <QDirIterator>

namespace rw::test {

Scratch::Scratch()
    : m_dataHome(qgetenv("XDG_DATA_HOME"))
{
    QDir().mkpath(path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("data")));
    // On another file system than the home folder's, Qt would use the trash at its top.
    m_home = qgetenv("HOME");
    qputenv("HOME", QFile::encodeName(m_folder.path()));
}

Scratch::~Scratch()
{
    qputenv("XDG_DATA_HOME", m_dataHome);
    qputenv("HOME", m_home);
}

void Scratch::write(const QString &name, std::string_view bytes) const
{
    writeFileAtomically(path(name), bytes);
}

std::string Scratch::read(const QString &name) const
{
    return QFileInfo(path(name)).isFile() ? readFile(path(name), largestPackageBytes) : "(none)";
}

QStringList Scratch::files(const QString &folder) const
{
    QStringList found;
    for (QDirIterator each(path(folder), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        found << QDir(path(folder)).relativeFilePath(each.next());
    found.sort();
    return found;
}

QList<QByteArray> Scratch::trash() const
{
    QList<QByteArray> contents;
    for (const QFileInfo &file : QDir(m_folder.filePath("data/Trash/files")).entryInfoList(QDir::Files))
        contents << QByteArray::fromStdString(readFile(file.filePath(), largestPackageBytes));
    return contents;
}

void Scratch::breakTrash() const
{
    writeFileAtomically(m_folder.filePath("data/Trash"), "not a folder");
}

Package dressedMachine()
{
    Package package = loadTemplate("blank");
    Theme day{.id = "day", .name = "Día"}, night{.id = "night", .inherits = "day"};
    day.symbols["x"] = {{{"image", std::string("art/x.png")}}, {{"win", {{{"y.png", {0, 0, 4, 4}, 50}}, true}}}};
    day.parts = {{"note", PartKind::Text, {{"x", 1.25}}}};
    day.files = {{"art/x.png", makeAsset(std::string("\0day", 4))}, {"y.png", makeAsset("y")}};
    night.parts = {{"note", {}, {{"y", 9.0}}}};
    night.files["art/x.png"] = makeAsset("night");
    package.themes = {day, night};
    return package;
}

QString errorFrom(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Error &error) {
        return error.what();
    }
    return {};
}

} // namespace rw::test
