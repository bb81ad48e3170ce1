#include "core/cabinet/teller.h"

#include "core/base/text.h"
#include "core/machine/limits.h"

#include <QRandomGenerator>

#include <algorithm>

namespace rw {
namespace {

void requireNoRound(const TillState &state)
{
    if (state.unfinished)
        throw Error(tr("Finish the round first."));
}

void requireUnlocked(const TillState &state)
{
    if (state.meters.locked)
        throw Error(tr("This machine is locked. Lift the lock on its admin screen."));
}

/// Pays and counts what the round has gained.
void advance(TillChange &change, StoredRound round, const RoundProgress &progress)
{
    Meters &meters = change.meters;
    const RoundProgress before = std::exchange(round.progress, progress);
    if (progress.win < before.win)
        throw Error(tr("A win cannot be taken back."));
    Money gained = progress.win - before.win;
    for (size_t won = round.pots.paid.size(); won < progress.potsWon.size(); ++won) {
        round.pots.paid.push_back(emptyPot(change.pots, {progress.potsWon[won], progress.record.wager}));
        gained = addMoney(gained, round.pots.paid.back());
    }
    meters.wins = addMoney(meters.wins, gained);
    meters.balance = addMoney(meters.balance, gained);
    meters.spins += progress.spins - before.spins;
    meters.scatterHits += progress.scatterHits - before.scatterHits;
    meters.bonusHits += progress.bonusHits - before.bonusHits;
    change.unfinished = progress.finished ? std::nullopt : std::optional(round);
    change.round = std::move(round);
}

bool continues(const RoundRecord &record, const RoundRecord &start)
{
    return record.wager == start.wager && std::ranges::mismatch(start.draws, record.draws).in1 == start.draws.end()
           && std::ranges::mismatch(start.choices, record.choices).in1 == start.choices.end();
}

} // namespace

void Teller::setMachine(std::shared_ptr<const Package> package, const std::string &themeId, Money otherStake)
{
    m_package = std::move(package);
    m_themeId = themeId;
    m_rules = cashRules(m_package->machine, otherStake);
}

QString Teller::casinoOf(const TillState &state) const
{
    return state.typedCasino.isEmpty() ? QString::fromStdString(casinoName(m_package->machine)) : state.typedCasino;
}

void Teller::setState(TillState state)
{
    m_state = std::move(state);
    m_state.meters.casino = casinoOf(m_state);
}

TillState Teller::freshState() const
{
    return {.meters = {.installed = QDateTime::currentDateTime(),
                       .machineNumber = QRandomGenerator::global()->bounded(10'000, 100'000)},
            .currency = m_rules.currency,
            .label = m_rules.label};
}

void Teller::move(TillChange &change, const Movement &movement) const
{
    if (movement.currency == m_rules.currency) {
        addNotes(change.purse, movement.notes, movement.sign());
        // Refuses a purse that could no longer be counted.
        std::ignore = valueOf(change.purse);
    }
    change.movements.push_back(movement);
}

Voucher Teller::payOut(TillChange &change) const
{
    Meters &meters = change.meters;
    Voucher voucher{.number = ++change.vouchers,
                    .casino = casinoOf(change),
                    .machineNumber = meters.machineNumber,
                    .date = QDateTime::currentDateTime(),
                    .amount = meters.balance,
                    .notes = fewestNotes(meters.balance),
                    .currency = QString::fromStdString(change.currency),
                    .currencyLabel = QString::fromStdString(change.label)};
    move(change, {Movement::CashedOut, change.currency, voucher.notes});
    meters.moneyOut = addMoney(meters.moneyOut, std::exchange(meters.balance, 0));
    return voucher;
}

std::optional<Voucher> Teller::settleCurrency(TillChange &change) const
{
    const bool differs = change.currency != m_rules.currency;
    if (differs && change.unfinished)
        return std::nullopt;
    std::optional<Voucher> voucher =
        differs && change.meters.balance > 0 ? std::optional(payOut(change)) : std::nullopt;
    change.currency = m_rules.currency;
    change.label = m_rules.label;
    return voucher;
}

void Teller::requireReady(TillChange &change) const
{
    requireUnlocked(change);
    if (change.currency != m_rules.currency && (change.meters.balance > 0 || change.unfinished)) {
        throw Error(tr("The balance is in %1, but the machine now takes %2. Cash out first.")
                        .arg(change.currency, m_rules.currency));
    }
    settleCurrency(change);
}

void Teller::topUp()
{
    transact([&](TillChange &change) { move(change, topUpOf(change.purse, m_rules)); });
}

void Teller::feed(Money note, std::int64_t count)
{
    transact([&](TillChange &change) {
        requireReady(change);
        if (const std::string refusal = refusalOf(m_rules, change.meters.balance, note, count); !refusal.empty())
            throw Error(refusal);
        if (const auto held = change.purse.find(note); held == change.purse.end() || held->second < count)
            throw Error(tr("That money is not in the purse."));
        move(change, {Movement::FedIn, m_rules.currency, {{note, count}}});
        change.meters.moneyIn = addMoney(change.meters.moneyIn, note * count);
        change.meters.balance += note * count;
    });
}

Voucher Teller::cashOut()
{
    Voucher voucher;
    transact([&](TillChange &change) {
        requireNoRound(change);
        if (change.meters.balance == 0)
            throw Error(tr("There is no balance to cash out."));
        voucher = payOut(change);
        settleCurrency(change);
    });
    return voucher;
}

void Teller::beginRound(Money stake, const RoundProgress &progress)
{
    StoredRound begun;
    transact([&](TillChange &change) {
        Meters &meters = change.meters;
        requireNoRound(change);
        requireReady(change);
        if (meters.balance > m_rules.maxBalance) {
            throw Error(tr("The balance is over this machine's maximum of %1. Cash out first.")
                            .arg(amountText(m_rules.maxBalance, m_rules.label)));
        }
        if (stake <= 0 || stake > meters.balance)
            throw Error(tr("The balance is too low for this bet."));
        StoredRound round{++meters.rounds, QDateTime::currentDateTime(), stake, meters.balance};
        round.themeId = m_themeId;
        round.edition = m_package->edition();
        meters.balance -= stake;
        meters.bets = addMoney(meters.bets, stake);
        meters.stakeSquares += double(stake) * double(stake);
        round.pots.putIn = potShares(m_package->machine, stake);
        for (const auto &[jackpot, share] : round.pots.putIn)
            change.pots[{jackpot, progress.record.wager}] += share;
        advance(change, round, progress);
        begun = *change.round;
    });
    m_latest = std::move(begun);
}

void Teller::continueRound(const RoundRecord &from, const RoundProgress &progress)
{
    StoredRound continued;
    transact([&](TillChange &change) {
        if (!change.unfinished || change.unfinished->progress.record != from)
            throw Error(tr("This round has been played on in another window."));
        if (!continues(progress.record, from))
            throw Error(tr("What a round has drawn cannot be changed."));
        advance(change, *change.unfinished, progress);
        continued = *change.round;
    });
    m_latest = std::move(continued);
}

void Teller::setCasino(const QString &name)
{
    transact([&](TillChange &change) {
        if (name.simplified().toUcs4().size() > limits::casinoName)
            throw Error(tr("A casino's name has at most %1 characters.").arg(limits::casinoName));
        change.typedCasino = name.simplified();
    });
}

void Teller::chooseEdition(const std::string &id)
{
    transact([&](TillChange &change) { change.meters.edition = id; });
}

void Teller::setLocked(bool locked)
{
    transact([&](TillChange &change) { change.meters.locked = locked; });
}

Movement topUpOf(const Notes &purse, const CashRules &rules)
{
    if (!isDry(purse, rules))
        throw Error(tr("A top-up is only for a purse that has run dry."));
    return {Movement::TopUp, rules.currency, topUpNotes(rules)};
}

void rankScores(std::vector<HighScore> &scores)
{
    std::ranges::stable_sort(scores, [](const HighScore &a, const HighScore &b) {
        const __int128_t lead = __int128_t(a.win) * b.stake - __int128_t(b.win) * a.stake;
        return lead != 0 ? lead > 0 : a.played < b.played;
    });
    scores.resize(std::min<size_t>(scores.size(), Till::highScoreCount));
}

} // namespace rw
