#pragma once

#include "qml/play/session.h"

#include <QString>

namespace rw {

/// One of the machine's modes at the present bet and lines.
struct ModeOffer {
    ModeOffer(const Session &session, int mode);

    QString name;
    Wager wager;
    /// Nothing if the machine cannot take the wager.
    std::optional<Money> price;
    /// It starts a feature, for one round. Any other mode is a switch.
    bool buys = false;
    bool isOn = false;
};

} // namespace rw
