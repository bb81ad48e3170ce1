#include "qml/play/session.h"

#include "core/analysis/analyser.h"
#include "core/base/text.h"
#include "core/features/buttons.h"
#include "core/features/pinned_round.h"
#include "core/features/script/script_faults.h"
#include "core/features/script/scripted.h"
#include "core/machine/validation.h"

#include <algorithm>

namespace rw {
namespace {

/// A longer round is decided and stored in several goes, so that it cannot fill the memory.
constexpr size_t mostEventsAhead = 20'000;

/// Practice seeds are short enough to be typed, and for a spreadsheet to keep whole.
constexpr std::uint64_t seedBound = 1'000'000'000;

class ForcedDraws final : public Draws
{
public:
    ForcedDraws(std::deque<std::uint64_t> &queued, Draws &otherwise)
        : m_queued(queued)
        , m_otherwise(otherwise)
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        if (m_queued.empty())
            return m_otherwise.below(bound);
        const std::uint64_t drawn = m_queued.front();
        m_queued.pop_front();
        if (drawn >= bound)
            throw Error(tr("the forced draw %1 is outside 0 to %2").arg(drawn, bound - 1));
        return drawn;
    }

private:
    std::deque<std::uint64_t> &m_queued;
    Draws &m_otherwise;
};

} // namespace

void Session::setMachine(const Machine &machine)
{
    const bool playedAllLines = m_wager.lines == m_machine.defaultWager().lines;
    m_machine = machine;
    Wager wager = machine.defaultWager();
    if (!playedAllLines && std::ranges::count(machine.offeredLines(), m_wager.lines) > 0)
        wager.lines = m_wager.lines;
    if (m_game && std::ranges::count(machine.offeredBets(), m_wager.bet) > 0)
        wager.bet = m_wager.bet;
    if (const int mode = machine.findMode(m_wager.mode); mode >= 0 && !machine.modes[size_t(mode)].feature)
        wager.mode = m_wager.mode;
    setWager(wager);
}

void Session::setDraws(std::unique_ptr<Draws> draws)
{
    m_draws = std::move(draws);
    m_drawsGiven = true;
}

void Session::setTill(std::unique_ptr<Till> till)
{
    m_till = std::move(till);
    m_practice = false;
    if (!m_drawsGiven)
        m_draws = std::make_unique<Random>(Random::fromSystem());
}

void Session::refill(std::shared_ptr<const Package> package, const std::string &themeId)
{
    if (!m_practice)
        return;
    const Money plenty = std::max(1000 * oneCredit, m_game ? 20 * m_game->price : 0);
    m_till = practiceTill(std::min(plenty, cashRules(package->machine).maxBalance));
    m_till->install(std::move(package), themeId);
}

void Session::setWager(const Wager &wager)
{
    if (m_practice && m_till->unfinishedRound()) {
        RoundProgress progress = m_till->unfinishedRound()->progress;
        progress.finished = true;
        m_till->continueRound(progress.record, progress);
    }
    m_wager = wager;
    m_tape = RoundTape();
    m_stored.reset();
    m_events.clear();
    m_cutShort.clear();
    m_replaying = m_forced = false;
    m_game.reset();
    m_refusal.clear();
    m_knownToEnd = false;
    m_lookahead.reset();
    try {
        if (hasErrors(validate(m_machine)))
            throw Error(tr("Mend the machine's faults to play it"));
        m_game = compileGame(m_machine, wager);
    } catch (const Error &error) {
        m_refusal = error.what();
    }
}

bool Session::canAfford(const Wager &wager) const
{
    try {
        return m_machine.price(wager) <= balance();
    } catch (const Error &) {
        return false;
    }
}

Money Session::balance() const
{
    return m_replaying ? m_balanceInRound + roundWin() : m_till->meters().balance;
}

Money Session::pot(const std::string &jackpot, std::optional<size_t> wonSoFar) const
{
    for (size_t won = wonSoFar.value_or(SIZE_MAX); m_stored && won < m_stored->potsWon.size(); ++won) {
        if (m_stored->potsWon[won] == jackpot)
            return potPaid(won);
    }
    return potOf(m_till->pots(), {jackpot, m_wager});
}

bool Session::prepare()
{
    if (!m_lookahead && hasBonus<Scripted>(m_machine))
        m_lookahead = std::make_shared<ScriptLookahead>(*m_game);
    if (!m_lookahead || m_lookahead->isDone())
        return true;
    // The meters show these while the player waits.
    m_balanceInRound = m_till->meters().balance;
    m_netBeforeWin = m_net;
    return false;
}

void Session::startRound()
{
    if (!m_knownToEnd) {
        if (const Faults endless = endlessFeatures(*m_game); hasErrors(endless))
            throw Error(std::ranges::find(endless, Severity::Error, &Fault::severity)->message);
        refuseFaultyScripts(*m_game, Job());
        m_knownToEnd = true;
    }
    m_stored.reset();
    m_events.clear();
    m_replaying = false;
    m_forced = m_practice && m_queue.seed;
    m_seed.reset();
    if (m_forced || (m_practice && !m_drawsGiven)) {
        m_seed = std::exchange(m_queue.seed, {}).value_or(Random::fromSystem().below(seedBound));
        m_draws = std::make_unique<Random>(*m_seed);
    }
    decide(RoundTape({m_wager}), -1);
    m_balanceInRound = balance() - roundWin();
    m_netBeforeWin = m_net - roundWin();
}

void Session::choose(int choice)
{
    decide(m_tape, choice);
}

void Session::reopen(const StoredRound &round)
{
    setWager(round.progress.record.wager);
    if (!m_game)
        throw Error(m_refusal);
    m_stored = round.progress;
    m_pots = round.pots;
    m_replaying = round.progress.finished;
    m_balanceInRound = round.balanceBefore - round.stake;
    m_netBeforeWin = m_net;
    decide(RoundTape(round.progress.record), -1);
}

void Session::rewind()
{
    Queue forNextRound = std::exchange(m_queue, {});
    decide(RoundTape(m_stored.value().record), -1);
    m_queue = std::move(forNextRound);
}

bool Session::inRound() const
{
    return !m_events.empty() || !m_cutShort.empty() || (m_stored && !m_tape.progress().finished);
}

RoundEvent Session::nextEvent()
{
    if (m_events.empty() && m_cutShort.empty())
        decide(m_tape, -1);
    if (m_events.empty())
        throw Error(std::exchange(m_cutShort, {}));
    RoundEvent event = std::move(m_events.front().event);
    m_plays = std::move(m_events.front().plays);
    m_events.pop_front();
    return event;
}

RoundEvent Session::step(RoundTape &tape, int choice, Queue &queue)
{
    const bool spins = spinsNext(*m_game, tape.state());
    if (!m_practice || m_replaying || (spins && queue.stops.empty()))
        return tape.step(*m_game, *m_draws, {choice});
    if (spins) {
        m_forced = true;
        const Stops stops = queue.stops.front();
        queue.stops.pop_front();
        return tape.step(*m_game, *m_draws, {.stops = stops});
    }
    const size_t queued = queue.draws.size();
    ForcedDraws draws(queue.draws, *m_draws);
    RoundEvent event = tape.step(*m_game, draws, {choice});
    m_forced = m_forced || queue.draws.size() < queued;
    return event;
}

void Session::decide(RoundTape tape, int choice)
{
    std::deque<Decided> events;
    Queue queued = std::exchange(m_queue, {});
    std::string cutShort;
    while (!tape.progress().finished && events.size() < mostEventsAhead && (!tape.needsChoice() || events.empty())) {
        try {
            events.push_back({step(tape, choice, queued)});
            for (const FeatureRun &run : tape.state().runs)
                events.back().plays[run.feature] = run.total;
        } catch (const Error &error) {
            if (!m_stored && events.empty())
                throw;
            cutShort = error.what();
            queued = {};
            tape.cutShort();
            break;
        }
    }

    const RoundProgress &progress = tape.progress();
    // A reopened round is behind what is stored until it has been played through again.
    const bool isNew = !m_stored
                       || (!m_stored->finished && progress != *m_stored && progress.spins >= m_stored->spins
                           && progress.win >= m_stored->win && progress.bonusHits >= m_stored->bonusHits
                           && progress.potsWon.size() >= m_stored->potsWon.size());
    if (isNew) {
        const Money before = m_stored ? roundWin() : m_game->price;
        if (m_stored)
            m_till->continueRound(m_stored->record, progress);
        else
            m_till->beginRound(m_game->price, progress);
        m_stored = progress;
        m_pots = m_till->latestRound().pots;
        m_net += roundWin() - before;
    }
    m_tape = std::move(tape);
    m_events = std::move(events);
    m_queue = std::move(queued);
    m_cutShort = cutShort;
}

} // namespace rw
