#pragma once

#include "core/features/bonus.h"
#include "core/machine/keywords.h"

namespace rw {

enum class Chooser { Chance, Player };
template <>
const std::vector<std::string> &keywords<Chooser>();

struct ChoiceOption {
    std::string feature;
    std::int64_t times = 1;
    std::int64_t weight = 1;
    bool operator==(const ChoiceOption &) const = default;
};

/// Starts one of several features.
struct FeatureChoice : BonusDesignOf<FeatureChoice> {
    Chooser by = Chooser::Chance;
    std::vector<ChoiceOption> options;

    std::string keyword() const override { return "choice"; }
    void check(Checker &checker, const std::string &path, const Machine &machine) const override;
    std::vector<std::string> startedFeatures() const override;
    std::shared_ptr<const BonusDesign> withFeatureRenamed(const std::string &from,
                                                          const std::optional<std::string> &to) const override;
    Mechanics mechanics() const override { return {Mechanic::Bonuses, Mechanic::Choices}; }
    BonusRulesRef compile(const Machine &machine, const Wager &wager, int triggerCount) const override;
    bool operator==(const FeatureChoice &) const = default;
};

/// What a step shows. A player's choice has a first step without an option, and then takes the option's index.
struct OptionTaken {
    std::optional<int> option;
};

struct ChoiceTerms {
    struct Option {
        std::string name;
        int feature = 0;
        std::int64_t times = 1;
    };

    Chooser by = Chooser::Chance;
    std::vector<Option> options;
    std::vector<std::uint64_t> weights;
    /// The option that an unattended player takes.
    int usual = 0;
};

class ChoiceRules final : public BonusRules, public ChoiceTerms
{
public:
    explicit ChoiceRules(ChoiceTerms own)
        : ChoiceTerms(std::move(own))
    {
    }

    /// Such as "10 × free".
    std::string describe(int option) const;

    std::unique_ptr<BonusPlay> start(const Trigger &trigger) const override;
    Money simulate(Random & /*random*/) const override { return 0; }
    std::optional<BonusOdds> odds(const Job & /*job*/) const override { return BonusOdds{{{0, 1}}}; }
    std::map<int, Rational> meanStarts() const override;
    std::optional<BonusTerms> terms() const override;
    void explain(const std::string &name, const BonusStepped &stepped, std::vector<Reason> &reasons) const override;

private:
    BonusWorth computeWorth(const Job & /*job*/) const override { return {}; }
};

} // namespace rw
