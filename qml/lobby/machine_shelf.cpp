#include "qml/lobby/machine_shelf.h"

#include "core/formats/editions.h"
#include "core/io/file_source.h"
#include "core/review/figure_cache.h"
#include "qml/lobby/stage_pictures.h"

#include <QFileInfo>
#include <QSettings>

namespace rw {
namespace {

constexpr auto ownKey = "player/machines";
/// Taken off the list, though the editor may still have them among its recent files.
constexpr auto hiddenKey = "player/hiddenMachines";
constexpr auto editorsRecentKey = "session/recent";

void setListed(const char *list, const QString &key, bool listed)
{
    QSettings settings;
    QStringList keys = settings.value(list).toStringList();
    if (keys.contains(key) == listed)
        return;
    if (listed)
        keys << key;
    else
        keys.removeAll(key);
    settings.setValue(list, keys);
}

/// In its own maths if the edition cannot be played.
ShelvedMachine shelvedIn(const std::string &edition, ShelvedMachine machine)
{
    if (!machine.package)
        return machine;
    const std::shared_ptr<const Package> chosen = inSoundEdition(machine.package, edition);
    machine.package = chosen ? chosen : inSoundEdition(machine.package, {});
    constexpr int hashBytes = 16;
    machine.content = machine.content.left(hashBytes) + QByteArray::fromStdString(machine.package->edition());
    return machine;
}

std::optional<Figures> figuresOf(const Machine &machine, Job &job)
{
    try {
        const AnalysisOptions options{.threads = std::max(1, QThread::idealThreadCount() - 1), .wholeRound = true};
        return analyseCached(compileGame(machine, machine.defaultWager()), options, job);
    } catch (const Error &) {
        return {};
    } catch (const Cancelled &) {
        return {};
    }
}

} // namespace

MachineShelf::MachineShelf(QObject *parent)
    : QAbstractListModel(parent)
{
    m_files.setMaxThreadCount(1);
    m_analysis.setMaxThreadCount(1);
    // Long enough for input and a frame to get in between two pictures.
    m_drawTimer.setInterval(25);
    m_drawTimer.setSingleShot(true);
    connect(&m_drawTimer, &QTimer::timeout, this, &MachineShelf::drawNext);
}

MachineShelf::~MachineShelf()
{
    setActive(false);
    m_files.waitForDone();
    m_analysis.waitForDone();
}

void MachineShelf::stock(const Profile *profile, const std::vector<Account> &accounts)
{
    m_profile = profile;
    m_accounts = accounts;
    m_editions.clear();
    for (const Account &account : accounts)
        m_editions[account.key] = account.edition;
    std::erase_if(m_accounts, [](const Account &each) { return each.balance == 0 && !each.hasUnfinishedRound; });
    relist();
}

QStringList MachineShelf::wantedKeys() const
{
    const QSettings settings;
    const QStringList hidden = settings.value(hiddenKey).toStringList();
    QStringList keys = bundledMachineIds();
    for (const QString &path :
         settings.value(ownKey).toStringList() + settings.value(editorsRecentKey).toStringList()) {
        if (QFileInfo::exists(path) && !hidden.contains(machineKey(path)))
            keys << machineKey(path);
    }
    for (const Account &account : m_accounts)
        keys << account.key;
    keys.removeDuplicates();
    return keys;
}

void MachineShelf::relist()
{
    const QStringList keys = wantedKeys();
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (keys.contains(m_entries[row]->key))
            continue;
        beginRemoveRows({}, row, row);
        m_entries.takeAt(row)->deleteLater();
        endRemoveRows();
    }
    for (const QString &key : keys) {
        ShelfEntry *entry = find(key);
        const bool isNew = !entry;
        if (isNew) {
            entry = new ShelfEntry(key, this);
            connect(entry, &ShelfEntry::themeChosen, &m_drawTimer, qOverload<>(&QTimer::start));
            beginInsertRows({}, rowCount(), rowCount());
            m_entries << entry;
            endInsertRows();
        }
        const auto account = std::ranges::find(m_accounts, key, &Account::key);
        entry->account = account == m_accounts.end() ? std::nullopt : std::optional(*account);
        emit entry->changed();
        if (m_active
            && (isNew || !entry->machine.errors.isEmpty()
                || (entry->machine.package && entry->machine.package->edition() != m_editions[key])))
            fetch(key, {});
    }
}

void MachineShelf::setActive(bool active)
{
    m_active = active;
    if (!active) {
        if (m_job)
            std::exchange(m_job, nullptr)->cancel();
        return;
    }
    for (const ShelfEntry *entry : std::as_const(m_entries))
        fetch(entry->key, {});
}

void MachineShelf::retranslate()
{
    relist();
    m_drawTimer.start();
}

ShelfEntry *MachineShelf::find(const QString &key) const
{
    const auto found = std::ranges::find(m_entries, key, &ShelfEntry::key);
    return found == m_entries.end() ? nullptr : *found;
}

void MachineShelf::remember(const QString &key)
{
    if (bundledMachineIds().contains(key))
        return;
    setListed(ownKey, key, true);
    setListed(hiddenKey, key, false);
    relist();
}

void MachineShelf::forget(const QString &key)
{
    setListed(ownKey, key, false);
    setListed(hiddenKey, key, true);
    relist();
}

void MachineShelf::fetch(const QString &key, const std::function<void(const ShelvedMachine &)> &done)
{
    const auto deliver = [this, key, done](const ShelvedMachine &read) {
        const auto arrive = [this, key, done, read] {
            const ShelvedMachine machine = shelvedIn(m_editions[key], orLastPlayed(key, read));
            if (ShelfEntry *entry = find(key))
                shelve(*entry, machine);
            if (done)
                done(machine);
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    };
    if (const ShelfEntry *entry = find(key); entry && entry->isBundled() && entry->machine.package)
        deliver(entry->machine);
    else
        m_files.start([key, deliver] { deliver(readForShelf(key)); }, done ? 1 : 0);
}

ShelvedMachine MachineShelf::orLastPlayed(const QString &key, const ShelvedMachine &machine) const
{
    if (machine.package || !m_profile || std::ranges::count(m_accounts, key, &Account::key) == 0)
        return machine;
    try {
        ShelvedMachine last = shelved(m_profile->lastPackage(key));
        last.errors = machine.errors;
        return last;
    } catch (const Error &error) {
        return {.errors = machine.errors + '\n' + error.what()};
    }
}

void MachineShelf::shelve(ShelfEntry &entry, const ShelvedMachine &machine)
{
    if (entry.machine.content != machine.content) {
        entry.figures.reset();
        entry.hasNoFigures = false;
        entry.picture = {};
        entry.pictured.clear();
    }
    entry.machine = machine;
    emit entry.changed();
    analyseNext();
    m_drawTimer.start();
}

void MachineShelf::analyseNext()
{
    const auto next = std::ranges::find_if(m_entries, [](const ShelfEntry *entry) {
        return entry->machine.package && !entry->figures && !entry->hasNoFigures;
    });
    if (!m_active || m_job || next == m_entries.end())
        return;
    m_job = std::make_shared<Job>();
    m_analysis.start([this, job = m_job, key = (*next)->key, machine = (*next)->machine] {
        const auto arrive = [this, job, key, machine, figures = figuresOf(machine.package->machine, *job)] {
            if (job != m_job)
                return;
            m_job.reset();
            if (ShelfEntry *entry = find(key); entry && entry->machine.content == machine.content) {
                entry->figures = figures;
                entry->hasNoFigures = !figures;
                emit entry->changed();
            }
            analyseNext();
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void MachineShelf::drawNext()
{
    const auto next = std::ranges::find_if(m_entries, [](const ShelfEntry *entry) {
        return entry->machine.package && entry->pictured != pictureKey(*entry);
    });
    if (!m_active || next == m_entries.end())
        return;
    ShelfEntry &entry = **next;
    entry.pictured = pictureKey(entry);
    entry.picture = cachedPicture(entry.pictured);
    if (entry.picture.isNull()) {
        entry.picture = drawPicture(entry);
        m_files.start([key = entry.pictured, picture = entry.picture] { cachePicture(key, picture); }, -1);
    }
    emit entry.changed();
    m_drawTimer.start();
}

int MachineShelf::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

QVariant MachineShelf::data(const QModelIndex &index, int role) const
{
    return role == Qt::UserRole ? QVariant::fromValue(m_entries.value(index.row())) : QVariant();
}

QHash<int, QByteArray> MachineShelf::roleNames() const
{
    return {{Qt::UserRole, "entry"}};
}

} // namespace rw
