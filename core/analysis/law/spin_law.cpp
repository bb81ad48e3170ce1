#include "core/analysis/law/spin_law.h"

#include <bit>

namespace rw {

std::uint32_t StuckSets::numberOf(std::span<const StuckAt> cells)
{
    std::vector<std::uint32_t> words;
    std::ranges::transform(cells, std::back_inserter(words), std::bit_cast<std::uint32_t, StuckAt>);
    return m_sets.intern(words);
}

std::vector<StuckAt> StuckSets::cellsOf(std::uint32_t number) const
{
    std::vector<StuckAt> cells;
    std::ranges::transform(m_sets[number], std::back_inserter(cells), std::bit_cast<StuckAt, std::uint32_t>);
    return cells;
}

size_t SpinLaw::bytes() const
{
    size_t total = sizeof(SpinLaw) + 2 * sizeof(double) * means.hits.size();
    for (const Turn &turn : turns)
        total += sizeof(Turn) + sizeof(WinChance) * (turn.wins.size() + 2 * turn.starts.size());
    return total;
}

void mergeWins(std::vector<WinChance> &wins)
{
    std::ranges::stable_sort(wins, {}, &WinChance::win);
    size_t kept = 0;
    for (const WinChance &each : wins) {
        if (kept > 0 && wins[kept - 1].win == each.win)
            wins[kept - 1].probability += each.probability;
        else
            wins[kept++] = each;
    }
    wins.resize(kept);
}

Turn turnOf(Starts starts, std::vector<WinChance> wins)
{
    long double chance = 0, sum = 0, squares = 0;
    for (const auto &[win, probability] : wins) {
        chance += probability;
        sum += probability * double(win);
        squares += probability * double(win) * double(win);
    }
    return {std::move(starts), 0, 0, double(chance), double(sum), double(squares), std::move(wins)};
}

std::uint32_t TurnCollector::turnAt(const Starts &starts, std::int64_t gain, std::span<const StuckAt> stuck)
{
    m_words.assign({gain, std::ssize(starts)});
    for (const auto &[feature, times] : starts)
        m_words.insert(m_words.end(), {feature, times});
    for (const StuckAt cell : stuck)
        m_words.push_back(std::bit_cast<std::uint32_t>(cell));
    const std::uint32_t turn = m_keys.intern(m_words);
    m_wins.resize(m_keys.size());
    return turn;
}

void TurnCollector::add(const TurnCollector &other)
{
    for (std::uint32_t theirs = 0; theirs < other.m_keys.size(); ++theirs) {
        const std::uint32_t turn = m_keys.intern(other.m_keys[theirs]);
        m_wins.resize(m_keys.size());
        for (const auto &[win, chance] : other.m_wins[theirs])
            add(turn, win, chance);
    }
}

size_t TurnCollector::bytes() const
{
    size_t total = m_keys.bytes();
    for (const auto &wins : m_wins)
        total += 160 + 64 * wins.size();
    return total;
}

std::vector<Turn> TurnCollector::turns(StuckSets &stuckSets, bool keepsWins) const
{
    std::vector<Turn> all;
    all.reserve(m_keys.size());
    std::vector<StuckAt> stuck;
    for (std::uint32_t index = 0; index < m_keys.size(); ++index) {
        const std::span<const std::int64_t> words = m_keys[index];
        Starts starts;
        size_t at = 2;
        for (; std::ssize(starts) < words[1]; at += 2)
            starts.push_back({int(words[at]), words[at + 1]});
        for (stuck.clear(); at < words.size(); ++at)
            stuck.push_back(std::bit_cast<StuckAt>(std::uint32_t(words[at])));
        std::vector<WinChance> wins;
        for (const auto &[win, chance] : m_wins[index])
            wins.push_back({win, std::max(double(chance), std::numeric_limits<double>::min())});
        std::ranges::sort(wins, {}, &WinChance::win);

        Turn &turn = all.emplace_back(turnOf(std::move(starts), std::move(wins)));
        turn.gain = words[0];
        turn.stuck = stuckSets.numberOf(stuck);
        if (!keepsWins)
            turn.wins = std::vector<WinChance>();
    }
    std::ranges::stable_sort(all, {}, [](const Turn &turn) { return std::tie(turn.starts, turn.gain); });
    return all;
}

} // namespace rw
