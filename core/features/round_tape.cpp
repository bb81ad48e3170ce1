#include "core/features/round_tape.h"

#include "core/base/text.h"

#include <algorithm>

namespace rw {
namespace {

constexpr int mostStepsAtOnce = 1'000'000;

class TapedDraws : public Draws
{
public:
    TapedDraws(const std::vector<std::uint64_t> &recorded, size_t from, Draws &fresh)
        : used(from)
        , m_recorded(recorded)
        , m_fresh(fresh)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        const std::uint64_t drawn =
            used < m_recorded.size() ? m_recorded[used] : added.emplace_back(m_fresh.below(bound));
        ++used;
        if (drawn >= bound)
            throw Error(tr("this round was not played on this machine"));
        return drawn;
    }

    size_t used;
    std::vector<std::uint64_t> added;

private:
    const std::vector<std::uint64_t> &m_recorded;
    Draws &m_fresh;
};

void count(const Game &game, const RoundEvent &event, RoundProgress &progress)
{
    if (const auto *stepped = std::get_if<BonusStepped>(&event); stepped && stepped->first) {
        if (const FeatureRules &feature = game.features[size_t(stepped->feature)]; feature.bonus()->potShare())
            progress.potsWon.push_back(feature.name);
    }
    progress.bonusHits += std::holds_alternative<FeatureBegan>(event);
    if (const auto *spun = std::get_if<ReelsSpun>(&event)) {
        ++progress.spins;
        for (const JudgedWindow &judged : spun->result.windows)
            progress.scatterHits += std::ranges::count(judged.wins, RuleKind::Scatter, &Win::kind);
    }
}

} // namespace

RoundTape::RoundTape(RoundRecord record)
    : m_progress{std::move(record)}
{
}

RoundEvent RoundTape::step(const Game &game, Draws &fresh, const StepInput &input)
{
    RoundRecord &record = m_progress.record;
    const bool chooses = m_state.awaitsChoice();
    StepInput given = input;
    if (chooses && hasRecordedChoice())
        given.choice = record.choices[m_choicesUsed];
    if (const auto forced = record.forcedStops.find(m_progress.spins); forced != record.forcedStops.end())
        given.stops = forced->second;
    TapedDraws draws(record.draws, m_drawsUsed, fresh);
    RoundEvent event = stepRound(game, m_state, draws, given);

    record.draws.insert(record.draws.end(), draws.added.begin(), draws.added.end());
    m_drawsUsed = draws.used;
    if (chooses && !hasRecordedChoice())
        record.choices.push_back(given.choice);
    m_choicesUsed += chooses;
    if (given.stops && std::holds_alternative<ReelsSpun>(event))
        record.forcedStops[m_progress.spins] = *given.stops;
    m_progress.win = m_state.win;
    m_progress.finished = m_state.finished();
    m_progress.capped = m_state.capped;
    count(game, event, m_progress);
    return event;
}

void RoundTape::runOn(const Game &game, Draws &fresh)
{
    for (int steps = 0; steps < mostStepsAtOnce && !m_state.finished() && !needsChoice(); ++steps)
        step(game, fresh);
}

} // namespace rw
