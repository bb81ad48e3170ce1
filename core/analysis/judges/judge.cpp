#include "core/analysis/judges/judge.h"

#include "core/analysis/compiled/combinations.h"
#include "core/base/text.h"
#include "core/rules/evaluator.h"

namespace rw {
namespace {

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
                const auto rule = std::ranges::lower_bound(m_spin.rules, win.rule, {}, &PayRule::index);
                verdict.pay(m_combinations.reached(int(rule - m_spin.rules.begin()), win.count), win.amount);
            }
        }
    }

    double nanosPerWindow() const override
    {
        const double lines = double(m_spin.lines.size()) * (m_spin.matching.bothWays ? 2 : 1);
        return 1000 + 200 * double(m_spin.rules.size()) + lines * (200 + 8 * double(m_spin.patterns.size()));
    }

private:
    const SpinRules &m_spin;
    Combinations m_combinations;
};

} // namespace

void Judge::judgeBatch(std::span<const Stop> stops, Batch &verdicts) const
{
    const size_t each = stops.size() / batchSize;
    for (size_t spin = 0; spin < batchSize; ++spin)
        judge(stops.subspan(spin * each, each), verdicts[spin]);
}

std::unique_ptr<Judge> makePlainJudge(const SpinRules &spin)
{
    return std::make_unique<PlainJudge>(spin);
}

std::unique_ptr<Judge> makeJudge(const SpinRules &spin, Detail detail, Job &job, double compileSeconds)
{
    constexpr size_t compiledBytes = size_t(192) << 20;
    for (const auto make : {makeTableJudge, makeWindowJudge}) {
        if (make == makeTableJudge && detail == Detail::Itemised)
            continue;
        try {
            Budget budget(job, compileSeconds, compiledBytes);
            return make(spin, budget);
        } catch (const OutOfReach &) {
            continue;
        }
    }
    return makePlainJudge(spin);
}

} // namespace rw
