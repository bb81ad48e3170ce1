#pragma once

#include "core/analysis/engine/round_position.h"
#include "core/analysis/law/scene_spin.h"
#include "core/analysis/round/exact_spins.h"
#include "core/analysis/work/analysis_options.h"
#include "core/features/recollection.h"

#include <deque>
#include <set>

namespace rw {

/// What one analysis keeps for the next, by the maths of each spin. Threads may share it.
struct AnalysisMemory {
    Recollection<std::string, std::shared_ptr<const SpinFigures>, 16> spins;
    Recollection<std::string, std::shared_ptr<const SpinLaw>, 256> laws;
};

/// A Carry, with its stuck cells as a StuckSets number.
struct CarryKey {
    std::uint32_t stuck = 0;
    int special = -1;
    std::int64_t counter = 0;
    auto operator<=>(const CarryKey &) const = default;
};

/// A spin, with as much of what it is carried as bears on its law.
struct LawKey {
    PlayedSpin spin;
    CarryKey carry;
    auto operator<=>(const LawKey &) const = default;
};

/// One thing that a play may be: a bonus, or a spin once its variant and special symbol are drawn.
struct LawBranch {
    LawKey key;
    const SpinLaw *law = nullptr;
    double share = 1;
    /// The round's special symbol from then on.
    int special = -1;
    /// Null for a bonus, which leaves the Carry alone.
    const SpinRules *spin = nullptr;

    /// What a turn of it starts, and what it leaves, where the round carried `before` into it.
    Starts startsOf(const Turn &turn, const CarryKey &before) const;
    CarryKey after(const Turn &turn, const CarryKey &before) const
    {
        return spin ? CarryKey{turn.stuck, special, before.counter + turn.gain} : before;
    }
};

/// Finds the laws of a game's plays, each by the first method that is in reach, and keeps them. The game and the
/// options must outlive it. All its questions throw OutOfReach, Cancelled, or Error for a win over the limit.
class LawBook
{
public:
    LawBook(const Game &game, const AnalysisOptions &options);

    const Game &game() const { return m_game; }
    const StuckSets &stuckSets() const { return m_stuckSets; }
    size_t bytes() const { return m_bytes; }
    /// Whether the odds of whole rounds are called for.
    bool wantsShape() const { return m_game.cap || m_options.wholeRound; }
    bool wantsTops() const { return m_options.wholeRound; }

    /// A bonus's turns have their wins only where it wantsShape(), and they can be had.
    std::vector<LawBranch> branchesOf(int feature, const CarryKey &carry, const Policy &policy, LawDetail detail,
                                      Budget &budget);
    const SpinLaw &lawOf(const LawKey &key, LawDetail detail, Budget &budget);
    PlayMeans<Rational> fractionsOf(const LawKey &key, Budget &budget);
    /// As SpinLaw::chances.
    std::vector<double> chancesOf(const LawKey &key, Budget &budget);
    /// Null if they cannot be had.
    const BonusOdds *oddsOf(int feature, const Job &job);

private:
    LawKey keyFor(PlayedSpin id, CarryKey carry) const;
    const SpinLaw &bonusLaw(int feature, const Policy &policy, LawDetail detail, const Job &job);
    std::shared_ptr<const SpinLaw> remembered(const LawKey &key, LawDetail detail, Budget &budget);
    SpinLaw find(const LawKey &key, LawDetail detail, Budget &budget);
    SpinLaw formatOneLaw(const SpinRules &spin, LawDetail detail, Budget &budget);
    SpinLaw sceneLaw(const LawKey &key, LawDetail detail, Budget &budget);
    SpinLaw enumerated(const LawKey &key, Budget &budget);
    SceneSubject subjectOf(const LawKey &key, Budget &budget);

    const Game &m_game;
    const AnalysisOptions &m_options;
    GameSymbols m_symbols;
    StuckSets m_stuckSets;
    std::map<int, std::vector<std::pair<PlayedSpin, double>>> m_drawable;
    std::map<PlayedSpin, SceneSpin> m_sceneSpins;
    /// A law gives way to one of more detail, but is kept for those who point to it.
    std::map<LawKey, const SpinLaw *> m_laws;
    std::vector<std::shared_ptr<const SpinLaw>> m_kept;
    std::set<std::pair<LawKey, LawDetail>> m_outOfReach;
    std::map<std::tuple<int, int, bool>, SpinLaw> m_bonusLaws;
    std::map<int, std::optional<BonusOdds>> m_odds;
    std::deque<SpinFigures> m_formatOne;
    ExactSpins m_scalable;
    size_t m_bytes = 0;
};

} // namespace rw
