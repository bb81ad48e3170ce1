#pragma once

#include "core/analysis/engine/round_position.h"
#include "core/analysis/engine/spin_engine.h"
#include "core/analysis/results/totals.h"

namespace rw {

/// A game of `stackedRound`, ready for any number of threads to play. It points into the game.
class RoundEngine
{
public:
    struct Spin {
        PlayedSpin id;
        /// That it is the one that is drawn for its feature.
        double chance = 1;
        std::unique_ptr<SpinEngine> engine;
    };

    struct Feature {
        /// By variant, or one entry for a spin without any: indexes spins(). Empty for a bonus.
        std::vector<size_t> spins;
        const BonusRules *bonus = nullptr;
        /// Of a choice.
        std::vector<Starts> options;
        /// Of the variants or the options. It has no weights where nothing is drawn.
        Picker picker;
    };

    /// Throws Cancelled or Error.
    RoundEngine(const Game &game, const Policy &policy, Job &job);
    RoundEngine(const RoundEngine &) = delete;

    const Game &game() const { return m_game; }
    const std::vector<Spin> &spins() const { return m_spins; }
    /// The paid spin is -1.
    const Feature &feature(int index) const { return m_features[size_t(index + 1)]; }
    void choose(int feature, int option);

    /// Indexes spins().
    size_t drawSpin(const Feature &feature, Luck &luck) const
    {
        return feature.spins[feature.picker.weights().empty() ? 0 : size_t(feature.picker.draw(luck.random))];
    }
    /// One play of a feature, or the paid spin. It leaves what that starts in `play`.
    void playOnce(int index, Carry &carry, Luck &luck, SpinPlay &play) const
    {
        if (const Feature &own = feature(index); own.bonus)
            playBonus(own, luck, play);
        else
            m_spins[drawSpin(own, luck)].engine->play(carry, luck, play);
    }
    /// A round that has had so many plays of features ends.
    std::int64_t mostPlays() const { return m_mostPlays; }

private:
    void addFeature(int index, Job &job);
    static void playBonus(const Feature &own, Luck &luck, SpinPlay &play);

    const Game &m_game;
    GameSymbols m_symbols;
    std::int64_t m_mostPlays;
    std::vector<Spin> m_spins;
    std::vector<Feature> m_features;
};

/// One thread's fair rounds. Where no bonus has draws of its own, they are those that stepRound() makes of the same
/// generator.
class EngineRounds
{
public:
    EngineRounds(const RoundEngine &engine, const Job &job)
        : m_engine(engine)
        , m_job(job)
        , m_bought(boughtStarts(engine.game()))
    {
    }

    /// Adds rounds to `totals`, and appends their wins to `wins` unless that is null. If the job is cancelled it stops
    /// early, and leaves out the round in hand.
    void playBlock(const Random &random, std::int64_t rounds, SimulationTotals &totals, std::vector<Money> *wins);

    /// These go through one round. The first plays its paid spin, and says whether that is a hit.
    bool open();
    bool goesOn() { return position.goesOn() && !isCapped() && plays < m_engine.mostPlays(); }
    /// Throws Cancelled.
    void playNext();
    bool isCapped() const { return m_engine.game().cap && win >= *m_engine.game().cap; }

    Luck luck;
    /// Of the round in hand.
    RoundPosition position;
    Money win = 0;
    std::int64_t plays = 0;
    /// Of all rounds.
    std::int64_t spins = 0;
    double nanos = 0;

private:
    void play(int feature);

    const RoundEngine &m_engine;
    const Job &m_job;
    Starts m_bought;
    SpinPlay m_play;
};

} // namespace rw
