#pragma once

#include "qml/play/control.h"

#include <QList>
#include <QString>

#include <functional>
#include <map>
#include <optional>

namespace rw {

/// Something that a key can do at a machine.
struct KeyAction {
    /// As the options store it.
    QString id;
    Control control;
    /// Translated.
    QString label;
    /// Qt::Key values; at most two.
    QList<int> usualKeys;
};

std::vector<KeyAction> keyActions();

/// The player's options, as far as they concern a machine.
struct Preferences {
    /// By action; one that is absent has its usual keys.
    std::map<QString, QList<int>> keys;
    /// From 0 to 1.
    double effectsVolume = 0.8;
    double musicVolume = 0.4;
    bool reducedMotion = false;

    QList<int> keysOf(const QString &action) const;
    /// Empty for a key that does nothing. Enter counts as Return.
    QString actionOf(int key) const;
    /// Escape always goes back.
    std::optional<Control> controlOf(int key) const;
    bool operator==(const Preferences &) const = default;
};

/// Asks the user for a file, and gives nothing if they cancel. The application supplies it: the player has no Widgets.
using FileChooser = std::function<QString(const QString &title, const QString &filter, const QString &suggestion)>;

} // namespace rw
