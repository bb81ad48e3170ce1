#include "core/analysis/search/searchers.h"
#include "core/analysis/search/track.h"
#include "core/analysis/work/interner.h"

namespace rw {
namespace {

class Search
{
public:
    Search(const Quest &quest, Budget &budget)
        : m_quest(quest)
        , m_budget(budget)
    {
        ReelwiseSpin reelwise(quest.spin, budget);
        m_columns = distinctColumns(quest.spin, budget);
        m_wins = {strandGraph(reelwise.spin, reelwise.lines, reelwise.ways, m_columns, budget),
                  scatterTable(quest.spin, reelwise.combinations, m_columns, budget)};
        m_wins.bound(m_columns, [&](const ScatterTable::Result &result) {
            return !quest.allows(result.starts) || (quest.goal.losing && result.pay > 0) ? impossible : result.pay;
        });
        if (quest.goal.rule >= 0)
            trackWantedRule(reelwise);
        m_levels.resize(m_columns.size() + 1);
        m_levels[0] = {{m_wins.graph.roots}, {m_wanted.graph.roots}, quest.goal.rule < 0 || m_wanted.graph.certain > 0};
    }

    void run(std::optional<Stops> &found)
    {
        const Goal &goal = m_quest.goal;
        const Money certain = m_wins.graph.certain;
        for (Money need = goal.minWin; !(goal.losing && certain > 0);) {
            const Money reached = descend(0, need - certain);
            if (reached < need - certain)
                break;
            found = stops();
            need = certain + reached + 1;
            if (!goal.top || need > overLimit)
                break;
        }
    }

private:
    struct Move {
        Money bound = 0;
        size_t column = 0;
    };

    struct Level {
        TrackPosition wins;
        TrackPosition wanted;
        /// The wanted rule has paid already.
        bool satisfied = false;
        size_t column = 0;
        std::vector<Move> moves;
        /// The states that have been searched in vain, and the most that each can win.
        Interner<std::uint32_t> states;
        std::vector<Money> ceilings;
    };

    /// A second track, on which the wanted rows pay 1 and everything else nothing.
    void trackWantedRule(ReelwiseSpin &reelwise)
    {
        const auto mark = [&](Automaton &automaton) {
            for (Award &award : automaton.awards)
                award.amount = award.amount > 0 && m_quest.isWanted(reelwise.combinations[award.combination]);
        };
        if (reelwise.lines)
            mark(*reelwise.lines);
        for (WaysAutomaton &ways : reelwise.ways)
            mark(ways.automaton);

        SpinRules marked = m_quest.spin;
        marked.rules.clear();
        for (int index = 0; index < reelwise.combinations.size(); ++index) {
            const Combination &row = reelwise.combinations[index];
            if (row.rule->kind != RuleKind::Scatter || row.rule->index != m_quest.goal.rule)
                continue;
            if (marked.rules.empty())
                marked.rules.push_back({.kind = RuleKind::Scatter, .matches = row.rule->matches});
            const bool wins = row.times > 0 || (row.pay && ExactPay(*row.pay).times(1) > 0);
            marked.rules[0].pays.push_back({row.count, wins && m_quest.isWanted(row) ? 1 : 0});
        }
        m_wanted = {strandGraph(reelwise.spin, reelwise.lines, reelwise.ways, m_columns, m_budget),
                    scatterTable(marked, Combinations(marked), m_columns, m_budget)};
        m_wanted.bound(m_columns, [](const ScatterTable::Result &result) { return result.pay; });
    }

    /// Sets up the next level for one column, and gives its pay.
    Money enter(size_t reel, size_t column)
    {
        const Level &from = m_levels[reel];
        Level &to = m_levels[reel + 1];
        const size_t width = m_columns[reel].size();
        const Money pay = to.wins.cross(m_wins, from.wins, reel, column, width);
        to.satisfied = from.satisfied || to.wanted.cross(m_wanted, from.wanted, reel, column, width) > 0;
        return m_quest.goal.losing && pay > 0 ? impossible : pay;
    }

    Money boundAt(size_t reel) const
    {
        const Level &level = m_levels[reel];
        return level.satisfied || level.wanted.bound(m_wanted, reel) > 0 ? level.wins.bound(m_wins, reel) : impossible;
    }

    std::uint32_t stateAt(size_t reel)
    {
        Level &level = m_levels[reel];
        std::ranges::sort(level.wins.strands);
        m_key = level.wins.strands;
        m_key.insert(m_key.end(), {0, level.wins.scatters});
        if (!level.satisfied) {
            std::ranges::sort(level.wanted.strands);
            m_key.push_back(level.wanted.scatters);
            m_key.insert(m_key.end(), level.wanted.strands.begin(), level.wanted.strands.end());
        }
        const std::uint32_t state = level.states.intern(m_key);
        level.ceilings.resize(level.states.size(), overLimit);
        m_budget.hold(m_levels.size() * level.states.bytes());
        return state;
    }

    /// At least `need`: what the columns now chosen from `reel` on win. Less: a ceiling on what any can.
    Money descend(size_t reel, Money need)
    {
        need = std::max<Money>(need, 0);
        if (const Money bound = boundAt(reel); reel == m_columns.size() || bound < need)
            return bound;
        Level &level = m_levels[reel];
        const std::uint32_t state = stateAt(reel);
        if (level.ceilings[state] < need)
            return level.ceilings[state];

        m_budget.spend(double(m_columns[reel].size()) * (40 + 6 * double(m_key.size())));
        level.moves.clear();
        for (size_t column = 0; column < m_columns[reel].size(); ++column) {
            const Money pay = enter(reel, column), bound = boundAt(reel + 1);
            if (pay >= 0 && bound >= 0 && m_columns[reel].chances[column] > 0)
                level.moves.push_back({pay + bound, column});
        }
        // With no amount to reach, the plainest spin shows the wanted win best.
        const bool wantsMuch = need > 0 || m_quest.goal.top;
        std::ranges::stable_sort(level.moves, {},
                                 [wantsMuch](const Move &move) { return wantsMuch ? -move.bound : move.bound; });
        Money ceiling = impossible;
        for (const Move &move : level.moves) {
            if (move.bound < need) {
                ceiling = std::max(ceiling, move.bound);
                break;
            }
            level.column = move.column;
            const Money pay = enter(reel, move.column), rest = descend(reel + 1, need - pay);
            if (rest >= 0 && pay + rest >= need)
                return std::min(pay + rest, overLimit);
            ceiling = std::max(ceiling, rest < 0 ? impossible : pay + rest);
        }
        return level.ceilings[state] = ceiling;
    }

    /// A column holds one symbol for all those that its cell's rules treat alike, and that one may not be on the strip.
    int stopShowing(const ReelRules &reel, SymbolIndex wanted) const
    {
        const SpinRules &spin = m_quest.spin;
        const auto isAlike = [&](SymbolIndex symbol) {
            const SymbolRules &one = spin.symbols[symbol], &other = spin.symbols[wanted];
            return one.wild == other.wild && one.multiplier == other.multiplier && !one.expands && !other.expands
                   && std::ranges::all_of(spin.rules, [&](const PayRule &rule) {
                          const Match &match = rule.matches[0];
                          return (rule.kind != RuleKind::Ways && rule.kind != RuleKind::Scatter)
                                 || (match.natural[symbol] == match.natural[wanted]
                                     && match.fits(symbol) == match.fits(wanted));
                      });
        };
        int alike = 0;
        for (int stop = 0; stop < reel.length(); ++stop) {
            if (reel.weights[size_t(stop)] > 0 && reel.at(stop) == wanted)
                return stop;
            alike = reel.weights[size_t(stop)] > 0 && isAlike(reel.at(stop)) ? stop : alike;
        }
        return alike;
    }

    Stops stops() const
    {
        Stops found;
        for (size_t index = 0; index < m_columns.size(); ++index) {
            const ReelRules &reel = m_quest.spin.reels[index];
            const ReelColumns &columns = m_columns[index];
            const size_t column = m_levels[index].column;
            if (m_quest.spin.independentCells) {
                for (int row = 0; row < reel.rows; ++row)
                    found.push_back({stopShowing(reel, columns.landed[column][size_t(row)])});
                continue;
            }
            const bool half = m_quest.spin.halfStop != 0 && columns.columnOfStop.back() == column;
            size_t stop = 0;
            while (reel.weights[stop] == 0 || (!half && columns.columnOfStop[stop] != column))
                ++stop;
            found.push_back({int(stop), half});
        }
        return found;
    }

    const Quest &m_quest;
    Budget &m_budget;
    std::vector<ReelColumns> m_columns;
    Track m_wins;
    Track m_wanted;
    /// One before each reel, and one after the last.
    std::vector<Level> m_levels;
    std::vector<std::uint32_t> m_key;
};

} // namespace

void searchReelwise(const Quest &quest, Budget &budget, std::optional<Stops> &found)
{
    Search(quest, budget).run(found);
}

} // namespace rw
