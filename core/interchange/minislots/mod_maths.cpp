#include "core/interchange/minislots/mod_maths.h"

#include "core/base/text.h"
#include "core/machine/limits.h"
#include "core/machine/validation.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace rw::minislots {
namespace {

class MathsReader
{
public:
    MathsReader(const Definition &definition, Notes &notes)
        : m_definition(definition)
        , m_notes(notes)
    {
    }

    Machine run()
    {
        const std::string title = m_definition["description"].toText().value_or("");
        m_machine.name = QString::fromStdString(title).trimmed().section('\n', 0, 0).simplified().toStdString();
        if (m_machine.name.empty())
            m_machine.name = m_definition.name();
        readLines();
        readStrip();
        readButtons();
        const std::vector<const LuaValue *> matches = list("matches");
        checkLimit("matches", matches.size(), limits::rules);
        for (const LuaValue *match : matches)
            readMatch(*match, indexPath("matches", size_t(match->index)));
        readScatter();
        readWild();
        readCabinet();
        return m_machine;
    }

private:
    std::vector<const LuaValue *> list(const std::string &key, bool required = false)
    {
        return m_definition.listAt(m_definition[key], key, m_notes, required);
    }

    void checkLimit(const std::string &path, size_t count, int limit) const
    {
        if (count > size_t(limit))
            m_definition.fail(path, tr("%1 entries is over the limit of %2").arg(count, grouped(limit)));
    }

    Decimal amountAt(const LuaValue &value, const std::string &path)
    {
        Decimal amount = decimalOf(m_definition.numberAt(value, path));
        if (amount < 0 || amount > limits::number)
            m_definition.fail(path,
                              tr("%1 is outside the range of 0 to %2").arg(amount.text(), grouped(limits::number)));
        if (!amount.isWhole() && !std::exchange(m_sawFraction, true))
            m_notes.push_back(tr("%1 is not a whole number. Luanti drops the fractions of a balance, but here they are "
                                 "kept to the hundredth.")
                                  .arg(path));
        return amount;
    }

    /// A match may name a symbol that is not on the strip, and a wild can still stand for it.
    std::string symbolAt(const LuaValue &value, const std::string &path)
    {
        std::string id = m_definition.textAt(value, path);
        if (id.empty())
            m_definition.fail(path, tr("a symbol's name cannot be empty"));
        if (!m_machine.spin.findSymbol(id))
            m_machine.spin.symbols.push_back({id});
        if (m_machine.spin.symbols.size() > limits::symbols)
            m_definition.fail(path, tr("there are more symbols than the limit of %1").arg(limits::symbols));
        return id;
    }

    void readLines()
    {
        const std::vector<const LuaValue *> lines = list("lines", true);
        const size_t reels = m_definition.listAt(*lines[0], "lines[1]", m_notes, true).size();
        checkLimit("lines", lines.size(), limits::lines);
        checkLimit("lines[1]", reels, limits::reels);
        m_machine.rows.assign(reels, rowCount);
        for (const LuaValue *offsets : lines) {
            Line &line = m_machine.lines.emplace_back();
            for (size_t reel = 1; reel <= reels; ++reel) {
                const std::string path = indexPath(indexPath("lines", size_t(offsets->index)), reel);
                const double offset = m_definition.numberAt(offsets->at(std::int64_t(reel)), path);
                if (offset != -1 && offset != 0 && offset != 1)
                    m_definition.fail(path,
                                      tr("an offset must be -1, 0 or 1, but this is %1").arg(decimalOf(offset).text()));
                line.push_back(int(offset) + 1);
            }
        }
    }

    void readStrip()
    {
        const std::vector<const LuaValue *> symbols = list("symbols", true);
        checkLimit("symbols", symbols.size(), limits::stops);
        Strip strip;
        for (const LuaValue *symbol : symbols)
            strip.push_back({symbolAt(*symbol, indexPath("symbols", size_t(symbol->index)))});
        m_machine.spin.reels.assign(m_machine.rows.size(), strip);
        // Half of the engine's draws fall between symbols, and it keeps one where a roll of 1 to 100 is below the
        // weight.
        const double rolls =
            std::clamp(std::ceil(m_definition.setting("half_stops_weight").value_or(1)) - 1, 0.0, 100.0);
        m_machine.spin.halfStop = Decimal::scaled(std::int64_t(rolls) * 5, 3);
    }

    void readButtons()
    {
        for (const LuaValue *button : list("linebuttons")) {
            const Decimal count =
                decimalOf(m_definition.numberAt(*button, indexPath("linebuttons", size_t(button->index))));
            if (count.isWhole() && count >= 1 && count <= std::ssize(m_machine.lines))
                m_machine.bets.lines.push_back(*count.toWhole());
            else
                m_notes.push_back(tr("The line button %1 was left out, because the last line is number %2.")
                                      .arg(count.text(), m_machine.lines.size()));
        }
        std::vector<Decimal> bets;
        for (const LuaValue *button : list("betbuttons")) {
            const std::string path = indexPath("betbuttons", size_t(button->index));
            bets.push_back(amountAt(*button, path));
            if (toMoney(bets.back()).value_or(0) <= 0)
                m_definition.fail(path, tr("a bet must be above 0, in whole hundredths"));
        }
        constexpr int mostButtons = 500;
        checkLimit("betbuttons", bets.size(), mostButtons);
        if (!bets.empty())
            m_machine.bets.amounts = bets;
    }

    void readMatch(const LuaValue &match, const std::string &path)
    {
        if (!match.isTable())
            m_definition.fail(path, tr("this must be a list"));
        Rule rule{.kind = RuleKind::Pattern, .pay = amountAt(match.at(1), path + "[1]")};
        for (int index = 2; index <= m_machine.reelCount() + 1; ++index) {
            const LuaValue &position = match.at(index);
            const std::string place = indexPath(path, size_t(index));
            SymbolSet &set = rule.pattern.emplace_back();
            if (!position.isTable() && position.isTrue())
                set.push_back(symbolAt(position, place));
            if (!position.isTable())
                continue;
            for (const LuaValue *symbol : m_definition.listAt(position, place, m_notes)) {
                if (const std::string id = symbolAt(*symbol, indexPath(place, size_t(symbol->index)));
                    std::ranges::count(set, id) == 0)
                    set.push_back(id);
            }
            if (set.empty()) {
                m_notes.push_back(tr("%1 was left out: it has an empty list, so it never wins.").arg(path));
                return;
            }
        }
        if (std::ranges::all_of(rule.pattern, &SymbolSet::empty)) {
            rule.pattern[0] = m_machine.spin.symbolIds();
            if (m_machine.spin.halfStop != 0)
                m_notes.push_back(tr("%1 names no symbol, so in Luanti it always wins. Here it does not when the first "
                                     "reel stops between symbols.")
                                      .arg(path));
        }
        m_machine.spin.pays.push_back(rule);
    }

    void readScatter()
    {
        const int most = std::ranges::max(countsInWindow(m_machine.spin.reels[0], "scatter")) * m_machine.reelCount();
        const std::optional<double> least = m_definition.setting("min_scatter");
        if (most == 0 || !least || *least > most || m_definition["scatter_value"].isNil())
            return;
        const double value = amountAt(m_definition["scatter_value"], "scatter_value").toDouble();
        Rule rule{.kind = RuleKind::Scatter, .symbols = {"scatter"}};
        for (int count = int(std::ceil(std::max(1.0, *least))); count <= most; ++count)
            rule.pays.push_back({count, decimalOf(count * value)});
        if (value > 0)
            m_machine.spin.pays.push_back(rule);
    }

    void readWild()
    {
        m_machine.spin.matching = {WildMultipliers::Sum, CountWilds::All, Choose::Last};
        const auto symbol = std::ranges::find(m_machine.spin.symbols, "wild", &Symbol::id);
        if (symbol == m_machine.spin.symbols.end())
            return;
        Wild &wild = symbol->wild.emplace();
        const LuaValue &exceptions = m_definition["wild_doesnt_match"];
        for (const std::string &id : m_machine.spin.symbolIds()) {
            if (exceptions[id].isTrue())
                wild.except.push_back(id);
        }
        if (!exceptions.items.empty())
            m_notes.push_back(tr("wild_doesnt_match is written as a list, which the engine ignores. It needs entries "
                                 "such as jackpot = true."));
        if (m_definition["wild_multiplier"].isNil()) {
            m_machine.spin.matching = {.choose = Choose::Last};
            m_notes.push_back(tr("The mod has no wild_multiplier, which today's engine needs. As in the engines before "
                                 "it, wilds multiply nothing."));
            return;
        }
        m_sawFraction = true;
        const Decimal multiplier = amountAt(m_definition["wild_multiplier"], "wild_multiplier");
        wild.multiplier = std::llround(multiplier.toDouble());
        if (!multiplier.isWhole())
            m_notes.push_back(tr("wild_multiplier was rounded from %1 to %2, because it must be whole here.")
                                  .arg(localDecimal(multiplier.text()), wild.multiplier));
    }

    void readCabinet()
    {
        Cabinet &cabinet = m_machine.cabinet;
        cabinet = {.currency = "Minegeld", .currencyLabel = "Mg", .target = "minislots"};
        cabinet.betStartsSpin = m_definition["bet_initiates_spin"].isTrue();
        const std::pair<const char *, std::optional<Decimal> *> amounts[] = {{"currency_min", &cabinet.leastNote},
                                                                             {"currency_max", &cabinet.largestNote},
                                                                             {"maxbalance", &cabinet.maxBalance}};
        for (const auto &[key, amount] : amounts) {
            const std::optional<double> value = m_definition.setting(key);
            if (!value || (amount == &cabinet.leastNote && *value <= 0))
                continue;
            *amount = decimalOf(*value);
            for (const Fault &fault : validate(m_machine)) {
                if (*amount && isWithin(fault.path, "cabinet")) {
                    m_notes.push_back(tr("%1 was left out: %2.").arg(key, fault.message));
                    amount->reset();
                }
            }
        }
    }

    const Definition &m_definition;
    Notes &m_notes;
    Machine m_machine;
    bool m_sawFraction = false;
};

} // namespace

Machine machineOf(const Definition &definition, Notes &notes)
{
    return MathsReader(definition, notes).run();
}

Machine asDocumented(Machine machine)
{
    machine.spin.matching = {.choose = Choose::BestPay};
    machine.cabinet.target.clear();
    return machine;
}

std::vector<int> countsInWindow(const Strip &strip, const std::string &symbol)
{
    std::vector<int> counts(strip.size());
    for (size_t stop = 0; stop < strip.size(); ++stop) {
        for (size_t row = 0; row < rowCount; ++row)
            counts[stop] += strip[(stop + strip.size() + row - 1) % strip.size()].symbol == symbol;
    }
    return counts;
}

} // namespace rw::minislots
