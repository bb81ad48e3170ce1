#include "core/interchange/books/round_events.h"

#include "core/base/overloaded.h"
#include "core/machine/keywords.h"

namespace rw {

JsonLine &EventList::add(const char *type)
{
    end();
    json.open('{').key("index").number(m_count++).key("type").open('"').raw(type).close('"');
    return json;
}

void EventList::end()
{
    if (m_count > 0)
        json.close('}');
}

/// The events of one spin.
class SpinEvents
{
public:
    SpinEvents(const RoundEvents &round, const ReelsSpun &spun, EventList &events, std::int64_t &meter)
        : m_names(round.m_names)
        , m_spun(spun)
        , m_result(spun.result)
        , m_rules(spun.rules(round.m_game))
        , m_symbols(round.m_symbols.at(&m_rules))
        , m_events(events)
        , m_json(events.json)
        , m_meter(meter)
    {
    }

    void write()
    {
        addLanding();
        const std::vector<Unmodified> &steps = m_result.modified;
        for (size_t step = 0; step < steps.size(); ++step) {
            m_events.add("modify").key("modifier").number(steps[step].modifier);
            addChanges(steps[step].window,
                       step + 1 < steps.size() ? steps[step + 1].window : m_result.windows[0].window);
        }
        for (size_t index = 0; index < m_result.windows.size(); ++index) {
            const JudgedWindow &judged = m_result.windows[index];
            addExpansion(judged.window);
            addWins(judged);
            const bool isLast = index + 1 == m_result.windows.size();
            if (const std::int64_t next = isLast ? m_result.counter : m_result.windows[index + 1].counter;
                next != m_meter)
                m_events.add("meter").key("value").number(m_meter = next);
            if (!isLast) {
                m_events.add("tumble").key("removed").cells(judged.removed);
                addWindow(m_result.windows[index + 1].window);
            }
        }
        for (const auto &[feature, times] : m_result.starts)
            m_events.add("trigger").key("feature").raw(m_names[size_t(feature)]).key("times").number(times);
    }

private:
    void addSymbol(SymbolIndex symbol)
    {
        m_json.raw(symbol == emptyCell ? std::string_view("null") : m_symbols[symbol]);
    }

    void addWindow(const Window &window)
    {
        m_json.key("window").open('[');
        for (const std::vector<SymbolIndex> &reel : window) {
            m_json.open('[');
            for (const SymbolIndex symbol : reel)
                addSymbol(symbol);
            m_json.close(']');
        }
        m_json.close(']');
    }

    void addLanding()
    {
        m_events.add("spin");
        if (m_spun.feature >= 0) {
            m_json.key("feature").raw(m_names[size_t(m_spun.feature)]);
            m_json.key("number").number(m_spun.number).key("of").number(m_spun.total);
        }
        if (m_result.variant >= 0)
            m_json.key("variant").number(m_result.variant);
        if (m_result.special != emptyCell)
            m_json.key("special").raw(m_symbols[m_result.special]);
        m_json.key("stops").open('[');
        for (const Stop &stop : m_result.stops) {
            if (stop.half)
                m_json.raw(std::to_string(stop.index) + ".5");
            else
                m_json.number(stop.index);
        }
        m_json.close(']');
        addWindow(m_result.modified.empty() ? m_result.windows[0].window : m_result.modified[0].window);
        if (!m_result.stuck.isEmpty())
            m_json.key("stuck").cells(m_result.stuck.cells());
    }

    void addChanges(const Window &before, const Window &after)
    {
        m_json.key("changes").open('[');
        for (int reel = 0; reel < std::ssize(after); ++reel) {
            for (int row = 0; row < std::ssize(after[reel]); ++row) {
                if (before[reel][row] == after[reel][row])
                    continue;
                m_json.open('{').key("cell").cell({reel, row}).key("symbol");
                addSymbol(after[reel][row]);
                m_json.close('}');
            }
        }
        m_json.close(']');
    }

    void addExpansion(const Window &window)
    {
        if (std::ranges::none_of(m_rules.symbols, &SymbolRules::expands))
            return;
        if (const Window expanded = expandedWindow(m_rules, window); expanded != window) {
            m_events.add("expand");
            addChanges(window, expanded);
        }
    }

    void addWin(const Win &win)
    {
        m_json.open('{').key("rule").number(win.rule).key("kind").open('"').raw(keyword(win.kind)).close('"');
        m_json.key("count").number(win.count).key("amount").amount(win.amount).key("cells").cells(win.cells);
        if (win.line >= 0)
            m_json.key("line").number(win.line);
        if (win.ways > 0)
            m_json.key("ways").number(win.ways);
        if (win.fromRight)
            m_json.key("from_right").raw("true");
        if (win.times > 0)
            m_json.key("feature").raw(m_names[size_t(win.feature)]).key("times").number(win.times);
        m_json.close('}');
    }

    void addBoosts(const char *key, const std::vector<Boosting> &boosts)
    {
        if (boosts.empty())
            return;
        m_json.key(key).open('[');
        for (const Boosting &boost : boosts) {
            m_json.open('{').key("boost");
            if (boost.boost < 0)
                m_json.raw("\"meter\"");
            else
                m_json.number(boost.boost);
            m_json.key("factor").factor(boost.factor).key("cells").cells(boost.cells).close('}');
        }
        m_json.close(']');
    }

    void addWins(const JudgedWindow &judged)
    {
        if (judged.wins.empty())
            return;
        Money sum = 0;
        m_events.add("wins").key("wins").open('[');
        for (const Win &win : judged.wins) {
            addWin(win);
            sum += win.amount;
        }
        m_json.close(']');
        if (judged.multiplier != 1)
            m_json.key("multiplier").factor(judged.multiplier);
        addBoosts("boosts", judged.boosts);
        addBoosts("last_boosts", m_result.lastBoosts);
        m_json.key("win").amount(sum);
    }

    const std::vector<std::string> &m_names;
    const ReelsSpun &m_spun;
    const SpinResult &m_result;
    const SpinRules &m_rules;
    const std::vector<std::string> &m_symbols;
    EventList &m_events;
    JsonLine &m_json;
    std::int64_t &m_meter;
};

RoundEvents::RoundEvents(const Game &game)
    : m_game(game)
{
    for (const FeatureRules &feature : game.features)
        m_names.push_back(JsonLine::quoted(game.features[size_t(feature.origin)].name));
    for (const int index : game.spins()) {
        for (const SpinRules *spin : game.spinOf(index).playedSpins()) {
            for (const SymbolRules &symbol : spin->symbols)
                m_symbols[spin].push_back(JsonLine::quoted(symbol.id));
        }
    }
}

void RoundEvents::write(const ToldRound &round, JsonLine &json) const
{
    EventList events(json.open('['));
    std::int64_t meter = 0;
    const BonusStepped *lastStep = nullptr;
    const Overloaded add{
        [&](const ReelsSpun &spun) { SpinEvents(*this, spun, events, meter).write(); },
        [&](const FeatureBegan &began) {
            const FeatureRun &run = began.run;
            events.add("feature_start").key("feature").raw(m_names[size_t(run.feature)]);
            json.key("kind").string(featureKindOf(m_game.features[size_t(run.feature)]));
            json.key("plays").number(run.total).key("cells").cells(run.trigger.cells);
        },
        [&](const FeatureEnded &ended) {
            events.add("feature_end").key("feature").raw(m_names[size_t(ended.run.feature)]);
            json.key("plays").number(ended.run.played).key("total").amount(ended.run.win);
        },
        [&](const BonusStepped &stepped) {
            addBonusEvent(*m_game.features[size_t(stepped.feature)].bonus(), stepped,
                          stepped.first ? nullptr : lastStep, events);
            json.key("feature").raw(m_names[size_t(stepped.feature)]).key("win").amount(stepped.step.win);
            for (const auto &[feature, times] : stepped.step.starts)
                events.add("trigger").key("feature").raw(m_names[size_t(feature)]).key("times").number(times);
            lastStep = &stepped;
        },
        [&](const CapReached &cap) { events.add("cap").key("cut").amount(cap.cut); },
    };
    for (const RoundEvent &event : round.events)
        std::visit(add, event);
    if (round.cutShort)
        events.add("cut_short");
    events.end();
    json.close(']');
}

} // namespace rw
