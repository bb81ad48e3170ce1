#include "editor/mechanics/parts.h"

#include "core/base/text.h"
#include "core/machine/edits.h"
#include "core/machine/target_edits.h"
#include "editor/exchange/report/part_words.h"
#include "qml/art/words.h"

namespace rw {
namespace {

/// In the order of Modifier.
QString modifierTitle(size_t kind)
{
    const std::string titles[] = {tr("Replace a symbol"), tr("Throw in a symbol"), tr("Spread a symbol")};
    return qs(titles[kind]);
}

/// A wild if there is one.
std::string likelySymbol(const SpinDesign &spin)
{
    const auto wild = std::ranges::find_if(spin.symbols, [](const Symbol &each) { return each.wild.has_value(); });
    return wild != spin.symbols.end() ? wild->id : spin.symbols.empty() ? std::string() : spin.symbols.back().id;
}

void addPlainMode(Machine &machine)
{
    std::vector<std::string> ids;
    std::ranges::transform(machine.modes, std::back_inserter(ids), &BetMode::id);
    machine.modes.push_back({.id = unusedName("mode", ids)});
}

} // namespace

std::optional<SpinKey> MechanicPart::key() const
{
    constexpr SpinKey keys[] = {SpinKey::Variants,  SpinKey::Heights, SpinKey::Sticky,
                                SpinKey::Modifiers, SpinKey::Boosts,  SpinKey::Meter};
    return kind < Mode ? std::optional(keys[kind]) : std::nullopt;
}

std::vector<MechanicPart> mechanicParts(const Document &document)
{
    const SpinDesign &spin = document.spin();
    const size_t counts[] = {spin.variants.size(),
                             size_t(!spin.heights.empty()),
                             size_t(spin.sticky.has_value()),
                             spin.modifiers.size(),
                             spin.boosts.size(),
                             size_t(spin.meter.has_value()),
                             document.machine().modes.size(),
                             size_t(document.machine().winCap.has_value())};
    std::vector<MechanicPart> parts;
    for (int kind = 0; kind < std::ssize(counts); ++kind) {
        for (size_t index = 0; index < counts[kind]; ++index)
            parts.push_back({MechanicPart::Kind(kind), int(index)});
    }
    return parts;
}

QString partTitle(const Document &document, const MechanicPart &part)
{
    const auto index = size_t(part.index);
    switch (part.kind) {
    case MechanicPart::Variant:
        return qs(variantTitle(document.spin().variants[index].name, part.index));
    case MechanicPart::Modifier:
        return modifierTitle(document.spin().modifiers[index].index());
    case MechanicPart::Boost:
        return qs(tr("Boost"));
    case MechanicPart::Mode:
        return qs(modeTitle(document.machine().modes[index]));
    case MechanicPart::Cap:
        return qs(tr("Win cap"));
    case MechanicPart::Heights:
    case MechanicPart::Sticky:
    case MechanicPart::Meter:
        break;
    }
    return qs(spinKeyTitle(*part.key()));
}

SymbolSet partSymbols(const Document &document, const MechanicPart &part)
{
    const SpinDesign &spin = document.spin();
    if (part.kind == MechanicPart::Modifier)
        return {std::visit([](const auto &each) { return each.symbol; }, spin.modifiers[size_t(part.index)])};
    return part.kind == MechanicPart::Sticky  ? spin.sticky->symbols
           : part.kind == MechanicPart::Boost ? spin.boosts[size_t(part.index)].of
           : part.kind == MechanicPart::Meter ? spin.meter->of
                                              : SymbolSet();
}

std::vector<PartOffer> partOffers(Document &document)
{
    const SpinDesign &now = document.spin();
    const QString label = qs(tr("Add a part"));
    const auto inSpin = [&document, label](const std::function<void(SpinDesign &)> &change) {
        return std::function<void()>([&document, label, change] { document.editSpin(label, change); });
    };
    const auto inMachine = [&document, label](const std::function<void(Machine &)> &change) {
        return std::function<void()>([&document, label, change] { document.editMachine(label, change); });
    };
    const std::string symbol = likelySymbol(now);
    const std::string other = now.symbols.empty() ? std::string() : now.symbols.front().id;
    const Modifier modifiers[] = {Replacement{symbol, Strip{StripEntry{other}}},
                                  Placement{.symbol = symbol, .amounts = {{0, 9}, {1, 1}}}, Spreading{symbol}};
    std::vector<PartOffer> offers{
        {qs(tr("Variant")), MechanicPart::Variant, document.scope().variant < 0, inSpin([](SpinDesign &spin) {
             // The spin as it was is the first.
             spin.variants.resize(std::max<size_t>(2, spin.variants.size() + 1));
         })},
        {qs(spinKeyTitle(SpinKey::Heights)), MechanicPart::Heights, now.heights.empty(),
         inSpin([rows = document.machine().rows](SpinDesign &spin) {
             for (const int most : rows)
                 spin.heights.push_back(WeightedNumbers{WeightedNumber{most}});
         })},
        {qs(spinKeyTitle(SpinKey::Sticky)), MechanicPart::Sticky, !now.sticky,
         inSpin([symbol](SpinDesign &spin) { spin.sticky = Sticky{SymbolSet{symbol}}; })}};
    for (const Modifier &modifier : modifiers)
        offers.push_back({modifierTitle(modifier.index()), MechanicPart::Modifier, true,
                          inSpin([modifier](SpinDesign &spin) { spin.modifiers.push_back(modifier); })});
    offers.push_back({qs(tr("Boost")), MechanicPart::Boost, true, inSpin([symbol](SpinDesign &spin) {
                          spin.boosts.push_back({.of = SymbolSet{symbol}, .multipliers = CountTable{CountRow{1, 2}}});
                      })});
    offers.push_back({qs(spinKeyTitle(SpinKey::Meter)), MechanicPart::Meter, !now.meter,
                      inSpin([](SpinDesign &spin) { spin.meter = RoundMeter{.each = 1}; })});
    offers.push_back({qs(tr("Mode")), MechanicPart::Mode, true, inMachine(addPlainMode)});
    offers.push_back({qs(tr("Win cap")), MechanicPart::Cap, !document.machine().winCap,
                      inMachine([](Machine &machine) { machine.winCap = 5000; })});
    return offers;
}

void removePart(Machine &machine, const SpinId &scope, const MechanicPart &part)
{
    SpinDesign spin = machine.spinOf(scope);
    switch (part.kind) {
    case MechanicPart::Variant:
        forgetVariantInConstraints(machine, {scope.feature, scope.mode, part.index});
        spin.variants.erase(spin.variants.begin() + part.index);
        break;
    case MechanicPart::Heights:
        spin.heights.clear();
        break;
    case MechanicPart::Sticky:
        spin.sticky.reset();
        break;
    case MechanicPart::Modifier:
        spin.modifiers.erase(spin.modifiers.begin() + part.index);
        break;
    case MechanicPart::Boost:
        spin.boosts.erase(spin.boosts.begin() + part.index);
        break;
    case MechanicPart::Meter:
        spin.meter.reset();
        break;
    case MechanicPart::Mode:
        removeMode(machine, part.index);
        return;
    case MechanicPart::Cap:
        machine.winCap.reset();
        return;
    }
    setSpin(machine, scope, spin);
}

void removePart(Document &document, const MechanicPart &part)
{
    const SpinId scope = document.scope();
    // The modes after it move up, so the scope would come to mean another.
    if (part.kind == MechanicPart::Mode && scope.mode >= part.index)
        document.setScope({});
    document.editMachine(qs(tr("Delete the part")), [&](Machine &machine) { removePart(machine, scope, part); });
}

} // namespace rw
