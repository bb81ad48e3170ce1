#include "core/formats/happenings.h"

#include "core/base/text.h"
#include "core/features/choice/choice.h"
#include "core/features/hold_and_spin/hold_and_spin.h"
#include "core/features/pinned_round.h"
#include "core/features/wheel/wheel.h"

#include <numeric>

namespace rw {
namespace {

[[noreturn]] void throwLongerRound()
{
    throw Error(tr("the round now goes on for longer than was recorded"));
}

[[noreturn]] void throwOtherCourse()
{
    throw Error(tr("the round now takes another course than was recorded"));
}

/// Plays a round from its draws or from the entries that they gave, and so learns both.
class RoundRetelling final : public Draws
{
public:
    enum class Given { RawDraws, Entries };

    RoundRetelling(Given given, std::vector<std::uint64_t> numbers)
        : m_given(given)
        , m_numbers(std::move(numbers))
    {
    }

    std::uint64_t below(std::uint64_t bound) override
    {
        const std::uint64_t drawn = take(bound);
        m_latest.push_back(std::int64_t(drawn));
        return draws.emplace_back(drawn);
    }

    int among(std::span<const std::uint64_t> weights) override
    {
        if (m_given == Given::RawDraws) {
            const int entry = Draws::among(weights);
            m_latest.back() = entry;
            return entry;
        }
        const auto entry = int(take(weights.size()));
        if (weights[size_t(entry)] == 0)
            throw Error(tr("something that happened in the round now has no chance"));
        m_latest.push_back(entry);
        draws.push_back(std::accumulate(weights.begin(), weights.begin() + entry, std::uint64_t(0)));
        return entry;
    }

    void play(const Game &game, const RoundRecord &record)
    {
        constexpr int mostSteps = 200'000;
        std::int64_t spins = 0;
        size_t choices = 0;
        RoundState state;
        for (int steps = 0; !state.finished(); ++steps) {
            const bool needsStops = spinsNext(game, state);
            if (steps == mostSteps || (needsStops && !record.forcedStops.contains(spins))
                || (state.awaitsChoice() && choices == record.choices.size()))
                throwLongerRound();
            StepInput input;
            if (needsStops)
                input.stops = record.forcedStops.at(spins++);
            if (state.awaitsChoice())
                input.choice = record.choices[choices++];
            const RoundEvent event = advanceRound(game, state, *this, input);
            if (const auto *spun = std::get_if<ReelsSpun>(&event))
                tellSpin(game, *spun);
            else if (const auto *stepped = std::get_if<BonusStepped>(&event))
                tellBonus(*stepped);
        }
        if (draws.size() < m_numbers.size())
            throw Error(tr("the round now ends sooner than was recorded"));
    }

    std::vector<std::uint64_t> draws;
    std::vector<Happening> happenings;

private:
    std::uint64_t take(std::uint64_t bound) const
    {
        if (draws.size() == m_numbers.size())
            throwLongerRound();
        if (m_numbers[draws.size()] >= bound)
            throwOtherCourse();
        return m_numbers[draws.size()];
    }

    void tell(Happening::Kind kind, size_t count)
    {
        const auto end = m_latest.begin() + std::ptrdiff_t(count);
        if (count > 0)
            happenings.push_back({kind, {m_latest.begin(), end}});
        m_latest.erase(m_latest.begin(), end);
    }

    /// In the order in which playSpin() draws.
    void tellSpin(const Game &game, const ReelsSpun &spun)
    {
        tell(Happening::Kind::Variant, spun.result.variant >= 0);
        tell(Happening::Kind::Special, spun.result.drewSpecial);
        tell(Happening::Kind::Heights, spun.rules(game).parts.heights.size());
        tell(Happening::Kind::Modifiers, m_latest.size());
    }

    void tellBonus(const BonusStepped &stepped)
    {
        const std::type_info &shown = stepped.step.shown.type();
        if (shown != typeid(HoldStep) || stepped.first) {
            tell(shown == typeid(HoldStep)      ? Happening::Kind::Coins
                 : shown == typeid(WheelSpun)   ? Happening::Kind::Wedge
                 : shown == typeid(OptionTaken) ? Happening::Kind::Option
                                                : Happening::Kind::Other,
                 m_latest.size());
            return;
        }
        Happening &respin = happenings.emplace_back(Happening{Happening::Kind::Respin});
        for (auto entry = m_latest.begin(); entry != m_latest.end(); ++entry)
            respin.entries.push_back(*entry == HoldRules::Lands ? *++entry : Happening::noCoin);
        m_latest.clear();
    }

    Given m_given;
    std::vector<std::uint64_t> m_numbers;
    /// The entries of the step in play.
    std::vector<std::int64_t> m_latest;
};

} // namespace

std::vector<Happening> happeningsOf(const Game &game, const RoundRecord &record)
{
    RoundRetelling retelling(RoundRetelling::Given::RawDraws, record.draws);
    retelling.play(game, record);
    return std::move(retelling.happenings);
}

std::vector<std::uint64_t> drawsFor(const Game &game, const RoundRecord &record,
                                    const std::vector<Happening> &happenings)
{
    std::vector<std::uint64_t> entries;
    for (const Happening &happening : happenings) {
        for (const std::int64_t entry : happening.entries) {
            if (happening.kind == Happening::Kind::Respin)
                entries.push_back(entry == Happening::noCoin ? HoldRules::StaysEmpty : HoldRules::Lands);
            if (entry != Happening::noCoin)
                entries.push_back(std::uint64_t(entry));
        }
    }
    RoundRetelling retelling(RoundRetelling::Given::Entries, std::move(entries));
    retelling.play(game, record);
    if (retelling.happenings != happenings)
        throwOtherCourse();
    return std::move(retelling.draws);
}

} // namespace rw
