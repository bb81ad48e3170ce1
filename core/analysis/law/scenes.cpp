#include "core/analysis/law/scenes.h"

#include <numeric>

namespace rw {
namespace {

unsigned looseRowsWith(const SceneColumn &column, const SymbolMask &symbols)
{
    unsigned rows = 0;
    for (size_t row = 0; row < column.cells.size() && column.cells[row] != emptyCell; ++row)
        rows |= unsigned(symbols[column.cells[row]]) << row;
    return rows & ~unsigned(column.stuck);
}

SymbolMask onlySymbol(SymbolIndex symbol)
{
    return SymbolMask().set(symbol);
}

SceneColumn withRowsFilled(SceneColumn column, unsigned rows, SymbolIndex symbol)
{
    for (; rows != 0; rows &= rows - 1)
        column.cells[size_t(std::countr_zero(rows))] = symbol;
    return column;
}

template <typename Number>
class SceneMaker
{
public:
    using Scene = ReelScene<Number>;

    SceneMaker(const SceneSubject &subject, Budget &budget, const std::function<void(const Scene &)> &study)
        : m_subject(subject)
        , m_spin(subject.compiled.spin)
        , m_budget(budget)
        , m_study(study)
    {
    }

    void run()
    {
        Scene scene{1, SceneReels(m_spin.reels.size()), std::vector<std::vector<Number>>(m_spin.reels.size())};
        for (size_t reel = 0; reel < m_spin.reels.size(); ++reel)
            land(scene, reel);
        modify(std::move(scene), 0);
    }

private:
    static Number shareOf(std::uint64_t part, std::uint64_t whole)
    {
        if constexpr (std::is_same_v<Number, double>)
            return double(part) / double(whole);
        else
            return ratio(part, whole);
    }

    /// Those that can be drawn, each once, with their chances.
    template <typename Value>
    static std::map<Value, Number> chancesOf(const Lottery<Value> &lottery)
    {
        const std::uint64_t total = std::accumulate(lottery.weights.begin(), lottery.weights.end(), std::uint64_t(0));
        std::map<Value, Number> chances;
        for (size_t index = 0; index < lottery.values.size(); ++index) {
            if (lottery.weights[index] > 0)
                chances[lottery.values[index]] += shareOf(lottery.weights[index], total);
        }
        return chances;
    }

    /// Puts in place of each column of a reel all that `change(column, weight)` gives to put().
    template <typename Change>
    void changeReel(Scene &scene, size_t reel, Change change)
    {
        for (size_t index = 0; index < scene.reels[reel].size(); ++index)
            change(scene.reels[reel][index], scene.weights[reel][index]);
        scene.reels[reel].clear();
        scene.weights[reel].clear();
        for (auto &[column, weight] : std::exchange(m_changed, {})) {
            scene.reels[reel].push_back(column);
            scene.weights[reel].push_back(std::move(weight));
        }
    }

    void put(const SceneColumn &column, const Number &weight)
    {
        constexpr size_t mostColumns = 1 << 17;
        m_budget.spend(120 + nanosPerTerm<Number>);
        m_changed[column] += weight;
        if (m_changed.size() > mostColumns)
            throw OutOfReach();
    }

    void land(Scene &scene, size_t index)
    {
        const ReelRules &reel = m_spin.reels[index];
        SceneColumn empty;
        empty.cells.fill(emptyCell);
        scene.reels[index] = {empty};
        scene.weights[index] = {numberFrom<Number>(1 - m_spin.halfStop)};
        if (m_spin.independentCells)
            landCells(scene, index);
        else
            changeReel(scene, index,
                       [&](const SceneColumn &, const Number &weight) { landStrip(index, empty, weight); });
        if (m_spin.halfStop != 0) {
            scene.reels[index].push_back(empty);
            scene.weights[index].push_back(numberFrom<Number>(m_spin.halfStop));
        }
        if (std::ranges::count(m_subject.stuck, index, &StuckAt::reel) == 0)
            return;
        changeReel(scene, index, [&](SceneColumn column, const Number &weight) {
            for (const auto &[at, row, number] : m_subject.stuck) {
                const SymbolIndex symbol = m_subject.compiled.symbolOfNumber[number];
                if (at == index && row < reel.rows && symbol != emptyCell) {
                    column.cells[row] = symbol;
                    column.stuck |= std::uint16_t(1U << row);
                }
            }
            put(column, weight);
        });
    }

    void landStrip(size_t index, const SceneColumn &empty, const Number &weight)
    {
        const ReelRules &reel = m_spin.reels[index];
        for (const auto &[rows, chance] :
             chancesOf(m_spin.parts.heights.empty() ? Lottery<int>{{reel.rows}, {1}} : m_spin.parts.heights[index])) {
            SceneColumn column = empty;
            for (int stop = 0; stop < reel.length(); ++stop) {
                for (int row = 0; row < rows; ++row)
                    column.cells[size_t(row)] = reel.at(stop - (rows - 1) / 2 + row);
                if (reel.weights[size_t(stop)] > 0)
                    put(column, weight * chance * shareOf(reel.weights[size_t(stop)], reel.totalWeight));
            }
        }
    }

    void landCells(Scene &scene, size_t index)
    {
        const ReelRules &reel = m_spin.reels[index];
        const std::map<SymbolIndex, Number> chances = chancesOf(Lottery<SymbolIndex>{reel.symbols, reel.weights});
        for (int row = 0; row < reel.rows; ++row) {
            changeReel(scene, index, [&](const SceneColumn &column, const Number &weight) {
                for (const auto &[symbol, chance] : chances)
                    put(withRowsFilled(column, 1U << row, symbol), weight * chance);
            });
        }
    }

    void modify(Scene scene, size_t next)
    {
        if (next == m_spin.parts.modifiers.size())
            m_study(scene);
        else
            std::visit([&](const auto &rules) { apply(rules, scene, next + 1); }, m_spin.parts.modifiers[next]);
    }

    /// Calls `branch(index)` for so many, taking each to cost about what the earlier ones did.
    template <typename Branch>
    void branchOut(size_t count, Branch branch)
    {
        const double before = m_budget.spent();
        for (size_t index = 0; index < count; ++index) {
            branch(index);
            m_budget.expect(0.5 * (m_budget.spent() - before) / double(index + 1) * double(count - index - 1));
        }
    }

    void apply(const ReplacementRules &rules, Scene &scene, size_t next)
    {
        const SymbolMask replaced = onlySymbol(rules.symbol);
        const std::map<SymbolIndex, Number> chances = chancesOf(rules.with);
        if (rules.each == DrawEach::Spin) {
            branchOut(chances.size(), [&](size_t index) {
                const auto &entry = *std::next(chances.begin(), std::ptrdiff_t(index));
                Scene drawn = scene;
                drawn.weight *= entry.second;
                for (size_t reel = 0; reel < scene.reels.size(); ++reel) {
                    changeReel(drawn, reel, [&](const SceneColumn &column, const Number &weight) {
                        put(withRowsFilled(column, looseRowsWith(column, replaced), entry.first), weight);
                    });
                }
                modify(std::move(drawn), next);
            });
            return;
        }
        const std::vector<unsigned> groups = rowGroups(rules.each);
        for (size_t reel = 0; reel < scene.reels.size(); ++reel) {
            for (const unsigned group :
                 std::span(groups).first(std::min(groups.size(), size_t(m_spin.reels[reel].rows)))) {
                changeReel(scene, reel, [&](const SceneColumn &column, const Number &weight) {
                    const unsigned rows = looseRowsWith(column, replaced) & group;
                    if (rows == 0)
                        put(column, weight);
                    for (auto entry = chances.begin(); rows != 0 && entry != chances.end(); ++entry)
                        put(withRowsFilled(column, rows, entry->first), weight * entry->second);
                });
            }
        }
        modify(std::move(scene), next);
    }

    /// The sets of rows that share a draw.
    static std::vector<unsigned> rowGroups(DrawEach each)
    {
        std::vector<unsigned> groups;
        for (int row = 0; row < limits::rows; ++row)
            groups.push_back(1U << row);
        return each == DrawEach::Reel ? std::vector{~0U} : groups;
    }

    void apply(const PlacementRules &rules, Scene &scene, size_t next)
    {
        const unsigned reels = rules.reels & ((1U << scene.reels.size()) - 1);
        const SymbolMask open = ~(rules.keep | onlySymbol(rules.symbol));
        if (rules.wholeReels) {
            fillReels(rules, reels, open, scene, next);
            return;
        }
        const int most = chancesOf(rules.amounts).rbegin()->first;
        const std::vector<const PlacementRules *> &throws = m_subject.compiled.throws;
        const size_t tag = 2 * size_t(std::ranges::find(throws, &rules) - throws.begin());
        for (unsigned left = reels; left != 0; left &= left - 1) {
            changeReel(scene, size_t(std::countr_zero(left)), [&](const SceneColumn &column, const Number &weight) {
                const unsigned rows = looseRowsWith(column, open);
                for (unsigned taken = rows + 1; taken-- > 0;) {
                    SceneColumn changed = withRowsFilled(column, taken &= rows, rules.symbol);
                    changed.thrown[tag] = std::uint8_t(std::popcount(rows));
                    changed.thrown[tag + 1] = std::uint8_t(std::popcount(taken));
                    if (std::popcount(taken) <= most)
                        put(changed, weight);
                }
            });
        }
        modify(std::move(scene), next);
    }

    void fillReels(const PlacementRules &rules, unsigned reels, const SymbolMask &open, const Scene &scene, size_t next)
    {
        std::map<int, Number> byCount;
        for (const auto &[amount, chance] : chancesOf(rules.amounts))
            byCount[std::min(amount, std::popcount(reels))] += chance;
        std::vector<unsigned> sets;
        std::array<std::uint64_t, limits::reels + 1> setsOfSize{};
        for (unsigned chosen = 0; chosen <= reels; ++chosen) {
            if ((chosen & ~reels) == 0 && byCount.contains(std::popcount(chosen)))
                ++setsOfSize[size_t(std::popcount(sets.emplace_back(chosen)))];
        }
        branchOut(sets.size(), [&](size_t index) {
            const int size = std::popcount(sets[index]);
            Scene filled = scene;
            filled.weight *= byCount[size] * shareOf(1, setsOfSize[size_t(size)]);
            for (unsigned left = sets[index]; left != 0; left &= left - 1) {
                changeReel(filled, size_t(std::countr_zero(left)),
                           [&](const SceneColumn &column, const Number &weight) {
                               put(withRowsFilled(column, looseRowsWith(column, open), rules.symbol), weight);
                           });
            }
            modify(std::move(filled), next);
        });
    }

    /// By reel: the rows that a spread reaches from the sources on one.
    std::vector<unsigned> reachOf(const SpreadingRules &rules, size_t from, unsigned sources) const
    {
        std::vector<unsigned> reach(m_spin.reels.size());
        for (const auto &[right, down] : rules.offsets) {
            if (const size_t reel = from + size_t(right); reel < reach.size())
                reach[reel] |= down < 0 ? sources >> -down : sources << down;
        }
        return reach;
    }

    void apply(const SpreadingRules &rules, Scene &scene, size_t next)
    {
        spreadFrom(rules, scene, 0, std::vector<unsigned>(scene.reels.size()), next);
    }

    /// Parts the scene by what each reel from `from` on does to the others, which `reached` adds up.
    void spreadFrom(const SpreadingRules &rules, Scene scene, size_t from, const std::vector<unsigned> &reached,
                    size_t next)
    {
        const SymbolMask source = onlySymbol(rules.symbol);
        if (from == scene.reels.size()) {
            for (size_t reel = 0; reel < from; ++reel) {
                changeReel(scene, reel, [&](const SceneColumn &column, const Number &weight) {
                    const unsigned rows = reached[reel] | reachOf(rules, reel, looseRowsWith(column, source))[reel];
                    put(withRowsFilled(column, rows & looseRowsWith(column, ~rules.keep), rules.symbol), weight);
                });
            }
            modify(std::move(scene), next);
            return;
        }
        std::map<std::vector<unsigned>, std::vector<size_t>> byReach;
        for (size_t index = 0; index < scene.reels[from].size(); ++index) {
            m_budget.spend(150);
            std::vector<unsigned> reach = reachOf(rules, from, looseRowsWith(scene.reels[from][index], source));
            reach[from] = 0;
            for (size_t reel = 0; reel < reach.size(); ++reel)
                reach[reel] = (reach[reel] | reached[reel]) & ((1U << m_spin.reels[reel].rows) - 1);
            byReach[reach].push_back(index);
        }
        branchOut(byReach.size(), [&](size_t part) {
            const auto &[reach, members] = *std::next(byReach.begin(), std::ptrdiff_t(part));
            Scene own = scene;
            own.reels[from].clear();
            own.weights[from].clear();
            for (const size_t index : members) {
                own.reels[from].push_back(scene.reels[from][index]);
                own.weights[from].push_back(scene.weights[from][index]);
            }
            spreadFrom(rules, std::move(own), from + 1, reach, next);
        });
    }

    const SceneSubject &m_subject;
    const SpinRules &m_spin;
    Budget &m_budget;
    const std::function<void(const Scene &)> &m_study;
    std::map<SceneColumn, Number> m_changed;
};

} // namespace

template <typename Number>
void forEachScene(const SceneSubject &subject, Budget &budget,
                  const std::function<void(const ReelScene<Number> &)> &study)
{
    SceneMaker<Number>(subject, budget, study).run();
}

template void forEachScene(const SceneSubject &, Budget &, const std::function<void(const ReelScene<double> &)> &);
template void forEachScene(const SceneSubject &, Budget &, const std::function<void(const ReelScene<Rational> &)> &);

} // namespace rw
