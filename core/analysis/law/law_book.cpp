#include "core/analysis/law/law_book.h"

#include "core/analysis/law/enumerated_law.h"
#include "core/analysis/law/scene_laws.h"
#include "core/analysis/spin/enumeration.h"
#include "core/analysis/spin/known_means.h"
#include "core/analysis/spin/means.h"
#include "core/analysis/spin/sweep.h"

#include <numeric>

namespace rw {
namespace {

SpinLaw lawOfSums(const SpinSums &sums)
{
    SpinLaw law{.fractions = PlayMeans<Rational>{sums.meanWin()}};
    law.means.win = toDouble(law.fractions->win);
    for (const auto &[feature, sum] : sums.starts)
        law.means.starts[feature] = toDouble(law.fractions->starts[feature] = ratio(sum, sums.total));
    for (size_t index = 0; index < sums.hits.size(); ++index) {
        law.means.hits.push_back(toDouble(sums.hits[index], sums.total));
        law.means.wins.push_back(toDouble(sums.wins[index], sums.total));
    }
    return law;
}

/// Whether a whole multiplier of the meter's multiplies each of the spin's wins as it is, with nothing to round.
bool takesWholeMultipliers(const SpinRules &spin)
{
    const auto areWhole = [](const std::vector<Tier<Rational>> &tiers) {
        return std::ranges::all_of(tiers, [](const Tier<Rational> &tier) { return tier.value.get_den() == 1; });
    };
    return !spin.cascades() && std::ranges::all_of(spin.parts.boosts, areWhole, &BoostRules::multipliers)
           && std::ranges::all_of(spin.symbols,
                                  [](const SymbolRules &each) { return each.value.toWhole().has_value(); })
           && std::ranges::all_of(spin.rules, [&](const PayRule &rule) {
                  return areWhole(rule.pays) && (rule.boosted || (rule.pays.empty() && rule.traits().hasPays));
              });
}

SpinLaw multipliedLaw(SpinLaw law, std::int64_t factor)
{
    law.fractions.reset();
    law.means.win *= double(factor);
    for (double &win : law.means.wins)
        win *= double(factor);
    for (Turn &turn : law.turns) {
        turn.win *= double(factor);
        turn.square *= double(factor) * double(factor);
        if (!turn.wins.empty() && turn.wins.back().win > largestSpinWin / factor)
            throwSpinTooLarge();
        for (WinChance &win : turn.wins)
            win.win *= factor;
    }
    return law;
}

} // namespace

Starts LawBranch::startsOf(const Turn &turn, const CarryKey &before) const
{
    Starts starts = turn.starts;
    if (spin && spin->parts.meter)
        addMeterStarts(*spin->parts.meter, before.counter, before.counter + turn.gain, starts);
    return starts;
}

LawBook::LawBook(const Game &game, const AnalysisOptions &options)
    : m_game(game)
    , m_options(options)
    , m_symbols(game)
{
    for (const int feature : game.spins()) {
        for (const auto &[id, chance] : drawableSpins(game, feature))
            m_drawable[feature].emplace_back(id, toDouble(chance));
    }
}

LawKey LawBook::keyFor(PlayedSpin id, CarryKey carry) const
{
    const SpinRules &spin = id.rules(m_game);
    const std::optional<MeterRules> &meter = spin.parts.meter;
    if (!meter || meter->each == 0) {
        const Tier<Rational> *level = meter ? tierFor(meter->multipliers, carry.counter) : nullptr;
        const bool risesWithin = meter && meter->counts == MeterCounts::Wins && spin.cascades()
                                 && !meter->multipliers.empty() && level != &meter->multipliers.back();
        carry.counter = risesWithin ? carry.counter : level ? level->count : 0;
    }
    return {id, {spin.parts.sticky ? carry.stuck : 0, specialRuleOf(spin) ? carry.special : -1, carry.counter}};
}

std::vector<LawBranch> LawBook::branchesOf(int feature, const CarryKey &carry, const Policy &policy, LawDetail detail,
                                           Budget &budget)
{
    if (!m_drawable.contains(feature))
        return {{{{feature}}, &bonusLaw(feature, policy, detail, budget.job())}};
    std::vector<LawBranch> branches;
    for (const auto &[id, chance] : m_drawable[feature]) {
        const SpinRules &spin = id.rules(m_game);
        std::map<int, double> specials{{carry.special, 1}};
        if (const PayRule *rule = specialRuleOf(spin); rule && carry.special < 0) {
            const auto &[symbols, weights] = rule->specials;
            const auto total = double(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
            specials.clear();
            for (size_t index = 0; index < symbols.size(); ++index) {
                if (weights[index] > 0)
                    specials[m_symbols.numberOf(spin.symbols[symbols[index]].id)] += double(weights[index]) / total;
            }
        }
        for (const auto &[special, share] : specials) {
            const LawKey key = keyFor(id, {carry.stuck, special, carry.counter});
            branches.push_back({key, &lawOf(key, detail, budget), chance * share, special, &spin});
        }
    }
    return branches;
}

const BonusOdds *LawBook::oddsOf(int feature, const Job &job)
{
    if (!m_odds.contains(feature))
        m_odds.emplace(feature, m_game.features[size_t(feature)].bonus()->odds(job));
    return m_odds[feature] ? &*m_odds[feature] : nullptr;
}

const SpinLaw &LawBook::bonusLaw(int feature, const Policy &policy, LawDetail detail, const Job &job)
{
    const bool wantsWins = detail == LawDetail::Wins && wantsShape();
    const std::tuple key(feature, policy.contains(feature) ? policy.at(feature) : 0, wantsWins);
    if (const auto known = m_bonusLaws.find(key); known != m_bonusLaws.end())
        return known->second;

    const BonusWorth &worth = m_game.features[size_t(feature)].bonus()->worth(job);
    const BonusOdds *odds = wantsWins ? oddsOf(feature, job) : nullptr;
    const ChoiceRules *choice = choiceOf(m_game, feature);
    const Lottery<Starts> options = choice ? optionsOf(*choice, feature, policy) : Lottery<Starts>{{{}}, {1}};
    const std::uint64_t total = std::accumulate(options.weights.begin(), options.weights.end(), std::uint64_t(0));
    SpinLaw law{
        .detail = LawDetail::Wins, .means = {toDouble(worth.mean)}, .fractions = PlayMeans<Rational>{worth.mean}};
    for (size_t index = 0; index < options.values.size(); ++index) {
        if (options.weights[index] == 0)
            continue;
        const Rational share = ratio(options.weights[index], total);
        Turn &turn =
            law.turns.emplace_back(Turn{options.values[index], 0, 0, toDouble(share), toDouble(share * worth.mean),
                                        toDouble(share * (worth.variance + worth.mean * worth.mean))});
        for (const auto &[win, chance] : odds ? std::span(odds->wins) : std::span<const WinChance>())
            turn.wins.push_back({win, chance * turn.chance});
        for (const auto &[started, times] : turn.starts)
            law.means.starts[started] = toDouble(law.fractions->starts[started] += share * times);
    }
    if (worth.samples > 0 || worth.rounded)
        law.fractions.reset();
    return m_bonusLaws[key] = std::move(law);
}

const SpinLaw &LawBook::lawOf(const LawKey &key, LawDetail detail, Budget &budget)
{
    if (const auto known = m_laws.find(key); known != m_laws.end() && known->second->detail >= detail)
        return *known->second;
    if (m_outOfReach.contains({key, detail}))
        throw OutOfReach();
    try {
        m_kept.push_back(remembered(key, detail, budget));
    } catch (const OutOfReach &) {
        m_outOfReach.insert({key, detail});
        throw;
    }
    budget.hold(m_bytes += m_kept.back()->bytes());
    return *(m_laws[key] = m_kept.back().get());
}

std::shared_ptr<const SpinLaw> LawBook::remembered(const LawKey &key, LawDetail detail, Budget &budget)
{
    const auto workOut = [&] { return std::make_shared<const SpinLaw>(find(key, detail, budget)); };
    const SpinRules &spin = key.spin.rules(m_game);
    // The numbers of stuck cells are this book's own.
    if (!m_options.memory || spin.parts.sticky)
        return workOut();
    const Fingerprint print = fingerprint(spin);
    std::string question = key.carry.special < 0 ? "" : m_symbols.idOf(key.carry.special);
    for (const std::int64_t number : {print.unit, key.carry.counter, std::int64_t(detail), std::ssize(print.bytes)})
        question += ' ' + std::to_string(number);
    return m_options.memory->laws.to(print.bytes + question, workOut);
}

SpinLaw LawBook::find(const LawKey &key, LawDetail detail, Budget &budget)
{
    const SpinRules &spin = key.spin.rules(m_game);
    if (const std::optional<MeterRules> &meter = spin.parts.meter; meter && key.carry.counter > 0) {
        const Rational factor = meter->multiplierAt(key.carry.counter);
        if (meter->multiplierAt(0) == 1 && factor.get_den() == 1 && factor >= 1 && factor <= largestSpinWin
            && takesWholeMultipliers(spin)) {
            const SpinLaw &first = lawOf({key.spin, {key.carry.stuck, key.carry.special}}, detail, budget);
            budget.spend(double(first.bytes()) / 2);
            return multipliedLaw(first, factor.get_num().get_si());
        }
    }
    if (spin.mechanics().areWithin(formatOneSpin)) {
        if (detail != LawDetail::Turns || spin.cascades() || spin.mechanics().has(Mechanic::Clusters))
            return formatOneLaw(spin, detail, budget);
    }
    try {
        return sceneLaw(key, detail, budget);
    } catch (const OutOfReach &) {
        return enumerated(key, budget);
    }
}

SpinLaw LawBook::formatOneLaw(const SpinRules &spin, LawDetail detail, Budget &budget)
{
    if (detail == LawDetail::Means) {
        if (const KnownMeans known = meansByRule(spin, budget); known.areComplete())
            return lawOfSums(*known.sums);
    }
    Fingerprint print = fingerprint(spin);
    std::optional<SpinFigures> figures = m_scalable.find(print);
    if (!figures) {
        try {
            const ReelwiseSpin reelwise(spin, budget);
            figures = SpinFigures{exactMeans(reelwise, budget), sweepReels(reelwise, budget)};
        } catch (const OutOfReach &) {
            const double compileSeconds = std::min(budget.nanosLeft() / 1e9, 1.0);
            figures = walkSpin(spin, *makeJudge(spin, Detail::Itemised, budget.job(), compileSeconds),
                               m_options.threads, budget);
        }
        m_scalable.add(std::move(print), m_formatOne.emplace_back(*figures));
    }
    SpinLaw law = lawOfSums(figures->sums);
    law.detail = LawDetail::Wins;
    for (auto &[starts, wins] : figures->outcomes)
        law.turns.push_back(turnOf(starts, std::move(wins)));
    return law;
}

SceneSubject LawBook::subjectOf(const LawKey &key, Budget &budget)
{
    const SpinRules &spin = key.spin.rules(m_game);
    const SceneSpin &compiled = m_sceneSpins.try_emplace(key.spin, spin, m_symbols, budget).first->second;
    return {compiled, m_stuckSets.cellsOf(key.carry.stuck),
            key.carry.special < 0 ? emptyCell : compiled.symbolOfNumber[size_t(key.carry.special)],
            spin.parts.meter ? spin.parts.meter->multiplierAt(key.carry.counter) : 1};
}

SpinLaw LawBook::sceneLaw(const LawKey &key, LawDetail detail, Budget &budget)
{
    const SceneSubject subject = subjectOf(key, budget);
    const auto known = m_laws.find(key);
    SpinLaw law{detail, known == m_laws.end() ? sceneMeans<double>(subject, budget) : known->second->means};
    if (detail == LawDetail::Turns && hasCountedTurns(subject.compiled.spin)) {
        law.turns = countedTurns(subject, m_stuckSets, budget);
    } else if (detail != LawDetail::Means) {
        law.turns = sweptTurns(subject, m_stuckSets, budget);
        law.detail = LawDetail::Wins;
    }
    return law;
}

SpinLaw LawBook::enumerated(const LawKey &key, Budget &budget)
{
    const Carry carry{m_stuckSets.cellsOf(key.carry.stuck), key.carry.counter, key.carry.special};
    return enumeratedLaw(key.spin.rules(m_game), m_symbols, carry, m_stuckSets, m_options.threads, budget);
}

PlayMeans<Rational> LawBook::fractionsOf(const LawKey &key, Budget &budget)
{
    const SpinLaw &law = lawOf(key, LawDetail::Means, budget);
    return law.fractions ? *law.fractions : sceneMeans<Rational>(subjectOf(key, budget), budget);
}

std::vector<double> LawBook::chancesOf(const LawKey &key, Budget &budget)
{
    if (const auto known = m_laws.find(key); known != m_laws.end() && known->second->chances)
        return *known->second->chances;
    try {
        const SceneSubject subject = subjectOf(key, budget);
        return sceneChances(subject, lawOf(key, LawDetail::Means, budget).means.hits, budget);
    } catch (const OutOfReach &) {
        return *enumerated(key, budget).chances;
    }
}

} // namespace rw
