#include "core/analysis/compiled/scatter_sum.h"

namespace rw {

ScatterSum::ScatterSum(const SpinRules &spin, const Combinations &combinations, const std::vector<ReelColumns> &columns,
                       size_t mostResults)
{
    for (const ReelColumns &reel : columns)
        codes.emplace_back(reel.size());
    const std::vector<int> rules = rulesOfKind(spin, RuleKind::Scatter);
    std::vector<size_t> bases;
    size_t place = 1;
    for (const int rule : rules) {
        const Reading reading = scatterReading(spin, spin.rules[rule]);
        size_t base = 1;
        for (size_t reel = 0; reel < columns.size(); ++reel) {
            Code most = 0;
            for (size_t column = 0; column < columns[reel].size(); ++column) {
                const Code count = columns[reel].read(reading, column);
                most = std::max(most, count);
                codes[reel][column] += std::uint32_t(count * place);
            }
            base += most;
        }
        place *= bases.emplace_back(base);
        if (place > mostResults)
            throw OutOfReach();
    }

    const std::vector<ExactPay> pays = combinations.pays(1);
    std::vector<std::uint8_t> counts(rules.size());
    for (size_t sum = 0; sum < place; ++sum) {
        for (size_t rule = 0, rest = sum; rule < rules.size(); rest /= bases[rule++])
            counts[rule] = std::uint8_t(rest % bases[rule]);
        results.push_back(scatterResult(combinations, rules, pays, counts));
    }
}

} // namespace rw
