#pragma once

#include "core/base/money.h"

#include <QVariantMap>

#include <functional>

namespace rw {

struct SheetButton {
    QString id;
    QString caption;
    std::function<void()> action;
    /// An entry shows it to the right of its caption.
    QString detail;
    bool enabled = true;
    bool on = false;
    /// Above 0, the entry is a picture of this note or coin.
    Money money = 0;
};

/// What one of the cabinet's screens shows, from top to bottom. CabinetScreen.qml lays out any of them.
struct Sheet {
    QString title;
    /// Each is a label and its values.
    QList<QStringList> rows;
    /// How many rows stand side by side.
    int rowsAcross = 1;
    std::vector<SheetButton> entries;
    int entriesAcross = 1;
    QString note;
    std::vector<SheetButton> actions;

    const SheetButton *find(const QString &id) const;
    QVariantMap forQml() const;
};

} // namespace rw
