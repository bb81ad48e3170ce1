#include "core/machine/keywords.h"
#include "core/machine/spin_checker.h"

namespace rw {
namespace {

void checkPattern(SpinChecker &at, const std::string &place, const Rule &rule)
{
    const std::string pattern = place + ".pattern";
    const int reels = at.machine.reelCount();
    if (std::ssize(rule.pattern) != reels && reels > 0)
        at.check.fail(
            pattern,
            tr("the pattern has %n position(s), but there are %1 reels", nullptr, std::ssize(rule.pattern)).arg(reels));
    else if (std::ranges::all_of(rule.pattern, &SymbolSet::empty))
        at.check.fail(pattern, tr("the pattern is only null: name a symbol on at least one reel"));
    for (size_t reel = 0; reel < rule.pattern.size(); ++reel)
        at.checkIds(indexPath(pattern, reel), rule.pattern[reel]);
    at.check.inRange(place + ".pay", tr("a pay"), rule.pay, 0);
    if (rule.times.empty() || at.check.inRange(place + ".times", tr("the number of times"), rule.times[0].value, 0))
        at.checkStart(place, rule.feature, rule.times);
}

void checkCountedRule(SpinChecker &at, const std::string &place, const Rule &rule)
{
    const int most = rule.traits().countsReels ? at.machine.reelCount() : 0;
    at.requireIds(keyPath(place, keyword(rule.kind)), rule.symbols);
    at.checkTable(place + ".pays", rule.pays, tr("a pay"), most);
    if (rule.feature || !rule.times.empty() || !rule.pays.empty())
        at.checkStart(place, rule.feature, rule.times, most);
    else if (rule.kind == RuleKind::Scatter)
        at.check.fail(place, tr("a scatter rule needs pays, a feature to start, or both"));
    else
        at.check.fail(place + ".pays", tr("the count table is empty"));
    at.checkCounting(place, rule.counting);
}

void checkRule(SpinChecker &at, const std::string &place, const Rule &rule)
{
    at.check.inRange(place + ".min_bet", tr("a bet"), rule.minBet, 0);
    bool needsFixedRows = true;
    switch (rule.kind) {
    case RuleKind::Pattern:
        checkPattern(at, place, rule);
        break;
    case RuleKind::Run:
    case RuleKind::Cluster:
        checkCountedRule(at, place, rule);
        break;
    case RuleKind::Ways:
    case RuleKind::Scatter:
        checkCountedRule(at, place, rule);
        needsFixedRows = false;
        break;
    case RuleKind::Special:
        at.checkDrawnIds(place + ".special", rule.specials);
        break;
    case RuleKind::Collect:
        at.requireIds(place + ".collect", rule.symbols);
        at.requireIds(place + ".by", rule.collectors);
        needsFixedRows = false;
        break;
    }
    if (needsFixedRows && !at.spin.heights.empty())
        at.failExclusion(SpinKey::Heights, SpinKey::Pays, place,
                         tr("heights and %1 rules exclude one another").arg(keyword(rule.kind)));
}

} // namespace

void checkRules(SpinChecker &checker)
{
    const std::vector<Rule> &rules = checker.spin.pays;
    const std::string pays = checker.path(SpinKey::Pays);
    if (rules.empty())
        checker.check.fail(pays, tr("the pay list is empty; add a rule"));
    checker.check.atMost(pays, rules.size(), limits::rules, tr("%1 rules is over the limit of %2"));
    int specials = 0;
    for (size_t index = 0; index < rules.size(); ++index) {
        checkRule(checker, indexPath(pays, index), rules[index]);
        if (rules[index].kind == RuleKind::Special && ++specials > 1)
            checker.check.fail(indexPath(pays, index), tr("a spin has at most one special rule"));
    }
}

} // namespace rw
