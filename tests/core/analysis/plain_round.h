#pragma once

#include "core/rules/evaluator.h"
#include "tests/core/analysis/maths_support.h"

#include <numeric>

namespace rw::test {

/// Every result of one play, found by plain enumeration.
struct PlainPlay {
    /// The chance of each pair of a win and what it starts.
    std::map<std::pair<Money, std::map<int, std::int64_t>>, Rational> results;
    /// By rule and count, for a spin: the mean number of wins and their mean amount.
    std::map<std::pair<int, std::int64_t>, std::pair<Rational, Rational>> combinations;
};

inline PlainPlay plainPlay(const SpinRules &spin)
{
    PlainPlay play;
    forEachLanding(spin, [&](const Stops &stops, const Rational &chance) {
        const SpinResult result = evaluateSpin(spin, stops);
        play.results[{result.win, result.starts}] += chance;
        for (const JudgedWindow &window : result.windows) {
            for (const Win &win : window.wins) {
                auto &[hits, amount] = play.combinations[{win.rule, win.count}];
                hits += chance;
                amount += chance * win.amount;
            }
        }
    });
    return play;
}

inline PlainPlay plainPlay(const WheelRules &wheel)
{
    PlainPlay play;
    const std::uint64_t total = std::accumulate(wheel.weights.begin(), wheel.weights.end(), std::uint64_t(0));
    for (size_t wedge = 0; wedge < wheel.prizes.size(); ++wedge)
        play.results[{wheel.prizes[wedge], {}}] += ratio(wheel.weights[wedge], total);
    return play;
}

inline PlainPlay plainPlay(const PickRules &pick)
{
    PlainPlay play;
    std::vector<size_t> order(pick.prizes.size());
    std::iota(order.begin(), order.end(), 0);
    do {
        Money win = 0;
        for (size_t opened = 0; opened < size_t(pick.picks) && pick.prizes[order[opened]]; ++opened)
            win += *pick.prizes[order[opened]];
        play.results[{win, {}}] += ratio(1, BigInt::factorial(order.size()));
    } while (std::ranges::next_permutation(order).found);
    return play;
}

inline PlainPlay plainPlay(const BonusRulesRef &bonus)
{
    if (const auto *wheel = dynamic_cast<const WheelRules *>(bonus.get()))
        return plainPlay(*wheel);
    if (const auto *pick = dynamic_cast<const PickRules *>(bonus.get()))
        return plainPlay(*pick);
    throw std::logic_error("each kind of bonus has a test of its own");
}

/// A whole round by the textbook route: raw moments of each feature's total, from Cramer's rule.
/// The last play is the paid spin, which nothing starts.
class PlainRound
{
public:
    using Square = std::vector<std::vector<Rational>>;

    explicit PlainRound(const Game &game)
    {
        for (const FeatureRules &feature : game.features)
            plays.push_back(std::visit([](const auto &rules) { return plainPlay(rules); }, feature.kind));
        plays.push_back(plainPlay(game.base));
        for (size_t from = 0; from < plays.size(); ++from) {
            std::vector<Rational> &row = m_system.emplace_back(plays.size());
            row[from] = 1;
            for (const auto &[result, chance] : plays[from].results) {
                for (const auto &[feature, times] : result.second)
                    row[size_t(feature)] -= chance * times;
            }
        }
    }

    /// The Hawkins-Simon condition: every leading minor of I - M is above 0.
    bool ends() const
    {
        for (Square minor = m_system; !minor.empty(); minor.pop_back()) {
            if (determinant(minor) <= 0)
                return false;
        }
        return true;
    }

    /// By play: the mean of its win with all that follows.
    std::vector<Rational> means() const
    {
        return solve([](Money win, const auto &) { return Rational(win); });
    }

    Rational variance() const
    {
        const std::vector<Rational> mean = means();
        const std::vector<Rational> squares = solve([&](Money win, const auto &starts) -> Rational {
            Rational worth = win;
            Rational ownSquares = 0;
            for (const auto &[feature, times] : starts) {
                worth += times * mean[size_t(feature)];
                ownSquares += times * mean[size_t(feature)] * mean[size_t(feature)];
            }
            return worth * worth - ownSquares;
        });
        return squares.back() - mean.back() * mean.back();
    }

    std::vector<PlainPlay> plays;

private:
    /// Of the leading square, by expansion along its first row.
    static Rational determinant(const Square &rows)
    {
        Rational sum = rows.empty() ? 1 : 0;
        for (size_t column = 0; column < rows.size(); ++column) {
            Square minor(rows.begin() + 1, rows.end());
            for (std::vector<Rational> &row : minor)
                row.erase(row.begin() + long(column));
            sum += (column % 2 == 0 ? 1 : -1) * rows[0][column] * determinant(minor);
        }
        return sum;
    }

    /// Solves x = E[term] + M x.
    template <typename Term>
    std::vector<Rational> solve(Term term) const
    {
        std::vector<Rational> solution;
        for (size_t column = 0; column < plays.size(); ++column) {
            Square replaced = m_system;
            for (size_t row = 0; row < plays.size(); ++row) {
                replaced[row][column] = 0;
                for (const auto &[result, chance] : plays[row].results)
                    replaced[row][column] += chance * term(result.first, result.second);
            }
            solution.emplace_back(determinant(replaced) / determinant(m_system));
        }
        return solution;
    }

    /// I - M, where M holds the mean starts.
    Square m_system;
};

} // namespace rw::test
