#include "core/review/odds_warnings.h"

#include "core/analysis/analyser.h"
#include "core/analysis/search/find.h"
#include "core/analysis/spin/means.h"
#include "core/base/text.h"
#include "core/cabinet/cash.h"
#include "core/features/buttons.h"
#include "core/features/minefield/minefield.h"
#include "core/features/wheel/wheel.h"
#include "core/machine/validation.h"
#include "core/review/odds_view.h"

#include <cmath>

namespace rw {
namespace {

constexpr double widestSpread = 0.03;
/// In modelled time: these run after every edit.
constexpr double briefly = 0.05;
/// Only exact work finds a top win, so it gets longer.
constexpr double topWinSeconds = 0.8;
/// Rounds without a top win pass any balance at last; more seldom than this, they get no warning.
constexpr double leastOverflowChance = 1e-9;

using OddsRow = std::pair<int, std::int64_t>;

/// Whether each row that should pay is ever paid, by rule and count. Empty where that is not quickly known.
std::map<OddsRow, bool> paidRows(const SpinRules &spin, Job &job)
{
    std::map<OddsRow, bool> rows;
    try {
        Budget budget(job, briefly, size_t(64) << 20);
        const ReelwiseSpin reelwise(spin, budget);
        const SpinSums sums = exactMeans(reelwise, budget);
        for (int index = 0; index < reelwise.combinations.size(); ++index) {
            const Combination &row = reelwise.combinations[index];
            if (row.times > 0 || (row.pay && *row.pay > 0))
                rows[{row.rule->index, row.count}] = sums.hits[size_t(index)] > 0;
        }
    } catch (const OutOfReach &) {
        return {};
    }
    return rows;
}

/// Whether the row would be paid if no other rule competed for its lines.
bool winsAlone(SpinRules spin, const OddsRow &row, Job &job)
{
    std::erase_if(spin.patterns, [&](const LinePattern &pattern) {
        const PayRule &rule = spin.rules[pattern.rule];
        return OddsRow(rule.index, rule.pays[pattern.tier].count) != row;
    });
    return paidRows(spin, job)[row];
}

void addDeadRows(Faults &faults, const Machine &machine, int feature, Job &job)
{
    // A rule with a `min_bet` may beat another at the dearer bets only.
    const int lines = std::ranges::max(machine.offeredLines());
    const SpinDesign design = machine.spinOf(feature);
    const bool hasThresholds = std::ranges::any_of(design.pays, [](const Rule &rule) { return rule.minBet != 0; });
    std::map<OddsRow, std::shared_ptr<const SpinRules>> dead;
    std::set<OddsRow> paid;
    for (const Money bet :
         hasThresholds ? machine.offeredBets() : std::vector{std::ranges::max(machine.offeredBets())}) {
        const auto spin = std::make_shared<const SpinRules>(compileSpin(machine, design, {lines, bet}));
        for (const auto &[row, isPaid] : paidRows(*spin, job)) {
            if (isPaid)
                paid.insert(row);
            dead[row] = spin;
        }
    }
    for (const auto &[row, spin] : dead) {
        const Rule &rule = design.pays[size_t(row.first)];
        const bool hasPay = std::ranges::count(rule.pays, row.second, &CountRow::count) > 0;
        const bool isListed =
            hasPay || rule.traits().byPosition || std::ranges::count(rule.times, row.second, &CountRow::count) > 0;
        // A row of a scatter stands for the counts up to the next, which may have been split off it.
        const auto higher = paid.upper_bound(row);
        if (paid.contains(row) || !isListed || (rule.feature && higher != paid.end() && higher->first == row.first))
            continue;
        const std::string path = indexPath(spinKeyPath(machine, feature, SpinKey::Pays), size_t(row.first));
        const bool beaten = rule.paysOnLines() && winsAlone(*spin, row, job);
        if (rule.traits().byPosition) {
            faults.push_back({Severity::Warning, path,
                              beaten ? tr("this rule never pays: another always beats it on its line")
                                     : tr("this rule can never win: the strips cannot show it on a line")});
        } else {
            faults.push_back({Severity::Warning,
                              keyPath(keyPath(path, hasPay ? "pays" : "times"), std::to_string(row.second)),
                              (beaten ? tr("a count of %1 never pays: another win always beats it on its line")
                                      : tr("a count of %1 can never win: no stops give just that many"))
                                  .arg(row.second)});
        }
    }
}

/// The game in which each minefield pays for being cleared, or the one that is `unpaid` pays nothing.
Game withFieldsCleared(Game game, int unpaid = -1)
{
    for (FeatureRules &feature : game.features) {
        if (const auto *field = dynamic_cast<const MineRules *>(feature.bonus())) {
            const Money win = feature.origin == unpaid ? 0 : field->winOf(field->size.safeCells(), true);
            feature.kind = std::make_shared<WheelRules>(std::vector{win}, std::vector<std::uint64_t>{1});
        }
    }
    return game;
}

/// Nothing where that takes a sample, unless it `maySample`.
std::optional<double> briefReturn(const Game &game, bool maySample, Job &job)
{
    constexpr AnalysisOptions shortly{.patienceSeconds = 0.2, .samplingSeconds = 0.2, .wantedError = 0.003};
    if (const std::optional<MeanReturn> mean = meanReturn(game, job))
        return mean->rtp.get_d();
    return maySample ? std::optional(analyse(game, shortly, job).rtp) : std::nullopt;
}

/// A win above `most` that one spin or one prize can give, if one is quickly found.
std::optional<Money> singleWinAbove(const Game &game, Money most, Job &job)
{
    Money win = 0;
    for (const int spin : game.spins())
        win = win > most ? win : findSpin(game, spin, {.minWin = most + 1}, job, briefly).result.win;
    for (const FeatureRules &feature : game.features)
        win = win > most || !feature.bonus() ? win : feature.bonus()->largestPrize();
    return win > most ? std::optional(std::min(win, game.cap.value_or(win))) : std::nullopt;
}

std::string sharePercent(double share)
{
    return localDecimal(Decimal::scaled(std::llround(std::min(share, 1e14) * 1000), 1).text());
}

} // namespace

Faults deadRowWarnings(const Machine &machine, const Faults &known, Job &job)
{
    Faults faults;
    for (const int feature : machine.spins()) {
        if (machine.gives(feature, SpinKey::Pays) && machine.variantsOf(feature).empty())
            addDeadRows(faults, machine, feature, job);
    }
    std::erase_if(faults, [&](const Fault &fault) {
        return std::ranges::any_of(known, [&](const Fault &other) { return isWithin(fault.path, other.path); });
    });
    return faults;
}

std::optional<Fault> unevenButtonsWarning(const std::vector<ButtonReturn> &buttons)
{
    std::vector<ButtonReturn> known;
    std::ranges::copy_if(buttons, std::back_inserter(known),
                         [](const ButtonReturn &button) { return button.rtp.has_value(); });
    if (known.empty())
        return std::nullopt;
    const auto [least, most] = std::ranges::minmax(known, {}, &ButtonReturn::rtp);
    if (*most.rtp - *least.rtp <= widestSpread)
        return std::nullopt;
    return Fault{Severity::Warning, "bets",
                 tr("the buttons' returns differ much: from %1% (%2) to %3% (%4)")
                     .arg(sharePercent(*least.rtp), describeButton(least.wager), sharePercent(*most.rtp),
                          describeButton(most.wager))};
}

std::optional<Fault> perfectPlayWarning(const Machine &machine, Job &job)
{
    if (!hasBonus<Minefield>(machine))
        return std::nullopt;
    // A prize that does not grow with the stake weighs most at the cheapest button.
    const Wager cheapest{std::ranges::min(machine.offeredLines()), std::ranges::min(machine.offeredBets())};
    ButtonReturn most{.rtp = 0};
    for (const Wager &wager : everyButton(machine)) {
        const bool maySample = wager == cheapest || wager == machine.defaultWager();
        const std::optional<double> rtp =
            briefReturn(withFieldsCleared(compileHurriedGame(machine, wager)), maySample, job);
        if (rtp > most.rtp)
            most = {wager, rtp};
    }
    if (most.rtp < 1.0)
        return std::nullopt;

    // It is put on the minefield that gives the most, and on none if nothing starts them.
    const Game game = compileHurriedGame(machine, most.wager);
    std::pair<double, int> leastWithout(*most.rtp, -1);
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        if (dynamic_cast<const MineRules *>(game.features[size_t(feature)].bonus()))
            leastWithout = std::min(leastWithout, {*briefReturn(withFieldsCleared(game, feature), true, job), feature});
    }
    if (leastWithout.second < 0)
        return std::nullopt;
    return Fault{Severity::Warning, keyPath("features", game.features[size_t(leastWithout.second)].name),
                 tr("a perfect player, who clears every minefield, gets back 100% or more: up to %1% (%2)")
                     .arg(sharePercent(*most.rtp), describeButton(most.wager))};
}

std::optional<Fault> overflowWarning(const Machine &machine, Job &job)
{
    const Money most = cashRules(machine).maxBalance;
    const Game game = compileHurriedGame(
        machine, {std::ranges::max(machine.offeredLines()), std::ranges::max(machine.offeredBets())});
    if (game.cap && *game.cap <= most)
        return std::nullopt;
    const std::array passing{double(most + 1) / double(game.stake)};
    const Figures figures = analyse(
        game, {.patienceSeconds = topWinSeconds, .samplingSeconds = briefly, .wholeRound = true, .thresholds = passing},
        job);
    const OddsView round = oddsView(game, figures, wholeRoundView).value();
    const TopWin &top = round.odds.top;
    const double chance = round.odds.at(passing[0]).chance;
    const std::string button = describeButton(game.wager), balance = localDecimal(toCredits(most).text());
    std::string message;
    if (top.kind == TopWin::Unbounded && chance >= leastOverflowChance) {
        message = tr("a round has no top win, and can pass the maximum balance of %1 (%2) and force a cash-out")
                      .arg(balance, button);
    } else if (top.kind != TopWin::Unbounded && top.win > most) {
        message = tr("a win of %1 (%2) would pass the maximum balance of %3, and force a cash-out")
                      .arg(localDecimal(toCredits(top.win).text()), button, balance);
    } else if (const std::optional<Money> win = top.kind == TopWin::Known || round.exact || chance > 0
                                                    ? std::nullopt
                                                    : singleWinAbove(game, most, job)) {
        // So short a sample misses rare wins.
        message = tr("a win of %1 (%2) would pass the maximum balance of %3, and force a cash-out")
                      .arg(localDecimal(toCredits(*win).text()), button, balance);
    } else {
        return std::nullopt;
    }
    if (chance > 0 || round.exact)
        message =
            (round.exact ? tr("%1; the odds of passing it are %2") : tr("%1; the odds of passing it are about %2"))
                .arg(message, briefOdds(chance));
    return Fault{Severity::Warning, "cabinet.max_balance", message};
}

} // namespace rw
