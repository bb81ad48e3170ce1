#include "qml/lobby/shelf_entry.h"

#include "core/analysis/analyser.h"
#include "core/formats/package_file.h"
#include "core/formats/theme_json.h"
#include "core/review/odds_view.h"
#include "qml/art/theme_check.h"
#include "qml/art/words.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLocale>
#include <QSettings>

#include <cmath>

namespace rw {
namespace {

constexpr auto themesKey = "player/themes";

bool isBundledKey(const QString &key)
{
    return bundledMachineIds().contains(key);
}

} // namespace

ShelvedMachine shelved(std::shared_ptr<const Package> package)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(machineText(*package));
    for (const Theme &theme : package->themes) {
        hash.addData(theme.id + themeText(theme));
        for (const auto &[path, asset] : theme.files) {
            hash.addData(path);
            hash.addData(asset->bytes);
        }
    }
    return {.package = std::move(package), .content = hash.result()};
}

ShelvedMachine readForShelf(const QString &key)
{
    try {
        if (isBundledKey(key))
            return shelved(std::make_shared<Package>(loadPackage(bundledMachinePath(key))));
        const auto package = std::make_shared<Package>(loadPackage(key));
        if (const Faults faults = checkThemes(*package, key.toStdString() + '/'); hasErrors(faults))
            throw FaultsError(faults);
        if (const Faults faults = endlessFeatures(compileGame(package->machine, package->machine.defaultWager()));
            hasErrors(faults))
            throw FaultsError(faults);
        return shelved(package);
    } catch (const Error &error) {
        return {.errors = error.what()};
    }
}

ShelfEntry::ShelfEntry(QString machineKey, QObject *parent)
    : QObject(parent)
    , key(std::move(machineKey))
    , m_chosenTheme(QSettings().value(themesKey).toMap().value(key).toString().toStdString())
{
}

bool ShelfEntry::isBundled() const
{
    return isBundledKey(key);
}

QString ShelfEntry::name() const
{
    if (machine.package && !machine.package->machine.name.empty())
        return qs(machine.package->machine.name);
    return account ? account->machineName : QFileInfo(key).fileName();
}

QString ShelfEntry::placeholder() const
{
    if (!picture.isNull())
        return {};
    return machine.package || machine.errors.isEmpty() ? tr("Loading…")
                                                       : tr("This machine cannot be played. Open it to see why.");
}

QString ShelfEntry::rtp() const
{
    if (!figures)
        return hasNoFigures || (!machine.package && !machine.errors.isEmpty()) ? tr("RTP unknown")
                                                                               : tr("Working out the RTP…");
    const bool isExact = figures->isRtpExact;
    return (isExact ? tr("RTP %1%") : tr("RTP %1%, simulated"))
        .arg(QLocale().toString(figures->rtp * 100, 'f', isExact ? 2 : 1));
}

QString ShelfEntry::volatility() const
{
    if (!figures)
        return {};
    const QStringList grades{tr("Low volatility (%1)"), tr("Medium volatility (%1)"), tr("High volatility (%1)"),
                             tr("Very high volatility (%1)")};
    const QString figure = QLocale().toString(figures->stdDev, 'f', 1);
    const bool onlyThisIsSimulated = !figures->exact && figures->isRtpExact;
    const int grade = (figures->stdDev >= 3) + (figures->stdDev >= 6) + (figures->stdDev >= 12);
    return grades[grade].arg(onlyThisIsSimulated ? tr("%1, simulated").arg(figure) : figure);
}

QString ShelfEntry::topWin() const
{
    if (!figures || !figures->round)
        return {};
    const RoundOdds &round = *figures->round;
    const auto oddsOf = [&](double chance) {
        return round.exact || chance < leastChanceTold ? qs(briefOdds(chance))
                                                       : tr("about %1").arg(qs(briefOdds(chance)));
    };
    const TopWin &top = round.whole.top;
    if (top.kind == TopWin::Unbounded) {
        const double chance = round.whole.at(100).chance;
        return chance > 0 ? tr("Top win unbounded; 100× or more comes %1").arg(oddsOf(chance))
                          : tr("Top win unbounded");
    }
    const Machine &design = machine.package->machine;
    const double stakes = double(top.win) / double(design.stake(design.defaultWager()));
    const QString times = QLocale().toString(stakes, 'f', stakes < 100 && stakes != std::floor(stakes) ? 1 : 0);
    if (top.kind == TopWin::AtLeast)
        return tr("Top win %1× the stake or more").arg(times);
    return top.chance > 0 ? tr("Top win %1× the stake, %2").arg(times, oddsOf(top.chance))
                          : tr("Top win %1× the stake").arg(times);
}

QStringList ShelfEntry::badges() const
{
    QStringList badges;
    if (account && account->balance > 0)
        badges << tr("%1 %2 in the machine").arg(moneyText(account->balance), account->currencyLabel);
    if (account && account->hasUnfinishedRound)
        badges << tr("A round is unfinished");
    if (machine.package && !machine.errors.isEmpty())
        badges << tr("Files gone or faulty: plays as last time");
    return badges;
}

std::string ShelfEntry::themeId() const
{
    return machine.package ? machine.package->theme(m_chosenTheme).id : std::string();
}

QStringList ShelfEntry::themeNames() const
{
    QStringList names;
    for (const std::string &id : machine.package ? machine.package->playableThemeIds() : std::vector<std::string>()) {
        const std::string &name = machine.package->theme(id).name;
        names << qs(name.empty() ? id : name);
    }
    return names;
}

int ShelfEntry::themeIndex() const
{
    if (!machine.package)
        return 0;
    const std::vector<std::string> ids = machine.package->playableThemeIds();
    const auto found = std::ranges::find(ids, themeId());
    return found == ids.end() ? 0 : int(found - ids.begin());
}

void ShelfEntry::setThemeIndex(int index)
{
    if (index < 0 || index >= themeNames().size())
        return;
    m_chosenTheme = machine.package->playableThemeIds()[size_t(index)];
    QSettings settings;
    QVariantMap themes = settings.value(themesKey).toMap();
    themes[key] = qs(m_chosenTheme);
    settings.setValue(themesKey, themes);
    emit changed();
    emit themeChosen();
}

} // namespace rw
