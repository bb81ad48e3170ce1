#include "editor/mechanics/workshop.h"

#include "core/machine/edits.h"

#include <cmath>

namespace rw {
namespace {

size_t stopsForShare(const Strip &strip, double share)
{
    return std::max<size_t>(1, size_t(std::lround(share * double(strip.size()))));
}

/// By count: roughly the chance that at least so many reels show the symbol.
std::vector<double> chancesOfAtLeast(const Machine &machine, const std::string &id)
{
    std::vector<double> atLeast(machine.rows.size() + 1);
    atLeast[0] = 1;
    for (size_t reel = 0; reel < machine.rows.size(); ++reel) {
        const Strip &strip = machine.spin.reels[reel];
        const double stops = double(std::ranges::count(strip, id, &StripEntry::symbol));
        const double shows = std::min(1.0, machine.rows[reel] * stops / double(strip.size()));
        for (size_t count = reel + 1; count > 0; --count)
            atLeast[count] += shows * (atLeast[count - 1] - atLeast[count]);
    }
    return atLeast;
}

} // namespace

void spreadStops(Strip &strip, const std::string &id, size_t count, size_t shift)
{
    std::int64_t total = 0;
    for (const StripEntry &entry : strip)
        total += entry.weight;
    const size_t length = strip.size();
    const StripEntry entry{id, std::max<std::int64_t>(1, total / std::int64_t(length))};
    for (size_t left = count; left > 0; --left)
        strip.insert(strip.begin()
                         + std::ptrdiff_t((left - 1) * length / count + shift % std::max<size_t>(1, length / count)),
                     entry);
}

std::string Workshop::addSymbol(Symbol symbol)
{
    symbol.id = unusedName(symbol.id, machine.allSymbolIds());
    for (const SpinId &id : machine.storedSpins()) {
        if (machine.gives(id, SpinKey::Symbols))
            machine.storedSpin(id).symbols.push_back(symbol);
    }
    return symbol.id;
}

void Workshop::change(SpinKey key, const std::function<void(SpinDesign &)> &edit)
{
    if (host != SpinId()) {
        SpinDesign spin = machine.spinOf(host);
        edit(spin);
        setSpin(machine, host, spin);
        return;
    }
    for (const SpinId &id : machine.storedSpins()) {
        if (machine.gives(id, key))
            edit(machine.storedSpin(id));
    }
}

void Workshop::addStops(const std::string &id, double share, int first, int step)
{
    const size_t shift = 5 * machine.allSymbolIds().size();
    change(SpinKey::Reels, [&](SpinDesign &spin) {
        for (auto reel = size_t(first) % spin.reels.size(); reel < spin.reels.size(); reel += size_t(step))
            spreadStops(spin.reels[reel], id, stopsForShare(spin.reels[reel], share), shift + 3 * reel);
    });
}

std::string Workshop::wild(bool onStrips)
{
    const std::vector<Symbol> &symbols = machine.spin.symbols;
    const auto found =
        std::ranges::find_if(symbols, [](const Symbol &each) { return each.wild && !each.wild->expands; });
    std::string id = found != symbols.end() ? found->id : addSymbol({"wild", Wild()});
    const auto holdsIt = [&](const Strip &strip) { return std::ranges::count(strip, id, &StripEntry::symbol) > 0; };
    if (onStrips && std::ranges::none_of(machine.spinOf(host).reels, holdsIt))
        addStops(id, 0.03);
    return id;
}

double Workshop::addScatters(const std::string &stem, const std::string &feature, int times, double chance)
{
    const std::string id = addSymbol({stem});
    const size_t shift = 5 * machine.allSymbolIds().size();
    std::vector<SpinId> paid = machine.storedSpins();
    std::erase_if(paid, [](const SpinId &each) { return each.feature >= 0; });
    for (const SpinId &each : paid) {
        for (size_t reel = 0; Strip & strip : machine.storedSpin(each).reels)
            spreadStops(strip, id, stopsForShare(strip, 0.03), shift + 3 * reel++);
    }
    const std::vector<double> chances = chancesOfAtLeast(machine, id);
    const auto nearest = std::ranges::min_element(chances.begin() + 1, chances.end(), {},
                                                  [chance](double each) { return std::abs(std::log(each / chance)); });
    const Rule rule{
        .kind = RuleKind::Scatter, .symbols = {id}, .feature = feature, .times = {{nearest - chances.begin(), times}}};
    for (const SpinId &each : paid) {
        if (machine.gives(each, SpinKey::Pays))
            machine.storedSpin(each).pays.push_back(rule);
    }
    return *nearest;
}

void Workshop::hostInFreeSpins(const std::string &stem)
{
    const std::string name = unusedName(stem, machine.featureNames());
    machine.features.push_back({name, FreeSpin(), 40});
    addScatters("scatter", name, 6, 1.0 / 120);
    host = int(machine.features.size()) - 1;
    change(SpinKey::HalfStop, [](SpinDesign &spin) { spin.halfStop = 0; });
}

BetMode &Workshop::addMode(const std::string &stem)
{
    std::vector<std::string> ids;
    std::ranges::transform(machine.modes, std::back_inserter(ids), &BetMode::id);
    return machine.modes.emplace_back(BetMode{.id = unusedName(stem, ids)});
}

} // namespace rw
