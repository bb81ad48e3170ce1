#pragma once

#include "core/features/script/expression.h"
#include "core/machine/keywords.h"
#include "core/machine/machine.h"

namespace rw {

enum class ScriptVerb { Set, Draw, Award, Menu, Text, Animation, Sound, Goto, End };
enum class TrackShape { Board, Ladder, Row };
enum class ScriptAnimation { Die, Coin, Card, Burst };

template <>
const std::vector<std::string> &keywords<ScriptVerb>();
template <>
const std::vector<std::string> &keywords<TrackShape>();
template <>
const std::vector<std::string> &keywords<ScriptAnimation>();
/// The sounds of a theme that a script can play.
const std::vector<std::string> &scriptSounds();

struct ScriptOutcome {
    std::string value;
    std::string weight = "1";
    bool operator==(const ScriptOutcome &) const = default;
};

struct ScriptOption {
    std::string label;
    /// Empty carries on with the next action.
    std::string target;
    std::string condition;
    bool operator==(const ScriptOption &) const = default;
};

/// Expressions and texts are kept as they were typed.
struct ScriptAction {
    ScriptVerb verb = ScriptVerb::End;
    /// What follows the verb in the file: a variable, an amount, a text, an animation, a sound or a state.
    std::string subject;
    /// What is set, or what an animation shows.
    std::string value;
    /// Empty always holds.
    std::string condition;
    std::vector<ScriptOutcome> outcomes;
    std::vector<ScriptOption> options;
    bool operator==(const ScriptAction &) const = default;
};

using ScriptActions = std::vector<ScriptAction>;

struct ScriptState {
    std::string name;
    ScriptActions actions;
    bool operator==(const ScriptState &) const = default;
};

struct ScriptVariable {
    std::string name;
    std::string initial = "0";
    bool operator==(const ScriptVariable &) const = default;
};

struct ScriptMeter {
    std::string label;
    std::string text;
    bool operator==(const ScriptMeter &) const = default;
};

struct TrackSquare {
    /// Empty shows the prize.
    std::string label;
    Decimal prize;
    bool operator==(const TrackSquare &) const = default;
};

struct ScriptTrack {
    TrackShape shape = TrackShape::Board;
    /// The variable that says which square the pawn is on, from 0.
    std::string pawn;
    std::vector<TrackSquare> squares;
    bool operator==(const ScriptTrack &) const = default;
};

/// A bonus round that is a state machine of the designer's own.
struct Scripted : BonusDesignOf<Scripted> {
    static constexpr int mostVariables = 50;
    static constexpr int mostStates = 200;
    /// Actions in a list, and outcomes in a draw.
    static constexpr int mostActions = 200;
    static constexpr int mostOptions = 12;
    static constexpr int mostMeters = 4;
    static constexpr int mostSquares = 40;
    /// Actions in one play.
    static constexpr int stepLimit = 100'000;
    /// Lists of actions are numbered as their states are, and these two come first.
    static constexpr int beforeList = -2;
    static constexpr int afterList = -1;

    std::string title;
    std::string help;
    Per per = Per::Bet;
    std::vector<ScriptVariable> variables;
    std::vector<ScriptMeter> meters;
    std::optional<ScriptTrack> track;
    /// Empty for the first state.
    std::string start;
    ScriptActions before;
    ScriptActions after;
    std::vector<ScriptState> states;

    std::vector<std::string> stateNames() const;
    std::vector<std::string> variableNames() const;
    /// -1 if there is none.
    int findState(const std::string &name) const;
    int startState() const { return start.empty() && !states.empty() ? 0 : findState(start); }
    const ScriptActions &actions(int list) const;
    ScriptActions &actions(int list);
    /// Its place in the file, under the feature's `path`.
    std::string listPath(const std::string &path, int list) const;
    /// The feature of `machine` that holds this very object, or -1.
    int featureIn(const Machine &machine) const;
    /// All that check() finds. What takes running the script is looked for only if `machineIsSound`.
    std::vector<Mistake> mistakes(const std::string &path, const Machine &machine, bool machineIsSound) const;

    std::string keyword() const override { return "script"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    bool usesTriggerCount() const override;
    std::shared_ptr<const BonusRules> compile(const Machine &machine, const Wager &wager,
                                              int triggerCount) const override;
    bool operator==(const Scripted &) const = default;
};

/// A way out of a state, as far as can be told without running it.
struct ScriptArrow {
    /// -1 ends the round.
    int to = -1;
    /// The option or the condition that takes it.
    std::string label;
};

std::vector<ScriptArrow> arrowsFrom(const Scripted &script, int state);

} // namespace rw
