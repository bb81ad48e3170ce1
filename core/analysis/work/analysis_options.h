#pragma once

#include <cstddef>
#include <optional>

namespace rw {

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
};

} // namespace rw
