#pragma once

#include "qml/play/preferences.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace rw {

/// The keys of each action, saved as they change. No key ever has two actions.
class KeyBindings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The options own it")
    /// Each has an id, a label and the names of its keys.
    Q_PROPERTY(QVariantList actions READ actions NOTIFY changed)
    Q_PROPERTY(QString conflict READ conflict NOTIFY changed)
    Q_PROPERTY(bool canSwap READ canSwap NOTIFY changed)

public:
    explicit KeyBindings(QObject *parent = nullptr);

    const std::map<QString, QList<int>> &keys() const { return m_bound.keys; }
    QVariantList actions() const;
    Q_INVOKABLE QString actionOf(int key) const { return m_bound.actionOf(key); }

    /// False for a key that is reserved or is no key by itself. One that another action has raises a conflict.
    Q_INVOKABLE bool bind(const QString &action, int slot, int key);
    Q_INVOKABLE void clear(const QString &action, int slot);
    Q_INVOKABLE void reset();

    /// Names the key and both actions; empty unless a conflict waits for one of the three answers below.
    QString conflict() const;
    /// The slot holds a key to give in return.
    bool canSwap() const;
    Q_INVOKABLE void takeKey() { grant(false); }
    Q_INVOKABLE void swapKeys() { grant(true); }
    Q_INVOKABLE void keepKeys();

signals:
    void changed();

private:
    struct Request {
        QString action;
        int slot = 0;
        int key = 0;
    };

    void grant(bool swap);
    void save();

    Preferences m_bound;
    std::optional<Request> m_request;
};

} // namespace rw
