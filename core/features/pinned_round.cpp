#include "core/features/pinned_round.h"

#include "core/base/text.h"
#include "core/features/unattended.h"

namespace rw {
namespace {

constexpr size_t mostEvents = 200'000;

class RecordedDraws final : public Draws
{
public:
    RecordedDraws(const std::vector<std::uint64_t> &recorded, Draws *fresh)
        : m_recorded(recorded)
        , m_fresh(fresh)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        if (m_used == m_recorded.size() && !m_fresh)
            throw Error(tr("the round now goes on for longer than was recorded"));
        const std::uint64_t drawn = m_used < m_recorded.size() ? m_recorded[m_used++] : m_fresh->below(bound);
        if (drawn >= bound)
            throw Error(tr("a recorded draw of %1 is outside 0 to %2").arg(drawn, bound - 1));
        latest.emplace_back(drawn, bound);
        return drawn;
    }

    bool isUsedUp() const { return m_used == m_recorded.size(); }

    /// Each with its bound.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> latest;

private:
    const std::vector<std::uint64_t> &m_recorded;
    Draws *m_fresh;
    size_t m_used = 0;
};

} // namespace

bool spinsNext(const Game &game, const RoundState &state)
{
    if (!state.spun || state.runs.empty())
        return !state.spun && game.bought.empty();
    const FeatureRun &run = state.runs.back();
    return run.announced && run.played < run.total && game.features[size_t(run.feature)].spin();
}

PlayedRound playOut(const Game &game, const RoundRecord &record, Draws *fresh)
{
    PlayedRound played;
    RoundRecord pinned{record.wager};
    RoundTape tape({.wager = record.wager, .choices = record.choices, .forcedStops = record.forcedStops});
    RecordedDraws draws(record.draws, fresh);
    while (!tape.state().finished()) {
        if (played.events.size() == mostEvents)
            throw Error(tr("the round has more than %1 steps").arg(grouped(mostEvents)));
        if (tape.needsChoice() && !fresh)
            throw Error(tr("the round now asks for more choices than were recorded"));
        played.events.push_back(tape.step(game, draws, {tape.needsChoice() ? usualChoice(game, tape.state()) : -1}));
        const auto *spun = std::get_if<ReelsSpun>(&played.events.back());
        if (spun)
            pinned.forcedStops[tape.progress().spins - 1] = spun->result.stops;
        auto made = std::exchange(draws.latest, {});
        if (spun)
            made.erase(made.begin() + spun->result.stopDraws.first, made.begin() + spun->result.stopDraws.second);
        for (const auto &[drawn, bound] : made) {
            pinned.draws.push_back(drawn);
            played.bounds.push_back(bound);
        }
    }
    if (!fresh
        && (!draws.isUsedUp() || tape.hasRecordedChoice() || record.forcedStops.size() > pinned.forcedStops.size()))
        throw Error(tr("the round now ends sooner than was recorded"));
    played.progress = tape.progress();
    pinned.choices = played.progress.record.choices;
    played.progress.record = std::move(pinned);
    return played;
}

} // namespace rw
