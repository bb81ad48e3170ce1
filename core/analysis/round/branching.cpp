#include "core/analysis/round/branching.h"

#include "core/analysis/work/numbers.h"
#include "core/base/text.h"

#include <cmath>
#include <numeric>

namespace rw {
namespace {

/// I - `starts`, for some of the features.
Matrix shortfall(const Matrix &starts, const std::vector<size_t> &features)
{
    Matrix result;
    for (const size_t from : features) {
        std::vector<Rational> &row = result.emplace_back();
        for (const size_t to : features)
            row.emplace_back((from == to ? 1 : 0) - starts[from][to]);
    }
    return result;
}

/// Gauss-Jordan elimination on the leading square, without exchanging rows. The process dies out in finite mean time
/// exactly when every pivot of I - starts is above 0; this says whether they were.
bool eliminate(Matrix &rows, const Job &job)
{
    for (size_t pivot = 0; pivot < rows.size(); ++pivot) {
        const Rational scale = rows[pivot][pivot];
        if (scale <= 0)
            return false;
        for (Rational &entry : rows[pivot])
            entry /= scale;
        for (size_t row = 0; row < rows.size(); ++row) {
            if (row == pivot || rows[row][pivot] == 0)
                continue;
            job.throwIfCancelled();
            const Rational factor = rows[row][pivot];
            for (size_t column = pivot; column < rows[row].size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    return true;
}

/// `circle` holds features that all lead to one another.
bool diesOut(const Matrix &starts, const std::vector<size_t> &circle)
{
    size_t shrinking = 0;
    for (const size_t from : circle) {
        Rational sum = 0;
        for (const size_t to : circle)
            sum += starts[from][to];
        shrinking += sum < 1 ? 1 : 0;
    }
    if (shrinking == 0 || shrinking == circle.size())
        return shrinking > 0;
    Matrix rows = shortfall(starts, circle);
    return eliminate(rows, Job());
}

std::string reasonFor(const Game &game, const Matrix &starts, size_t feature, const std::vector<size_t> &circle)
{
    const std::string name = inQuotes(game.features[feature].name);
    if (starts[feature][feature] >= 1) {
        const double mean = std::min(toDouble(starts[feature][feature]), 1e15);
        return tr("%1 never ends on average: each of its spins starts %2 more, and that must be below 1; "
                  "make the retrigger rarer or shorter")
            .arg(name, localDecimal(Decimal::scaled(std::llround(mean * 1000), 3).text()));
    }
    std::vector<std::string> names;
    for (const size_t member : circle)
        names.push_back(inQuotes(game.features[member].name));
    return tr("%1 never ends on average: %2 start one another at least as fast as they are played; "
              "make those triggers rarer or shorter")
        .arg(name, joined(names, ", "));
}

} // namespace

std::vector<Rational> meanStarts(const SpinSums &sums, size_t features)
{
    std::vector<Rational> row(features);
    for (const auto &[feature, sum] : sums.starts)
        row[size_t(feature)] = ratio(sum, sums.total);
    return row;
}

std::vector<std::vector<bool>> leadsTo(const Matrix &starts)
{
    const size_t count = starts.size();
    std::vector<std::vector<bool>> leads(count, std::vector<bool>(count));
    for (size_t from = 0; from < count; ++from) {
        for (size_t to = 0; to < count; ++to)
            leads[from][to] = starts[from][to] > 0;
    }
    for (size_t via = 0; via < count; ++via) {
        for (size_t from = 0; from < count; ++from) {
            for (size_t to = 0; leads[from][via] && to < count; ++to)
                leads[from][to] = leads[from][to] || leads[via][to];
        }
    }
    return leads;
}

Faults endlessFaults(const Game &game, const Matrix &starts)
{
    const std::vector<std::vector<bool>> leads = leadsTo(starts);
    // By feature: its circle, if that does not die out.
    std::vector<std::vector<size_t>> endless(starts.size());
    for (size_t feature = 0; feature < starts.size(); ++feature) {
        std::vector<size_t> circle;
        for (size_t other = 0; other < starts.size(); ++other) {
            if (leads[feature][other] && leads[other][feature])
                circle.push_back(other);
        }
        if (!circle.empty() && (circle[0] < feature ? !endless[circle[0]].empty() : !diesOut(starts, circle)))
            endless[feature] = circle;
    }

    Faults faults;
    for (size_t feature = 0; feature < starts.size(); ++feature) {
        const std::string &name = game.features[feature].name;
        std::string reason = endless[feature].empty() ? "" : reasonFor(game, starts, feature, endless[feature]);
        for (size_t other = 0; other < starts.size() && reason.empty(); ++other) {
            if (leads[feature][other] && !endless[other].empty()) {
                reason = tr("%1 never ends on average, because it leads to %2, which never ends")
                             .arg(inQuotes(name), inQuotes(game.features[other].name));
            }
        }
        if (!reason.empty())
            faults.push_back({Severity::Error, keyPath("features", name), reason});
    }
    return faults;
}

void refuse(const Faults &endless)
{
    std::vector<std::string> reasons;
    for (const Fault &fault : endless)
        reasons.push_back(fault.describe());
    if (!reasons.empty())
        throw Error(joined(reasons, "\n"));
}

Matrix meanPlays(const Game &game, const Matrix &starts, const Job &job)
{
    std::vector<size_t> all(starts.size());
    std::iota(all.begin(), all.end(), 0);
    Matrix rows = shortfall(starts, all);
    for (const size_t feature : all) {
        rows[feature].resize(2 * all.size());
        rows[feature][all.size() + feature] = 1;
    }
    if (!eliminate(rows, job))
        refuse(endlessFaults(game, starts));
    for (std::vector<Rational> &row : rows)
        row.erase(row.begin(), row.begin() + std::ssize(all));
    return rows;
}

} // namespace rw
