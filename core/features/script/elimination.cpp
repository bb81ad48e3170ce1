#include "core/features/script/elimination.h"

#include <set>

namespace rw {
namespace {

/// As for the smallest fractions.
std::int64_t wordsOf(long double /*result*/)
{
    return 5;
}

} // namespace

std::int64_t wordsOf(const Rational &result)
{
    return 4 + std::int64_t(mpz_size(result.get_num_mpz_t()) + mpz_size(result.get_den_mpz_t()));
}

template <typename Number>
std::vector<Number> solveByElimination(std::vector<ChainEquation<Number>> equations, WorkMeter &meter)
{
    const auto charge = [&meter](const Number &result) { meter.charge(wordsOf(result)); };
    std::vector<std::set<size_t>> users(equations.size());
    for (size_t row = 0; row < equations.size(); ++row) {
        for (const auto &term : equations[row].shares)
            users[size_t(term.first)].insert(row);
    }
    const auto cost = [&](size_t row) { return users[row].size() * equations[row].shares.size(); };
    std::set<std::pair<size_t, size_t>> waiting;
    for (size_t row = 0; row < equations.size(); ++row)
        waiting.emplace(cost(row), row);

    std::vector<size_t> order;
    while (!waiting.empty()) {
        const auto [known, pivot] = waiting.extract(waiting.begin()).value();
        if (cost(pivot) > known) {
            waiting.emplace(cost(pivot), pivot);
            continue;
        }
        order.push_back(pivot);
        ChainEquation<Number> &own = equations[pivot];
        users[pivot].erase(pivot);
        if (const auto loop = own.shares.extract(int(pivot))) {
            if (loop.mapped() >= 1)
                return {};
            const Number visits = 1 / (1 - loop.mapped());
            charge(own.constant *= visits);
            for (auto &term : own.shares)
                charge(term.second *= visits);
        }
        for (const auto &term : own.shares)
            users[size_t(term.first)].erase(pivot);
        for (const size_t user : users[pivot]) {
            const Number factor = equations[user].shares.extract(int(pivot)).mapped();
            charge(equations[user].constant += factor * own.constant);
            for (const auto &[unknown, share] : own.shares) {
                charge(equations[user].shares[unknown] += factor * share);
                users[size_t(unknown)].insert(user);
            }
        }
    }

    std::vector<Number> values(equations.size());
    for (auto row = order.rbegin(); row != order.rend(); ++row) {
        values[*row] = equations[*row].constant;
        for (const auto &[unknown, share] : equations[*row].shares)
            charge(values[*row] += share * values[size_t(unknown)]);
    }
    return values;
}

template std::vector<Rational> solveByElimination(std::vector<ChainEquation<Rational>>, WorkMeter &);
template std::vector<long double> solveByElimination(std::vector<ChainEquation<long double>>, WorkMeter &);

} // namespace rw
