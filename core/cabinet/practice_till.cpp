#include "core/base/text.h"
#include "core/cabinet/teller.h"

#include <deque>

namespace rw {
namespace {

class PracticeTill final : public Teller
{
public:
    explicit PracticeTill(Money balance)
    {
        TillState start = freshState();
        start.meters.balance = start.meters.moneyIn = balance;
        start.meters.machineNumber = 1;
        start.purse = topUpNotes(rules());
        setState(start);
    }

    std::optional<Voucher> install(std::shared_ptr<const Package> package, const std::string &themeId) override
    {
        TillState next = state();
        if (std::exchange(m_purseUsed, false) || m_purses.contains(next.currency))
            m_purses[next.currency] = next.purse;
        setMachine(std::move(package), themeId);
        next.currency = rules().currency;
        next.label = rules().label;
        next.purse = m_purses.contains(next.currency) ? m_purses[next.currency] : topUpNotes(rules());
        setState(next);
        return std::nullopt;
    }

    void reload() override {}

    std::vector<StoredRound> recentRounds() const override
    {
        std::vector<StoredRound> rounds;
        for (const Played &played : m_played) {
            if (played.round.progress.finished && rounds.size() < recalledRounds)
                rounds.push_back(played.round);
        }
        return rounds;
    }

    std::shared_ptr<const Package> packageOf(const StoredRound &round) const override
    {
        for (const Played &played : m_played) {
            if (played.round.number == round.number)
                return played.package;
        }
        throw Error(tr("The machine of that round is no longer kept."));
    }

    std::vector<HighScore> highScores() const override { return m_scores; }

private:
    struct Played {
        StoredRound round;
        std::shared_ptr<const Package> package;
    };

    void transact(const Edit &edit) override
    {
        TillChange change{state()};
        edit(change);
        m_purseUsed = m_purseUsed || !change.movements.empty();
        if (change.round)
            remember(*change.round);
        setState(change);
    }

    void remember(const StoredRound &round)
    {
        if (state().unfinished)
            m_played.front().round = round;
        else
            m_played.push_front({round, package()});
        if (m_played.size() > recalledRounds + 1)
            m_played.pop_back();
        if (round.progress.finished && round.win() > 0) {
            m_scores.push_back({QString::fromStdString(tr("Practice")), round.played, round.stake, round.win()});
            rankScores(m_scores);
        }
    }

    /// Only those that have been used: the others follow the machine as it is edited.
    std::map<std::string, Notes> m_purses;
    bool m_purseUsed = false;
    /// Newest first.
    std::deque<Played> m_played;
    std::vector<HighScore> m_scores;
};

} // namespace

std::unique_ptr<Till> practiceTill(Money balance)
{
    return std::make_unique<PracticeTill>(balance);
}

} // namespace rw
