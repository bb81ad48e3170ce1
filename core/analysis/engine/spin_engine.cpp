#include "core/analysis/engine/spin_engine.h"

#include "core/analysis/compiled/combinations.h"

namespace rw {
namespace {

class PlainEngine final : public SpinEngine
{
public:
    PlainEngine(const SpinRules &spin, const GameSymbols &symbols)
        : m_spin(spin)
        , m_symbols(symbols)
        , m_combinations(spin)
    {
    }

    void play(Carry &carry, Luck &luck, SpinPlay &play) const override
    {
        Carried carried{.counter = carry.counter};
        for (const auto &[reel, row, symbol] : carry.stuck)
            carried.stuck.push_back({{reel, row}, m_symbols.idOf(symbol)});
        if (carry.special >= 0)
            carried.special = m_symbols.idOf(carry.special);

        const SpinResult result =
            playSpin(m_spin, carried, luck.draws(), play.areStopsGiven ? std::optional(play.stops) : std::nullopt);

        carry = {{}, carried.counter, carried.special ? m_symbols.numberOf(*carried.special) : -1};
        for (const auto &[cell, id] : carried.stuck)
            carry.stuck.push_back(
                {std::uint8_t(cell.reel), std::uint8_t(cell.row), std::uint16_t(m_symbols.numberOf(id))});
        play = {result.stops, play.areStopsGiven, result.win, {}, {}, plainNanos(m_spin, result)};
        for (const auto &[feature, times] : result.starts)
            play.starts.push_back({feature, times});
        for (const JudgedWindow &window : result.windows) {
            for (const Win &win : window.wins)
                play.payments.push_back({m_combinations.of(win), win.amount});
        }
    }

private:
    const SpinRules &m_spin;
    const GameSymbols &m_symbols;
    Combinations m_combinations;
};

} // namespace

std::unique_ptr<SpinEngine> makePlainEngine(const SpinRules &spin, const GameSymbols &symbols)
{
    return std::make_unique<PlainEngine>(spin, symbols);
}

std::unique_ptr<SpinEngine> makeEngine(const SpinRules &spin, const GameSymbols &symbols, Job &job)
{
    try {
        Budget budget(job, 0.2, size_t(64) << 20);
        return makeBoardEngine(spin, symbols, budget);
    } catch (const OutOfReach &) {
        return makePlainEngine(spin, symbols);
    }
}

} // namespace rw
