#pragma once

#include "core/cabinet/cash.h"
#include "core/cabinet/ledger/profile.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace rw {

/// The profile in use and the others to choose from. Nothing here throws: what fails becomes the `problem`.
class LobbyProfiles : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Arcade owns it")
    /// Empty while no profile is open.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Each has a name, a folder and whether it is current.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY changed)
    /// Each has a currency, a label, a total, its notes and whether it is dry.
    Q_PROPERTY(QVariantList purses READ purses NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)
    /// What retry() would do about the problem; empty if nothing.
    Q_PROPERTY(QString remedy MEMBER m_remedy NOTIFY problemChanged)

public:
    using QObject::QObject;

    /// Opens `folder`. If that is empty: the last profile, or any, or a first one.
    void start(const QString &folder);
    /// Null while none is open.
    Profile *current() const { return m_profile.get(); }
    const std::vector<Account> &accounts() const { return m_accounts; }
    /// Reads what a machine or another window has changed.
    void refresh();

    QString name() const { return m_name; }
    QVariantList entries() const;
    QVariantList purses() const;

    /// These four say whether they worked.
    Q_INVOKABLE bool choose(const QString &folder);
    Q_INVOKABLE bool create(const QString &name);
    Q_INVOKABLE bool rename(const QString &name);
    Q_INVOKABLE bool retry();
    Q_INVOKABLE void topUp(const QString &currency);

signals:
    void changed();
    void problemChanged();
    void failed();

private:
    bool attempt(const std::function<void()> &change);
    void open(const QString &folder);
    void read();

    std::unique_ptr<Profile> m_profile;
    /// From the command line: it is listed, but not remembered.
    QString m_givenFolder;
    /// The one that would not open.
    QString m_failedFolder;
    QString m_name;
    std::vector<Purse> m_purses;
    std::vector<Account> m_accounts;
    std::vector<ProfileEntry> m_entries;
    QString m_problem;
    QString m_remedy;
};

} // namespace rw
