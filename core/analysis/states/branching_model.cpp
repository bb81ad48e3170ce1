#include "core/analysis/round/branching.h"
#include "core/analysis/states/round_model.h"
#include "core/analysis/tail/branching_shape.h"

namespace rw {
namespace {

class BranchingStudy
{
public:
    BranchingStudy(LawBook &book, const ModelRequest &request, Budget &budget)
        : m_book(book)
        , m_game(book.game())
        , m_request(request)
        , m_budget(budget)
        , m_count(m_game.features.size())
        , m_model{RoundSums(m_game)}
    {
    }

    RoundModel run()
    {
        findBranches();
        const bool isFraction = m_request.wantsFraction && findFractions();
        solve();
        if (isFraction)
            m_model.meanWin = m_meanWin;
        for (const auto &[feature, branches] : m_branches) {
            for (const LawBranch &branch : branches)
                m_model.addPlays(m_game, branch, branch.share * (feature < 0 ? 1 : m_plays[size_t(feature)]));
            if (feature >= 0)
                m_model.reached.insert(feature);
        }
        for (const auto &[feature, times] : m_game.bought)
            m_model.sums.addFlow(m_game, -1, feature, double(times));

        if (m_request.detail == LawDetail::Wins) {
            const std::vector<Opening> openings = openingsOf(m_book, LawDetail::Wins, m_budget);
            addRuns(openings);
            addSpread(openings);
            if (m_book.wantsShape())
                addShape(openings);
        } else if (m_request.detail == LawDetail::Turns) {
            tryRuns();
        }
        return std::move(m_model);
    }

private:
    void findBranches()
    {
        const LawDetail detail = m_request.detail == LawDetail::Wins ? LawDetail::Wins : LawDetail::Means;
        std::vector<int> waiting{m_game.bought.empty() ? -1 : m_game.bought.begin()->first};
        for (const auto &[feature, times] : m_game.bought)
            m_means[-1].starts[feature] = times;
        for (size_t next = 0; next < waiting.size(); ++next) {
            const int feature = waiting[next];
            PlayMeans<Rational> &means = m_means[feature];
            for (const LawBranch &branch :
                 m_branches[feature] = m_book.branchesOf(feature, {}, m_request.policy, detail, m_budget)) {
                means.win += branch.share * branch.law->means.win;
                for (const auto &[started, times] : branch.law->means.starts) {
                    means.starts[started] += branch.share * times;
                    if (times > 0 && std::ranges::count(waiting, started) == 0)
                        waiting.push_back(started);
                }
            }
        }
    }

    bool findFractions()
    {
        Budget brief(m_budget.job(), std::min(m_budget.nanosLeft() / 1e10, 2.0), m_budget.bytes());
        std::map<int, PlayMeans<Rational>> exact = m_means;
        try {
            for (const auto &[feature, branches] : m_branches) {
                if (!branches[0].spin) {
                    if (!branches[0].law->fractions)
                        return false;
                    exact[feature] = *branches[0].law->fractions;
                    continue;
                }
                PlayMeans<Rational> &sum = exact[feature] = {};
                for (const auto &[id, chance] : drawableSpins(m_game, feature)) {
                    const PlayMeans<Rational> own = m_book.fractionsOf({id}, brief);
                    sum.win += chance * own.win;
                    for (const auto &[started, times] : own.starts)
                        sum.starts[started] += chance * times;
                }
            }
        } catch (const OutOfReach &) {
            return false;
        }
        m_means = std::move(exact);
        return true;
    }

    void solve()
    {
        Matrix starts(m_count, std::vector<Rational>(m_count)), withRounding = starts;
        for (const auto &[feature, means] : m_means) {
            for (const auto &[started, times] : feature < 0 ? std::map<int, Rational>() : means.starts)
                withRounding[size_t(feature)][size_t(started)] =
                    (starts[size_t(feature)][size_t(started)] = times) * (1 + 1e-13);
        }
        if (const Faults endless = endlessFaults(m_game, withRounding); !endless.empty()) {
            if (!m_game.cap)
                refuse(endless);
            throw OutOfReach();
        }
        m_playsFrom = meanPlays(m_game, starts, m_budget.job());
        m_plays.resize(m_count);
        m_worths.resize(m_count);
        m_meanWin = m_means[-1].win;
        for (const auto &[feature, means] : m_means) {
            if (feature < 0)
                continue;
            Rational plays;
            for (const auto &[first, times] : m_means[-1].starts)
                plays += times * m_playsFrom[size_t(first)][size_t(feature)];
            m_meanWin += plays * means.win;
            m_plays[size_t(feature)] = toDouble(plays);
            for (size_t first = 0; first < m_count; ++first)
                m_worths[first] += toDouble(m_playsFrom[first][size_t(feature)]) * toDouble(means.win);
        }
        refuseLongRounds();
    }

    /// These sums know nothing of the limit on plays. A round of n plays has a chance of about e^(-n / 2 L² k), where
    /// one play leads to L and starts up to k.
    void refuseLongRounds() const
    {
        double longest = 1, mostTimes = 1, mostBought = 1;
        for (const std::vector<Rational> &row : m_playsFrom) {
            double plays = 0;
            for (size_t to = 0; to < m_count; ++to)
                plays += row[to].get_d();
            longest = std::max(longest, plays);
        }
        bool goesRound = false;
        for (const auto &[feature, branches] : m_branches) {
            const bool isInCircle = feature >= 0 && m_playsFrom[size_t(feature)][size_t(feature)] > 1;
            goesRound = goesRound || isInCircle;
            for (const LawBranch &branch : branches) {
                double &most = isInCircle ? mostTimes : mostBought;
                for (const PayRule &rule : branch.spin ? std::span(branch.spin->rules) : std::span<const PayRule>()) {
                    for (const Tier<std::int64_t> &start : rule.times)
                        most = std::max(most, double(start.value));
                }
            }
        }
        for (const auto &[feature, times] : m_game.bought)
            mostBought = double(times);
        double circling = 1;
        for (size_t feature = 0; feature < m_count; ++feature)
            circling = std::max(circling, m_playsFrom[feature][feature].get_d());
        if (mostBought * longest > limits::plays / 5.0
            || (goesRound && circling * longest * mostTimes > limits::plays / 40.0))
            throw OutOfReach();
    }

    double worthOf(const Starts &starts) const
    {
        double worth = 0;
        for (const auto &[feature, times] : starts)
            worth += double(times) * m_worths[size_t(feature)];
        return worth;
    }

    void tryRuns()
    {
        try {
            addRuns(openingsOf(m_book, LawDetail::Turns, m_budget));
        } catch (const OutOfReach &) {
            m_model.hasRuns = false;
        }
    }

    void addRuns(const std::vector<Opening> &openings)
    {
        m_model.hasRuns = true;
        for (const Opening &opening : openings) {
            std::set<int> origins;
            for (const Start &start : opening.turn.starts) {
                const auto feature = size_t(start.feature);
                RoundSums::Run &run = m_model.sums.runs[size_t(m_game.features[feature].origin)];
                if (origins.insert(m_game.features[feature].origin).second)
                    run.weight = run.chance += opening.turn.chance;
                run.plays += opening.turn.chance * double(start.times) * toDouble(m_playsFrom[feature][feature]);
                run.win += opening.turn.chance * worthOf({start});
            }
        }
    }

    /// The variance of a round is the sum, over the plays that it has on average, of that of a play's win plus the mean
    /// worth of what it starts.
    void addSpread(const std::vector<Opening> &openings)
    {
        const auto squareOf = [this](const Turn &turn) {
            const double worth = worthOf(turn.starts);
            return turn.square + worth * (2 * turn.win + turn.chance * worth);
        };
        double meanSquare = 0;
        for (const Opening &opening : openings)
            meanSquare += squareOf(opening.turn);
        for (const int feature : m_model.reached) {
            double own = -std::pow(m_worths[size_t(feature)], 2);
            for (const LawBranch &branch : m_branches[feature]) {
                for (const Turn &turn : branch.law->turns)
                    own += branch.share * squareOf(turn);
            }
            meanSquare += m_plays[size_t(feature)] * own;
        }
        m_model.meanSquare = meanSquare;
    }

    void addShape(const std::vector<Opening> &openings)
    {
        const auto add = [](Outcomes &outcomes, const Turn &turn, double share) {
            std::vector<WinChance> &wins = outcomes[turn.starts];
            for (const auto &[win, chance] : turn.wins)
                wins.push_back({win, share * chance});
            mergeWins(wins);
        };
        BranchingRound round;
        for (const Opening &opening : openings)
            add(round.opening, opening.turn, 1);
        for (const int feature : m_model.reached) {
            for (const LawBranch &branch : m_branches[feature]) {
                const BonusOdds *odds = branch.spin ? nullptr : m_book.oddsOf(feature, m_budget.job());
                if (!branch.spin && !odds)
                    return;
                if (odds && odds->goesOn)
                    round.goingOn.push_back(feature);
                for (const Turn &turn : branch.law->turns)
                    add(round.plays[feature], turn, branch.share);
            }
        }
        m_model.shape = branchingShape(m_game, round);
    }

    LawBook &m_book;
    const Game &m_game;
    const ModelRequest &m_request;
    Budget &m_budget;
    size_t m_count;
    RoundModel m_model;
    /// These two are by feature, for those that can be reached, with the opening under -1.
    std::map<int, std::vector<LawBranch>> m_branches;
    std::map<int, PlayMeans<Rational>> m_means;
    Matrix m_playsFrom;
    /// By feature: its plays in a round, and the win of one with all that follows.
    std::vector<double> m_plays;
    std::vector<double> m_worths;
    Rational m_meanWin;
};

} // namespace

RoundModel branchingModel(LawBook &book, const ModelRequest &request, Budget &budget)
{
    return BranchingStudy(book, request, budget).run();
}

} // namespace rw
