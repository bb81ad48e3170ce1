#include "core/machine/edits.h"

#include "core/base/text.h"
#include "core/machine/part_edits.h"
#include "core/machine/target_edits.h"

#include <algorithm>
#include <utility>

namespace rw {
namespace {

std::vector<SpinDesign *> storedSpins(Machine &machine)
{
    std::vector<SpinDesign *> spins;
    for (const SpinId &index : machine.storedSpins())
        spins.push_back(&machine.storedSpin(index));
    return spins;
}

bool namesNothing(const Rule &rule)
{
    return std::ranges::all_of(rule.positions(), &SymbolSet::empty);
}

struct Losses {
    size_t rules = 0;
    size_t counts = 0;
    size_t positions = 0;
    size_t stops = 0;
    size_t parts = 0;
};

void resizeRules(std::vector<Rule> &rules, size_t reels, Losses &losses)
{
    losses.rules += std::erase_if(rules, [&](Rule &rule) {
        if (rule.traits().byPosition) {
            for (size_t reel = reels; reel < rule.pattern.size(); ++reel)
                losses.positions += rule.pattern[reel].empty() ? 0 : 1;
            const bool namedNothing = namesNothing(rule);
            rule.pattern.resize(reels);
            return namesNothing(rule) && !namedNothing;
        }
        if (!rule.traits().countsReels)
            return false;
        const auto isTooLong = [&](const CountRow &row) { return row.count > std::int64_t(reels); };
        const size_t dropped = std::erase_if(rule.pays, isTooLong) + std::erase_if(rule.times, isTooLong);
        losses.counts += dropped;
        if (dropped > 0 && rule.times.empty())
            rule.feature.reset();
        return dropped > 0 && rule.pays.empty() && rule.times.empty();
    });
}

void resizeStrips(std::vector<Strip> &strips, size_t reels, Losses &losses)
{
    for (size_t reel = reels; reel < strips.size(); ++reel)
        losses.stops += strips[reel].size();
    strips.resize(reels, strips.empty() ? Strip() : Strip(strips.back()));
}

void reshapeLines(Machine &machine, const std::vector<int> &rows, std::vector<std::string> &lost)
{
    std::vector<Line> lines;
    size_t moved = 0;
    for (Line line : machine.lines) {
        line.resize(rows.size(), line.empty() ? 0 : int(line.back()));
        const Line before = line;
        for (size_t reel = 0; reel < rows.size(); ++reel)
            line[reel] = std::clamp(line[reel], 0, rows[reel] - 1);
        if (std::ranges::find(lines, line) == lines.end()) {
            lines.push_back(line);
            moved += line != before ? 1 : 0;
        }
    }
    if (moved > 0)
        lost.push_back(tr("Lines moved to stay inside the window: %1").arg(moved));
    if (lines.size() < machine.lines.size())
        lost.push_back(
            tr("Lines dropped because they now repeat another: %1").arg(machine.lines.size() - lines.size()));
    setLines(machine, lines);
}

std::vector<std::string> described(const Losses &losses)
{
    std::vector<std::string> lost;
    const auto note = [&](size_t count, const Text &message) {
        if (count > 0)
            lost.push_back(message.arg(count));
    };
    note(losses.stops, tr("Strip entries dropped: %1"));
    note(losses.positions, tr("Pattern positions dropped: %1"));
    note(losses.counts, tr("Pays dropped for needing more reels: %1"));
    note(losses.rules, tr("Rules dropped: %1"));
    note(losses.parts, tr("Modifiers, boosts, meters and sticky symbols dropped: %1"));
    return lost;
}

void forgetSymbol(SpinDesign &spin, const std::string &id, Losses &losses)
{
    std::erase_if(spin.symbols, [&](const Symbol &symbol) { return symbol.id == id; });
    for (Symbol &symbol : spin.symbols) {
        if (symbol.wild)
            std::erase(symbol.wild->except, id);
    }
    for (Strip &strip : spin.reels)
        losses.stops += std::erase_if(strip, [&](const StripEntry &entry) { return entry.symbol == id; });
    losses.rules += std::erase_if(spin.pays, [&](Rule &rule) {
        const auto emptiedBy = [&](SymbolSet &set) { return std::erase(set, id) > 0 && set.empty(); };
        const auto isIt = [&](const StripEntry &entry) { return entry.symbol == id; };
        return emptiedBy(rule.symbols) || std::ranges::count_if(rule.pattern, emptiedBy) > 0
               || emptiedBy(rule.collectors) || (std::erase_if(rule.specials, isIt) > 0 && rule.specials.empty());
    });
    losses.parts += forgetSymbolInParts(spin, id);
}

void renameInBonuses(Machine &machine, const std::string &from, const std::optional<std::string> &to)
{
    for (Feature &feature : machine.features) {
        if (auto *bonus = std::get_if<Bonus>(&feature.kind))
            bonus->renameFeature(from, to);
    }
}

} // namespace

std::vector<std::string> reshape(Machine &machine, const std::vector<int> &rows)
{
    Losses losses;
    for (SpinDesign *spin : storedSpins(machine)) {
        if (spin == &machine.spin || !spin->reels.empty())
            resizeStrips(spin->reels, rows.size(), losses);
        resizeRules(spin->pays, rows.size(), losses);
        losses.rules +=
            std::erase_if(spin->pays, [&](Rule &rule) { return !keepReels(rule.counting.reels, rows.size()); });
        losses.parts += reshapeParts(*spin, rows);
    }
    machine.rows = rows;
    reshapeConstraints(machine);
    std::vector<std::string> lost = described(losses);
    reshapeLines(machine, rows, lost);
    return lost;
}

void renameSymbol(Machine &machine, const std::string &from, const std::string &to)
{
    renameSymbolInConstraints(machine, from, to);
    for (SpinDesign *spin : storedSpins(machine)) {
        for (Symbol &symbol : spin->symbols) {
            symbol.id = symbol.id == from ? to : symbol.id;
            if (symbol.wild)
                std::ranges::replace(symbol.wild->except, from, to);
        }
        for (Strip &strip : spin->reels) {
            for (StripEntry &entry : strip)
                entry.symbol = entry.symbol == from ? to : entry.symbol;
        }
        for (Rule &rule : spin->pays) {
            std::ranges::replace(rule.symbols, from, to);
            for (SymbolSet &position : rule.pattern)
                std::ranges::replace(position, from, to);
            std::ranges::replace(rule.collectors, from, to);
            for (StripEntry &entry : rule.specials)
                entry.symbol = entry.symbol == from ? to : entry.symbol;
        }
        renameSymbolInParts(*spin, from, to);
    }
}

std::vector<std::string> removeSymbol(Machine &machine, const SpinId &spin, const std::string &id)
{
    const SpinId owner = machine.ownerOf(spin, SpinKey::Symbols);
    Losses losses;
    // What the owner of the list inherits must lose the symbol too, and so becomes its own.
    SpinDesign design = machine.spinOf(owner);
    forgetSymbol(design, id, losses);
    setSpin(machine, owner, design);
    for (const SpinId &each : machine.storedSpins()) {
        if (each != owner && machine.ownerOf(each, SpinKey::Symbols) == owner)
            forgetSymbol(machine.storedSpin(each), id, losses);
    }
    if (std::ranges::count(machine.allSymbolIds(), id) == 0)
        renameSymbolInConstraints(machine, id, std::nullopt);
    return described(losses);
}

void renameFeature(Machine &machine, int feature, const std::string &to)
{
    const std::string from = std::exchange(machine.features[feature].name, to);
    const auto rename = [&](std::optional<std::string> &name) { name = name == from ? to : name; };
    for (SpinDesign *spin : storedSpins(machine)) {
        for (Rule &rule : spin->pays)
            rename(rule.feature);
        if (spin->meter)
            rename(spin->meter->feature);
    }
    for (BetMode &mode : machine.modes)
        rename(mode.feature);
    renameInBonuses(machine, from, to);
    renameFeatureInTargets(machine, from, to);
}

void removeFeature(Machine &machine, int feature)
{
    const std::string name = machine.features[feature].name;
    machine.features.erase(machine.features.begin() + feature);
    const auto stopStarting = [&](auto &starter) {
        const bool startedIt = starter.feature == name;
        if (startedIt) {
            starter.feature.reset();
            starter.times.clear();
        }
        return startedIt;
    };
    for (SpinDesign *spin : storedSpins(machine)) {
        std::erase_if(spin->pays, [&](Rule &rule) { return stopStarting(rule) && rule.pays.empty() && rule.pay == 0; });
        if (spin->meter)
            stopStarting(*spin->meter);
    }
    for (int mode = int(machine.modes.size()) - 1; mode >= 0; --mode) {
        if (machine.modes[size_t(mode)].feature == name)
            removeMode(machine, mode);
    }
    renameFeatureInTargets(machine, name, std::nullopt);
    renameInBonuses(machine, name, std::nullopt);
}

void setSpin(Machine &machine, const SpinId &id, const SpinDesign &spin)
{
    OwnKeys *keys = machine.ownKeysOf(id);
    if (!keys) {
        machine.spin = spin;
        return;
    }
    forEachSpinKey([&](SpinKey key, auto member) {
        if (spin.*member != machine.storedSpin(machine.ownerOf(id, key)).*member) {
            keys->ownKeys.insert(key);
            keys->own.*member = spin.*member;
        }
    });
}

void setOwnKey(Machine &machine, const SpinId &id, SpinKey key, bool own)
{
    const SpinDesign given = own ? machine.spinOf(id) : SpinDesign();
    OwnKeys &keys = *machine.ownKeysOf(id);
    if (own)
        keys.ownKeys.insert(key);
    else
        keys.ownKeys.erase(key);
    forEachSpinKey([&](SpinKey each, auto member) {
        if (each == key)
            keys.own.*member = given.*member;
    });
}

void setLines(Machine &machine, std::vector<Line> lines)
{
    // The button for all the lines stays the button for all the lines.
    const std::int64_t before = std::ssize(machine.lines), after = std::ssize(lines);
    machine.lines = std::move(lines);
    std::vector<std::int64_t> buttons;
    for (const std::int64_t count : machine.bets.lines) {
        const std::int64_t kept = count == before ? after : std::min(count, after);
        if (kept > 0 && std::ranges::find(buttons, kept) == buttons.end())
            buttons.push_back(kept);
    }
    machine.bets.lines = buttons;
    if (machine.targets.lines > after)
        machine.targets.lines.reset();
}

Rule convertedRule(Rule rule, RuleKind kind, int reels)
{
    if (kind == rule.kind)
        return rule;
    Rule result{.kind = kind, .per = rule.per, .minBet = rule.minBet, .boosted = rule.boosted};
    if (!rule.specials.empty())
        rule.symbols = rule.positions()[0];
    if (rule.traits().byPosition) {
        std::erase(rule.pattern, SymbolSet());
        rule.symbols = rule.pattern.empty() ? SymbolSet() : rule.pattern.front();
        rule.pays = {{std::max<std::int64_t>(1, std::ssize(rule.pattern)), rule.pay}};
    }
    if (traitsOf(kind).countsReels)
        std::erase_if(rule.pays, [&](const CountRow &row) { return row.count > reels; });
    if (rule.pays.empty())
        rule.pays = {{std::clamp(reels, 1, 3), 1}};
    if (traitsOf(kind).byPosition) {
        const CountRow longest = std::ranges::max(rule.pays, {}, &CountRow::count);
        result.pattern.assign(size_t(std::max<std::int64_t>(longest.count, 1)), rule.symbols);
        result.pattern.resize(size_t(reels));
        result.pay = longest.value;
    } else if (kind == RuleKind::Special) {
        for (const std::string &id : rule.symbols)
            result.specials.push_back({id});
    } else {
        result.symbols = rule.symbols;
        result.pays = traitsOf(kind).hasPays ? rule.pays : CountTable();
    }
    return result;
}

std::string unusedName(const std::string &stem, const std::vector<std::string> &taken)
{
    std::string name = stem;
    for (int number = 2; std::ranges::find(taken, name) != taken.end(); ++number)
        name = stem + '-' + std::to_string(number);
    return name;
}

} // namespace rw
