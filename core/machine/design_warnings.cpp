#include "core/base/text.h"
#include "core/machine/flow.h"
#include "core/machine/validation.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace rw {
namespace {

class Reviewer
{
public:
    explicit Reviewer(const Machine &machine)
        : m_machine(machine)
    {
        for (const SpinId &index : machine.storedSpins())
            m_spins[index] = machine.spinOf(index);
        for (const auto &[feature, spin] : m_spins) {
            for (const Strip &strip : spin.reels) {
                for (const StripEntry &entry : strip)
                    m_onStrips.insert(entry.symbol);
            }
            for (const Modifier &modifier : spin.modifiers) {
                if (const auto *placement = std::get_if<Placement>(&modifier))
                    m_onStrips.insert(placement->symbol);
                else if (const auto *replacement = std::get_if<Replacement>(&modifier))
                    std::ranges::transform(replacement->with, std::inserter(m_onStrips, m_onStrips.end()),
                                           &StripEntry::symbol);
            }
        }
    }

    Faults run()
    {
        for (const auto &[feature, spin] : m_spins) {
            if (m_machine.gives(feature, SpinKey::Symbols))
                reviewSymbols(spinKeyPath(m_machine, feature, SpinKey::Symbols), spin);
            if (m_machine.gives(feature, SpinKey::Pays))
                reviewRules(spinKeyPath(m_machine, feature, SpinKey::Pays), spin);
        }
        reviewLines();
        reviewFeatures();
        return m_warnings;
    }

private:
    void warn(std::string path, std::string message)
    {
        addFault(m_warnings, {Severity::Warning, std::move(path), std::move(message)});
    }

    void reviewSymbols(const std::string &path, const SpinDesign &spin)
    {
        for (const Symbol &symbol : spin.symbols) {
            if (!m_onStrips.contains(symbol.id))
                warn(keyPath(path, symbol.id), tr("the symbol %1 is on no strip").arg(inQuotes(symbol.id)));
        }
    }

    void reviewTable(const std::string &path, const Rule &rule)
    {
        CountTable table = rule.pays;
        std::ranges::sort(table, {}, &CountRow::count);
        const int cells = std::accumulate(m_machine.rows.begin(), m_machine.rows.end(), 0);
        for (size_t index = 0; index < table.size(); ++index) {
            const CountRow &row = table[index];
            const std::string rowPath = keyPath(path + ".pays", std::to_string(row.count));
            if (row.count > cells)
                warn(rowPath, tr("a count of %1 can never win: the window has %2 cells").arg(row.count, cells));
            else if (index > 0 && row.value < table[index - 1].value)
                warn(rowPath, tr("%1 symbols pay less than %2 do").arg(row.count, table[index - 1].count));
        }
    }

    void reviewRules(const std::string &pays, const SpinDesign &spin)
    {
        const Decimal highestBet = toCredits(std::ranges::max(m_machine.offeredBets()));
        for (auto rule = spin.pays.begin(); rule != spin.pays.end(); ++rule) {
            const std::string path = indexPath(pays, size_t(rule - spin.pays.begin()));
            const auto isOnAStrip = [&](const std::string &id) { return m_onStrips.contains(id); };
            if (const auto first = std::find(spin.pays.begin(), rule, *rule); first != rule)
                warn(path, tr("this rule repeats %1").arg(indexPath(pays, size_t(first - spin.pays.begin()))));
            else if (rule->paysOnLines() && m_machine.lines.empty())
                warn(path, tr("this rule can never win: it pays on lines, and the machine has none"));
            else if (!rule->paysOnLines() && std::ranges::none_of(rule->positions()[0], isOnAStrip))
                warn(path, tr("this rule can never win: none of its symbols is on a strip"));
            else if (rule->minBet > highestBet)
                warn(
                    path + ".min_bet",
                    tr("this rule can never win: the highest bet on offer is %1").arg(localDecimal(highestBet.text())));
            reviewTable(path, *rule);
        }
    }

    void reviewLines()
    {
        const std::vector<Line> &lines = m_machine.lines;
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            if (const auto first = std::find(lines.begin(), line, *line); first != line) {
                warn(indexPath("lines", size_t(line - lines.begin())),
                     tr("this line repeats %1").arg(indexPath("lines", size_t(first - lines.begin()))));
            }
        }
    }

    void reviewFeatures()
    {
        const std::set<int> reached = reachedFrom(m_machine, startedBy(m_machine, -1));
        for (int index = 0; index < std::ssize(m_machine.features); ++index) {
            const std::string &name = m_machine.features[index].name;
            if (!reached.contains(index))
                warn(keyPath("features", name), tr("no scatter rule starts the feature %1").arg(inQuotes(name)));
        }
    }

    const Machine &m_machine;
    std::map<SpinId, SpinDesign> m_spins;
    /// With those that modifiers bring.
    std::set<std::string> m_onStrips;
    Faults m_warnings;
};

} // namespace

Faults designWarnings(const Machine &machine)
{
    return Reviewer(machine).run();
}

} // namespace rw
