#pragma once

#include "core/cabinet/till.h"

#include <functional>

namespace rw {

/// Cash that came into a purse or left it.
struct Movement {
    /// These numbers are stored.
    enum Kind { TopUp = 0, FedIn = 1, CashedOut = 2 };
    Kind kind = TopUp;
    std::string currency;
    Notes notes;

    /// Which way the notes go, seen from the purse.
    int sign() const { return kind == FedIn ? -1 : 1; }
};

struct TillState {
    Meters meters;
    QString typedCasino;
    std::int64_t vouchers = 0;
    /// Those of the balance, which may not yet be the installed machine's.
    std::string currency;
    std::string label;
    /// In the installed machine's currency.
    Notes purse;
    std::optional<StoredRound> unfinished;
    Pots pots;
};

/// A state that is being changed, and what is to be written down with it.
struct TillChange : TillState {
    std::vector<Movement> movements;
    /// The round that was begun or continued.
    std::optional<StoredRound> round;
};

/// The rules of every till: what is refused and how the meters move. A subclass decides where it is all kept.
class Teller : public Till
{
public:
    const CashRules &rules() const final { return m_rules; }
    const Meters &meters() const final { return m_state.meters; }
    const Notes &purse() const final { return m_state.purse; }
    const std::optional<StoredRound> &unfinishedRound() const final { return m_state.unfinished; }
    const Pots &pots() const final { return m_state.pots; }
    const StoredRound &latestRound() const final { return m_latest; }

    void topUp() final;
    void feed(Money note, std::int64_t count) final;
    Voucher cashOut() final;
    void beginRound(Money stake, const RoundProgress &progress) final;
    void continueRound(const RoundRecord &from, const RoundProgress &progress) final;
    void setCasino(const QString &name) final;
    void setLocked(bool locked) final;
    void chooseEdition(const std::string &id) final;

protected:
    using Edit = std::function<void(TillChange &)>;

    /// Gives `edit` the latest state, and keeps all that it did or, if anything throws, none of it.
    virtual void transact(const Edit &edit) = 0;

    /// `otherStake` is as for cashRules().
    void setMachine(std::shared_ptr<const Package> package, const std::string &themeId, Money otherStake = 0);
    const std::shared_ptr<const Package> &package() const { return m_package; }
    const TillState &state() const { return m_state; }
    void setState(TillState state);
    /// That of a machine which has never been played, with an empty purse.
    TillState freshState() const;
    void move(TillChange &change, const Movement &movement) const;
    /// Makes the account's currency the machine's, paying out a balance in another. Waits for an unfinished round.
    std::optional<Voucher> settleCurrency(TillChange &change) const;

private:
    Voucher payOut(TillChange &change) const;
    void requireReady(TillChange &change) const;
    QString casinoOf(const TillState &state) const;

    std::shared_ptr<const Package> m_package = std::make_shared<Package>();
    std::string m_themeId;
    CashRules m_rules = cashRules({});
    TillState m_state;
    StoredRound m_latest;
};

/// Throws Error unless the purse is dry.
Movement topUpOf(const Notes &purse, const CashRules &rules);
/// Puts the best first, the earlier of two equals before the later, and keeps `Till::highScoreCount` of them.
void rankScores(std::vector<HighScore> &scores);

} // namespace rw
