#include "core/features/game.h"

#include "core/features/trigger_counts.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rw {
namespace {

/// Gives a bonus whose odds depend on its trigger an entry of the game's for each count, so that play, analysis and
/// simulation can treat every entry as independent of what started it.
class CountSplitter
{
public:
    CountSplitter(const Machine &machine, const Game &game)
        : m_machine(machine)
        , m_game(game)
    {
    }

    void split(SpinRules &spin)
    {
        for (SpinRules &variant : spin.variants.values)
            split(variant);
        for (PayRule &rule : spin.rules) {
            const Bonus *bonus = m_machine.bonus(rule.feature);
            if (!bonus || !(*bonus)->usesTriggerCount() || rule.times.empty())
                continue;
            if (rule.kind != RuleKind::Scatter) {
                splitByKeys(rule, spin);
                continue;
            }
            std::vector<Tier<std::int64_t>> times;
            const std::int64_t least = rule.times.front().count;
            const std::int64_t most = mostCells(spin, rule);
            if (least > most)
                continue;
            rule.featureByCount.assign(size_t(most + 1), rule.feature);
            for (std::int64_t count = least; count <= most; ++count) {
                times.push_back({count, tierFor(rule.times, count)->value});
                rule.featureByCount[size_t(count)] = entryFor(rule.feature, int(count));
            }
            rule.times = std::move(times);
        }
    }

    std::vector<FeatureRules> added;

private:
    /// The count of any other rule is the key that it reached.
    void splitByKeys(PayRule &rule, const SpinRules &spin)
    {
        const std::int64_t cells = std::int64_t(spin.reelCount()) * limits::rows;
        for (const Tier<std::int64_t> &start : rule.times) {
            if (start.count > cells)
                break;
            rule.featureByCount.resize(size_t(start.count), rule.featureAt(start.count));
            rule.featureByCount.push_back(entryFor(rule.feature, int(start.count)));
        }
    }

    int entryFor(int feature, int count)
    {
        const auto [entry, isNew] =
            m_entries.emplace(std::pair(feature, count), int(m_game.features.size() + added.size()));
        if (isNew) {
            added.push_back({m_machine.features[size_t(feature)].name,
                             (*m_machine.bonus(feature))->compile(m_machine, m_game.wager, count), feature,
                             m_machine.features[size_t(feature)].mostPlays});
        }
        return entry->second;
    }

    const Machine &m_machine;
    const Game &m_game;
    std::map<std::pair<int, int>, int> m_entries;
};

Mechanics mechanicsAtWager(const Machine &machine, const Game &game)
{
    Mechanics used = game.base.mechanics();
    for (const FeatureRules &feature : game.features) {
        used = used | (feature.spin() ? feature.spin()->mechanics() : (*machine.bonus(feature.origin))->mechanics());
        used.add(Mechanic::FreeSpins, feature.spin() != nullptr);
        used.add(Mechanic::MostPlays, feature.mostPlays.has_value());
    }
    used.add(game.bought.empty() ? Mechanic::Modes : Mechanic::BoughtFeatures, game.mode >= 0);
    used.add(Mechanic::WinCap, game.cap.has_value());
    return used;
}

} // namespace

int mostCells(const SpinRules &spin, const PayRule &rule)
{
    int total = 0;
    for (const ReelRules &reel : spin.reels) {
        int most = 0;
        for (int stop = 0; stop < reel.length(); ++stop) {
            int shown = 0;
            for (int row = 0; row < reel.rows; ++row)
                shown += rule.matches[0].natural[reel.at(stop + row)];
            most = std::max(most, shown);
        }
        const bool leavesTheStrips = !spin.parts.modifiers.empty() || spin.parts.sticky;
        total += leavesTheStrips || (most > 0 && (spin.independentCells || spin.cascades())) ? reel.rows : most;
    }
    return total;
}

std::vector<int> Game::plays() const
{
    std::vector<int> all(features.size() + 1);
    std::iota(all.begin(), all.end(), -1);
    return all;
}

std::vector<int> Game::spins() const
{
    std::vector<int> indexes{-1};
    for (int index = 0; index < std::ssize(features); ++index) {
        if (features[size_t(index)].spin())
            indexes.push_back(index);
    }
    return indexes;
}

int Game::designedFeatures() const
{
    int count = 0;
    while (count < std::ssize(features) && features[size_t(count)].origin == count)
        ++count;
    return count;
}

int leastTriggerCount(const Machine &machine, int feature)
{
    std::optional<std::int64_t> least;
    for (const SpinId &spin : machine.storedSpins()) {
        for (const Rule &rule : machine.storedSpin(spin).pays) {
            for (const CountRow &row :
                 rule.feature == machine.features[size_t(feature)].name ? rule.times : CountTable())
                least = std::min(least.value_or(row.count), row.count);
        }
    }
    return int(std::clamp<std::int64_t>(least.value_or(3), 1, 144));
}

Game compileGame(const Machine &machine, const Wager &wager)
{
    Game game{wager, machine.stake(wager), machine.price(wager)};
    game.mode = wager.mode.empty() ? -1 : machine.findMode(wager.mode);
    if (const BetMode *mode = game.mode < 0 ? nullptr : &machine.modes[size_t(game.mode)]; mode && mode->feature)
        game.bought[machine.findFeature(*mode->feature)] = mode->times;
    // A cap beyond what Money holds is never reached.
    if (const Rational cap = toRational(machine.winCap.value_or(0)) * game.stake; machine.winCap)
        game.cap = cap >= INT64_MAX ? INT64_MAX : BigInt(cap + Rational(1, 2)).get_si();
    game.base = compileSpin(machine, game.idOf(-1), wager);
    for (int index = 0; index < std::ssize(machine.features); ++index) {
        FeatureRules &rules = game.features.emplace_back();
        rules.name = machine.features[index].name;
        rules.origin = index;
        rules.mostPlays = machine.features[index].mostPlays;
        if (const Bonus *bonus = machine.bonus(index))
            rules.kind = (*bonus)->compile(machine, wager, leastTriggerCount(machine, index));
        else
            rules.kind = compileSpin(machine, SpinId(index), wager);
    }
    game.mechanics = mechanicsAtWager(machine, game);

    CountSplitter splitter(machine, game);
    splitter.split(game.base);
    for (FeatureRules &feature : game.features) {
        if (auto *spin = std::get_if<SpinRules>(&feature.kind))
            splitter.split(*spin);
    }
    std::ranges::move(splitter.added, std::back_inserter(game.features));
    return game;
}

} // namespace rw
