#include "qml/lobby/lobby_profiles.h"

#include "qml/art/words.h"

#include <QDir>
#include <QSettings>

namespace rw {
namespace {

constexpr auto lastProfileKey = "player/profile";

} // namespace

void LobbyProfiles::start(const QString &folder)
{
    m_givenFolder = folder.isEmpty() ? folder : QDir(folder).absolutePath();
    attempt([this] {
        m_entries = listProfiles();
        const QString last = QSettings().value(lastProfileKey).toString();
        if (!m_givenFolder.isEmpty())
            open(m_givenFolder);
        else if (std::ranges::count(m_entries, last, &ProfileEntry::folder) > 0)
            open(last);
        else
            open(m_entries.empty() ? createProfile(tr("Player")) : m_entries.front().folder);
    });
}

void LobbyProfiles::open(const QString &folder)
{
    m_failedFolder = folder;
    m_profile = std::make_unique<Profile>(folder);
    read();
    m_failedFolder.clear();
    if (folder != m_givenFolder)
        QSettings().setValue(lastProfileKey, folder);
}

void LobbyProfiles::read()
{
    try {
        m_name = m_profile ? m_profile->name() : QString();
        m_purses = m_profile ? m_profile->purses() : std::vector<Purse>();
        m_accounts = m_profile ? m_profile->accounts() : std::vector<Account>();
    } catch (const Error &) {
        m_failedFolder = m_profile->folder();
        m_profile.reset();
        read();
        throw;
    }
}

bool LobbyProfiles::attempt(const std::function<void()> &change)
{
    m_problem.clear();
    m_remedy.clear();
    m_failedFolder.clear();
    try {
        change();
    } catch (const DamagedProfile &damage) {
        m_problem = damage.what();
        if (!m_problem.contains(damage.keptAs))
            m_problem += '\n' + tr("The damaged file is kept as %1.").arg(damage.keptAs);
        if (!m_failedFolder.isEmpty())
            m_remedy = tr("Start this profile afresh");
    } catch (const Error &error) {
        m_problem = error.what();
        if (!m_failedFolder.isEmpty())
            m_remedy = tr("Try again");
    }
    m_entries = listProfiles();
    emit changed();
    emit problemChanged();
    if (!m_problem.isEmpty())
        emit failed();
    return m_problem.isEmpty();
}

void LobbyProfiles::refresh()
{
    if (m_profile && m_problem.isEmpty())
        attempt([this] { read(); });
}

bool LobbyProfiles::choose(const QString &folder)
{
    return attempt([&] { open(folder); });
}

bool LobbyProfiles::create(const QString &name)
{
    return attempt([&] { open(createProfile(name)); });
}

bool LobbyProfiles::rename(const QString &name)
{
    return m_profile && attempt([&] {
               m_profile->rename(name);
               read();
           });
}

bool LobbyProfiles::retry()
{
    return choose(QString(m_failedFolder));
}

void LobbyProfiles::topUp(const QString &currency)
{
    if (!m_profile)
        return;
    attempt([&] {
        m_profile->topUp(currency);
        read();
    });
}

QVariantList LobbyProfiles::entries() const
{
    const auto isCurrent = [this](const QString &folder) {
        return m_profile && QDir(m_profile->folder()) == QDir(folder);
    };
    std::vector<ProfileEntry> entries = m_entries;
    if (!m_givenFolder.isEmpty() && std::ranges::count(entries, m_givenFolder, &ProfileEntry::folder) == 0)
        entries.insert(entries.begin(),
                       {isCurrent(m_givenFolder) ? m_name : QDir(m_givenFolder).dirName(), m_givenFolder});
    QVariantList list;
    for (const auto &[name, folder] : entries)
        list << QVariantMap{{"name", name}, {"folder", folder}, {"current", isCurrent(folder)}};
    return list;
}

QVariantList LobbyProfiles::purses() const
{
    QVariantList list;
    for (const Purse &purse : m_purses) {
        QVariantList notes;
        for (const auto &[value, count] : purse.notes) {
            notes.prepend(QVariantMap{{"value", int(value)},
                                      {"coin", isCoin(value)},
                                      {"amount", tr("%1 %2").arg(moneyText(value), purse.label)},
                                      {"count", QLocale().toString(qlonglong(count))}});
        }
        list << QVariantMap{{"currency", purse.currency},
                            {"label", purse.label},
                            {"total", tr("%1 %2").arg(moneyText(valueOf(purse.notes)), purse.label)},
                            {"notes", notes},
                            {"dry", purse.dry}};
    }
    return list;
}

} // namespace rw
