#pragma once

#include "core/base/job.h"
#include "qml/lobby/shelf_entry.h"

#include <QAbstractListModel>
#include <QThreadPool>
#include <QTimer>

namespace rw {

/// The machines of the lobby: the bundled ones, the user's own, and any other in which the profile has something.
/// Files are read and figures worked out on other threads; pictures are drawn on this one, one at a time.
class MachineShelf : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Arcade owns it")

public:
    explicit MachineShelf(QObject *parent = nullptr);
    ~MachineShelf() override;

    /// Lists the machines for this profile, which may be null and must last until the next call.
    void stock(const Profile *profile, const std::vector<Account> &accounts);
    /// It works only while it is active. Each time that it becomes so, it reads the user's own machines again.
    void setActive(bool active);
    void retranslate();

    /// Reads a machine as it is now, listed or not. `done` is called on this thread.
    void fetch(const QString &key, const std::function<void(const ShelvedMachine &)> &done);
    /// Null if it is not listed.
    ShelfEntry *find(const QString &key) const;
    /// Lists it from now on.
    void remember(const QString &key);
    /// Takes it off the list, and leaves its files alone.
    Q_INVOKABLE void forget(const QString &key);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    QStringList wantedKeys() const;
    void relist();
    ShelvedMachine orLastPlayed(const QString &key, const ShelvedMachine &machine) const;
    void shelve(ShelfEntry &entry, const ShelvedMachine &machine);
    void analyseNext();
    void drawNext();

    QList<ShelfEntry *> m_entries;
    const Profile *m_profile = nullptr;
    /// Those that hold something.
    std::vector<Account> m_accounts;
    /// By key: the edition that the profile has chosen.
    std::map<QString, std::string> m_editions;
    bool m_active = false;
    /// The analysis that is running.
    std::shared_ptr<Job> m_job;
    QTimer m_drawTimer;
    QThreadPool m_files;
    QThreadPool m_analysis;
};

} // namespace rw
