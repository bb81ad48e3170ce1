#include "core/analysis/engine/round_engine.h"

namespace rw {

RoundEngine::RoundEngine(const Game &game, const Policy &policy, Job &job)
    : m_game(game)
    , m_symbols(game)
    , m_mostPlays(game.mechanics.areWithin(independentPlays) ? INT64_MAX : limits::plays)
{
    for (const int index : game.plays())
        addFeature(index, job);
    for (const int feature : playerChoices(game))
        choose(feature, policy.contains(feature) ? policy.at(feature) : 0);
}

void RoundEngine::addFeature(int index, Job &job)
{
    Feature &own = m_features.emplace_back();
    own.bonus = index < 0 ? nullptr : m_game.features[size_t(index)].bonus();
    if (own.bonus) {
        own.bonus->prepare(job);
        if (const ChoiceRules *choice = choiceOf(m_game, index)) {
            own.options = optionsOf(*choice, index, {}).values;
            own.picker = choice->by == Chooser::Chance ? Picker(choice->weights) : Picker();
        }
        return;
    }
    own.picker = Picker(m_game.spinOf(index).variants.weights);
    own.spins.resize(std::max<size_t>(own.picker.weights().size(), 1));
    for (const auto &[id, chance] : drawableSpins(m_game, index)) {
        job.throwIfCancelled();
        own.spins[size_t(std::max(id.variant, 0))] = m_spins.size();
        m_spins.push_back({id, toDouble(chance), makeEngine(id.rules(m_game), m_symbols, job)});
    }
}

void RoundEngine::choose(int feature, int option)
{
    m_features[size_t(feature) + 1].options =
        optionsOf(*choiceOf(m_game, feature), feature, {{feature, option}}).values;
}

void RoundEngine::playBonus(const Feature &own, Luck &luck, SpinPlay &play)
{
    play.win = own.bonus->simulate(luck.random);
    play.nanos = own.bonus->nanosPerPlay();
    play.payments.clear();
    play.starts.clear();
    if (!own.options.empty())
        play.starts = own.options[own.picker.weights().empty() ? 0 : size_t(own.picker.draw(luck.random))];
}

[[gnu::flatten]] void EngineRounds::playBlock(const Random &random, std::int64_t rounds, SimulationTotals &totals,
                                              std::vector<Money> *wins)
{
    // A block of wins up to this size cannot overflow the sum of squares.
    constexpr Money modestWin = Money(1) << 56;
    luck.random = random;
    Wide sum = 0, squares = 0;
    try {
        for (; rounds > 0 && !m_job.isCancelled(); --rounds) {
            const std::int64_t before = spins;
            const bool isHit = open();
            while (goesOn())
                playNext();
            ++totals.rounds;
            totals.spins += spins - before;
            totals.hits += isHit;
            totals.capped += isCapped();
            totals.cutShort += !isCapped() && !position.runs.empty();
            totals.maxWin = std::max(totals.maxWin, win);
            sum += std::uint64_t(win);
            if (win < modestWin)
                squares += Wide(std::uint64_t(win)) * std::uint64_t(win);
            else
                totals.squares += BigInt(win) * win;
            if (wins)
                wins->push_back(win);
        }
    } catch (const Cancelled &) {
        // The rounds that were finished still count.
    }
    totals.wins += toBig(sum);
    totals.squares += toBig(squares);
}

bool EngineRounds::open()
{
    position.reset();
    win = plays = 0;
    if (const Game &game = m_engine.game(); !game.bought.empty()) {
        position.start(game, m_bought);
        return true;
    }
    play(-1);
    return m_play.win > 0 || !m_play.starts.empty();
}

void EngineRounds::playNext()
{
    m_job.throwIfCancelled();
    ++plays;
    play(position.takePlay());
}

void EngineRounds::play(int feature)
{
    const Game &game = m_engine.game();
    m_engine.playOnce(feature, position.carry, luck, m_play);
    spins += m_engine.feature(feature).bonus ? 0 : 1;
    nanos += m_play.nanos;
    win = game.cap ? win + std::min(m_play.win, *game.cap - win) : addMoney(win, m_play.win);
    if (!m_play.starts.empty())
        position.start(game, m_play.starts);
}

} // namespace rw
