#include "core/theme/mechanic_parts.h"

#include "core/base/text.h"
#include "core/features/jackpot/jackpot.h"

namespace rw {
namespace {

std::vector<Part> modeButtonsOf(const Machine &machine)
{
    if (std::ssize(machine.modes) > mostModeButtons)
        return {{"mode-menu", PartKind::Button, tr("Modes button"), {}, PartRole::Mode, -1}};
    std::vector<Part> buttons;
    buttons.reserve(machine.modes.size());
    for (int mode = 0; mode < std::ssize(machine.modes); ++mode)
        buttons.push_back({"mode-" + std::to_string(mode),
                           PartKind::Button,
                           tr("Mode button %1").arg(mode + 1),
                           {},
                           PartRole::Mode,
                           mode});
    return buttons;
}

void addPots(const Machine &machine, std::vector<Part> &panels)
{
    int pots = 0;
    for (int feature = 0; feature < std::ssize(machine.features) && pots < mostPotsOnShow; ++feature) {
        if (const Bonus *bonus = machine.bonus(feature); bonus && bonus->as<Jackpot>()) {
            panels.push_back({"pot-" + std::to_string(pots),
                              PartKind::Banner,
                              tr("Pot %1").arg(pots + 1),
                              {},
                              PartRole::Pot,
                              feature});
            ++pots;
        }
    }
}

} // namespace

MechanicParts::MechanicParts(const Machine &machine)
    : modeButtons(modeButtonsOf(machine))
{
    const std::vector<SpinId> spins = machine.storedSpins();
    const auto anySpin = [&](const auto &test) {
        return std::ranges::any_of(spins, [&](const SpinId &id) { return test(machine.storedSpin(id)); });
    };
    const auto anyRule = [&](RuleKind kind) {
        return anySpin([kind](const SpinDesign &spin) { return std::ranges::count(spin.pays, kind, &Rule::kind) > 0; });
    };

    changesHeights = anySpin([](const SpinDesign &spin) { return !spin.heights.empty(); });
    if (changesHeights && anyRule(RuleKind::Ways))
        panels.push_back({"ways", PartKind::Banner, tr("Ways count"), {}, PartRole::WaysCount});
    if (anySpin([](const SpinDesign &spin) { return spin.meter.has_value(); }))
        panels.push_back({"meter", PartKind::Banner, tr("Multiplier meter"), {}, PartRole::RoundMeter});
    addPots(machine, panels);
    if (anyRule(RuleKind::Special))
        special = Part{"special", PartKind::Banner, tr("Special symbol"), {}, PartRole::SpecialSymbol};
    if (anySpin([](const SpinDesign &spin) { return !spin.variants.empty(); }))
        variant = Part{"variant", PartKind::Banner, tr("Variant's name"), {}, PartRole::VariantName};
    if (anySpin([](const SpinDesign &spin) { return spin.sticky.has_value(); }))
        sticky = Part{"sticky", PartKind::Highlight, tr("Stuck cells"), {}, PartRole::StuckCells};
    if (special || anySpin([](const SpinDesign &spin) { return !spin.modifiers.empty(); }))
        effects = Part{"effects", PartKind::Highlight, tr("Changing cells"), {}, PartRole::CellEffects};
    if (anyRule(RuleKind::Collect)
        || anySpin([](const SpinDesign &spin) { return spin.meter || !spin.boosts.empty(); }))
        values = Part{"values", PartKind::Highlight, tr("Value tags"), {}, PartRole::CellValues};
}

void addEveryMechanic(Machine &machine, int modes)
{
    SpinDesign &spin = machine.spin;
    spin.heights.resize(spin.reels.size());
    spin.sticky.emplace();
    spin.meter.emplace();
    spin.variants.emplace_back();
    for (const RuleKind kind : {RuleKind::Ways, RuleKind::Special})
        spin.pays.emplace_back().kind = kind;
    machine.modes.resize(size_t(modes));
    machine.features.insert(machine.features.end(), mostPotsOnShow, {"pot", Bonus(Jackpot())});
}

} // namespace rw
