#pragma once

#include "core/analysis/results/figures.h"
#include "core/cabinet/ledger/profile.h"

#include <QImage>
#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace rw {

/// A machine as it was read for the lobby.
struct ShelvedMachine {
    /// Null if it cannot be played.
    std::shared_ptr<const Package> package;
    /// A hash of all that is in it.
    QByteArray content;
    /// Why its files cannot be played.
    QString errors;
};

/// Both may be called on any thread, and neither throws Error.
ShelvedMachine readForShelf(const QString &key);
ShelvedMachine shelved(std::shared_ptr<const Package> package);

/// What the lobby says of one machine. The MachineShelf fills it in as the answers come.
class ShelfEntry : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The MachineShelf makes it")
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QVariant picture READ pictureValue NOTIFY changed)
    /// What stands in for the picture while there is none.
    Q_PROPERTY(QString placeholder READ placeholder NOTIFY changed)
    Q_PROPERTY(QString rtp READ rtp NOTIFY changed)
    Q_PROPERTY(QString volatility READ volatility NOTIFY changed)
    Q_PROPERTY(QString topWin READ topWin NOTIFY changed)
    /// What waits in the machine, and what else the player should know first.
    Q_PROPERTY(QStringList badges READ badges NOTIFY changed)
    Q_PROPERTY(QStringList themeNames READ themeNames NOTIFY changed)
    Q_PROPERTY(int themeIndex READ themeIndex WRITE setThemeIndex NOTIFY changed)
    Q_PROPERTY(bool needsCash READ needsCash NOTIFY changed)
    Q_PROPERTY(bool removable READ isRemovable NOTIFY changed)

public:
    ShelfEntry(QString machineKey, QObject *parent);

    QString name() const;
    QVariant pictureValue() const { return picture; }
    QString placeholder() const;
    QString rtp() const;
    QString volatility() const;
    /// Of a whole round, with its odds.
    QString topWin() const;
    QStringList badges() const;
    QStringList themeNames() const;
    int themeIndex() const;
    void setThemeIndex(int index);
    /// The one that was chosen, if the machine still has it, or else its own.
    std::string themeId() const;
    const std::string &chosenTheme() const { return m_chosenTheme; }
    bool isBundled() const;
    bool needsCash() const { return machine.package && !account; }
    bool isRemovable() const { return !isBundled() && !account; }

    QString key;
    ShelvedMachine machine;
    /// Only while it holds a balance or an unfinished round.
    std::optional<Account> account;
    std::optional<Figures> figures;
    bool hasNoFigures = false;
    QImage picture;
    /// What `picture` shows, as pictureKey() gives it.
    QString pictured;

signals:
    void changed();
    void themeChosen();

private:
    std::string m_chosenTheme;
};

} // namespace rw
