#include "core/interchange/books/stake_fit.h"

#include "core/features/buttons.h"
#include "core/features/choice/choice.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/jackpot/jackpot.h"
#include "core/features/minefield/minefield.h"
#include "core/features/pick/pick.h"
#include "core/features/script/script_rules.h"
#include "core/features/wheel/wheel.h"
#include "core/machine/validation.h"

namespace rw {
namespace {

std::string notTenthsText(const Game &game, Money win)
{
    return tr("a win of %1 of the stake, but the format holds only multiples of 0.1")
        .arg(factorText(ratio(win, game.stake)));
}

std::string rulePlace(const Machine &machine, const SpinId &id, int rule)
{
    return indexPath(spinKeyPath(machine, id, SpinKey::Pays), size_t(rule));
}

class StakeFit
{
public:
    StakeFit(const Machine &machine, const Wager &wager)
        : m_machine(machine)
    {
        for (const Game &game : gamesOfModes(machine, wager)) {
            for (const int spin : game.spins()) {
                const Lottery<SpinRules> &variants = game.spinOf(spin).variants;
                for (int variant = variants.values.empty() ? -1 : 0; variant < std::ssize(variants.values); ++variant)
                    checkPays(game, game.idOf(spin, variant), game.spinOf(spin).variant(variant));
            }
            for (int feature = 0; feature < game.designedFeatures(); ++feature) {
                if (const BonusRules *bonus = game.features[size_t(feature)].bonus())
                    checkBonus(game, keyPath("features", game.features[size_t(feature)].name), *bonus);
            }
            if (game.cap && *game.cap < INT64_MAX && !isInTenths(game, *game.cap))
                addAmount("win_cap", notTenthsText(game, *game.cap) + "; " + tr("round the cap to one decimal"));
        }
    }

    /// Those that no other wager would mend, and the others.
    Faults ofKind, ofAmount;

private:
    static void addOnce(Faults &faults, const std::string &path, const std::string &message)
    {
        if (std::ranges::count(faults, path, &Fault::path) == 0)
            faults.push_back({Severity::Error, path, message});
    }
    void addAmount(const std::string &path, const std::string &message) { addOnce(ofAmount, path, message); }

    /// One fault serves for a whole pay table, since one command mends it.
    void checkPays(const Game &game, const SpinId &id, const SpinRules &spin)
    {
        for (const PayRule &rule : spin.rules) {
            // What a collector pays depends on the values that land with it.
            if (rule.kind == RuleKind::Collect)
                continue;
            for (const Tier<Rational> &tier : rule.pays) {
                if (const Money win = roundedWin(tier.value); !isInTenths(game, win)) {
                    const std::string way =
                        m_machine.payScale == 1
                            ? tr("balance by pays with a step of 0.1 (balance M --rtp R --by pays --step 0.1 -o DIR)")
                            : tr("set pay_scale to 1, and balance by pays with a step of 0.1 (balance M --rtp R --by "
                                 "pays --step 0.1 -o DIR)");
                    addAmount(rulePlace(m_machine, id, rule.index), notTenthsText(game, win) + "; " + way);
                    return;
                }
            }
        }
    }

    void checkPrize(const Game &game, const std::string &path, Money prize)
    {
        if (!isInTenths(game, prize))
            addAmount(path,
                      notTenthsText(game, prize) + "; "
                          + tr("give this bonus its prizes in stakes (\"per\": \"stake\"), with one decimal at most"));
    }

    void checkPrizes(const Game &game, const std::string &path, const std::vector<Money> &prizes)
    {
        const auto odd = std::ranges::find_if(prizes, [&](Money prize) { return !isInTenths(game, prize); });
        if (odd != prizes.end())
            checkPrize(game, indexPath(path, size_t(odd - prizes.begin())), *odd);
    }

    void checkBonus(const Game &game, const std::string &path, const BonusRules &bonus)
    {
        const auto refuseChoice = [&](const std::string &place, const std::string &way) {
            addOnce(ofKind, place,
                    tr("what the player chooses changes the win, but a book is settled before it is shown") + "; "
                        + way);
        };
        if (const auto *wheel = dynamic_cast<const WheelRules *>(&bonus)) {
            checkPrizes(game, path + ".prizes", wheel->prizes);
        } else if (const auto *pick = dynamic_cast<const PickRules *>(&bonus)) {
            std::vector<Money> prizes;
            for (const Box &box : pick->prizes)
                prizes.push_back(box.value_or(0));
            checkPrizes(game, path + ".prizes", prizes);
        } else if (const auto *hold = dynamic_cast<const HoldRules *>(&bonus)) {
            checkPrizes(game, path + ".values", hold->values);
            checkPrize(game, path + ".full_prize", hold->fullPrize);
        } else if (const auto *jackpot = dynamic_cast<const JackpotRules *>(&bonus)) {
            checkPrize(game, path + ".seed", jackpot->seed);
            if (jackpot->share > 0)
                addOnce(ofKind, path + ".share",
                        tr("a pot grows from round to round, but a book has a fixed win; set the share to 0, which "
                           "leaves the seed as a fixed prize"));
        } else if (const auto *choice = dynamic_cast<const ChoiceRules *>(&bonus)) {
            if (choice->by == Chooser::Player && choice->options.size() > 1)
                refuseChoice(path + ".by", tr("let chance choose (\"by\": \"chance\")"));
        } else if (dynamic_cast<const MineRules *>(&bonus)) {
            refuseChoice(path, tr("put a pick round or a wheel in the minefield's place"));
        } else if (const auto *script = dynamic_cast<const ScriptRules *>(&bonus)) {
            for (const ScriptInstruction &action : script->runner().program().instructions) {
                if (action.verb == ScriptVerb::Menu && action.branches.size() > 1)
                    refuseChoice(action.path, tr("leave this menu one option, or put a draw in its place"));
            }
        }
    }

    const Machine &m_machine;
};

} // namespace

bool isInTenths(const Game &game, Money win)
{
    return __int128_t(win) * 10 % game.stake == 0;
}

std::vector<Game> gamesOfModes(const Machine &machine, Wager wager)
{
    wager.mode.clear();
    std::vector<Game> games{compileGame(machine, wager)};
    for (const BetMode &mode : machine.modes) {
        wager.mode = mode.id;
        games.push_back(compileGame(machine, wager));
    }
    return games;
}

Faults stakeEngineFaults(const Machine &machine, const Wager &wager)
{
    StakeFit fit(machine, wager);
    Faults faults = std::move(fit.ofKind);
    faults.insert(faults.end(), fit.ofAmount.begin(), fit.ofAmount.end());
    if (fit.ofAmount.empty())
        return faults;
    // The most lines that fit are nearest to the game that was asked for.
    constexpr size_t mostTried = 60;
    std::vector<Wager> buttons = everyButton(machine);
    std::ranges::stable_sort(buttons, std::greater(), &Wager::lines);
    buttons.resize(std::min(buttons.size(), mostTried));
    const auto other =
        std::ranges::find_if(buttons, [&](const Wager &each) { return StakeFit(machine, each).ofAmount.empty(); });
    if (other != buttons.end()) {
        const std::string lines = other->lines > 0 ? "--lines " + std::to_string(other->lines) + ' ' : "";
        faults.push_back({Severity::Error, "bets",
                          tr("or choose another button: with %1, the pays and prizes fit as they are")
                              .arg(lines + "--bet " + toCredits(other->bet).text())});
    }
    return faults;
}

Fault brokenTenthsFault(const Machine &machine, const Game &game, const ToldRound &round)
{
    for (const RoundEvent &event : round.events) {
        if (const auto *stepped = std::get_if<BonusStepped>(&event); stepped && !isInTenths(game, stepped->step.win))
            return {Severity::Error, keyPath("features", game.features[size_t(stepped->feature)].name),
                    notTenthsText(game, stepped->step.win) + "; "
                        + tr("give this bonus its prizes in stakes (\"per\": \"stake\"), with one decimal at most")};
        const auto *spun = std::get_if<ReelsSpun>(&event);
        for (size_t window = 0; spun && window < spun->result.windows.size(); ++window) {
            for (const Win &win : spun->result.windows[window].wins) {
                if (!isInTenths(game, win.amount))
                    return {Severity::Error,
                            rulePlace(machine, game.idOf(spun->feature, spun->result.variant), win.rule),
                            notTenthsText(game, win.amount) + "; "
                                + tr("make the multipliers and the values of symbols whole numbers, and this pay a "
                                     "multiple of 0.1 of the stake")};
            }
        }
    }
    return {Severity::Error, "win_cap", notTenthsText(game, round.win)};
}

} // namespace rw
