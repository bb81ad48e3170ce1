#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace rw {

struct AnalysisMemory;
struct Figures;

/// Is told of the figures so far, each time that a sample has grown. It is called on the thread that analyses.
class EstimateWatcher
{
public:
    virtual ~EstimateWatcher() = default;
    virtual void take(const Figures &figures) = 0;
};

struct AnalysisOptions {
    /// 0 uses every core.
    int threads = 0;
    /// Never simulate: work for as long as it takes, or throw Error at the memory budget.
    bool exactOnly = false;
    /// Exact work estimated to take longer than this is simulated instead.
    double patienceSeconds = 30;
    /// The most that sampling may take, in modelled time on one core.
    double samplingSeconds = 25;
    size_t memoryBudget = size_t(1) << 30;
    /// A simulation stops once half its 95% interval is this small, or at its limit of time.
    double wantedError = 0.001;
    /// If given, `wantedError` is meant for the game with its wins scaled to this RTP.
    std::optional<double> scaledTo;
    /// Also work out Figures::round, and the chance of each combination.
    bool wholeRound = false;
    /// Wins in stakes for the round's odds, beside the usual ones.
    std::span<const double> thresholds;
    /// Of the samples of whole rounds.
    std::uint64_t seed = 0;
    /// Each of these may be null.
    AnalysisMemory *memory = nullptr;
    EstimateWatcher *watcher = nullptr;
};

} // namespace rw
