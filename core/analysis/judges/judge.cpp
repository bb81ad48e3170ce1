#include "core/analysis/judges/judge.h"

#include "core/analysis/compiled/combinations.h"
#include "core/analysis/work/counted_budget.h"
#include "core/base/text.h"

namespace rw {
namespace {

constexpr int plainNanosPerWin = 1500;

double plainNanosPerWindow(const SpinRules &spin)
{
    const double lines = double(spin.lines.size()) * (spin.matching.bothWays ? 2 : 1);
    return 1000 + 200 * double(spin.rules.size()) + lines * (200 + 8 * double(spin.patterns.size()));
}

class PlainJudge final : public Judge
{
public:
    explicit PlainJudge(const SpinRules &spin)
        : m_spin(spin)
        , m_combinations(spin)
    {
    }

    void judge(std::span<const Stop> stops, Verdict &verdict) const override
    {
        verdict.reset(m_spin.reelCount());
        SpinResult result;
        try {
            result = evaluateSpin(m_spin, Stops(stops.begin(), stops.end()));
        } catch (const Error &) {
            verdict.win = overLimit;
            return;
        }
        verdict.windows = int(result.windows.size());
        for (const auto &[feature, times] : result.starts)
            verdict.starts.push_back({feature, times});
        for (const JudgedWindow &window : result.windows) {
            for (const Win &win : window.wins) {
                verdict.extraNanos += plainNanosPerWin;
                const auto rule = std::ranges::lower_bound(m_spin.rules, win.rule, {}, &PayRule::index);
                verdict.pay(m_combinations.reached(int(rule - m_spin.rules.begin()), win.count), win.amount);
            }
        }
    }

    void judgeBatch(const StopBatch &batch, BatchVerdict &verdicts) const override
    {
        judgeOneByOne(*this, m_spin, batch, verdicts);
    }

    double nanosPerWindow() const override { return plainNanosPerWindow(m_spin); }

private:
    const SpinRules &m_spin;
    Combinations m_combinations;
};

} // namespace

void judgeOneByOne(const Judge &judge, const SpinRules &spin, const StopBatch &batch, BatchVerdict &verdicts)
{
    const bool hasHalfStops = spin.halfStop != 0;
    Stops stops(batch.dials());
    Verdict verdict;
    verdicts.starts.clear();
    for (size_t index = 0; index < batch.spins; ++index) {
        for (size_t dial = 0; dial < stops.size(); ++dial) {
            const auto stop = int(batch.ofDial(dial)[index]);
            stops[dial] = hasHalfStops && stop == spin.reels[dial].length() ? Stop{0, true} : Stop{stop};
        }
        judge.judge(stops, verdict);
        verdicts.wins[index] = verdict.win;
        verdicts.addStarts(index, verdict.starts);
    }
}

std::unique_ptr<Judge> makePlainJudge(const SpinRules &spin)
{
    return std::make_unique<PlainJudge>(spin);
}

std::unique_ptr<Judge> makeJudge(const SpinRules &spin, Detail detail, Job &job, double compileSeconds)
{
    double nanos = 0;
    return makeJudge(spin, detail, job, compileSeconds, nanos);
}

std::unique_ptr<Judge> makeJudge(const SpinRules &spin, Detail detail, Job &job, double compileSeconds, double &nanos)
{
    constexpr size_t compiledBytes = size_t(192) << 20;
    for (const auto make : {makeTableJudge, makeCascadeJudge, makeWindowJudge}) {
        if (make == makeTableJudge && detail == Detail::Itemised)
            continue;
        try {
            CountedBudget budget(job, compileSeconds, compiledBytes, nanos);
            return make(spin, budget);
        } catch (const OutOfReach &) {
            continue;
        }
    }
    return makePlainJudge(spin);
}

double plainNanos(const SpinRules &spin, const SpinResult &result)
{
    double cells = 0;
    for (const std::vector<SymbolIndex> &reel : result.windows[0].window)
        cells += double(reel.size());
    const double lines = double(spin.lines.size()) * (spin.matching.bothWays ? 2 : 1);
    const double perWindow =
        150 + (8 + cells) * double(spin.rules.size()) + (1 + lines / 2) * double(spin.patterns.size());
    double nanos = 250 + 20 * cells * double(spin.parts.modifiers.size());
    for (const JudgedWindow &window : result.windows)
        nanos += perWindow + 900 * double(window.wins.size());
    return nanos;
}

} // namespace rw
