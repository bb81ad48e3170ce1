#include "core/analysis/weighing/recipe.h"

#include "core/analysis/work/budget.h"

namespace rw {
namespace {

class RecipeLuck final : public PlayLuck, public Draws
{
public:
    RecipeLuck(const Recipe &recipe, std::vector<std::uint32_t> &drawCounts)
        : m_recipe(recipe)
        , m_drawCounts(drawCounts)
    {
        m_drawCounts.clear();
    }

    Draws &beginPlay(int /*feature*/, std::optional<Stops> & /*stops*/) override
    {
        const size_t play = m_drawCounts.size();
        m_drawCounts.push_back(0);
        m_changed = play < m_recipe.plays.size() ? &m_recipe.plays[play] : nullptr;
        m_random = Random(m_changed ? m_changed->seed.value_or(m_recipe.seed) : m_recipe.seed, play);
        return *this;
    }

    /// From exactly one number, so that the later draws stay in their places. The bias is below bound ÷ 2^64.
    std::uint64_t below(std::uint64_t bound) override
    {
        std::uint64_t number = m_random.next();
        const std::uint32_t draw = m_drawCounts.back()++;
        if (m_changed) {
            for (const auto &[place, changed] : m_changed->numbers)
                number = place == draw ? changed : number;
        }
        return std::uint64_t(__uint128_t(number) * bound >> 64);
    }

private:
    const Recipe &m_recipe;
    std::vector<std::uint32_t> &m_drawCounts;
    const Recipe::Play *m_changed = nullptr;
    Random m_random{0};
};

} // namespace

ToldRound tellRecipe(const Game &game, const Recipe &recipe, const Job &job)
{
    std::vector<std::uint32_t> drawCounts;
    RecipeLuck luck(recipe, drawCounts);
    return tellRound(game, luck, job);
}

Money RecipePlayer::winOf(const Recipe &recipe)
{
    const auto plainly = [&] {
        RecipeLuck luck(recipe, m_drawCounts);
        return tellRound(m_game, luck, m_job).win;
    };
    if (!m_engine)
        return plainly();
    try {
        RecipeLuck luck(recipe, m_drawCounts);
        return winByEngine(luck);
    } catch (const OutOfReach &) {
        return plainly();
    }
}

Money RecipePlayer::winByEngine(PlayLuck &luck)
{
    Money win = 0;
    const auto play = [&](int feature) {
        m_job.throwIfCancelled();
        std::optional<Stops> unused;
        Draws &draws = luck.beginPlay(feature, unused);
        if (const RoundEngine::Feature &own = m_engine->feature(feature); own.bonus) {
            playBonus(*own.bonus, draws);
        } else {
            const size_t variant = own.picker.weights().empty() ? 0 : size_t(draws.among(own.picker.weights()));
            m_luck.guide = &draws;
            m_engine->spins()[own.spins[variant]].engine->play(m_position.carry, m_luck, m_play);
        }
        win = m_game.cap ? win + std::min(m_play.win, *m_game.cap - win) : addMoney(win, m_play.win);
        m_position.start(m_game, m_play.starts);
    };
    m_position.reset();
    if (m_game.bought.empty())
        play(-1);
    else
        m_position.start(m_game, boughtStarts(m_game));
    for (std::int64_t plays = 0; m_position.goesOn() && win != m_game.cap && plays < m_engine->mostPlays(); ++plays)
        play(m_position.takePlay());
    return win;
}

void RecipePlayer::playBonus(const BonusRules &bonus, Draws &draws)
{
    m_play.win = 0;
    m_play.starts.clear();
    const std::unique_ptr<BonusPlay> play = bonus.start({});
    do {
        const BonusStep step = play->step(draws, play->awaitsChoice() ? play->usualChoice() : -1);
        m_play.win = addMoney(m_play.win, step.win);
        for (const auto &[feature, times] : step.starts)
            m_play.starts.push_back({feature, times});
    } while (!play->isOver());
}

} // namespace rw
