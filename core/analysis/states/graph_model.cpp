#include "core/analysis/round/branching.h"
#include "core/analysis/states/graph_shape.h"

namespace rw {
namespace {

class GraphStudy
{
public:
    GraphStudy(LawBook &book, const ModelRequest &request, Budget &budget)
        : m_book(book)
        , m_game(book.game())
        , m_request(request)
        , m_budget(budget)
        , m_graph(book, request)
        , m_model{RoundSums(m_game)}
    {
    }

    RoundModel run()
    {
        findEntries();
        const std::vector<Flow> whole = flowFrom(m_views.entries[0]);
        addOpening();
        addPlays(whole);
        for (size_t view = 1; view < m_views.entries.size() && m_request.detail != LawDetail::Means; ++view)
            addRun(m_views.features[view - 1], m_views.entries[view]);
        m_model.hasRuns = m_request.detail != LawDetail::Means;
        for (RoundGraph::Node node = 1; node < m_graph.size(); ++node)
            m_model.reached.insert(m_graph.featureOf(node));
        if (m_request.detail == LawDetail::Wins) {
            addSpread(whole);
            if (m_book.wantsShape())
                addShape();
        }
        return std::move(m_model);
    }

private:
    /// Of the rounds that come to a node: their chance, and its sum with what they have won by then.
    struct Flow {
        double chance = 0;
        double won = 0;
    };

    void findEntries()
    {
        std::map<int, std::vector<GraphEntry>> byFeature;
        m_views.entries.emplace_back();
        for (Opening &opening : openingsOf(m_book, std::max(m_request.detail, LawDetail::Turns), m_budget)) {
            std::map<int, Starts> byOrigin;
            for (const Start &start : opening.turn.starts)
                byOrigin[m_game.features[size_t(start.feature)].origin].push_back(start);
            for (const auto &[origin, starts] : byOrigin)
                byFeature[origin].push_back(
                    {m_graph.nodeAfter(starts, opening.carry), turnOf({}, {{0, opening.turn.chance}})});
            const RoundGraph::Node node = m_graph.nodeAfter(opening.turn.starts, opening.carry);
            m_views.entries[0].push_back({node, std::move(opening.turn)});
        }
        for (auto &[origin, entries] : byFeature) {
            m_views.features.push_back(origin);
            m_views.entries.push_back(std::move(entries));
        }
    }

    /// Passes the chances on from node to node until what is left at each is negligible. By node: all that came
    /// through.
    std::vector<Flow> flowFrom(const std::vector<GraphEntry> &entries)
    {
        constexpr int mostPasses = 3000;
        std::vector<Flow> waiting(m_graph.size()), passed;
        double negligible = 0;
        for (const auto &[node, turn] : entries) {
            waiting[node] = {waiting[node].chance + turn.chance, waiting[node].won + turn.win};
            negligible += node > 0 ? 1e-18 * turn.chance : 0;
        }
        for (int passes = 0; passes < mostPasses; ++passes) {
            bool hasMoved = false;
            for (RoundGraph::Node node = 1; node < waiting.size(); ++node) {
                if (waiting[node].chance <= negligible)
                    continue;
                m_graph.expand(node, m_budget);
                m_budget.spend(20 + 3 * double(m_graph.playOf(node)->turns));
                waiting.resize(m_graph.size());
                passed.resize(m_graph.size());
                const Flow here = std::exchange(waiting[node], {});
                passed[node] = {passed[node].chance + here.chance, passed[node].won + here.won};
                m_graph.forEachEdge(node, [&](const LawBranch &branch, const Turn &turn, RoundGraph::Node target) {
                    waiting[target].chance += branch.share * here.chance * turn.chance;
                    waiting[target].won += branch.share * (here.won * turn.chance + here.chance * turn.win);
                });
                hasMoved = true;
            }
            m_budget.spend(double(waiting.size()));
            if (!hasMoved) {
                m_matter.resize(m_graph.size());
                for (size_t node = 0; node < passed.size(); ++node)
                    m_matter[node] = m_matter[node] || passed[node].chance > 0;
                return passed;
            }
        }
        throw OutOfReach();
    }

    void addMeterFlows(int feature, const LawBranch &branch, const CarryKey &carry, double plays)
    {
        if (!branch.spin || !branch.spin->parts.meter || branch.spin->parts.meter->times.empty())
            return;
        for (const Turn &turn : branch.law->turns) {
            Starts starts;
            addMeterStarts(*branch.spin->parts.meter, carry.counter, carry.counter + turn.gain, starts);
            for (const auto &[started, times] : starts)
                m_model.sums.addFlow(m_game, feature, started, plays * turn.chance * double(times));
        }
    }

    void addOpening()
    {
        for (const auto &[feature, times] : m_game.bought)
            m_model.sums.addFlow(m_game, -1, feature, double(times));
        if (!m_game.bought.empty())
            return;
        for (const LawBranch &branch : m_book.branchesOf(-1, {}, {}, LawDetail::Turns, m_budget)) {
            m_model.addPlays(m_game, branch, branch.share);
            addMeterFlows(-1, branch, {}, branch.share);
        }
    }

    /// In the order of the nodes, so that sums come out the same every time.
    std::vector<std::pair<const RoundGraph::Play *, Flow>> byPlay(const std::vector<Flow> &flows) const
    {
        std::unordered_map<const RoundGraph::Play *, size_t> places;
        std::vector<std::pair<const RoundGraph::Play *, Flow>> plays;
        for (RoundGraph::Node node = 1; node < flows.size(); ++node) {
            if (flows[node].chance == 0)
                continue;
            const auto [place, isNew] = places.try_emplace(m_graph.playOf(node), plays.size());
            Flow &sum = isNew ? plays.emplace_back(place->first, Flow()).second : plays[place->second].second;
            sum = {sum.chance + flows[node].chance, sum.won + flows[node].won};
        }
        return plays;
    }

    void addPlays(const std::vector<Flow> &flows)
    {
        for (const auto &[play, flow] : byPlay(flows)) {
            for (const LawBranch &branch : play->branches) {
                m_model.addPlays(m_game, branch, flow.chance * branch.share);
                addMeterFlows(play->feature, branch, play->carry, flow.chance * branch.share);
            }
        }
    }

    void addRun(int origin, const std::vector<GraphEntry> &entries)
    {
        RoundSums::Run &run = m_model.sums.runs[size_t(origin)];
        for (const GraphEntry &entry : entries)
            run.weight = run.chance += entry.turn.chance;
        for (const auto &[play, flow] : byPlay(flowFrom(entries))) {
            run.plays += m_game.features[size_t(play->feature)].origin == origin ? flow.chance : 0;
            for (const LawBranch &branch : play->branches)
                run.win += flow.chance * branch.share * branch.law->means.win;
        }
    }

    void addSpread(const std::vector<Flow> &flows)
    {
        double meanSquare = 0;
        for (const GraphEntry &entry : m_views.entries[0])
            meanSquare += entry.turn.square;
        for (const auto &[play, flow] : byPlay(flows)) {
            for (const LawBranch &branch : play->branches) {
                for (const Turn &turn : branch.law->turns)
                    meanSquare += branch.share * (2 * flow.won * turn.win + flow.chance * turn.square);
            }
        }
        m_model.meanSquare = meanSquare;
    }

    /// Whether features without a limit were seen to start one another, other than by a meter's levels.
    bool goesRound() const
    {
        Matrix starts(m_game.features.size(), std::vector<Rational>(m_game.features.size()));
        std::set<const RoundGraph::Play *> seen{nullptr};
        for (RoundGraph::Node node = 1; node < m_graph.size(); ++node) {
            if (!seen.insert(m_graph.playOf(node)).second)
                continue;
            for (const LawBranch &branch : m_graph.playOf(node)->branches) {
                for (const auto &[started, times] : branch.law->means.starts)
                    starts[size_t(m_graph.featureOf(node))][size_t(started)] =
                        m_game.features[size_t(started)].mostPlays ? 0 : 1;
            }
        }
        const std::vector<std::vector<bool>> leads = leadsTo(starts);
        for (size_t feature = 0; feature < leads.size(); ++feature) {
            if (leads[feature][feature])
                return true;
        }
        return false;
    }

    void addShape()
    {
        bool bonusGoesOn = false;
        for (const int feature : m_model.reached) {
            if (!m_game.features[size_t(feature)].bonus())
                continue;
            const BonusOdds *odds = m_book.oddsOf(feature, m_budget.job());
            if (!odds)
                return;
            bonusGoesOn = bonusGoesOn || odds->goesOn;
        }
        if (m_game.cap) {
            const std::vector<Money> least = leastWins(m_graph, m_views.entries[0], m_budget);
            m_model.reached.clear();
            for (RoundGraph::Node node = 1; node < m_graph.size(); ++node) {
                if (least[node] < *m_game.cap)
                    m_model.reached.insert(m_graph.featureOf(node));
            }
        }
        try {
            m_matter.resize(m_graph.size());
            m_model.shape = graphShape(m_graph, m_views, m_matter, m_budget);
        } catch (const OutOfReach &) {
            return;
        }
        if (!m_book.wantsTops())
            return;
        // It has a budget of its own, so that asking for the top win changes no other figure.
        Budget brief(m_budget.job(), 2, m_budget.bytes());
        m_model.shape->tops = graphTops(m_graph, m_views, !goesRound(), brief);
        for (TopWin &top : m_model.shape->tops)
            top.kind = bonusGoesOn && top.kind == TopWin::Known ? TopWin::AtLeast : top.kind;
    }

    LawBook &m_book;
    const Game &m_game;
    const ModelRequest &m_request;
    Budget &m_budget;
    RoundGraph m_graph;
    RoundModel m_model;
    GraphViews m_views;
    /// By node: it has more than a negligible chance in some view.
    std::vector<bool> m_matter;
};

} // namespace

RoundModel graphModel(LawBook &book, const ModelRequest &request, Budget &budget)
{
    return GraphStudy(book, request, budget).run();
}

} // namespace rw
