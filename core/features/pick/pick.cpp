#include "core/features/pick/pick.h"

#include "core/features/bonus_kinds.h"
#include "core/machine/checker.h"

#include <utility>

namespace rw {
namespace {

class PickPlay final : public BonusPlay
{
public:
    explicit PickPlay(const PickRules &rules)
        : m_boxes(rules.prizes)
        , m_isOpen(m_boxes.size())
        , m_picksLeft(rules.picks)
    {
    }

    std::unique_ptr<BonusPlay> clone() const override { return std::make_unique<PickPlay>(*this); }
    bool isOver() const override { return m_picksLeft == 0; }
    bool awaitsChoice() const override { return m_shuffled && !isOver(); }
    bool accepts(int box) const override { return box >= 0 && box < std::ssize(m_boxes) && !m_isOpen[size_t(box)]; }
    int usualChoice() const override { return int(std::ranges::find(m_isOpen, false) - m_isOpen.begin()); }

    BonusStep step(Draws &draws, int box) override
    {
        if (!std::exchange(m_shuffled, true)) {
            for (size_t first = 0; first + 1 < m_boxes.size(); ++first)
                std::swap(m_boxes[first], m_boxes[first + draws.below(m_boxes.size() - first)]);
            return {0, BoxesOffered{int(m_boxes.size()), m_picksLeft}};
        }
        const Box held = m_boxes[size_t(box)];
        m_isOpen[size_t(box)] = true;
        m_picksLeft = held ? m_picksLeft - 1 : 0;
        return {held.value_or(0), BoxOpened{box, held, m_picksLeft, isOver() ? m_boxes : std::vector<Box>()}};
    }

private:
    std::vector<Box> m_boxes;
    std::vector<bool> m_isOpen;
    int m_picksLeft;
    bool m_shuffled = false;
};

BigInt binomial(size_t from, size_t count)
{
    BigInt ways;
    mpz_bin_uiui(ways.get_mpz_t(), from, count);
    return ways;
}

} // namespace

template <>
BonusKind bonusKind<Pick>()
{
    return {tr("Pick round"), Bonus(Pick({1, 1, 2, 2, 3, 5, 8, 10, std::nullopt}, 3, Per::Stake))};
}

void Pick::check(Checker &checker, const std::string &path, const Machine & /*machine*/) const
{
    if (prizes.empty())
        checker.fail(path + ".prizes", tr("the list of prizes is empty"));
    for (size_t index = 0; index < prizes.size(); ++index)
        checker.inRange(indexPath(path + ".prizes", index), tr("a prize"), prizes[index].value_or(0), 0);
    if (picks)
        checker.inRange(path + ".picks", tr("the number of picks"), *picks, 1);
}

BonusRulesRef Pick::compile(const Machine &machine, const Wager &wager, int /*triggerCount*/) const
{
    const Rational unit = payUnit(machine, wager, per);
    auto rules = std::make_shared<PickRules>();
    for (const std::optional<Decimal> &prize : prizes)
        rules->prizes.push_back(prize ? Box(roundedWin(toRational(*prize) * unit)) : Box());
    const std::int64_t boxes = std::ssize(prizes);
    rules->picks = int(std::min(picks.value_or(boxes), boxes));
    return rules;
}

std::unique_ptr<BonusPlay> PickRules::start(const Trigger & /*trigger*/) const
{
    return std::make_unique<PickPlay>(*this);
}

Money PickRules::simulate(Random &random) const
{
    thread_local std::vector<Box> boxes;
    boxes = prizes;
    Money win = 0;
    for (size_t opened = 0; opened < size_t(picks); ++opened) {
        std::swap(boxes[opened], boxes[opened + random.below(boxes.size() - opened)]);
        if (!boxes[opened])
            break;
        win = addMoney(win, *boxes[opened]);
    }
    return win;
}

/// However many prizes are opened, each set of that many is as likely as the next.
std::optional<BonusOdds> PickRules::odds(const Job &job) const
{
    std::int64_t workLeft = 5'000'000;
    // By a number of the prizes so far: the chance of each sum of so many.
    std::vector<std::unordered_map<Money, double>> sums{{{0, 1}}};
    size_t paying = 0;
    for (const Box &box : prizes) {
        if (!box)
            continue;
        job.throwIfCancelled();
        sums.resize(std::min(++paying, size_t(picks)) + 1);
        for (size_t count = sums.size() - 1; count > 0; --count) {
            const double taken = double(count) / double(paying);
            for (auto &[sum, chance] : sums[count])
                chance *= 1 - taken;
            for (const auto &[sum, chance] : sums[count - 1])
                sums[count][addMoney(sum, *box)] += chance * taken;
            if ((workLeft -= std::ssize(sums[count])) < 0)
                return std::nullopt;
        }
    }
    std::unordered_map<Money, double> chances;
    double reached = 1;
    for (size_t count = 0; count < sums.size(); ++count) {
        const double goesOn = count + 1 < sums.size() ? double(paying - count) / double(prizes.size() - count) : 0;
        for (const auto &[sum, chance] : goesOn < 1 ? sums[count] : std::unordered_map<Money, double>())
            chances[sum] += chance * reached * (1 - goesOn);
        reached *= goesOn;
    }
    return bonusOdds(chances);
}

std::optional<BonusTerms> PickRules::terms() const
{
    BonusTerms all{"pick", {std::uint64_t(picks)}};
    for (const Box &box : prizes) {
        all.numbers.push_back(box.has_value());
        all.amounts.push_back(box.value_or(0));
    }
    return all;
}

Money PickRules::largestPrize() const
{
    return std::ranges::max(prizes).value_or(0);
}

void PickRules::explain(const std::string & /*name*/, const BonusStepped &stepped, std::vector<Reason> &reasons) const
{
    if (const auto *opened = std::any_cast<BoxOpened>(&stepped.step.shown)) {
        const Text form = opened->held ? tr("Box %1 holds a prize") : tr("Box %1 ends the picks");
        reasons.push_back({form.arg(opened->box + 1), opened->held});
    }
}

/// The K prizes opened are a sample without replacement, whatever K is. With n boxes of which e end the round,
/// P(K >= t) = C(n - t, e) / C(n, e) up to the last pick, and its sums over t have closed forms.
BonusWorth PickRules::computeWorth(const Job & /*job*/) const
{
    BigInt sum = 0;
    BigInt squares = 0;
    size_t paying = 0;
    for (const Box &box : prizes) {
        paying += box ? 1 : 0;
        sum += box.value_or(0);
        squares += BigInt(box.value_or(0)) * box.value_or(0);
    }
    if (paying == 0)
        return {};
    const size_t boxes = prizes.size();
    const size_t ends = boxes - paying;
    const size_t unopened = boxes - size_t(picks);
    const BigInt orders = binomial(boxes, ends);
    const Rational opened = ratio(binomial(boxes, ends + 1) - binomial(unopened, ends + 1), orders);
    const Rational openedPairs = ratio(
        2 * (binomial(boxes, ends + 2) - binomial(unopened, ends + 2) - picks * binomial(unopened, ends + 1)), orders);

    const Rational mean = opened * ratio(sum, paying);
    Rational meanSquare = opened * ratio(squares, paying);
    if (paying > 1)
        meanSquare += openedPairs * ratio(sum * sum - squares, paying * (paying - 1));
    return {mean, meanSquare - mean * mean};
}

} // namespace rw
