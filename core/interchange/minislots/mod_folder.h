#pragma once

#include <QDir>
#include <QString>
#include <QStringList>

#include <map>
#include <string>

namespace rw::minislots {

/// The folder of a Luanti mod. Nothing outside it is ever read, even through a link.
class ModFolder
{
public:
    /// `source` is the folder or its script. Throws Error.
    explicit ModFolder(const QString &source);

    /// Usually "init.lua".
    const QString &script() const { return m_script; }
    /// From mod.conf, or else the folder's.
    const QString &name() const { return m_name; }
    /// The mods that it needs.
    const QStringList &dependencies() const { return m_dependencies; }

    /// These take a relative path, and throw Error without naming it, as they do for any path that leads outside.
    bool hasFile(const QString &path) const;
    std::string read(const QString &path, qint64 mostBytes) const;
    QStringList list(const QString &path, QDir::Filters kinds) const;
    /// How to name the file in a message.
    std::string describe(const QString &path) const;
    /// File name → relative path, for all that is under textures/.
    std::map<QString, QString> textures() const;

private:
    /// Empty if nothing is there.
    QString realPathOf(const QString &path) const;
    QStringList linesOf(const QString &path) const;
    void readSettings();

    QString m_shownPath;
    QString m_realPath;
    QString m_script = "init.lua";
    QString m_name;
    QStringList m_dependencies;
};

} // namespace rw::minislots
