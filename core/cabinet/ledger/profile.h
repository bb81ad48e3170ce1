#pragma once

#include "core/base/text.h"
#include "core/cabinet/till.h"

namespace rw {

class Ledger;

/// The database could not be trusted and has been moved to `keptAs`. Opening the profile again starts it afresh.
class DamagedProfile : public Error
{
public:
    using Error::Error;
    QString keptAs;
};

/// What a profile has in one machine, whether or not its files still exist.
struct Account {
    /// As machineKey() gives it.
    QString key;
    QString machineName;
    QString currency;
    QString currencyLabel;
    Money balance = 0;
    bool hasUnfinishedRound = false;
    /// As Meters::edition.
    std::string edition;
};

struct Purse {
    QString currency;
    QString label;
    Notes notes;
    /// topUp() would be granted.
    bool dry = false;
};

/// A player's folder: the name, the purses and the books of every machine played. For use on one thread.
class Profile
{
public:
    /// Makes the folder and its database if there are none. A folder that cannot be written opens for reading, and
    /// every change is then refused. Throws DamagedProfile, or Error, as for a newer schema.
    explicit Profile(const QString &folder);

    const QString &folder() const { return m_folder; }
    /// The folder's name until it is renamed.
    QString name() const;
    void rename(const QString &name);

    /// The default currency first; it is always there.
    std::vector<Purse> purses() const;
    /// Throws Error unless that purse is dry.
    void topUp(const QString &currency);
    std::vector<Account> accounts() const;
    /// The machine of an account as it was last installed, for when its files are gone or faulty. Throws Error.
    std::shared_ptr<const Package> lastPackage(const QString &key) const;
    /// Any round of an account, however old.
    std::optional<StoredRound> round(const QString &key, std::int64_t number) const;
    /// Call install() on it before anything else. It may outlive the Profile. `otherStake` is as for cashRules().
    std::unique_ptr<Till> till(const QString &key, Money otherStake = 0) const;

private:
    QString m_folder;
    std::shared_ptr<Ledger> m_ledger;
};

/// What a machine's account is kept under: a bundled machine's id, or the canonical path of the folder or bundle.
/// readPackage() takes it.
QString machineKey(const QString &machine);

struct ProfileEntry {
    QString name;
    QString folder;
};

/// The folders of the profiles in the user's data folder.
QStringList profileFolders();
/// The profiles in the user's data folder, by name. Never throws and never changes them.
std::vector<ProfileEntry> listProfiles();
/// Makes one there, with any name that is not blank or taken, and gives its folder. Throws Error.
QString createProfile(const QString &name);

} // namespace rw
