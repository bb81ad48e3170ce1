#include "core/analysis/whole/sampled_choices.h"

#include "core/analysis/engine/round_engine.h"

namespace rw {
namespace {

struct RoundAtChoice {
    RoundPosition position;
    Money win = 0;
};

/// Rounds whose next play is this choice, from fair play; failing any, one that begins with it.
std::vector<RoundAtChoice> roundsAtChoice(const RoundEngine &engine, int feature, double nanos, const Job &job)
{
    constexpr size_t enough = 4096;
    std::vector<RoundAtChoice> found;
    EngineRounds rounds(engine, job);
    rounds.luck.random = Random(2);
    for (double tried = 0; rounds.nanos + 20 * tried < nanos && found.size() < enough; ++tried) {
        job.throwIfCancelled();
        for (rounds.open(); rounds.goesOn() && rounds.position.runs.back().feature != feature;)
            rounds.playNext();
        if (rounds.goesOn())
            found.push_back({rounds.position, rounds.win});
    }
    if (found.empty())
        found.emplace_back().position.runs = {{feature, 1}};
    return found;
}

void settleBySample(Settlement &settled, RoundEngine &engine, int feature, double nanos, const Job &job)
{
    constexpr double errors = 2.5, mostTrials = 2'000'000;
    const std::vector<RoundAtChoice> starts = roundsAtChoice(engine, feature, nanos / 8, job);
    const size_t options = choiceOf(engine.game(), feature)->options.size();
    std::vector<double> means(options), variances(options);
    EngineRounds rounds(engine, job);
    double trials = 0;
    for (; trials < mostTrials && (rounds.nanos + 150 * trials * double(options) < nanos || trials < 2); ++trials) {
        const RoundAtChoice &start = starts[size_t(trials) % starts.size()];
        for (size_t option = 0; option < options; ++option) {
            engine.choose(feature, int(option));
            rounds.luck.random = Random(3, std::uint64_t(trials));
            rounds.position = start.position;
            rounds.win = start.win;
            for (rounds.plays = 0; rounds.goesOn();)
                rounds.playNext();
            means[option] += double(rounds.win - start.win);
            variances[option] += std::pow(double(rounds.win - start.win), 2);
        }
    }
    for (size_t option = 0; option < options; ++option) {
        settled.options[feature].push_back({means[option] /= trials});
        variances[option] = std::max(variances[option] / trials - means[option] * means[option], 0.0) / trials;
    }
    const auto best = size_t(std::ranges::max_element(means) - means.begin());
    size_t taken = 0;
    while (means[best] - means[taken] > errors * std::sqrt(variances[best] + variances[taken]))
        ++taken;
    settled.doubts[feature] = means[best] - means[taken];
    engine.choose(feature, settled.policy[feature] = int(taken));
}

} // namespace

Settlement sampledSettlement(const Game &game, double seconds, Job &job)
{
    Settlement settled;
    RoundEngine engine(game, {}, job);
    const std::vector<int> choices = playerChoices(game);
    for (auto feature = choices.rbegin(); feature != choices.rend(); ++feature)
        settleBySample(settled, engine, *feature, seconds * 1e9 / double(choices.size()), job);
    return settled;
}

std::set<int> alwaysCutOff(const Game &game, const Policy &policy, Job &job)
{
    constexpr int fewestCuts = 20;
    const RoundEngine engine(game, policy, job);
    EngineRounds rounds(engine, job);
    rounds.luck.random = Random(4);
    std::map<int, int> cuts;
    std::set<int> played;
    for (double tried = 0; rounds.nanos + 20 * tried < 1e7; ++tried) {
        for (rounds.open(); rounds.goesOn(); rounds.playNext())
            played.insert(rounds.position.runs.back().feature);
        for (const RoundPosition::Run &run : rounds.position.runs)
            ++cuts[run.feature];
    }
    std::set<int> cutOff;
    for (const auto &[feature, times] : cuts) {
        if (times >= fewestCuts && !played.contains(feature))
            cutOff.insert(feature);
    }
    return cutOff;
}

} // namespace rw
