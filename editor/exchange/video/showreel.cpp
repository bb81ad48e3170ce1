#include "editor/exchange/video/showreel.h"

#include "core/analysis/search/find_round.h"
#include "core/base/text.h"
#include "core/features/pinned_round.h"
#include "core/theme/sequences.h"

namespace rw {
namespace {

/// Of modelled time, for each search.
constexpr double showreelSearchSeconds = 1;

struct Take {
    FilmedRound filmed;
    /// The machine's features that begin in it.
    std::set<int> features;
    /// Roughly how many seconds it lasts, and more if it is dull.
    double cost = 0;
};

Take takeOf(const Game &game, const PlayedRound &played)
{
    Take take{{{}, played.progress, true}};
    for (const RoundEvent &event : played.events) {
        if (const auto *began = std::get_if<FeatureBegan>(&event)) {
            take.features.insert(game.features[size_t(began->run.feature)].origin);
            take.cost += 4;
        } else if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
            take.cost += 1 + 1.5 * double(spun->result.windows.size());
        } else {
            take.cost += 1.5;
        }
    }
    constexpr double stakesWorthSeeing = 20, costOfNoWin = 90;
    if (!take.features.empty())
        take.cost +=
            costOfNoWin * std::max(0.0, 1 - double(played.progress.win) / double(game.stake) / stakesWorthSeeing);
    return take;
}

std::optional<Take> soughtTake(const Game &game, const RoundGoal &goal, const Job &job)
{
    const FoundRound found = findRound(game, goal, job, showreelSearchSeconds);
    if (found.outcome != Found::Outcome::Met)
        return std::nullopt;
    return takeOf(game, playOut(game, found.round.record));
}

/// Such wins are common, so one is met by chance, with no feature in it.
std::optional<Take> smallWinTake(const Game &game, Money least, Money most, const Job &job)
{
    constexpr std::uint64_t mostTries = 500;
    for (std::uint64_t seed = 1; seed <= mostTries; ++seed) {
        job.throwIfCancelled();
        Random luck(seed);
        Take take = takeOf(game, playOut(game, {game.wager}, &luck));
        if (const Money win = take.filmed.round.win; take.features.empty() && win >= least && win <= most)
            return take;
    }
    return std::nullopt;
}

class ListedDraws final : public Draws
{
public:
    explicit ListedDraws(std::vector<std::uint64_t> draws)
        : m_draws(std::move(draws))
    {
    }

    std::uint64_t below(std::uint64_t /*bound*/) override { return m_draws.at(m_used++); }

private:
    std::vector<std::uint64_t> m_draws;
    size_t m_used = 0;
};

/// As much of the record as it takes for the feature to begin.
RoundRecord openingOf(const Game &game, const RoundRecord &record, int feature)
{
    RoundTape tape({record.wager});
    ListedDraws draws(record.draws);
    while (!tape.state().finished()) {
        StepInput input;
        if (tape.needsChoice())
            input.choice = record.choices.at(tape.progress().record.choices.size());
        if (spinsNext(game, tape.state()))
            input.stops = record.forcedStops.at(tape.progress().spins);
        const RoundEvent event = tape.step(game, draws, input);
        const auto *began = std::get_if<FeatureBegan>(&event);
        if (began && game.features[size_t(began->run.feature)].origin == feature)
            break;
    }
    return tape.progress().record;
}

/// Once the feature has begun, it is played out by chance a number of times, and the briefest is kept.
std::optional<Take> featureTake(const Game &game, int feature, const Job &job)
{
    constexpr size_t mostTries = 60, mostEvents = 4000;
    std::optional<Take> best = soughtTake(game, {RoundGoal::Kind::Feature, feature}, job);
    if (!best)
        return best;
    const RoundRecord opening = openingOf(game, best->filmed.round.record, feature);
    for (size_t seed = 1, events = 0; seed <= mostTries && events < mostEvents; ++seed) {
        job.throwIfCancelled();
        Random luck(seed);
        const PlayedRound played = playOut(game, opening, &luck);
        events += played.events.size();
        if (Take take = takeOf(game, played); take.cost < best->cost)
            best = std::move(take);
    }
    return best;
}

/// In one paid spin if that can be, as a feature takes longer.
std::optional<Take> largeWinTake(const Game &game, Money least, Job &job)
{
    std::optional<Take> best = soughtTake(game, {.minWin = least}, job);
    if (!game.bought.empty() || (best && best->features.empty()))
        return best;
    const Found spin = findSpin(game, -1, {.minWin = least}, job, showreelSearchSeconds);
    if (spin.outcome != Found::Outcome::Met)
        return best;
    Random luck(spin.seed);
    const Take take =
        takeOf(game, playOut(game, {.wager = game.wager, .forcedStops = {{0, spin.result.stops}}}, &luck));
    if (take.filmed.round.win >= least && (!best || take.cost < best->cost))
        best = take;
    return best;
}

} // namespace

Showreel findShowreel(const Package &package, const std::string &theme, const Wager &wager, Job &job)
{
    const Machine &machine = package.machine;
    const Game game = compileGame(machine, wager);
    std::vector<Money> tiers;
    for (const Animated &tier : tiersOf(package.look(theme)))
        tiers.push_back(Money(std::ceil(std::min(tier.properties.number("stakes") * double(game.stake), 1e18))));

    std::vector<Take> takes;
    const auto keep = [&takes](std::optional<Take> take, const std::string &name) {
        if (take) {
            take->filmed.name = name;
            takes.push_back(*take);
        }
        return take.has_value();
    };
    if (game.bought.empty()) {
        const Money small = std::max(2 * game.price, tiers.empty() ? 0 : tiers.front() - 1);
        for (const Money least : {2 * game.price, Money(1)}) {
            if (keep(smallWinTake(game, least, small, job), tr("A small win")))
                break;
        }
        if (!machine.features.empty())
            keep(soughtTake(game, {.kind = RoundGoal::Kind::Anticipation, .maxWin = game.price}, job),
                 tr("Anticipation"));
    }

    Showreel showreel;
    // The latest round may show all that an earlier feature's round was there for.
    const auto dropRepeats = [&takes, first = std::ssize(takes)] {
        const auto latest = takes.end() - 1;
        const auto isRepeated = [&](const Take &take) {
            return std::ranges::includes(latest->features, take.features);
        };
        takes.erase(std::remove_if(takes.begin() + first, latest, isRepeated), latest);
    };
    const std::vector<Wager> wagers = wager == machine.defaultWager() ? sightWagersOf(machine) : std::vector{wager};
    for (int feature = 0; feature < std::ssize(machine.features); ++feature) {
        const std::string &name = machine.features[size_t(feature)].name;
        if (std::ranges::any_of(takes, [feature](const Take &take) { return take.features.contains(feature); }))
            continue;
        if (std::ranges::none_of(wagers, [&](const Wager &each) {
                return keep(featureTake(compileGame(machine, each), feature, job), tr("The feature %1").arg(name));
            })) {
            showreel.missing.push_back(name);
            continue;
        }
        dropRepeats();
    }

    for (size_t tier = tiers.size(); tier > 0; --tier) {
        if (keep(largeWinTake(game, tiers[tier - 1], job), tr("A large win"))) {
            dropRepeats();
            break;
        }
    }
    if (Random luck(1); takes.empty())
        keep(takeOf(game, playOut(game, {wager}, &luck)), tr("A whole round"));
    std::ranges::transform(takes, std::back_inserter(showreel.rounds), &Take::filmed);
    return showreel;
}

} // namespace rw
