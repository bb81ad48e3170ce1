#pragma once

#include "core/analysis/compiled/amounts.h"
#include "core/analysis/judges/batch.h"
#include "core/analysis/work/budget.h"
#include "core/rules/evaluator.h"

#include <array>
#include <memory>
#include <span>

namespace rw {

struct Payment {
    /// As numbered by Combinations.
    int combination = 0;
    Money amount = 0;
};

/// What one spin did, with its cascades. Use one for many spins, so that its lists keep their memory.
struct Verdict {
    /// At most `overLimit`.
    Money win = 0;
    Starts starts;
    /// The wins that pay or start a feature, from a judge that itemises.
    std::vector<Payment> payments;
    /// The verdict is the same wherever the reels from this one on stop.
    int reelsRead = 0;
    int windows = 1;
    /// The modelled time of the work that not every window has, such as following lines that may win.
    std::int64_t extraNanos = 0;

    /// The modelled time of judging it and adding it up.
    double nanos(double perWindow) const
    {
        return perWindow * windows + double(extraNanos) + 12 * double(payments.size());
    }

    void reset(int reels)
    {
        win = 0;
        starts.clear();
        payments.clear();
        reelsRead = reels;
        windows = 1;
        extraNanos = 0;
    }

    void pay(int combination, Money amount)
    {
        win = std::min(win + amount, overLimit);
        payments.push_back({combination, amount});
    }
};

/// An evaluator compiled for one kind of spin, which must outlive it. Threads may share one.
class Judge
{
public:
    virtual ~Judge() = default;
    /// `stops` must have a chance above 0.
    virtual void judge(std::span<const Stop> stops, Verdict &verdict) const = 0;
    virtual void judgeBatch(const StopBatch &batch, BatchVerdict &verdicts) const = 0;
    /// A copy for one of several threads, or null if sharing is as good. Some processors fetch what another core has
    /// cached more slowly than from their own share of the last cache.
    virtual std::unique_ptr<Judge> privateCopy() const { return nullptr; }
    /// A model of the cost of a window without wins. It sets the simulator's batches, and so the rounds of a seed.
    virtual double nanosPerWindow() const = 0;
    double nanosOf(const Verdict &verdict) const { return verdict.nanos(nanosPerWindow()); }
};

/// Judges a batch by calling `judge` on each of its spins.
void judgeOneByOne(const Judge &judge, const SpinRules &spin, const StopBatch &batch, BatchVerdict &verdicts);

enum class Detail { Totals, Itemised };

/// The fastest judge that serves the spin.
std::unique_ptr<Judge> makeJudge(const SpinRules &spin, Detail detail, Job &job, double compileSeconds = 1);

/// Finds totals with one look-up a reel, as far as its tables fit. Throws OutOfReach unless the spin is
/// reel-wise and on strips.
std::unique_ptr<Judge> makeTableJudge(const SpinRules &spin, Budget &budget);
/// Itemises cascades of lines and scatters with one look-up for each reel's refill. Throws OutOfReach for other spins,
/// and for more than 64 lines or reels too tall or varied to tabulate.
std::unique_ptr<Judge> makeCascadeJudge(const SpinRules &spin, Budget &budget);
/// Itemises any spin of format 1, window by window. Throws OutOfReach only for outlandish line rules or multipliers.
std::unique_ptr<Judge> makeWindowJudge(const SpinRules &spin, Budget &budget);
/// Itemises through evaluateSpin().
std::unique_ptr<Judge> makePlainJudge(const SpinRules &spin);

/// The modelled time in which the plain evaluator gave that result.
double plainNanos(const SpinRules &spin, const SpinResult &result);

} // namespace rw
