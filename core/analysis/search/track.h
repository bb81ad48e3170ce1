#pragma once

#include "core/analysis/compiled/scatter_table.h"
#include "core/analysis/compiled/strands.h"

#include <limits>

namespace rw {

/// In place of an amount, where the goal can no longer be met.
constexpr Money impossible = std::numeric_limits<Money>::min() / 4;

/// A strand graph and a scatter table, with the most that each of their states can still win by itself.
struct Track {
    StrandGraph graph;
    ScatterTable scatters;
    /// By reel, and then by strand or scatter state.
    std::vector<std::vector<Money>> strandBest;
    std::vector<std::vector<Money>> scatterBest;

    /// `ending` gives what a scatter result is worth.
    template <typename Ending>
    void bound(const std::vector<ReelColumns> &columns, Ending ending)
    {
        strandBest.assign(columns.size() + 1, {0});
        scatterBest.resize(columns.size() + 1);
        std::ranges::transform(scatters.results, std::back_inserter(scatterBest.back()), ending);
        for (size_t reel = columns.size(); reel-- > 0;) {
            const size_t width = columns[reel].size();
            const ScatterTable::Layer &layer = scatters.layers[reel];
            strandBest[reel].assign(graph.steps[reel].size() / width, 0);
            scatterBest[reel].assign(layer.next.size() / layer.kinds, impossible);
            for (size_t at = 0; at < graph.steps[reel].size(); ++at) {
                const StrandStep &step = graph.steps[reel][at];
                Money &best = strandBest[reel][at / width];
                best = std::max(best, std::min(step.pay + strandBest[reel + 1][step.next], overLimit));
            }
            for (size_t at = 0; at < layer.next.size(); ++at) {
                Money &best = scatterBest[reel][at / layer.kinds];
                best = std::max(best, scatterBest[reel + 1][layer.next[at]]);
            }
        }
    }
};

/// Where a Track stands between two reels.
struct TrackPosition {
    std::vector<Strand> strands;
    ScatterState scatters = 0;

    /// Moves across the reel, and gives what that pays.
    Money cross(const Track &track, const TrackPosition &from, size_t reel, size_t column, size_t width)
    {
        Money pay = 0;
        strands.clear();
        for (const Strand strand : from.strands) {
            const StrandStep &step = track.graph.steps[reel][strand * width + column];
            pay = std::min(pay + step.pay, overLimit);
            if (step.next != 0)
                strands.push_back(step.next);
        }
        const ScatterTable::Layer &layer = track.scatters.layers[reel];
        scatters = layer.after(from.scatters, layer.kindOfColumn[column]);
        return pay;
    }

    Money bound(const Track &track, size_t reel) const
    {
        Money most = track.scatterBest[reel][scatters];
        if (most < 0)
            return impossible;
        for (const Strand strand : strands)
            most = std::min(most + track.strandBest[reel][strand], overLimit);
        return most;
    }
};

} // namespace rw
