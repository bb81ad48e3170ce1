#pragma once

#include "core/theme/package.h"

#include <QStringList>
#include <QTemporaryDir>

#include <functional>

namespace rw::test {

/// A temporary folder with a trash of its own, for as long as it lives.
class Scratch
{
public:
    Scratch();
    ~Scratch();
    Q_DISABLE_COPY_MOVE(Scratch)

    QString path(const QString &name = {}) const { return m_folder.filePath("work/" + name); }
    void write(const QString &name, std::string_view bytes) const;
    /// "(none)" if there is no such file.
    std::string read(const QString &name) const;
    /// Every file under the folder, hidden ones too, sorted.
    QStringList files(const QString &folder = {}) const;
    /// What the files in the trash hold.
    QList<QByteArray> trash() const;
    void breakTrash() const;

private:
    QTemporaryDir m_folder;
    QByteArray m_dataHome;
    QByteArray m_home;
};

/// The blank machine with the theme "day", which names art/x.png and y.png, and its skin "night", which has an x.png.
Package dressedMachine();
/// The message of the Error that `action` throws; empty if it throws none.
QString errorFrom(const std::function<void()> &action);

} // namespace rw::test
