#pragma once

#include "core/cabinet/cash.h"
#include "core/cabinet/pots.h"
#include "core/features/round_tape.h"
#include "core/theme/package.h"

#include <QDateTime>

namespace rw {

/// One machine's account. Always: balance = moneyIn + wins − bets − moneyOut.
struct Meters {
    Money balance = 0;
    Money moneyIn = 0;
    Money moneyOut = 0;
    Money bets = 0;
    Money wins = 0;
    /// The sum of each round's stake squared, in hundredths: it sets the width of the expected band.
    double stakeSquares = 0;
    std::int64_t rounds = 0;
    /// Free spins included.
    std::int64_t spins = 0;
    std::int64_t scatterHits = 0;
    std::int64_t bonusHits = 0;
    QDateTime installed;
    /// The name typed on the admin screen; failing that the machine's own, or a default. Never empty.
    QString casino;
    /// Printed on vouchers. It never changes.
    int machineNumber = 0;
    bool locked = false;
    /// Chosen on the admin screen; empty for the machine's own maths.
    std::string edition;
    bool operator==(const Meters &) const = default;
};

struct Voucher {
    std::int64_t number = 0;
    QString casino;
    int machineNumber = 0;
    QDateTime date;
    Money amount = 0;
    /// As they went into the purse.
    Notes notes;
    QString currency;
    QString currencyLabel;
};

struct StoredRound {
    /// Counts this machine's rounds, from 1.
    std::int64_t number = 0;
    QDateTime played;
    /// Its price: in a mode, the stake times the cost.
    Money stake = 0;
    /// Before the stake was taken.
    Money balanceBefore = 0;
    RoundProgress progress;
    std::string themeId;
    PotMoves pots;
    /// Empty for the machine's own maths.
    std::string edition;

    /// With the pots.
    Money win() const { return progress.win + pots.paidInAll(); }
};

struct HighScore {
    QString profile;
    QDateTime played;
    Money stake = 0;
    Money win = 0;
};

/// The money side of one machine for one player. A call that changes something has happened whole when it returns;
/// if it cannot, it throws Error with the reason and changes nothing.
class Till
{
public:
    static constexpr int recalledRounds = 50;
    static constexpr int highScoreCount = 10;

    virtual ~Till() = default;

    /// The machine and theme that rounds begun from now on are played on. If its currency is not that of the balance,
    /// the balance goes back to the purse first (not while a round is unfinished), and the voucher is returned.
    virtual std::optional<Voucher> install(std::shared_ptr<const Package> package, const std::string &themeId) = 0;
    /// Reads what another window may have changed. Every change does so too, also one that is refused.
    virtual void reload() = 0;
    /// These five never throw.
    virtual const CashRules &rules() const = 0;
    virtual const Meters &meters() const = 0;
    /// In this machine's currency. A currency that is new to the player starts with a top-up.
    virtual const Notes &purse() const = 0;
    virtual const std::optional<StoredRound> &unfinishedRound() const = 0;
    virtual const Pots &pots() const = 0;

    /// Refused unless the purse isDry().
    virtual void topUp() = 0;
    /// Refused while locked, without the notes in the purse, and as refusalOf() says.
    virtual void feed(Money note, std::int64_t count) = 0;
    /// Moves the whole balance to the purse. Refused with no balance, and in an unfinished round.
    virtual Voucher cashOut() = 0;

    /// Takes the price, puts the jackpots' shares of it into their pots, and pays the win so far. Refused while locked,
    /// in an unfinished round, above the maximum balance, and without the stake.
    virtual void beginRound(Money stake, const RoundProgress &progress) = 0;
    /// The round that was last begun or continued through this till.
    virtual const StoredRound &latestRound() const = 0;
    /// Pays what the unfinished round has won since `from`. Refused unless `from` is just what is stored.
    virtual void continueRound(const RoundRecord &from, const RoundProgress &progress) = 0;

    virtual void setCasino(const QString &name) = 0;
    virtual void setLocked(bool locked) = 0;
    /// Only remembers the choice: rounds are played on the package that was installed.
    virtual void chooseEdition(const std::string &id) = 0;

    /// The last `recalledRounds` finished rounds, newest first.
    virtual std::vector<StoredRound> recentRounds() const = 0;
    /// The machine as it was when a recent or unfinished round was played. Where that is the installed one, the very
    /// pointer that was given to install().
    virtual std::shared_ptr<const Package> packageOf(const StoredRound &round) const = 0;
    /// The best finished rounds on this machine by win ÷ stake, of this profile and the user's others, best first.
    virtual std::vector<HighScore> highScores() const = 0;
};

/// A till that is kept in memory alone, with `balance` fed in already: for the editor and for pictures.
/// Its install() takes faulty machines too, costs next to nothing, and keeps the balance across a change of currency.
std::unique_ptr<Till> practiceTill(Money balance);

} // namespace rw
