#pragma once

#include <QTemporaryDir>

namespace rw::test {

/// A Minislots mod in a temporary folder.
class ModOnDisk
{
public:
    /// Its init.lua is `script`, and its machine.lua returns a small, sound definition named "orchard".
    explicit ModOnDisk(const QByteArray &script);
    /// Registers that definition, `def`, once `changes` have run. They are on line 2.
    static QByteArray scriptWith(const QByteArray &changes);

    QString path(const QString &inside = {}) const { return m_folder.filePath("orchard/" + inside); }
    void write(const QString &inside, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace rw::test
