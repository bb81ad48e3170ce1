#pragma once

#include "core/machine/mechanic.h"

#include <memory>
#include <optional>
#include <string>

namespace rw {

class BonusRules;
struct Checker;
struct Machine;
struct Wager;

/// The settings of a bonus round of one of the BonusKinds, as the file has them. They may be faulty.
class BonusDesign
{
public:
    virtual ~BonusDesign() = default;

    /// Its `kind` in the file, and the id of its part and screen in a theme.
    virtual std::string keyword() const = 0;
    virtual bool sameAs(const BonusDesign &other) const = 0;
    /// Adds its errors, at places under `path`.
    virtual void check(Checker &checker, const std::string &path, const Machine &machine) const = 0;
    /// Whether its odds depend on how many symbols started it. It is then compiled once for each count.
    virtual bool usesTriggerCount() const { return false; }
    /// The names of the features that a play of it may start.
    virtual std::vector<std::string> startedFeatures() const { return {}; }
    /// A copy in which a feature that it starts has another name or, without one, is gone. Null if it starts none.
    virtual std::shared_ptr<const BonusDesign> withFeatureRenamed(const std::string & /*from*/,
                                                                  const std::optional<std::string> & /*to*/) const
    {
        return nullptr;
    }
    virtual Mechanics mechanics() const
    {
        Mechanics used{Mechanic::Bonuses};
        used.add(Mechanic::BonusesThatStartFeatures, !startedFeatures().empty());
        return used;
    }
    /// It must be free of errors. Throws Error if it cannot take the wager.
    virtual std::shared_ptr<const BonusRules> compile(const Machine &machine, const Wager &wager,
                                                      int triggerCount) const = 0;
};

/// The base of a kind's design, which needs only a defaulted operator== to be compared.
template <typename Kind>
struct BonusDesignOf : BonusDesign {
    bool sameAs(const BonusDesign &other) const final
    {
        const auto *same = dynamic_cast<const Kind *>(&other);
        return same && *same == static_cast<const Kind &>(*this);
    }
    bool operator==(const BonusDesignOf & /*other*/) const { return true; }
};

/// Any kind's design as a value.
class Bonus
{
public:
    template <typename Kind>
    explicit Bonus(const BonusDesignOf<Kind> &design)
        : m_design(std::make_shared<Kind>(static_cast<const Kind &>(design)))
    {
    }

    const BonusDesign *operator->() const { return m_design.get(); }
    /// Null for another kind.
    template <typename Kind>
    const Kind *as() const
    {
        return dynamic_cast<const Kind *>(m_design.get());
    }
    void renameFeature(const std::string &from, const std::optional<std::string> &to)
    {
        if (auto renamed = m_design->withFeatureRenamed(from, to))
            m_design = std::move(renamed);
    }
    bool operator==(const Bonus &other) const
    {
        return m_design == other.m_design || m_design->sameAs(*other.m_design);
    }

private:
    std::shared_ptr<const BonusDesign> m_design;
};

} // namespace rw
