#include "core/formats/shards.h"

#include "core/formats/checksum.h"
#include "core/formats/machine_file.h"
#include "core/io/json_field.h"

#include <cmath>
#include <map>

namespace rw {
namespace {

constexpr size_t mostNamed = 20;

BigInt readDigits(const Field &field)
{
    const std::string text = field.string();
    if (!text.empty() && text.find_first_not_of("0123456789") == std::string::npos)
        return BigInt(text, 10);
    if (field.is(Json::Type::String))
        field.fail(tr("expected digits, but found %1").arg(inQuotes(text)));
    return 0;
}

std::int64_t readWhole(const Field &field, std::int64_t least)
{
    const BigInt number = readDigits(field);
    if (field.is(Json::Type::String) && (number < least || !number.fits_slong_p()))
        field.fail(tr("this number is out of range"));
    return number.get_si();
}

KnownSpread readSpread(const Field &field)
{
    field.object({"std_dev", "exact", "unmeasured_prizes"});
    const auto stakes = [&](const char *key) {
        const double number = field.required(key).decimal().toDouble();
        if (number < 0 || !std::isfinite(number * number))
            field[key].fail(tr("this number is out of range"));
        return number;
    };
    return {stakes("std_dev"), field.required("exact").flag(), stakes("unmeasured_prizes")};
}

Shard readShard(const Field &field)
{
    field.object({"index",  "count",      "machine", "maths",  "version",   "lines",        "bet",  "stake",
                  "seed",   "run_rounds", "rounds",  "spins",  "hits",      "max_win",      "wins", "squares",
                  "spread", "mode",       "price",   "capped", "cut_short", "jackpot_share"});
    Shard shard{
        .machineName = field.required("machine").string(),
        .maths = field.required("maths").string(),
        .version = field.required("version").string(),
        .wager = {int(field.required("lines").whole()), readWhole(field.required("bet"), 1), field["mode"].id()},
        .stake = readWhole(field.required("stake"), 1)};
    shard.price = field["price"] ? readWhole(field["price"], 1) : shard.stake;
    shard.options = {.rounds = readWhole(field.required("run_rounds"), 1),
                     .seed = readDigits(field.required("seed")).get_ui(),
                     .shard = field.required("index").whole(1),
                     .shards = field.required("count").whole(1)};
    if (shard.options.shard < 1 || shard.options.shard > shard.options.shards)
        field["index"].fail(tr("there is no shard %1 of %2").arg(shard.options.shard, shard.options.shards));
    shard.totals = {readWhole(field.required("rounds"), 0),
                    readWhole(field.required("spins"), 0),
                    readWhole(field.required("hits"), 0),
                    readWhole(field.required("max_win"), 0),
                    readDigits(field.required("wins")),
                    readDigits(field.required("squares")),
                    readWhole(field["capped"], 0),
                    readWhole(field["cut_short"], 0),
                    field["jackpot_share"].decimal().toDouble()};
    if (shard.totals.squares * shard.totals.rounds < shard.totals.wins * shard.totals.wins)
        field["squares"].fail(tr("no rounds have these sums"));
    if (field["spread"])
        shard.spread = readSpread(field["spread"]);
    return shard;
}

void checkSameRun(const Shard &first, const Shard &other)
{
    const auto refuseIf = [&](bool differs, const Text &message) {
        if (differs)
            throw Error(message.arg(other.fileName, first.fileName));
    };
    refuseIf(other.maths != first.maths, tr("%1 is from another machine than %2, or its maths has been edited"));
    refuseIf(other.options.seed != first.options.seed, tr("%1 has another seed than %2"));
    refuseIf(other.wager.mode != first.wager.mode, tr("%1 has another mode than %2"));
    refuseIf(other.wager != first.wager || other.stake != first.stake, tr("%1 has another bet or line count than %2"));
    refuseIf(other.options.rounds != first.options.rounds, tr("%1 is from a run of another length than %2"));
    refuseIf(other.options.shards != first.options.shards,
             tr("%1 is from a run with another number of shards than %2"));
    refuseIf(other.version != first.version, tr("%1 was made by another version of Reelwright than %2"));
}

} // namespace

Shard shardOf(const Machine &machine, const Game &game, const SimulationOptions &options,
              const SimulationTotals &totals, const std::optional<KnownSpread> &spread, const std::string &version)
{
    // The checksum ignores the order of the features, but the rounds that a seed gives do not.
    Machine numbered = machine;
    for (size_t index = 0; index < numbered.features.size(); ++index)
        numbered.features[index].name.insert(0, std::to_string(index) + ' ');
    return {{},         machine.name, mathsChecksum(numbered).toStdString(),
            version,    game.wager,   game.stake,
            game.price, options,      totals,
            spread};
}

Json shardJson(const Shard &shard)
{
    Json json = Json::object({{"index", shard.options.shard},
                              {"count", shard.options.shards},
                              {"machine", shard.machineName},
                              {"maths", shard.maths},
                              {"version", shard.version},
                              {"lines", shard.wager.lines},
                              {"bet", std::to_string(shard.wager.bet)},
                              {"stake", std::to_string(shard.stake)},
                              {"seed", std::to_string(shard.options.seed)},
                              {"run_rounds", std::to_string(shard.options.rounds)},
                              {"rounds", std::to_string(shard.totals.rounds)},
                              {"spins", std::to_string(shard.totals.spins)},
                              {"hits", std::to_string(shard.totals.hits)},
                              {"max_win", std::to_string(shard.totals.maxWin)},
                              {"wins", shard.totals.wins.get_str()},
                              {"squares", shard.totals.squares.get_str()}});
    if (!shard.wager.mode.empty()) {
        json.add("mode", shard.wager.mode);
        json.add("price", std::to_string(shard.price));
    }
    if (shard.totals.capped > 0)
        json.add("capped", std::to_string(shard.totals.capped));
    if (shard.totals.cutShort > 0)
        json.add("cut_short", std::to_string(shard.totals.cutShort));
    if (shard.totals.jackpotShare > 0)
        json.add("jackpot_share", shard.totals.jackpotShare);
    if (const std::optional<KnownSpread> &spread = shard.spread) {
        json.add("spread", Json::object({{"std_dev", spread->stdDev},
                                         {"exact", spread->exact},
                                         {"unmeasured_prizes", spread->unmeasuredPrizes}}));
    }
    return json;
}

Shard parseShard(std::string_view bytes, const std::string &fileName)
{
    Faults faults;
    Shard shard;
    if (const std::optional<JsonFile> file = parseJson(bytes, faults)) {
        if (!file->root.find("shard"))
            throw Error(tr("%1: this is not a shard; make it with simulate --shard I/N --json").arg(fileName));
        shard = readShard(Field(&file->root, {}, faults)["shard"]);
        file->locate(faults);
    }
    for (Fault &fault : faults)
        fault.file = fileName;
    if (!faults.empty())
        throw FaultsError(faults);
    shard.fileName = fileName;
    return shard;
}

Shard merged(const std::vector<Shard> &shards)
{
    Shard whole = shards.front();
    whole.totals = {};
    std::map<std::int64_t, std::string> seen;
    for (const Shard &shard : shards) {
        checkSameRun(shards.front(), shard);
        if (const auto [earlier, isNew] = seen.emplace(shard.options.shard, shard.fileName); !isNew)
            throw Error(
                tr("shard %1 is repeated: in %2 and in %3").arg(shard.options.shard, earlier->second, shard.fileName));
        if (shard.totals.rounds != shard.options.ownRounds()) {
            throw Error(tr("%1 holds %2 of its %3 rounds; run that shard again")
                            .arg(shard.fileName, grouped(shard.totals.rounds), grouped(shard.options.ownRounds())));
        }
        whole.totals.add(shard.totals);
        whole.spread = whole.spread ? whole.spread : shard.spread;
    }
    std::vector<std::string> missing;
    for (std::int64_t index = 1; index <= whole.options.shards && missing.size() <= mostNamed; ++index) {
        if (!seen.contains(index))
            missing.push_back(missing.size() == mostNamed ? "…" : std::to_string(index));
    }
    if (!missing.empty())
        throw Error(tr("of %1 shards, these are missing: %2").arg(whole.options.shards, joined(missing, ", ")));
    whole.options.shard = whole.options.shards = 1;
    return whole;
}

} // namespace rw
