#pragma once

#include "core/machine/machine.h"
#include "qml/show/meter_reading.h"

#include <QString>

namespace rw {

class Seat;
struct Part;
struct Rig;

/// Which screens are up.
struct OpenScreens {
    /// Each is a keyword, or empty.
    std::string cover;
    std::string help;
    std::string cabinet;
    bool freeSpins = false;
    bool winning = false;

    /// Whether the theme shows the part on any of them.
    bool show(const Part &part) const;
    bool operator==(const OpenScreens &) const = default;
};

/// All that changes in play and that a part may show, as plain values that are quick to take and to compare.
struct Readings {
    OpenScreens screens;
    QString coverTitle;
    QString coverDetail;
    QString coverSymbol;
    QString sheetTitle;
    QString message;

    /// Both as far as the round has been shown.
    Money balance = 0;
    Money net = 0;
    /// What the till really holds.
    Money funds = 0;
    QString currency;
    int sessionMinutes = 0;
    Wager wager;
    /// What a round costs.
    Money stake = 0;

    bool showsWin = false;
    Money win = 0;
    QString winLabel;
    /// How many have been played, and of how many.
    std::optional<std::pair<std::int64_t, std::int64_t>> freeSpins;
    Money freeSpinWin = 0;

    /// 0 until a reel has stopped, and -1 in a spin that pays no ways.
    std::int64_t ways = 0;
    std::optional<MeterReading> meter;
    QString special;
    QString variant;
    /// By feature: what each jackpot would pay, seed and pot together.
    std::map<int, Money> jackpots;

    /// Why the machine cannot be played, if it cannot.
    std::optional<std::string> refusal;
    bool locked = false;
    bool canSpin = false;
    bool atRest = false;
    bool busy = false;
    bool awaitsChoice = false;
    bool replaying = false;
    int autoplayLeft = 0;
    bool fast = false;
};

Readings takeReadings(const Rig &rig, const Seat &seat);

} // namespace rw
