#include "core/features/choice/choice.h"

#include "core/features/bonus_kinds.h"
#include "core/machine/checker.h"

#include <numeric>
#include <utility>

namespace rw {
namespace {

class ChoicePlay final : public BonusPlay
{
public:
    explicit ChoicePlay(const ChoiceRules &rules)
        : m_rules(rules)
    {
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<ChoicePlay>(*this); }
    bool isOver() const override { return m_taken; }
    bool awaitsChoice() const override { return m_offered && !m_taken; }
    bool accepts(int option) const override { return option >= 0 && option < std::ssize(m_rules.options); }
    int usualChoice() const override { return m_rules.usual; }

    BonusStep step(Draws &draws, int option) override
    {
        if (m_rules.by == Chooser::Chance)
            option = drawWeighted(m_rules.weights, draws);
        else if (!std::exchange(m_offered, true))
            return {0, OptionTaken()};
        m_taken = true;
        const ChoiceTerms::Option &taken = m_rules.options[size_t(option)];
        return {0, OptionTaken{option}, {{taken.feature, taken.times}}};
    }

private:
    const ChoiceRules &m_rules;
    bool m_offered = false;
    bool m_taken = false;
};

} // namespace

template <>
const std::vector<std::string> &keywords<Chooser>()
{
    static const std::vector<std::string> words{"chance", "player"};
    return words;
}

template <>
BonusKind bonusKind<FeatureChoice>()
{
    return {tr("Choice of features"), Bonus(FeatureChoice())};
}

void FeatureChoice::check(Checker &checker, const std::string &path, const Machine &machine) const
{
    const std::string list = path + ".options";
    if (!checker.atMost(list, options.size(), limits::choiceOptions, tr("%1 options is over the limit of %2")))
        return;
    std::vector<std::int64_t> weights;
    for (const ChoiceOption &option : options) {
        const std::string place = indexPath(list, weights.size());
        checkFeatureName(checker, machine, place + ".feature", option.feature);
        checker.inRange(place + ".times", tr("the number of times"), option.times, 1);
        weights.push_back(by == Chooser::Player && option.weight == 0 ? 1 : option.weight);
    }
    checkWeights(checker, list, weights, ".weight");
}

std::vector<std::string> FeatureChoice::startedFeatures() const
{
    std::vector<std::string> names;
    std::ranges::transform(options, std::back_inserter(names), &ChoiceOption::feature);
    return names;
}

std::shared_ptr<const BonusDesign> FeatureChoice::withFeatureRenamed(const std::string &from,
                                                                     const std::optional<std::string> &to) const
{
    auto renamed = std::make_shared<FeatureChoice>(*this);
    std::erase_if(renamed->options, [&](const ChoiceOption &option) { return option.feature == from && !to; });
    for (ChoiceOption &option : renamed->options)
        option.feature = option.feature == from ? *to : option.feature;
    return renamed;
}

BonusRulesRef FeatureChoice::compile(const Machine &machine, const Wager & /*wager*/, int /*triggerCount*/) const
{
    ChoiceTerms own{by};
    for (const auto &[feature, times, weight] : options) {
        own.options.push_back({feature, machine.findFeature(feature), times});
        own.weights.push_back(std::uint64_t(weight));
    }
    return std::make_shared<ChoiceRules>(std::move(own));
}

std::string ChoiceRules::describe(int option) const
{
    return tr("%1 × %2").arg(options[size_t(option)].times, options[size_t(option)].name);
}

std::unique_ptr<BonusPlay> ChoiceRules::start(const Trigger & /*trigger*/) const
{
    return std::make_unique<ChoicePlay>(*this);
}

std::map<int, Rational> ChoiceRules::meanStarts() const
{
    if (by == Chooser::Player)
        return {{options[size_t(usual)].feature, options[size_t(usual)].times}};
    const std::uint64_t total = std::accumulate(weights.begin(), weights.end(), std::uint64_t(0));
    std::map<int, Rational> means;
    for (size_t index = 0; index < options.size(); ++index)
        means[options[index].feature] += ratio(weights[index], total) * options[index].times;
    return means;
}

std::optional<BonusTerms> ChoiceRules::terms() const
{
    // The figures of the other options are labelled in the user's language, and so are not kept.
    if (by == Chooser::Player)
        return std::nullopt;
    BonusTerms all{"choice", weights};
    for (const Option &option : options)
        all.numbers.insert(all.numbers.end(), {std::uint64_t(option.feature), std::uint64_t(option.times)});
    return all;
}

void ChoiceRules::explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const
{
    if (const std::optional<int> option = std::any_cast<OptionTaken>(stepped.step.shown).option)
        reasons.push_back({tr("%1 starts %2").arg(name, describe(*option))});
}

} // namespace rw
