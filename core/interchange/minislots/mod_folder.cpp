#include "core/interchange/minislots/mod_folder.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "core/io/text_decoding.h"

#include <QDirIterator>

namespace rw::minislots {
namespace {

[[noreturn]] void throwNoScript(const QString &source)
{
    std::vector<std::string> mods;
    for (const QString &entry : QDir(source).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QFileInfo::exists(source + '/' + entry + "/init.lua"))
            mods.push_back(inQuotes(entry.toStdString()));
    }
    if (mods.empty())
        throw Error(tr("%1: there is no init.lua in this folder, so it is not a mod").arg(source.toStdString()));
    throw Error(tr("%1: this folder holds mods, but is not one itself; choose one of %2")
                    .arg(source.toStdString(), joined(mods, ", ")));
}

} // namespace

ModFolder::ModFolder(const QString &source)
{
    const QFileInfo given(source);
    if (!given.exists())
        throw Error(tr("%1: there is no such file or folder").arg(source.toStdString()));
    if (given.isDir()) {
        if (!QFileInfo::exists(source + '/' + m_script))
            throwNoScript(source);
        m_shownPath = QDir::cleanPath(source);
        m_realPath = given.canonicalFilePath();
    } else {
        const QFileInfo real(given.canonicalFilePath());
        m_shownPath = given.isSymLink() ? real.path() : given.path();
        m_realPath = real.path();
        if (real.fileName() != "mod.conf")
            m_script = real.fileName();
    }
    m_name = QFileInfo(m_realPath).fileName();
    readSettings();
}

QString ModFolder::realPathOf(const QString &path) const
{
    const QString clean = QDir::cleanPath(path);
    if (clean.isEmpty() || clean == ".")
        return m_realPath;
    const QString root = m_realPath.endsWith('/') ? m_realPath : m_realPath + '/';
    const bool looksInside = staysInside(clean);
    QString real = looksInside ? QFileInfo(root + clean).canonicalFilePath() : QString();
    if (!looksInside || (!real.isEmpty() && !real.startsWith(root)))
        throw Error(tr("it is outside the mod's folder"));
    return real;
}

bool ModFolder::hasFile(const QString &path) const
{
    return QFileInfo(realPathOf(path)).isFile();
}

std::string ModFolder::read(const QString &path, qint64 mostBytes) const
{
    if (!hasFile(path))
        throw Error(tr("there is no such file"));
    return readFile(realPathOf(path), mostBytes);
}

QStringList ModFolder::list(const QString &path, QDir::Filters kinds) const
{
    const QString real = realPathOf(path);
    return real.isEmpty() ? QStringList() : QDir(real).entryList(kinds | QDir::Hidden | QDir::NoDotAndDotDot);
}

std::string ModFolder::describe(const QString &path) const
{
    return (m_shownPath == "." ? path : m_shownPath + '/' + path).toStdString();
}

std::map<QString, QString> ModFolder::textures() const
{
    std::map<QString, QString> found;
    const QDir root(m_realPath);
    if (!QFileInfo(root.filePath("textures")).canonicalFilePath().startsWith(m_realPath + '/'))
        return found;
    for (QDirIterator files(root.filePath("textures"), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = root.relativeFilePath(files.next());
        // Luanti passes over folders whose names begin with an underscore.
        if (path.section('/', 0, -2).contains("/_"))
            continue;
        QString &kept = found.try_emplace(files.fileName(), path).first->second;
        if (std::pair(path.count('/'), path) < std::pair(kept.count('/'), kept))
            kept = path;
    }
    return found;
}

/// None if the file is missing or cannot be read.
QStringList ModFolder::linesOf(const QString &path) const
{
    try {
        return QString::fromStdString(decodedText(read(path, 1 << 20))).split('\n');
    } catch (const Error &) {
        return {};
    }
}

void ModFolder::readSettings()
{
    m_dependencies = linesOf("depends.txt");
    for (const QString &line : linesOf("mod.conf")) {
        const QString key = line.section('=', 0, 0).trimmed(), value = line.section('=', 1).trimmed();
        if (key == "name" && !value.isEmpty() && !value.contains('/'))
            m_name = value;
        else if (key == "depends")
            m_dependencies += value.split(',');
    }
    for (QString &name : m_dependencies)
        name = name.trimmed();
    m_dependencies.removeIf([](const QString &name) { return name.isEmpty() || name.endsWith('?'); });
}

} // namespace rw::minislots
