#include "core/formats/targets_json.h"

#include "core/analysis/balance/goals.h"
#include "core/base/text.h"
#include "core/formats/spin_writing.h"

#include <algorithm>

namespace rw {
namespace {

const std::vector<std::string> wayWords{"strips", "pays", "scale"};
const std::vector<std::string> tunableWords{"variants", "modifiers", "wheels", "coins", "costs"};

int wholeWithin(const Field &field, int least, int most, int fallback)
{
    const std::int64_t number = field.whole(fallback);
    if (number < least || number > most)
        field.fail(tr("must be from %1 to %2").arg(least, most));
    return int(std::clamp<std::int64_t>(number, least, most));
}

/// One number, or {"least": 2, "most": 4}.
CountRange readRange(const Field &field)
{
    if (!field.is(Json::Type::Object)) {
        const int only = wholeWithin(field, 1, limits::stops, 1);
        return {only, only};
    }
    field.object({"least", "most"});
    const CountRange range{wholeWithin(field["least"], 1, limits::stops, 1),
                           wholeWithin(field["most"], 1, limits::stops, limits::stops)};
    if (range.least > range.most)
        field.fail(tr("\"least\" is more than \"most\""));
    return range;
}

Json rangeJson(const CountRange &range)
{
    return range.least == range.most ? Json(range.least) : Json::object({{"least", range.least}, {"most", range.most}});
}

std::optional<double> figureIn(const Field &field)
{
    return field ? std::optional(field.decimal(1).toDouble()) : std::nullopt;
}

std::map<std::string, double> figuresIn(const Field &field)
{
    std::map<std::string, double> figures;
    for (const Field &member : field.members())
        figures[member.key()] = member.decimal(1).toDouble();
    return figures;
}

Json stripNameJson(const StripName &strip)
{
    const auto &[feature, mode, variant, reel] = strip;
    Json object = Json::object();
    addUnless(object, "feature", feature);
    addUnless(object, "mode", mode);
    addUnless(object, "variant", variant, -1);
    object.add("reel", reel);
    return object;
}

} // namespace

Targets readTargets(const Field &field)
{
    field.object({"rtp", "hit_frequency", "volatility", "feature_frequency", "base", "parts", "frequencies", "modes",
                  "odds", "lines", "bet", "by", "step"});
    Targets targets{figureIn(field["rtp"]),          figureIn(field["hit_frequency"]),
                    figureIn(field["volatility"]),   figureIn(field["feature_frequency"]),
                    figureIn(field["base"]),         figuresIn(field["parts"]),
                    figuresIn(field["frequencies"]), figuresIn(field["modes"])};
    for (const Field &odds : field["odds"].members()) {
        if (std::ssize(targets.odds) == BalanceGoal::mostOdds) {
            field["odds"].fail(tr("there can be at most %1 targets for the odds of a win").arg(BalanceGoal::mostOdds));
            break;
        }
        if (const std::optional<Decimal> stakes = Decimal::parse(odds.key()))
            targets.odds[*stakes] = odds.decimal(1).toDouble();
        else
            odds.fail(tr("the key must be a number of stakes, such as \"100\""));
    }
    if (field["lines"])
        targets.lines = wholeWithin(field["lines"], 0, limits::lines, 1);
    if (field["bet"]) {
        targets.bet = toMoney(field["bet"].decimal(1));
        if (targets.bet.value_or(0) <= 0)
            field["bet"].fail(tr("must be above 0, in whole hundredths"));
    }
    targets.way = BalanceWay(std::max(0, field["by"].oneOf(wayWords)));
    if (field["step"])
        targets.step = field["step"].decimal(1);
    return targets;
}

StripConstraints readConstraints(const Field &field)
{
    StripConstraints constraints;
    field.object({"locked_reels", "locked_strips", "locked_symbols", "length", "stacks", "scatter_distance",
                  "change_weights", "tune"});
    for (const Field &reel : field["locked_reels"].elements())
        constraints.lockedReels.insert(wholeWithin(reel, 0, limits::reels - 1, 0));
    for (const Field &strip : field["locked_strips"].elements()) {
        strip.object({"feature", "mode", "variant", "reel"});
        constraints.lockedStrips.insert(
            {strip["feature"].id(), strip["mode"].id(),
             strip["variant"] ? wholeWithin(strip["variant"], 0, limits::variants - 1, 0) : -1,
             wholeWithin(strip.required("reel"), 0, limits::reels - 1, 0)});
    }
    for (const Field &symbol : field["locked_symbols"].elements())
        constraints.lockedSymbols.insert(symbol.id());
    if (const Field length = field["length"]; length.is(Json::Type::String))
        constraints.keepLengths = length.oneOf({"keep"}) == 0;
    else if (length)
        constraints.length = readRange(length);
    for (const Field &stack : field["stacks"].members())
        constraints.stacks[stack.key()] = readRange(stack);
    if (const Field distance = field["scatter_distance"])
        constraints.scatterDistance = wholeWithin(distance, 1, limits::stops, 1);
    constraints.mayChangeWeights = field["change_weights"].flag(true);
    for (const Field &word : field["tune"].elements())
        constraints.tunes.insert(Tunable(std::max(0, word.oneOf(tunableWords))));
    return constraints;
}

Json targetsJson(const Targets &targets)
{
    const auto &[rtp, hitFrequency, volatility, featureFrequency, base, parts, frequencies, modes, odds, lines, bet,
                 way, step] = targets;
    Json object = Json::object();
    const auto addGiven = [&](const char *key, const auto &value) {
        if (value)
            object.add(key, *value);
    };
    const auto addEach = [&](const char *key, const std::map<std::string, double> &figures) {
        Json byName = Json::object();
        for (const auto &[name, figure] : figures)
            byName.add(name, figure);
        addUnlessEmpty(object, key, byName);
    };
    addGiven("rtp", rtp);
    addGiven("hit_frequency", hitFrequency);
    addGiven("volatility", volatility);
    addGiven("feature_frequency", featureFrequency);
    addGiven("base", base);
    addEach("parts", parts);
    addEach("frequencies", frequencies);
    addEach("modes", modes);
    Json byStakes = Json::object();
    for (const auto &[stakes, chance] : odds)
        byStakes.add(stakes.text(), chance);
    addUnlessEmpty(object, "odds", byStakes);
    addGiven("lines", lines);
    if (bet)
        object.add("bet", Decimal::scaled(*bet, 2));
    if (way != BalanceWay::Strips)
        object.add("by", wayWords[size_t(way)]);
    addGiven("step", step);
    return object;
}

Json constraintsJson(const StripConstraints &constraints)
{
    const auto &[lockedReels, lockedSymbols, keepLengths, length, stacks, scatterDistance, mayChangeWeights,
                 lockedStrips, tunes] = constraints;
    Json object = Json::object();
    addUnlessEmpty(object, "locked_reels", Json::listOf(lockedReels));
    addUnlessEmpty(object, "locked_strips", Json::listOf(lockedStrips, stripNameJson));
    addUnlessEmpty(object, "locked_symbols", Json::listOf(lockedSymbols));
    if (keepLengths || length)
        object.add("length", keepLengths ? Json("keep") : rangeJson(*length));
    Json bySymbol = Json::object();
    for (const auto &[symbol, range] : stacks)
        bySymbol.add(symbol, rangeJson(range));
    addUnlessEmpty(object, "stacks", bySymbol);
    if (scatterDistance)
        object.add("scatter_distance", *scatterDistance);
    addUnless(object, "change_weights", mayChangeWeights, true);
    addUnlessEmpty(object, "tune", Json::listOf(tunes, [](Tunable each) { return tunableWords[size_t(each)]; }));
    return object;
}

} // namespace rw
