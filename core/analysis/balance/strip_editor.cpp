#include "core/analysis/balance/strip_editor.h"

#include "core/base/text.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace rw::balancing {
namespace {

std::optional<size_t> nearestStop(const Strip &strip, size_t at, const std::string &symbol)
{
    for (size_t away = 0; away < std::max(strip.size(), at + 1); ++away) {
        for (const size_t stop : {at + away, at - away}) {
            if (stop < strip.size() && strip[stop].symbol == symbol)
                return stop;
        }
    }
    return std::nullopt;
}

bool addWeight(std::int64_t &weight, std::int64_t amount)
{
    const bool couldLand = weight > 0;
    weight += amount;
    return couldLand && weight > 0 && weight <= limits::number;
}

/// Makes the move, minding locks and that no symbol leaves the reel, but no other constraint.
bool edit(const Move &move, const StripLimits &rules, Strip &strip)
{
    const bool hasOther = move.kind == Move::Swap || move.kind == Move::Transfer;
    const std::optional<size_t> at = nearestStop(strip, move.at, move.symbol);
    const std::optional<size_t> other = hasOther ? nearestStop(strip, move.other, move.otherSymbol) : at;
    const size_t span = move.kind >= Move::Reweigh || move.kind == Move::Insert ? 1 : size_t(move.amount);
    if (!at || !other || std::max(*at, *other) + span > strip.size()
        || (hasOther && std::max(*at, *other) < std::min(*at, *other) + span))
        return false;
    const auto first = strip.begin() + long(*at), second = strip.begin() + long(*other);
    const auto isLocked = [&](const StripEntry &entry) { return rules.lockedSymbols.contains(entry.symbol); };
    if (move.kind == Move::Insert) {
        // It would split a locked stack.
        if (isLocked(*first) && strip.size() > 1
            && strip[(*at + strip.size() - 1) % strip.size()].symbol == move.symbol)
            return false;
        strip.insert(first, size_t(move.amount), {move.otherSymbol, std::max<std::int64_t>(first->weight, 1)});
        return true;
    }
    if (std::any_of(first, first + long(span), isLocked) || std::any_of(second, second + long(span), isLocked))
        return false;
    if (move.kind >= Move::Reweigh)
        return addWeight(first->weight, move.amount) && (!hasOther || addWeight(second->weight, -move.amount));

    const Strip taken(first, first + long(span));
    if (move.kind == Move::Swap)
        std::swap_ranges(first, first + long(span), second);
    else if (move.kind == Move::Erase)
        strip.erase(first, first + long(span));
    else
        std::for_each(first, first + long(span), [&](StripEntry &entry) { entry.symbol = move.otherSymbol; });
    return std::ranges::all_of(taken, [&](const StripEntry &gone) {
        return std::ranges::any_of(strip, [&](const StripEntry &left) {
            return left.symbol == gone.symbol && (left.weight > 0 || gone.weight == 0);
        });
    });
}

} // namespace

StripEditor::StripEditor(const Machine &machine, const StripConstraints &constraints, std::uint64_t seed,
                         const std::set<std::string> &modes)
    : m_mayChangeWeights(constraints.mayChangeWeights)
    , m_random(seed, 1)
{
    const auto isAimedAt = [&](const SpinId &spin) {
        return spin.mode < 0 || modes.contains(machine.modes[size_t(spin.mode)].id);
    };
    for (const WeightList &list : weightLists(machine)) {
        if (constraints.tunes.contains(list.kind) && isAimedAt(list.spin))
            m_tuned.push_back({list});
    }
    for (const StripPlace &place : stripPlaces(machine)) {
        Reel reel{place, StripLimits(machine, place, constraints)};
        reel.isAimedAt = isAimedAt(place.spin);
        const Strip &strip = place.in(machine);
        for (const StripEntry &entry : strip) {
            reel.weighted = reel.weighted || entry.weight != strip[0].weight;
            if (!reel.rules.lockedSymbols.contains(entry.symbol) && std::ranges::count(reel.symbols, entry.symbol) == 0)
                reel.symbols.push_back(entry.symbol);
        }
        if (const auto size = int(strip.size()); !constraints.length && !constraints.keepLengths)
            reel.rules.length = {(size + 1) / 2, std::min(size + std::max(size, 24), limits::stops)};
        if (!reel.rules.locked)
            m_reels.push_back(std::move(reel));
    }
}

std::vector<Move::Kind> StripEditor::kindsFor(const Reel &reel) const
{
    const bool byWeight = m_mayChangeWeights && (reel.weighted || m_freedom >= Weights);
    if (m_freedom == SameLength)
        return byWeight ? std::vector{Move::Transfer} : std::vector{Move::Replace, Move::Replace, Move::Swap};
    std::vector kinds{Move::Replace, Move::Replace, Move::Swap, Move::Insert, Move::Insert, Move::Erase};
    if (byWeight)
        kinds.insert(kinds.end(),
                     {Move::Transfer, Move::Transfer, Move::Reweigh, Move::Reweigh, Move::Reweigh, Move::Reweigh});
    return kinds;
}

std::int64_t StripEditor::someOf(std::int64_t weight)
{
    const auto bits = std::uint64_t(weight) | 1;
    return 1 + std::int64_t(m_random.below(std::max<std::uint64_t>(bits >> m_random.below(std::bit_width(bits)), 1)));
}

Move StripEditor::inventTuning(size_t index, const Machine &machine)
{
    const std::vector<std::int64_t> weights = m_tuned[index].list.in(machine);
    Move move{Move::Tune, index, m_random.below(weights.size())};
    move.amount = someOf(weights[move.at]);
    move.amount *= move.amount < weights[move.at] && m_random.below(2) ? -1 : 1;
    return move;
}

Move StripEditor::inventOn(size_t index, const Strip &strip, Move::Kind kind)
{
    const Reel &reel = m_reels[index];
    Move move{kind, index, m_random.below(strip.size())};
    move.symbol = strip[move.at].symbol;
    if (kind == Move::Swap || kind == Move::Transfer) {
        move.other = m_random.below(strip.size());
        move.otherSymbol = strip[move.other].symbol;
    } else if (kind == Move::Replace || kind == Move::Insert) {
        move.otherSymbol = reel.symbols[m_random.below(reel.symbols.size())];
    }
    if (kind >= Move::Reweigh) {
        move.amount = someOf(strip[kind == Move::Transfer ? move.other : move.at].weight);
        move.amount *= kind == Move::Reweigh && m_random.below(2) ? -1 : 1;
    } else if (m_random.below(4) > 0) {
        move.amount = std::max(reel.rules.stackOf(move.symbol).least * (kind != Move::Insert),
                               reel.rules.stackOf(move.otherSymbol).least);
    }
    return move;
}

std::vector<Move> StripEditor::invent(const Machine &machine, size_t count)
{
    std::vector<Move> moves;
    std::set<Move> seen;
    const size_t choices = m_reels.size() + m_tuned.size();
    for (size_t tries = 0; choices > 0 && tries < 30 * count + 200 && moves.size() < count; ++tries) {
        const size_t index = m_random.below(choices);
        if (index >= m_reels.size()) {
            const Move move = inventTuning(index - m_reels.size(), machine);
            if (seen.insert(move).second && addWeight(m_tuned[move.strip].list.in(machine)[move.at], move.amount))
                moves.push_back(move);
            continue;
        }
        const Reel &reel = m_reels[index];
        if (reel.symbols.empty() || !reel.isAimedAt)
            continue;
        const Strip &old = reel.place.in(machine);
        const std::vector<Move::Kind> kinds = kindsFor(reel);
        const Move move = inventOn(index, old, kinds[m_random.below(kinds.size())]);
        if (!seen.insert(move).second)
            continue;
        if (Strip strip = old; edit(move, reel.rules, strip) && strip != old && reel.rules.breach(strip) == 0)
            moves.push_back(move);
    }
    return moves;
}

bool StripEditor::apply(const Move &move, Machine &machine) const
{
    if (move.kind == Move::Tune) {
        std::vector<std::int64_t> weights = m_tuned[move.strip].list.in(machine);
        const bool isSound = addWeight(weights[move.at], move.amount);
        m_tuned[move.strip].list.storeIn(machine, weights);
        return isSound;
    }
    const Reel &reel = m_reels[move.strip];
    Strip &strip = reel.place.in(machine);
    return edit(move, reel.rules, strip) && reel.rules.breach(strip) == 0;
}

std::vector<std::string> StripEditor::mend(Machine &machine, int firstReel, const Job &job)
{
    constexpr int patience = 400;
    constexpr std::array kinds{Move::Swap, Move::Replace, Move::Insert, Move::Erase};
    std::vector<std::string> failures;
    for (size_t index = 0; index < m_reels.size(); ++index) {
        const Reel &reel = m_reels[index];
        Strip &strip = reel.place.in(machine);
        int breach = reel.rules.breach(strip);
        const bool conflicts = !reel.rules.describeConflict(strip).empty();
        for (int idle = 0; breach > 0 && !conflicts && !reel.symbols.empty() && idle < 40 * patience; ++idle) {
            job.throwIfCancelled();
            // Swaps keep the counts, so they come first; edits that gain nothing come last.
            const Move::Kind kind = reel.rules.lengthBreach(strip) > 0 && idle < patience ? kinds[2 + m_random.below(2)]
                                    : idle < patience                                     ? Move::Swap
                                                      : kinds[m_random.below(idle < 2 * patience ? 2 : 4)];
            Strip edited = strip;
            if (!edit(inventOn(index, strip, kind), reel.rules, edited)
                || reel.rules.lengthBreach(edited) > reel.rules.lengthBreach(strip))
                continue;
            if (const int left = reel.rules.breach(edited); left < breach || (left == breach && idle > 4 * patience)) {
                idle = left < breach ? 0 : idle;
                breach = left;
                strip = std::move(edited);
            }
        }
        if (breach > 0) {
            failures.push_back(tr("The constraints cannot be kept on %1: %2.")
                                   .arg(reel.place.describe(machine, firstReel), reel.rules.describeBreach(strip)));
        }
    }
    return failures;
}

bool StripEditor::takeFreedom(Machine &machine)
{
    constexpr std::int64_t factor = 10;
    if (m_freedom == (m_mayChangeWeights || !m_tuned.empty() ? FinestWeights : AnyLength))
        return false;
    if (++m_freedom < FineWeights)
        return true;
    for (Tuned &tuned : m_tuned) {
        std::vector<std::int64_t> weights = tuned.list.in(machine);
        if (std::ranges::max(weights) * factor > limits::number)
            continue;
        tuned.refinement *= factor;
        for (std::int64_t &weight : weights)
            weight *= factor;
        tuned.list.storeIn(machine, weights);
    }
    for (Reel &reel : m_reels) {
        Strip &strip = reel.place.in(machine);
        if (!m_mayChangeWeights || std::ranges::any_of(strip, [&](const StripEntry &entry) {
                return reel.rules.lockedSymbols.contains(entry.symbol) || entry.weight * factor > limits::number;
            }))
            continue;
        reel.refinement *= factor;
        for (StripEntry &entry : strip)
            entry.weight *= factor;
    }
    return true;
}

void StripEditor::tidy(Machine &machine) const
{
    for (const Tuned &tuned : m_tuned) {
        std::vector<std::int64_t> weights = tuned.list.in(machine);
        std::int64_t divisor = tuned.refinement;
        for (const std::int64_t weight : weights)
            divisor = std::gcd(divisor, weight);
        for (std::int64_t &weight : weights)
            weight /= divisor;
        tuned.list.storeIn(machine, weights);
    }
    for (const Reel &reel : m_reels) {
        std::int64_t divisor = reel.refinement;
        for (const StripEntry &entry : reel.place.in(machine))
            divisor = std::gcd(divisor, entry.weight);
        for (StripEntry &entry : reel.place.in(machine))
            entry.weight /= divisor;
    }
}

} // namespace rw::balancing
