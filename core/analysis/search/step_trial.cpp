#include "core/analysis/search/step_trial.h"

#include "core/features/choice/choice.h"
#include "core/features/unattended.h"

#include <numeric>

namespace rw {
namespace {

constexpr size_t noChangedDraw = SIZE_MAX;

std::uint64_t anyPossibleEntry(std::span<const std::uint64_t> weights, Random &random)
{
    for (;;) {
        if (const std::uint64_t entry = random.below(weights.size()); weights[entry] > 0)
            return entry;
    }
}

/// Gives the wanted entries, but for one that it changes. Chance makes those that are lacking or cannot come up.
class WantedDraws final : public Draws
{
public:
    WantedDraws(const std::vector<std::uint64_t> &wanted, size_t changed, Random &random, StepTrial &trial)
        : m_wanted(wanted)
        , m_changed(changed)
        , m_random(random)
        , m_trial(trial)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        const std::uint64_t drawn = wanted() < bound && !isAtChange() ? wanted() : m_random.below(bound);
        m_trial.entries.push_back(drawn);
        return m_trial.draws.emplace_back(drawn);
    }

    int among(std::span<const std::uint64_t> weights) override
    {
        const bool isPossible = wanted() < weights.size() && weights[wanted()] > 0;
        const std::uint64_t entry = isAtChange() ? anyPossibleEntry(weights, m_random)
                                    : isPossible ? wanted()
                                                 : std::uint64_t(m_random.among(weights));
        m_trial.entries.push_back(entry);
        m_trial.draws.push_back(std::accumulate(weights.begin(), weights.begin() + int(entry), std::uint64_t(0)));
        return int(entry);
    }

private:
    bool isAtChange() const { return m_trial.entries.size() == m_changed; }
    std::uint64_t wanted() const
    {
        return m_trial.entries.size() < m_wanted.size() ? m_wanted[m_trial.entries.size()] : UINT64_MAX;
    }

    const std::vector<std::uint64_t> &m_wanted;
    size_t m_changed;
    Random &m_random;
    StepTrial &m_trial;
};

Stop anyPossibleStop(const SpinRules &spin, size_t place, Random &random)
{
    size_t reel = spin.independentCells ? 0 : place;
    while (spin.independentCells && place >= size_t(spin.reels[reel].rows))
        place -= size_t(spin.reels[reel++].rows);
    return {int(anyPossibleEntry(spin.reels[reel].weights, random)),
            spin.halfStop == 1 || (spin.halfStop > 0 && random.below(4) == 0)};
}

} // namespace

StepTrials::StepTrials(const Game &game, const RoundState &state, Random &random)
    : m_game(game)
    , m_state(state)
    , m_random(random)
{
}

StepTrial StepTrials::play(StepInput input, const std::vector<std::uint64_t> &entries, size_t changed) const
{
    StepTrial trial{.after = m_state, .input = std::move(input)};
    WantedDraws draws(entries, changed, m_random, trial);
    trial.event = advanceRound(m_game, trial.after, draws, trial.input);
    if (const auto *spun = std::get_if<ReelsSpun>(&trial.event)) {
        trial.input.stops = spun->result.stops;
        const auto [first, end] = spun->result.stopDraws;
        for (std::vector<std::uint64_t> *numbers : {&trial.draws, &trial.entries})
            numbers->erase(numbers->begin() + first, numbers->begin() + end);
    }
    return trial;
}

StepTrial StepTrials::fair() const
{
    return play({m_state.awaitsChoice() ? usualChoice(m_game, m_state) : -1}, {}, noChangedDraw);
}

StepTrial StepTrials::given(const Stops &stops, const std::vector<std::uint64_t> &entries) const
{
    return play({.stops = stops}, entries, noChangedDraw);
}

size_t StepTrials::options() const
{
    if (!m_state.awaitsChoice())
        return 0;
    const auto *choice =
        dynamic_cast<const ChoiceRules *>(m_game.features[size_t(m_state.runs.back().feature)].bonus());
    return choice ? choice->options.size() : 0;
}

bool StepTrials::canVary(const StepTrial &trial) const
{
    return trial.input.stops || !trial.entries.empty() || options() > 0;
}

StepTrial StepTrials::varied(const StepTrial &trial) const
{
    if (options() > 0)
        return play({int(m_random.below(options()))}, {}, noChangedDraw);
    const auto *spun = std::get_if<ReelsSpun>(&trial.event);
    if (spun && (trial.entries.empty() || m_random.below(3) > 0)) {
        Stops stops = spun->result.stops;
        const size_t place = m_random.below(stops.size());
        stops[place] = anyPossibleStop(spun->rules(m_game), place, m_random);
        return given(stops, trial.entries);
    }
    const size_t changed = m_random.below(trial.entries.size());
    // The first draw is the variant, and another has other strips.
    if (spun && spun->result.variant >= 0 && changed == 0)
        return play({}, {}, changed);
    return play(trial.input, trial.entries, changed);
}

} // namespace rw
