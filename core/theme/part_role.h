#pragma once

namespace rw {

/// What a part says or does in play, as its PartKind says how it is drawn. The layout decides it, and the player has a
/// presenter for each.
enum class PartRole {
    /// It shows no more than its theme gives it.
    None,
    /// The argument is the reel, from 0.
    Reel,
    Message,
    Balance,
    Currency,
    Stake,
    Win,
    WinLabel,
    SessionNet,
    SessionLabel,
    FreeSpinCounter,
    FreeSpinTotal,
    /// Announces a feature or a large win.
    Announcement,
    BonusScreen,
    CabinetScreen,
    Spin,
    Help,
    AddCash,
    CashOut,
    Autoplay,
    Fast,
    Menu,
    /// The argument is the place among the line counts or the bets on offer.
    Lines,
    Bet,
    /// The argument is -1, 0 or 1: the offer before, at or after the present one.
    LinesStep,
    BetStep,
    /// The argument is the place among the machine's modes, or -1 for the list of them all.
    Mode,
    /// The argument is the jackpot's place among the machine's features.
    Pot,
    WaysCount,
    RoundMeter,
    SpecialSymbol,
    VariantName,
    /// These three have no place: they follow the cells.
    CellValues,
    StuckCells,
    CellEffects,
    /// It lies over the reel that runs on.
    AnticipationGlow,
    /// The shade and the rays behind the banner.
    BannerLight,
};

} // namespace rw
