#include "core/features/script/elimination.h"

#include <set>

namespace rw {

void ArithmeticMeter::charge(const Rational &result)
{
    m_job.throwIfCancelled();
    const auto words = std::int64_t(mpz_size(result.get_num_mpz_t()) + mpz_size(result.get_den_mpz_t()));
    m_left -= 4 + words;
    if (m_left < 0)
        throw Exhausted();
}

std::vector<Rational> solveByElimination(std::vector<ChainEquation> equations, ArithmeticMeter &meter)
{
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
        ChainEquation &own = equations[pivot];
        users[pivot].erase(pivot);
        if (const auto loop = own.shares.extract(int(pivot))) {
            const Rational visits = 1 / (1 - loop.mapped());
            meter.charge(own.constant *= visits);
            for (auto &term : own.shares)
                meter.charge(term.second *= visits);
        }
        for (const auto &term : own.shares)
            users[size_t(term.first)].erase(pivot);
        for (const size_t user : users[pivot]) {
            const Rational factor = equations[user].shares.extract(int(pivot)).mapped();
            meter.charge(equations[user].constant += factor * own.constant);
            for (const auto &[unknown, share] : own.shares) {
                meter.charge(equations[user].shares[unknown] += factor * share);
                users[size_t(unknown)].insert(user);
            }
        }
    }

    std::vector<Rational> values(equations.size());
    for (auto row = order.rbegin(); row != order.rend(); ++row) {
        values[*row] = equations[*row].constant;
        for (const auto &[unknown, share] : equations[*row].shares)
            meter.charge(values[*row] += share * values[size_t(unknown)]);
    }
    return values;
}

} // namespace rw
