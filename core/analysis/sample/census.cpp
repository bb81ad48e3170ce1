#include "core/analysis/sample/census.h"

#include <cmath>

namespace rw {

Census::Census(const Game &game, const WinMarks &marks)
    : sums(game)
    , m_game(&game)
    , m_marks(&marks)
    , m_bands(sums.runs.size() + 1)
{
}

void Census::noteRows(size_t spin, std::span<const Payment> payments, double weight)
{
    RoundSums::Spin &own = sums.spins[spin];
    own.plays += weight;
    ++own.seen;
    for (auto payment = payments.begin(); payment != payments.end(); ++payment) {
        RoundSums::Row &row = own.rows[size_t(payment->combination)];
        row.hits += weight;
        row.win += weight * double(payment->amount);
        if (std::ranges::find(payments.begin(), payment, payment->combination, &Payment::combination) == payment) {
            row.spins += weight;
            ++row.seen;
        }
    }
}

void Census::noteOpening(Money win, const Starts &starts, double weight)
{
    (win == 0 ? m_paidNothing : m_paidWins[win]) += weight;
    hits += win > 0 || !starts.empty() ? weight : 0;
    const auto originOf = [this](const Start &start) { return m_game->features[size_t(start.feature)].origin; };
    for (auto start = starts.begin(); start != starts.end(); ++start) {
        if (std::ranges::find(starts.begin(), start, originOf(*start), originOf) == start)
            sums.runs[size_t(originOf(*start))].chance += weight;
    }
}

void Census::noteRun(int feature, std::int64_t plays, Money win, double weight)
{
    const auto origin = size_t(m_game->features[size_t(feature)].origin);
    RoundSums::Run &run = sums.runs[origin];
    run.weight += weight;
    run.plays += weight * double(plays);
    run.win += weight * double(win);
    band(origin + 1, std::min(win, m_game->cap.value_or(win)), weight);
}

void Census::noteEnd(Money win, bool isCutShort, double weight)
{
    cutShort += isCutShort && win < m_game->cap.value_or(INT64_MAX) ? weight : 0;
    noteWin(win, weight, true);
}

void Census::noteKnownEnd(Money win, double chance)
{
    noteWin(win, chance, false);
}

void Census::noteWin(Money win, double weight, bool isDrawn)
{
    win = std::min(win, m_game->cap.value_or(win));
    m_wins += weight * double(win);
    m_squares += weight * double(win) * double(win);
    band(0, win, weight, isDrawn);
}

void Census::band(size_t view, Money win, double weight, bool isDrawn)
{
    if (win == 0)
        return;
    Bands &bands = m_bands[view];
    if (bands.wins.empty())
        bands.weights = bands.wins = bands.squares = std::vector<double>(m_marks->wins.size());
    // A search without branches, which the processor could not foresee.
    const Money *mark = m_marks->wins.data();
    for (size_t left = m_marks->wins.size(); left > 1; left -= left / 2)
        mark += mark[left / 2] <= win ? left / 2 : 0;
    const auto index = size_t(mark - m_marks->wins.data());
    bands.weights[index] += weight;
    bands.wins[index] += weight * double(win);
    bands.squares[index] += isDrawn ? weight * weight : 0;
    bands.largest = std::max(bands.largest, win);
}

void Census::noteDraw(double worth)
{
    ++draws;
    worths += worth;
    squares += worth * worth;
    largest = std::max(largest, std::abs(worth));
}

void Census::add(const Census &other, double scale)
{
    sums.add(other.sums, scale);
    for (double Census::*weighed :
         {&Census::hits, &Census::cutShort, &Census::m_paidNothing, &Census::m_wins, &Census::m_squares})
        this->*weighed += scale * other.*weighed;
    for (double Census::*counted :
         {&Census::worths, &Census::squares, &Census::afterOpening, &Census::nanos, &Census::paidNanos})
        this->*counted += other.*counted;
    draws += other.draws;
    spins += other.spins;
    largest = std::max(largest, other.largest);
    for (const auto &[win, weight] : other.m_paidWins)
        m_paidWins[win] += scale * weight;
    for (size_t view = 0; view < m_bands.size(); ++view) {
        Bands &own = m_bands[view];
        const Bands &theirs = other.m_bands[view];
        own.weights.resize(std::max(own.weights.size(), theirs.weights.size()));
        own.wins.resize(own.weights.size());
        own.squares.resize(own.weights.size());
        for (size_t mark = 0; mark < theirs.wins.size(); ++mark) {
            own.weights[mark] += scale * theirs.weights[mark];
            own.wins[mark] += scale * theirs.wins[mark];
            own.squares[mark] += scale * scale * theirs.squares[mark];
        }
        own.largest = std::max(own.largest, theirs.largest);
    }
}

std::vector<WinChance> Census::paidWins() const
{
    std::vector<WinChance> wins = bonusOdds(m_paidWins).wins;
    if (m_paidNothing > 0)
        wins.insert(wins.begin(), {0, m_paidNothing});
    return wins;
}

double Census::deviation() const
{
    return std::sqrt(std::max(m_squares - m_wins * m_wins, 0.0));
}

WinOdds Census::oddsOf(const Bands &bands, double weight) const
{
    WinOdds odds{{TopWin::AtLeast, bands.largest}, std::vector<TailPoint>(m_marks->wins.size())};
    constexpr double fewestRounds = 5;
    double chance = 0, win = 0, squared = 0;
    bool isMeasured = false;
    for (size_t mark = odds.atLeast.size(); mark-- > 0;) {
        if (!bands.wins.empty()) {
            chance += bands.weights[mark];
            win += bands.wins[mark];
            squared += bands.squares[mark];
        }
        isMeasured = isMeasured || (chance > 0 && chance * chance >= fewestRounds * squared);
        odds.atLeast[mark] = {m_marks->stakes[mark]};
        if (isMeasured)
            odds.atLeast[mark] = {m_marks->stakes[mark], std::min(chance / weight, 1.0),
                                  win / weight / double(m_game->stake)};
    }
    finishOdds(odds, *m_game, *m_marks);
    return odds;
}

double Census::capChance() const
{
    return m_game->cap ? oddsOf(m_bands[0], 1).top.chance : 0;
}

RoundOdds Census::odds() const
{
    RoundOdds round{.whole = oddsOf(m_bands[0], 1)};
    for (size_t feature = 0; feature < sums.runs.size(); ++feature) {
        const double weight = sums.runs[feature].weight;
        round.features.push_back(weight > 0 ? oddsOf(m_bands[feature + 1], weight) : WinOdds());
    }
    return round;
}

} // namespace rw
