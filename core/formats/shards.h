#pragma once

#include "core/analysis/simulator.h"
#include "core/io/json.h"

namespace rw {

/// One part of a simulation, with all that is needed to check it against the others and add it to them.
struct Shard {
    std::string fileName;
    std::string machineName;
    /// Equal for machines that play the same rounds from a seed.
    std::string maths;
    std::string version;
    Wager wager;
    Money stake = 0;
    Money price = 0;
    SimulationOptions options;
    SimulationTotals totals;
    /// The same in every shard of a run that has one.
    std::optional<KnownSpread> spread;
};

Shard shardOf(const Machine &machine, const Game &game, const SimulationOptions &options,
              const SimulationTotals &totals, const std::optional<KnownSpread> &spread, const std::string &version);
/// The value of the key "shard". Whole numbers that can pass 2^53 are strings, so that other tools keep them exact.
Json shardJson(const Shard &shard);
/// Reads what `simulate --shard --json` printed. Throws Error.
Shard parseShard(std::string_view bytes, const std::string &fileName);

/// The whole run, as its only shard. Throws Error unless these are all of one run's shards, each whole and there once.
Shard merged(const std::vector<Shard> &shards);

} // namespace rw
