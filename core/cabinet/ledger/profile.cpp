#include "core/cabinet/ledger/profile.h"

#include "core/cabinet/ledger/purses.h"
#include "core/cabinet/ledger/stored_till.h"
#include "core/io/file_source.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace rw {
namespace {

constexpr int longestFolderName = 40;

QDir profilesHome()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/profiles";
}

/// The name as it is kept. Throws Error if it is blank, or is that of a profile other than the one in `folder`.
QString freeName(const QString &typed, const QString &folder = {})
{
    QString name = typed.simplified();
    if (name.isEmpty())
        throw Error(tr("A profile needs a name."));
    for (const ProfileEntry &other : listProfiles()) {
        if (other.name.compare(name, Qt::CaseInsensitive) == 0 && QFileInfo(other.folder) != QFileInfo(folder))
            throw Error(tr("There is already a profile called %1.").arg(inQuotes(other.name.toStdString())));
    }
    return name;
}

} // namespace

Profile::Profile(const QString &folder)
    : m_folder(folder)
    , m_ledger(std::make_shared<Ledger>(folder, QFileInfo(QDir(folder).absolutePath()).fileName()))
{
}

QString Profile::name() const
{
    QString found;
    m_ledger->read([&](Database &database) { found = profileName(database); });
    return found;
}

void Profile::rename(const QString &name)
{
    const QString kept = freeName(name, m_folder);
    m_ledger->write([&](Database &database) { database.run("UPDATE profile SET name = ?", {kept}); });
}

std::vector<Purse> Profile::purses() const
{
    std::vector<StoredPurse> stored;
    m_ledger->read([&](Database &database) { stored = storedPurses(database); });
    std::vector<Purse> all;
    for (const auto &[rules, notes] : stored)
        all.push_back(
            {QString::fromStdString(rules.currency), QString::fromStdString(rules.label), notes, isDry(notes, rules)});
    return all;
}

void Profile::topUp(const QString &currency)
{
    m_ledger->write([&](Database &database) {
        const std::optional<StoredPurse> purse = storedPurse(database, currency.toStdString());
        if (!purse)
            throw Error(tr("There is no purse for %1.").arg(inQuotes(currency.toStdString())));
        storeMovement(database, 0, topUpOf(purse->notes, purse->rules));
    });
}

std::vector<Account> Profile::accounts() const
{
    std::vector<StoredAccount> stored;
    m_ledger->read([&](Database &database) { stored = storedAccounts(database); });
    std::vector<Account> all;
    for (const StoredAccount &account : stored) {
        const TillState &state = account.state;
        all.push_back({account.key, account.machineName, QString::fromStdString(state.currency),
                       QString::fromStdString(state.label), state.meters.balance, state.unfinished.has_value(),
                       state.meters.edition});
    }
    return all;
}

std::shared_ptr<const Package> Profile::lastPackage(const QString &key) const
{
    std::shared_ptr<const Package> package;
    m_ledger->read([&](Database &database) {
        package = loadSnapshot(database, database.number("SELECT snapshot FROM accounts WHERE key = ?", {key}));
    });
    if (!package)
        throw Error(tr("%1 has never been played in this profile.").arg(key.toStdString()));
    return package;
}

std::optional<StoredRound> Profile::round(const QString &key, std::int64_t number) const
{
    std::optional<StoredRound> found;
    m_ledger->read([&](Database &database) {
        forEachRound(database, database.number("SELECT id FROM accounts WHERE key = ?", {key}), number, number,
                     [&](const StoredRound &stored, std::int64_t /*snapshot*/) { found = stored; });
    });
    return found;
}

std::unique_ptr<Till> Profile::till(const QString &key, Money otherStake) const
{
    return std::make_unique<StoredTill>(m_ledger, key, otherStake);
}

QString machineKey(const QString &machine)
{
    QString location = machine;
    try {
        const std::unique_ptr<FileSource> source = openSource(machine);
        location = source->location();
        if (source->kind() == FileSource::Kind::Bundled)
            return location;
    } catch (const Error &) {
        // A machine that is gone or broken still has its account.
    }
    const QFileInfo info(location);
    return info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
}

QStringList profileFolders()
{
    QStringList folders;
    for (const QFileInfo &entry : profilesHome().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders << entry.absoluteFilePath();
    return folders;
}

std::vector<ProfileEntry> listProfiles()
{
    std::vector<ProfileEntry> entries;
    for (const QString &folder : profileFolders()) {
        ProfileEntry &entry = entries.emplace_back(ProfileEntry{QFileInfo(folder).fileName(), folder});
        try {
            peekAtDatabase(databaseFileIn(folder), [&](Database &database) { entry.name = profileName(database); });
        } catch (const Error &) {
            // It is listed all the same, so that opening it can say what is wrong.
        }
    }
    std::ranges::sort(entries, {}, [](const ProfileEntry &entry) { return entry.name.toCaseFolded(); });
    return entries;
}

QString createProfile(const QString &name)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N} _-]+)");
    const QString kept = freeName(name);
    const QString stem = QString(kept).replace(unsafe, "_").left(longestFolderName).trimmed();
    QString folder = profilesHome().absoluteFilePath(stem);
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = profilesHome().absoluteFilePath(stem + ' ' + QString::number(number));
    try {
        // Opening alone would settle for reading.
        Ledger(folder, kept).write([](Database &) {});
    } catch (const Error &) {
        QDir().rmdir(folder);
        throw;
    }
    return folder;
}

} // namespace rw
