#include "editor/mechanics/examples.h"

#include "core/analysis/analyser.h"
#include "core/analysis/round/plain_rounds.h"
#include "core/base/text.h"
#include "core/features/jackpot/jackpot.h"
#include "core/machine/edits.h"
#include "core/machine/validation.h"
#include "editor/mechanics/workshop.h"

#include <cmath>

namespace rw {
namespace {

using SpinTest = std::function<bool(const SpinResult &)>;

/// The example as the shop has it, which a spin of its host shows if it passes the test.
AddedExample finishedIn(const Workshop &shop, std::vector<std::string> steps, const SpinTest &test)
{
    return {shop.machine, shop.host, std::move(steps), [feature = shop.host.feature, test](const RoundEvent &event) {
                const auto *spun = std::get_if<ReelsSpun>(&event);
                return spun && spun->feature == feature && spun->result.win > 0 && test(spun->result);
            }};
}

SpinTest winsBy(RuleKind kind)
{
    return [kind](const SpinResult &result) {
        return std::ranges::count(result.windows.back().wins, kind, &Win::kind) > 0;
    };
}

/// The modifier changed a cell that then won.
SpinTest winsThrough(int modifier)
{
    return [modifier](const SpinResult &result) {
        const auto step = std::ranges::find(result.modified, modifier, &Unmodified::modifier);
        if (step == result.modified.end())
            return false;
        const Window &after = step + 1 == result.modified.end() ? result.windows[0].window : (step + 1)->window;
        const auto changed = [&](Cell cell) { return step->window[cell.reel][cell.row] != after[cell.reel][cell.row]; };
        return std::ranges::any_of(result.windows[0].wins,
                                   [&](const Win &win) { return std::ranges::any_of(win.cells, changed); });
    };
}

std::vector<std::string> lastOf(const char *key, size_t count)
{
    return {key, std::to_string(count - 1)};
}

/// The symbols that are not wild, and that a rule pays for by themselves.
Strip plainPayers(const SpinDesign &spin, bool inRunsOnly)
{
    Strip payers;
    for (const Symbol &symbol : spin.symbols) {
        const auto paysIt = [&](const Rule &rule) {
            if (inRunsOnly)
                return rule.kind == RuleKind::Run && rule.symbols == SymbolSet{symbol.id} && rule.minBet == 0
                       && !rule.pays.empty();
            return rule.traits().hasPays && !rule.feature
                   && std::ranges::count(rule.positions(), SymbolSet{symbol.id}) > 0;
        };
        if (!symbol.wild && std::ranges::any_of(spin.pays, paysIt))
            payers.push_back({symbol.id});
    }
    return payers;
}

AddedExample stickyExample(Workshop shop, int move)
{
    shop.hostInFreeSpins(move == 0 ? "sticky" : "walking");
    const std::string wild = shop.wild(true);
    shop.change(SpinKey::Sticky, [&](SpinDesign &spin) {
        spin.cascade.reset();
        spin.heights.clear();
        spin.sticky = Sticky{{wild}, move};
    });
    return finishedIn(shop, {"sticky"}, [](const SpinResult &result) { return !result.stuck.isEmpty(); });
}

AddedExample thrownExample(Workshop shop)
{
    Placement thrown{.symbol = shop.wild(false), .amounts = {{0, shop.host == SpinId() ? 40 : 3}, {2, 2}, {3, 1}}};
    for (const Rule &rule : shop.machine.spin.pays) {
        if (rule.feature && rule.kind == RuleKind::Scatter && std::ranges::count(thrown.keep, rule.symbols[0]) == 0)
            thrown.keep.push_back(rule.symbols[0]);
    }
    shop.change(SpinKey::Modifiers, [&](SpinDesign &spin) { spin.modifiers.emplace_back(thrown); });
    const size_t count = shop.machine.spinOf(shop.host).modifiers.size();
    return finishedIn(shop, lastOf("modifiers", count), winsThrough(int(count) - 1));
}

AddedExample mysteryExample(Workshop shop)
{
    const Replacement opening{shop.addSymbol({"mystery"}), plainPayers(shop.machine.spin, false)};
    shop.addStops(opening.symbol, 0.08);
    shop.change(SpinKey::Modifiers, [&](SpinDesign &spin) { spin.modifiers.emplace(spin.modifiers.begin(), opening); });
    return finishedIn(shop, {"modifiers", "0"}, winsThrough(0));
}

/// The rules that can go with heights, and a ways rule for each set of symbols that the others paid for.
std::vector<Rule> asWaysRules(const std::vector<Rule> &rules, int reels)
{
    std::vector<Rule> kept;
    for (const Rule &rule : rules) {
        const bool needsRows = rule.paysOnLines() || rule.kind == RuleKind::Cluster;
        const Rule ways = needsRows ? convertedRule(rule, RuleKind::Ways, reels) : rule;
        const auto isSame = [&](const Rule &other) {
            return other.kind == RuleKind::Ways && other.symbols == ways.symbols;
        };
        if (rule.kind != RuleKind::Special && (!needsRows || std::ranges::none_of(kept, isSame)))
            kept.push_back(ways);
    }
    return kept;
}

AddedExample heightsExample(Workshop shop)
{
    std::vector<WeightedNumbers> heights;
    for (const int rows : shop.machine.rows) {
        WeightedNumbers &list = heights.emplace_back();
        for (int height = rows > 2 ? 2 : 1; height <= rows; ++height)
            list.push_back({height});
    }
    shop.change(SpinKey::Heights, [&](SpinDesign &spin) {
        spin.heights = heights;
        if (shop.host == SpinId())
            return;
        spin.independentCells = false;
        spin.sticky.reset();
        spin.pays = asWaysRules(spin.pays, shop.machine.reelCount());
    });
    return finishedIn(shop, {"heights"}, [](const SpinResult & /*result*/) { return true; });
}

AddedExample bombsExample(Workshop shop)
{
    Boost bombs{.values = BoostValues::Sum, .on = BoostOn::Last};
    for (const int value : {2, 3, 5}) {
        bombs.of.push_back(shop.addSymbol({.id = "bomb" + std::to_string(value), .value = value}));
        shop.addStops(bombs.of.back(), 0.02, int(bombs.of.size()) - 1, 3);
    }
    shop.change(SpinKey::Boosts, [&](SpinDesign &spin) { spin.boosts.push_back(bombs); });
    return finishedIn(shop, lastOf("boosts", shop.machine.spinOf(shop.host).boosts.size()),
                      [](const SpinResult &result) { return !result.lastBoosts.empty(); });
}

AddedExample growingExample(Workshop shop)
{
    // Only a cascade lets it grow within one paid spin.
    if (shop.host == SpinId() && (!shop.machine.spin.cascade || shop.machine.spin.meter))
        shop.hostInFreeSpins("growing");
    SpinDesign spin = shop.machine.spinOf(shop.host);
    spin.meter = RoundMeter{.counts = shop.host == SpinId() ? MeterCounts::Wins : MeterCounts::Spins, .each = 1};
    setSpin(shop.machine, shop.host, spin);
    return finishedIn(shop, {"meter"}, [](const SpinResult &result) {
        return std::ranges::any_of(result.windows, [](const JudgedWindow &window) {
            return std::ranges::count(window.boosts, -1, &Boosting::boost) > 0;
        });
    });
}

AddedExample bookExample(Workshop shop)
{
    shop.hostInFreeSpins("book");
    shop.change(SpinKey::Pays, [](SpinDesign &spin) {
        std::erase_if(spin.pays, [](const Rule &rule) { return rule.kind == RuleKind::Special; });
        spin.pays.push_back({.kind = RuleKind::Special, .specials = plainPayers(spin, true)});
    });
    return finishedIn(shop, lastOf("pays", shop.machine.rulesOf(shop.host).size()), winsBy(RuleKind::Special));
}

AddedExample collectorExample(Workshop shop)
{
    Rule rule{.kind = RuleKind::Collect, .per = Per::Stake};
    for (const auto &[id, tenths] : {std::pair("copper", 2), std::pair("silver", 5), std::pair("gold", 20)}) {
        rule.symbols.push_back(shop.addSymbol({.id = id, .value = Decimal::scaled(tenths, 1)}));
        shop.addStops(rule.symbols.back(), 0.06, int(rule.symbols.size()) - 1, 3);
    }
    rule.collectors = {shop.addSymbol({"collector"})};
    shop.addStops(rule.collectors[0], 0.04, shop.machine.reelCount() - 1);
    shop.change(SpinKey::Pays, [&](SpinDesign &spin) { spin.pays.push_back(rule); });
    return finishedIn(shop, lastOf("pays", shop.machine.rulesOf(shop.host).size()), winsBy(RuleKind::Collect));
}

/// The paid spin's scatter rule for free spins, which are added if it has none.
Rule freeSpinTrigger(Workshop &shop)
{
    const auto isTrigger = [&](const Rule &rule) {
        return rule.kind == RuleKind::Scatter && rule.feature && rule.times[0].value > 0
               && shop.machine.freeSpin(shop.machine.findFeature(*rule.feature));
    };
    if (std::ranges::none_of(shop.machine.spin.pays, isTrigger))
        shop.hostInFreeSpins("free");
    return *std::ranges::find_if(shop.machine.spin.pays, isTrigger);
}

AddedExample modeExample(const Workshop &shop, const Rule &trigger)
{
    const std::string id = shop.machine.modes.back().id;
    const auto begins = [feature = shop.machine.findFeature(*trigger.feature)](const RoundEvent &event) {
        const auto *ended = std::get_if<FeatureEnded>(&event);
        return ended && ended->run.feature == feature && ended->run.win > 0;
    };
    return {shop.machine, {}, {"modes", id}, begins, id};
}

/// In stakes, from a short sample.
double roughMeanWin(const Game &game, const Job &job)
{
    constexpr int mostSteps = 30'000;
    Random random(1);
    double won = 0, rounds = 0;
    for (int steps = 0; steps < mostSteps; ++rounds) {
        RoundState state;
        finishRound(game, state, random, job, [&steps](const RoundEvent & /*event*/) { ++steps; });
        won += double(state.win);
    }
    return won / rounds / double(game.stake);
}

AddedExample buyExample(Workshop shop, const Job &job)
{
    constexpr double aimedReturn = 0.95;
    const Rule trigger = freeSpinTrigger(shop);
    BetMode &mode = shop.addMode("buy");
    mode.name = tr("Bonus buy");
    mode.feature = trigger.feature;
    mode.times = trigger.times[0].value.toWhole().value_or(1);
    if (hasErrors(validate(shop.machine)))
        return modeExample(shop, trigger);
    Wager wager = shop.machine.defaultWager();
    wager.mode = mode.id;
    const double cost = roughMeanWin(compileGame(shop.machine, wager), job) / aimedReturn;
    mode.cost = Decimal::scaled(std::max(1LL, std::llround(std::ceil(cost * 10))), 1);
    return modeExample(shop, trigger);
}

AddedExample anteExample(Workshop shop)
{
    const Rule trigger = freeSpinTrigger(shop);
    BetMode &mode = shop.addMode("ante");
    mode.name = tr("Ante bet");
    mode.cost = Decimal::scaled(125, 2);
    const int index = int(shop.machine.modes.size()) - 1;
    for (const SpinId &id : shop.machine.everySpin()) {
        if (id.mode != index || (id.variant >= 0 && !shop.machine.gives(id, SpinKey::Reels)))
            continue;
        setOwnKey(shop.machine, {-1, index}, id.variant < 0 ? SpinKey::Reels : SpinKey::Variants, true);
        for (Strip &strip : shop.machine.storedSpin(id).reels) {
            if (const auto count = size_t(std::ranges::count(strip, trigger.symbols[0], &StripEntry::symbol));
                count > 0) {
                spreadStops(strip, trigger.symbols[0], count, strip.size() / count / 2);
                break;
            }
        }
    }
    return modeExample(shop, trigger);
}

AddedExample jackpotExample(Workshop shop)
{
    constexpr double seedReturn = 0.01;
    const std::string name = unusedName("jackpot", shop.machine.featureNames());
    Jackpot jackpot;
    jackpot.per = Per::Stake;
    jackpot.share = Decimal::scaled(1, 2);
    jackpot.seed =
        std::max<std::int64_t>(10, 10 * std::llround(seedReturn / shop.addScatters("crown", name, 1, 1.0 / 3000) / 10));
    shop.machine.features.push_back({name, Bonus(jackpot)});
    return {shop.machine, {}, {"features", name}, [feature = shop.machine.findFeature(name)](const RoundEvent &event) {
                const auto *stepped = std::get_if<BonusStepped>(&event);
                return stepped && stepped->feature == feature;
            }};
}

AddedExample builtExample(const Workshop &shop, Example example, const Job &job)
{
    switch (example) {
    case Example::StickyWilds:
        return stickyExample(shop, 0);
    case Example::WalkingWilds:
        return stickyExample(shop, -1);
    case Example::ThrownWilds:
        return thrownExample(shop);
    case Example::Mystery:
        return mysteryExample(shop);
    case Example::Heights:
        return heightsExample(shop);
    case Example::Bombs:
        return bombsExample(shop);
    case Example::GrowingMultiplier:
        return growingExample(shop);
    case Example::Book:
        return bookExample(shop);
    case Example::Collector:
        return collectorExample(shop);
    case Example::Buy:
        return buyExample(shop, job);
    case Example::Ante:
        return anteExample(shop);
    case Example::Jackpot:
        break;
    }
    return jackpotExample(shop);
}

/// The first reason why it could not be played, if there is one.
std::optional<Fault> firstErrorOf(const Machine &machine)
{
    Faults faults = validate(machine);
    if (!hasErrors(faults))
        faults = endlessFeatures(compileGame(machine, machine.defaultWager()));
    const auto error = std::ranges::find(faults, Severity::Error, &Fault::severity);
    return error == faults.end() ? std::nullopt : std::optional(*error);
}

} // namespace

std::string refusalOf(const Machine &machine, Example example)
{
    const SpinDesign &spin = machine.spin;
    if (hasErrors(validate(machine)))
        return tr("Mend the errors first.");
    if (example <= Example::ThrownWilds
        && std::ranges::none_of(spin.pays, [](const Rule &rule) { return rule.traits().takesWilds; }))
        return tr("Wilds need a line, ways or cluster rule to help.");
    if (example == Example::WalkingWilds && machine.reelCount() < 2)
        return tr("It needs more than one reel.");
    if (example == Example::Mystery && plainPayers(spin, false).empty())
        return tr("It needs a symbol that pays by itself.");
    if (example == Example::Heights && !spin.heights.empty())
        return tr("The reels change their heights already.");
    if (example == Example::Heights && std::ranges::max(machine.rows) < 2)
        return tr("It needs more than one row.");
    if (example == Example::Book && (machine.lines.empty() || plainPayers(spin, true).empty()))
        return tr("It needs lines, and a run rule for one symbol.");
    return {};
}

AddedExample withExample(const Machine &machine, Example example, const Job &job)
{
    if (const std::string refusal = refusalOf(machine, example); !refusal.empty())
        throw Error(refusal);
    if (const std::optional<Fault> error = firstErrorOf(machine))
        throw Error(error->describe());
    Workshop shop(machine);
    AddedExample added = builtExample(shop, example, job);
    if (firstErrorOf(added.machine) && added.spin == SpinId() && example < Example::Buy) {
        shop.hostInFreeSpins("free");
        added = builtExample(shop, example, job);
    }
    if (const std::optional<Fault> error = firstErrorOf(added.machine))
        throw Error(tr("It does not go with this machine: %1").arg(error->describe()));
    return added;
}

} // namespace rw
