#include "core/machine/checker.h"
#include "core/machine/keywords.h"
#include "core/machine/validation.h"

#include <algorithm>

namespace rw {
namespace {

class SpinChecker
{
public:
    SpinChecker(Checker &check, const Machine &machine, int feature)
        : m_check(check)
        , m_machine(machine)
        , m_feature(feature)
        , m_spin(machine.spinOf(feature))
        , m_ids(m_spin.symbolIds())
        , m_known(m_ids.begin(), m_ids.end())
    {
    }

    void run()
    {
        checkSymbols();
        checkReels();
        checkOptions();
        const std::string pays = path(SpinKey::Pays);
        if (m_spin.pays.empty())
            m_check.fail(pays, tr("the pay list is empty; add a rule"));
        m_check.atMost(pays, m_spin.pays.size(), limits::rules, tr("%1 rules is over the limit of %2"));
        for (size_t index = 0; index < m_spin.pays.size(); ++index)
            checkRule(indexPath(pays, index), m_spin.pays[index]);
    }

private:
    std::string path(SpinKey key) const { return spinKeyPath(m_machine, m_feature, key); }

    void checkId(const std::string &place, const std::string &id)
    {
        if (m_known.contains(id) || m_known.empty() || isFull(m_check.faults))
            return;
        const std::string list = path(SpinKey::Symbols);
        const std::string message = list == "symbols"
                                        ? tr("unknown symbol %1").arg(inQuotes(id))
                                        : tr("unknown symbol %1: it is not in %2").arg(inQuotes(id), list);
        m_check.fail(place, message + didYouMean(id, m_ids));
    }

    void checkIds(const std::string &place, const SymbolSet &set)
    {
        for (size_t index = 0; index < set.size(); ++index)
            checkId(set.size() == 1 ? place : indexPath(place, index), set[index]);
    }

    void checkSymbols()
    {
        const std::string symbols = path(SpinKey::Symbols);
        if (m_spin.symbols.empty())
            m_check.fail(symbols, tr("the list of symbols is empty"));
        m_check.atMost(symbols, m_spin.symbols.size(), limits::symbols, tr("%1 symbols is over the limit of %2"));
        for (const Symbol &symbol : m_spin.symbols) {
            if (!symbol.wild)
                continue;
            const std::string wild = keyPath(symbols, symbol.id) + ".wild";
            checkIds(wild + ".except", symbol.wild->except);
            m_check.inRange(wild + ".multiplier", tr("a multiplier"), symbol.wild->multiplier, 0);
            if (symbol.wild->expands && m_spin.cascade)
                failExclusion(SpinKey::Cascade, wild + ".expands",
                              tr("cascade and expanding wilds exclude one another"));
        }
    }

    void checkReels()
    {
        const std::string reels = path(SpinKey::Reels);
        if (m_spin.reels.empty())
            m_check.fail(reels, tr("the list of reels is empty"));
        else if (std::ssize(m_spin.reels) != m_machine.reelCount() && m_machine.reelCount() > 0)
            m_check.fail(reels,
                         tr("the free spin has %n reel(s), but the machine has %1", nullptr, std::ssize(m_spin.reels))
                             .arg(m_machine.reelCount()));
        m_check.atMost(reels, m_spin.reels.size(), limits::reels, tr("%1 reels is over the limit of %2"));
        for (size_t reel = 0; reel < m_spin.reels.size(); ++reel)
            checkStrip(indexPath(reels, reel), m_spin.reels[reel]);
    }

    void checkStrip(const std::string &place, const Strip &strip)
    {
        if (strip.empty())
            m_check.fail(place, tr("the strip is empty"));
        else if (std::ranges::all_of(strip, [](const StripEntry &entry) { return entry.weight == 0; }))
            m_check.fail(place, tr("the weights are all 0, so the reel cannot stop"));
        m_check.atMost(place, strip.size(), limits::stops, tr("%1 stops is over the limit of %2"));
        for (size_t stop = 0; stop < strip.size(); ++stop) {
            if (!m_known.contains(strip[stop].symbol))
                checkId(indexPath(place, stop), strip[stop].symbol);
            if (strip[stop].weight < 0 || strip[stop].weight > limits::number)
                m_check.inRange(indexPath(place, stop), tr("a weight"), strip[stop].weight, 0);
        }
    }

    /// Blames whichever of the two keys a free spin gives itself.
    void failExclusion(SpinKey key, const std::string &otherPath, const std::string &message)
    {
        m_check.fail(otherPath.starts_with("features") && !path(key).starts_with("features") ? otherPath : path(key),
                     message);
    }

    void checkOptions()
    {
        if (m_spin.halfStop < 0 || m_spin.halfStop >= 1)
            m_check.fail(path(SpinKey::HalfStop),
                         tr("the chance must be at least 0 and below 1, but this is %1").arg(m_spin.halfStop.text()));
        m_check.inRange(path(SpinKey::Multiplier), tr("a multiplier"), m_spin.multiplier, 0);

        std::vector<SpinKey> exclusive;
        if (m_spin.halfStop != 0)
            exclusive.push_back(SpinKey::HalfStop);
        if (m_spin.independentCells)
            exclusive.push_back(SpinKey::IndependentCells);
        if (m_spin.cascade)
            exclusive.push_back(SpinKey::Cascade);
        for (size_t index = 1; index < exclusive.size(); ++index) {
            failExclusion(
                exclusive[index], path(exclusive[index - 1]),
                tr("%1 and %2 exclude one another").arg(keyword(exclusive[index - 1]), keyword(exclusive[index])));
        }

        if (!m_spin.cascade)
            return;
        const std::string multipliers = path(SpinKey::Cascade) + ".multipliers";
        if (m_spin.cascade->multipliers.empty())
            m_check.fail(multipliers, tr("the list of multipliers is empty"));
        for (size_t index = 0; index < m_spin.cascade->multipliers.size(); ++index)
            m_check.inRange(indexPath(multipliers, index), tr("a multiplier"), m_spin.cascade->multipliers[index], 0);
    }

    void checkPattern(const std::string &place, const Rule &rule)
    {
        const std::string pattern = place + ".pattern";
        if (std::ssize(rule.pattern) != m_machine.reelCount() && m_machine.reelCount() > 0)
            m_check.fail(pattern,
                         tr("the pattern has %n position(s), but there are %1 reels", nullptr, std::ssize(rule.pattern))
                             .arg(m_machine.reelCount()));
        else if (std::ranges::all_of(rule.pattern, &SymbolSet::empty))
            m_check.fail(pattern, tr("the pattern is only null: name a symbol on at least one reel"));
        for (size_t reel = 0; reel < rule.pattern.size(); ++reel)
            checkIds(indexPath(pattern, reel), rule.pattern[reel]);
        m_check.inRange(place + ".pay", tr("a pay"), rule.pay, 0);
    }

    void checkCount(const std::string &place, RuleKind kind, std::int64_t count)
    {
        if (count < 1)
            m_check.fail(place, tr("a count must be at least 1, but this is %1").arg(count));
        else if (traitsOf(kind).countsReels && count > m_machine.reelCount() && m_machine.reelCount() > 0)
            m_check.fail(place, tr("the count %1 is above the number of reels, %2").arg(count, m_machine.reelCount()));
    }

    void checkTrigger(const std::string &place, const Rule &rule)
    {
        if (!rule.feature && rule.times.empty() && rule.pays.empty())
            m_check.fail(place, tr("a scatter rule needs pays, a feature to start, or both"));
        else if (rule.feature.has_value() == rule.times.empty())
            m_check.fail(place + (rule.feature ? ".times" : ".feature"),
                         tr("feature and times come together, but one is missing"));
        if (rule.feature && m_machine.findFeature(*rule.feature) < 0) {
            m_check.fail(place + ".feature", tr("unknown feature %1").arg(inQuotes(*rule.feature))
                                                 + didYouMean(*rule.feature, m_machine.featureNames()));
        }
        for (const CountRow &row : rule.times) {
            const std::string rowPath = keyPath(place + ".times", std::to_string(row.count));
            checkCount(rowPath, rule.kind, row.count);
            if (m_check.inRange(rowPath, tr("the number of times"), row.value, 1) && !row.value.isWhole())
                m_check.fail(rowPath, tr("expected a whole number, but found %1").arg(row.value.text()));
        }
    }

    void checkRule(const std::string &place, const Rule &rule)
    {
        m_check.inRange(place + ".min_bet", tr("a bet"), rule.minBet, 0);
        if (rule.traits().byPosition) {
            checkPattern(place, rule);
            return;
        }
        const std::string symbols = keyPath(place, keyword(rule.kind));
        if (rule.symbols.empty())
            m_check.fail(symbols, tr("the list of symbols is empty"));
        checkIds(symbols, rule.symbols);
        for (const CountRow &row : rule.pays) {
            const std::string rowPath = keyPath(place + ".pays", std::to_string(row.count));
            checkCount(rowPath, rule.kind, row.count);
            m_check.inRange(rowPath, tr("a pay"), row.value, 0);
        }
        if (rule.traits().startsFeatures)
            checkTrigger(place, rule);
        else if (rule.pays.empty())
            m_check.fail(place + ".pays", tr("the count table is empty"));
    }

    Checker &m_check;
    const Machine &m_machine;
    int m_feature;
    SpinDesign m_spin;
    std::vector<std::string> m_ids;
    std::set<std::string> m_known;
};

} // namespace

void checkSpin(Checker &check, const Machine &machine, int feature)
{
    SpinChecker(check, machine, feature).run();
}

} // namespace rw
