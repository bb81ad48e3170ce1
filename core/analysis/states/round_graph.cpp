#include "core/analysis/states/round_graph.h"

namespace rw {
namespace {

enum StateWord { StuckWord, SpecialWord, CounterWord, FirstAwardWord };
constexpr double nanosPerEdge = 60;

} // namespace

RoundGraph::RoundGraph(LawBook &book, const ModelRequest &request)
    : m_book(book)
    , m_request(request)
{
    const Game &game = book.game();
    for (const int feature : game.spins()) {
        for (const SpinRules *spin : game.spinOf(feature).playedSpins()) {
            if (const std::optional<MeterRules> &meter = spin->parts.meter) {
                m_highestCount =
                    std::max<std::int64_t>({m_highestCount, meter->each != 0 ? INT64_MAX : 0,
                                            meter->multipliers.empty() ? 0 : meter->multipliers.back().count,
                                            meter->times.empty() ? 0 : meter->times.back().count});
            }
        }
    }
    for (int feature = 0; feature < game.designedFeatures(); ++feature) {
        if (game.features[size_t(feature)].mostPlays)
            m_limited.push_back(size_t(feature));
    }
    described();
}

RoundGraph::Node RoundGraph::nodeAfter(const Starts &starts, const CarryKey &carry)
{
    RoundPosition position;
    position.start(m_book.game(), starts);
    describe(std::move(position), carry);
    return described();
}

void RoundGraph::describe(RoundPosition position, const CarryKey &carry)
{
    // Well before the limit on plays, of which a state knows nothing.
    const auto modest = [](std::int64_t count) {
        if (count > limits::plays / 5)
            throw OutOfReach();
        return std::int32_t(count);
    };
    m_words.clear();
    if (!position.goesOn())
        return;
    m_words = {std::int32_t(carry.stuck), carry.special, modest(std::min(carry.counter, m_highestCount))};
    for (const size_t feature : m_limited)
        m_words.push_back(feature < position.awarded.size() ? modest(position.awarded[feature]) : 0);
    for (const auto &[feature, left] : position.runs)
        m_words.insert(m_words.end(), {feature, modest(left)});
}

RoundGraph::Node RoundGraph::described()
{
    const Node node = m_states.intern(m_words);
    m_edges.resize(m_states.size());
    return node;
}

const RoundGraph::Play &RoundGraph::playAt(int feature, const CarryKey &carry, Budget &budget)
{
    if (const auto known = m_plays.find({feature, carry}); known != m_plays.end())
        return known->second;
    const double before = budget.spent();
    const LawDetail detail = std::max(m_request.detail, LawDetail::Turns);
    Play play{feature, carry, m_book.branchesOf(feature, carry, m_request.policy, detail, budget)};
    for (const LawBranch &branch : play.branches)
        play.turns += branch.law->turns.size();
    m_lawNanos += budget.spent() - before;
    const double done = double(m_plays.size()) + 1;
    const auto expected = double(std::max<size_t>(m_book.stuckSets().size(), m_request.expectedLaws));
    // The first few pay for compiling the spin.
    budget.expect(m_lawNanos / (done + 4) * (expected - done));
    return m_plays[{feature, carry}] = std::move(play);
}

void RoundGraph::expand(Node node, Budget &budget)
{
    if (playOf(node))
        return;
    const std::span<const std::int32_t> words = m_states[node];
    const CarryKey carry{std::uint32_t(words[StuckWord]), words[SpecialWord], words[CounterWord]};
    RoundPosition position{.awarded = std::vector<std::int64_t>(m_limited.empty() ? 0 : m_limited.back() + 1)};
    size_t at = FirstAwardWord;
    for (const size_t feature : m_limited)
        position.awarded[feature] = words[at++];
    for (; at < words.size(); at += 2)
        position.runs.push_back({words[at], words[at + 1]});

    const Play &play = playAt(position.takePlay(), carry, budget);
    budget.spend(500 + nanosPerEdge * double(play.turns));
    const size_t first = m_targets.size();
    for (const LawBranch &branch : play.branches) {
        const Turn *previous = nullptr;
        for (const Turn &turn : branch.law->turns) {
            // Most turns differ from the one before only in what has stuck.
            if (!previous || previous->gain != turn.gain || previous->starts != turn.starts) {
                budget.spend(200);
                RoundPosition next = position;
                next.start(m_book.game(), branch.startsOf(turn, carry));
                describe(std::move(next), branch.after(turn, carry));
            } else if (!m_words.empty()) {
                m_words[StuckWord] = std::int32_t(branch.after(turn, carry).stuck);
            }
            m_targets.push_back(described());
            previous = &turn;
        }
    }
    m_edges[node] = {&play, first};
    ++m_expanded;
    budget.hold(m_book.bytes() + m_states.bytes() + 2 * sizeof(Node) * m_targets.size() + 80 * m_edges.size());
    budget.expect(0.5 * nanosPerEdge * double(m_targets.size()) / m_expanded * (size() - m_expanded));
}

} // namespace rw
