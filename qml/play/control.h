#pragma once

namespace rw {

/// Something that a button, a key or a menu asks of a machine.
struct Control {
    enum Kind {
        Spin,
        Back,
        Fast,
        /// Opens its screen, or stops it.
        Autoplay,
        StartAutoplay,
        Mute,
        FullScreen,
        Options,
        Leave,
        Help,
        AddCash,
        CashOut,
        Menu,
        Recall,
        Scores,
        Admin,
        /// Plays a round in the mode with this index, which buys a feature. The player has agreed to the price.
        Buy,
        // These five take the argument of the PartRole of the same name.
        Lines,
        Bet,
        LinesStep,
        BetStep,
        Mode,
    };

    Kind kind = Spin;
    int argument = 0;

    bool setsLines() const { return kind == Lines || kind == LinesStep; }
    bool isStep() const { return kind == LinesStep || kind == BetStep; }
    /// "Less" or "more", as against a control that stands for one offer.
    bool movesOn() const { return isStep() && argument != 0; }
};

} // namespace rw
