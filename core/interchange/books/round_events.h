#pragma once

#include "core/analysis/round/retelling.h"
#include "core/interchange/books/json_line.h"

namespace rw {

/// A round's list of events, as it is being written.
class EventList
{
public:
    explicit EventList(JsonLine &line)
        : json(line)
    {
    }

    /// Ends the event before, and begins one. Its keys follow.
    JsonLine &add(const char *type);
    void end();

    JsonLine &json;

private:
    std::int64_t m_count = 0;
};

/// Writes the events of docs/round-log.md. It points into the game, and threads may share it.
class RoundEvents
{
public:
    explicit RoundEvents(const Game &game);

    /// As a list.
    void write(const ToldRound &round, JsonLine &json) const;

private:
    friend class SpinEvents;

    const Game &m_game;
    /// The ids of each spin's symbols, as JSON.
    std::map<const SpinRules *, std::vector<std::string>> m_symbols;
    /// By feature, likewise.
    std::vector<std::string> m_names;
};

/// The `kind` of a feature in machine.json.
std::string featureKindOf(const FeatureRules &feature);
/// `before` is the step before it in the same play, or null.
void addBonusEvent(const BonusRules &rules, const BonusStepped &stepped, const BonusStepped *before, EventList &events);

} // namespace rw
