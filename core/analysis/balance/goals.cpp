#include "core/analysis/balance/goals.h"

#include "core/analysis/analyser.h"
#include "core/base/fault.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <utility>

namespace rw {
namespace {

constexpr double partTolerance = 0.003;
/// By BalanceGoal::Kind, up to Base.
constexpr std::array singleTargets{&Targets::rtp, &Targets::hitFrequency, &Targets::volatility,
                                   &Targets::featureFrequency, &Targets::base};
/// By BalanceGoal::Kind, from Part.
constexpr std::array namedTargets{&Targets::parts, &Targets::frequencies, &Targets::modes};

std::string withPlaces(double number, int places)
{
    std::ostringstream text;
    text << std::fixed << std::setprecision(places) << number;
    return localDecimal(text.str());
}

template <typename Key>
void storeUnder(std::map<Key, double> &targets, const Key &key, double target)
{
    if (target != 0)
        targets[key] = target;
    else
        targets.erase(key);
}

std::optional<double> oddsIn(const Figures &figures, double stakes)
{
    if (!figures.round)
        return std::nullopt;
    const WinOdds &odds = figures.round->whole;
    const auto point = std::ranges::lower_bound(odds.atLeast, stakes, {}, &TailPoint::stakes);
    if (point == odds.atLeast.end())
        return odds.top.kind == TopWin::Known ? std::optional(0.0) : std::nullopt;
    return point->stakes == stakes ? std::optional(point->chance) : std::nullopt;
}

} // namespace

std::string BalanceGoal::title() const
{
    switch (kind) {
    case Rtp:
        return tr("RTP");
    case HitFrequency:
        return tr("Hit frequency");
    case Volatility:
        return tr("Volatility");
    case FeatureFrequency:
        return tr("Feature frequency");
    case Base:
        return tr("Part of the base game");
    case Part:
        return tr("Part of %1").arg(inQuotes(name));
    case Frequency:
        return tr("Frequency of %1").arg(inQuotes(name));
    case Mode:
        return tr("RTP of the mode %1").arg(inQuotes(name));
    case Odds:
        break;
    }
    return tr("Odds of %1× or more").arg(localDecimal(stakes.text()));
}

std::string BalanceGoal::text(double value) const
{
    if (kind == Volatility)
        return withPlaces(value, 3);
    if (isRare())
        return value > 0 ? tr("1 in %1").arg(withPlaces(1 / value, 1)) : tr("never");
    return tr("%1%").arg(withPlaces(100 * value, kind == Rtp ? 4 : 2));
}

std::string BalanceGoal::path() const
{
    constexpr std::array keys{"rtp",         "hit_frequency", "volatility", "feature_frequency", "base", "parts",
                              "frequencies", "modes",         "odds"};
    const std::string place = keyPath("targets", keys[kind]);
    return kind < Part ? place : keyPath(place, kind == Odds ? stakes.text() : name);
}

double BalanceGoal::most() const
{
    return isReturn() ? 10 : kind == Volatility ? 1e9 : 1;
}

std::string BalanceGoal::objection(const Machine &machine) const
{
    if ((kind == Part || kind == Frequency) && feature < 0)
        return tr("unknown feature %1").arg(inQuotes(name)) + didYouMean(name, machine.featureNames());
    if (kind == Mode && machine.findMode(name) < 0) {
        std::vector<std::string> ids;
        std::ranges::transform(machine.modes, std::back_inserter(ids), &BetMode::id);
        return tr("unknown mode %1").arg(inQuotes(name)) + didYouMean(name, ids);
    }
    if (kind == FeatureFrequency && machine.features.empty())
        return tr("the machine has no features");
    if (kind == Odds && (stakes <= 0 || stakes > mostStakes))
        return tr("the win must be above 0 and up to %1 stakes").arg(grouped(mostStakes));
    if (target > 0 && target <= most())
        return {};
    return kind == Volatility
               ? tr("the target must be above 0 and up to %1 stakes").arg(grouped(std::llround(most())))
               : tr("the target must be a fraction above 0 and up to %1, where 0.95 is 95%").arg(int(most()));
}

std::optional<double> BalanceGoal::valueIn(const GoalFigures &figures) const
{
    switch (kind) {
    case Rtp:
        return figures.rtp;
    case HitFrequency:
        return figures.hitFrequency;
    case Volatility:
        return figures.stdDev;
    case FeatureFrequency: {
        double sum = 0;
        for (const FeatureFigures &each : figures.features)
            sum += each.startChance;
        return sum;
    }
    case Base:
        return figures.baseRtp;
    case Part: {
        const auto part = std::ranges::find(figures.parts, feature, &RtpPart::feature);
        return part == figures.parts.end() ? std::nullopt : std::optional(part->rtp);
    }
    case Frequency:
        return size_t(feature) < figures.features.size() ? std::optional(figures.features[size_t(feature)].startChance)
                                                         : std::nullopt;
    case Mode:
        return figures.modes.contains(name) ? std::optional(figures.modes.at(name).rtp) : std::nullopt;
    case Odds:
        break;
    }
    return oddsIn(figures, stakes.toDouble());
}

double BalanceGoal::errorIn(const GoalFigures &figures) const
{
    if (kind == Mode)
        return figures.modes.contains(name) ? figures.modes.at(name).error : 0;
    return isReturn() ? figures.rtpError : 0;
}

double BalanceGoal::tolerance(BalanceWay way, const GoalFigures &figures) const
{
    if (kind == Base || kind == Part)
        return std::max(partTolerance, errorIn(figures));
    if (isReturn())
        return std::max(kind == Rtp && way == BalanceWay::Strips ? 0.0001 : 0.001, errorIn(figures));
    return kind == HitFrequency ? 0.001 : (kind == Odds ? 0.05 : 0.02) * target;
}

bool BalanceGoal::isMet(BalanceWay way, const GoalFigures &figures) const
{
    return std::abs(valueIn(figures).value_or(0) - target) <= tolerance(way, figures);
}

bool BalanceGoal::followsFrom(BalanceWay way, const Machine &machine, const StripConstraints &constraints) const
{
    return way == BalanceWay::Strips || kind == Rtp || (kind == Mode && constraints.tunes.contains(Tunable::Costs))
           || (way == BalanceWay::Pays && (kind == Base || (kind == Part && machine.freeSpin(feature))));
}

void BalanceGoal::storeIn(Targets &targets) const
{
    if (kind == Odds)
        storeUnder(targets.odds, stakes, target);
    else if (kind >= Part)
        storeUnder(targets.*namedTargets[size_t(kind - Part)], name, target);
    else
        targets.*singleTargets[kind] = target != 0 ? std::optional(target) : std::nullopt;
}

std::vector<BalanceGoal> statedGoals(const Machine &machine, const Targets &targets)
{
    std::vector<BalanceGoal> goals;
    for (size_t kind = 0; kind < singleTargets.size(); ++kind) {
        if (const std::optional<double> &target = targets.*singleTargets[kind])
            goals.push_back({.kind = BalanceGoal::Kind(kind), .target = *target});
    }
    for (size_t index = 0; index < namedTargets.size(); ++index) {
        const auto kind = BalanceGoal::Kind(BalanceGoal::Part + index);
        for (const auto &[name, target] : targets.*namedTargets[index])
            goals.push_back({kind, name, kind == BalanceGoal::Mode ? -1 : machine.findFeature(name), 0, target});
    }
    for (const auto &[stakes, target] : targets.odds)
        goals.push_back({.kind = BalanceGoal::Odds, .stakes = stakes, .target = target});
    return goals;
}

std::vector<BalanceGoal> goalsOf(const Machine &machine, const Targets &targets)
{
    std::vector<BalanceGoal> goals = statedGoals(machine, targets);
    std::erase_if(goals, [&](const BalanceGoal &goal) { return !goal.objection(machine).empty(); });
    return goals;
}

std::vector<BalanceGoal> possibleGoals(const Machine &machine, const Targets &targets)
{
    std::vector<BalanceGoal> all{{BalanceGoal::Rtp}};
    const auto addForEachFeature = [&](BalanceGoal::Kind whole, BalanceGoal::Kind kind) {
        if (!machine.features.empty() || (whole == BalanceGoal::Base && targets.base))
            all.push_back({whole});
        for (int feature = 0; const Feature &each : machine.features)
            all.push_back({kind, each.name, feature++});
    };
    addForEachFeature(BalanceGoal::Base, BalanceGoal::Part);
    all.insert(all.end(), {BalanceGoal{BalanceGoal::HitFrequency}, BalanceGoal{BalanceGoal::Volatility}});
    addForEachFeature(BalanceGoal::FeatureFrequency, BalanceGoal::Frequency);
    for (const BetMode &mode : machine.modes)
        all.push_back({BalanceGoal::Mode, mode.id});
    for (const BalanceGoal &goal : goalsOf(machine, targets)) {
        const auto same = std::ranges::find_if(
            all, [&](const BalanceGoal &each) { return each.kind == goal.kind && each.name == goal.name; });
        if (goal.kind == BalanceGoal::Odds)
            all.push_back(goal);
        else
            *same = goal;
    }
    return all;
}

Wager wagerOf(const Machine &machine, const Targets &targets)
{
    const Wager usual = machine.defaultWager();
    const int lines = targets.lines.value_or(usual.lines);
    return {lines >= 1 && lines <= std::ssize(machine.lines) ? lines : usual.lines, targets.bet.value_or(usual.bet)};
}

Targets withRtp(Targets targets, double rtp)
{
    const double old = std::exchange(targets.rtp, rtp).value_or(0);
    if (old <= 0 || old == rtp)
        return targets;
    const auto follow = [&](double &share) { share = std::max(std::round(share * rtp / old * 1e4), 1.0) / 1e4; };
    if (targets.base)
        follow(*targets.base);
    for (auto *shares : {&targets.parts, &targets.modes}) {
        for (auto &[name, share] : *shares)
            follow(share);
    }
    return targets;
}

std::string splitConflict(const Machine &machine, const Targets &targets)
{
    double sum = 0;
    size_t parts = 0;
    for (const BalanceGoal &goal : goalsOf(machine, targets)) {
        if (goal.kind == BalanceGoal::Base || goal.kind == BalanceGoal::Part) {
            sum += goal.target;
            ++parts;
        }
    }
    // A cap takes from the parts, so with one they may add up to more.
    const double excess = sum - targets.rtp.value_or(sum), slack = partTolerance * double(parts);
    if ((excess <= slack || machine.winCap) && (excess >= -slack || parts <= machine.features.size()))
        return {};
    const BalanceGoal share{BalanceGoal::Base};
    return tr("the parts add up to %1, but the RTP is to be %2").arg(share.text(sum), share.text(*targets.rtp));
}

GoalFigures analyseGoals(const Machine &machine, const Wager &wager, const std::vector<BalanceGoal> &goals,
                         AnalysisOptions options, Job &job, const std::optional<Figures> &known)
{
    std::map<std::string, ModeReturn> modes;
    std::vector<double> thresholds;
    bool knowsEnough = known.has_value();
    for (const BalanceGoal &goal : goals) {
        if (goal.kind == BalanceGoal::Mode) {
            const Figures mode = analyse(compileGame(machine, {wager.lines, wager.bet, goal.name}), options, job);
            modes[goal.name] = {mode.rtp, mode.rtpError, mode.jackpotShare};
        } else if (goal.kind == BalanceGoal::Odds) {
            thresholds.push_back(goal.stakes.toDouble());
            knowsEnough = knowsEnough && oddsIn(*known, thresholds.back());
        }
    }
    options.wholeRound = !thresholds.empty();
    options.thresholds = thresholds;
    GoalFigures figures = knowsEnough ? *known : analyse(compileGame(machine, wager), options, job);
    figures.modes = std::move(modes);
    return figures;
}

} // namespace rw
