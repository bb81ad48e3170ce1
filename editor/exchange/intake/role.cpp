#include "editor/exchange/intake/role.h"

#include "core/theme/sequences.h"
#include "qml/art/words.h"

namespace rw {
namespace {

using Labels = std::vector<std::pair<std::string, std::string>>;

std::string withState(const std::string &name, const std::string &state)
{
    return state.empty() ? name : name + ": " + state;
}

Labels buttonStates()
{
    return {{"image", {}},
            {"image_hover", tr("under the pointer")},
            {"image_pressed", tr("pressed")},
            {"image_disabled", tr("disabled")},
            {"image_on", tr("switched on")}};
}

void addSymbolRoles(std::vector<Role> &roles, const std::string &id, const std::string &name)
{
    roles.push_back({Role::Kind::Symbol, id, "image", false, qs(name)});
    for (const auto &[key, label] :
         Labels{{"win", tr("when it wins")}, {"landing", tr("as it lands")}, {"idle", tr("at rest")}})
        roles.push_back({Role::Kind::Animation, id, key, false, qs(withState(name, label))});
    roles.push_back({Role::Kind::Symbol, id, "blur_fast", false, qs(withState(name, tr("blurred")))});
}

void addStageRoles(std::vector<Role> &roles, const Layout &layout, bool hasFreeSpins)
{
    using Kind = Role::Kind;
    roles.push_back({Kind::Backdrop, "landscape", "image", false, qs(tr("Backdrop"))});
    roles.push_back({Kind::Backdrop, "portrait", "image", false, qs(tr("Portrait backdrop"))});
    if (hasFreeSpins) {
        roles.push_back({Kind::Backdrop, "landscape", "image", true, qs(tr("Free-spin backdrop"))});
        roles.push_back({Kind::Backdrop, "portrait", "image", true, qs(tr("Free-spin portrait backdrop"))});
    }
    roles.push_back({Kind::ReelFrame, "reel-frame", "image", false, qs(tr("Reel frame"))});
    if (hasFreeSpins)
        roles.push_back({Kind::ReelFrame, "reel-frame", "image", true, qs(tr("Free-spin reel frame"))});
    roles.push_back({Kind::ReelBacking, "reel-backing", "image", false, qs(tr("Behind the reels"))});
    roles.push_back({Kind::Panels, {}, "image", false, qs(tr("All meters and panels"))});
    for (const auto &[key, label] : buttonStates())
        roles.push_back({Kind::Buttons, {}, key, false, qs(withState(tr("All small buttons"), label))});
    for (const Part &part : layout.parts) {
        if (!part.parent.empty() || part.id == "backdrop" || part.id == "reel-frame" || part.id == "reel-backing")
            continue;
        for (const auto &[key, label] : buttonStates()) {
            if (findSpec(part.schema(), key))
                roles.push_back({Kind::Part, part.id, key, false, qs(withState(part.name, label))});
        }
    }
}

} // namespace

std::string Role::text() const
{
    const std::string skin = inFreeSpins ? "free_spins." : "";
    switch (kind) {
    case Kind::None:
        break;
    case Kind::Backdrop:
        return skin + "parts.backdrop." + (id == "portrait" ? "portrait." : "") + key;
    case Kind::ReelFrame:
    case Kind::ReelBacking:
    case Kind::Part:
        return skin + "parts." + id + '.' + key;
    case Kind::Tier:
        return "tiers." + id + '.' + key;
    case Kind::Buttons:
        return "buttons." + key;
    case Kind::Panels:
        return "panels." + key;
    case Kind::Symbol:
    case Kind::Animation:
        return "symbols." + id + '.' + key;
    case Kind::Sound:
        return skin + "sounds." + id;
    case Kind::Font:
        return id + ".font";
    case Kind::Notice:
        return "notices." + id;
    }
    return {};
}

AssetKind Role::takes() const
{
    return kind == Kind::Sound    ? AssetKind::Sound
           : kind == Kind::Font   ? AssetKind::Font
           : kind == Kind::Notice ? AssetKind::Other
                                  : AssetKind::Picture;
}

std::vector<Role> rolesOf(const Machine &machine, const Theme &look)
{
    std::vector<Role> roles;
    for (const std::string &id : machine.allSymbolIds())
        addSymbolRoles(roles, id, look.symbolName(id));
    const Layout layout = layOut(machine, look);
    addStageRoles(roles, layout, layout.find("free-counter") != nullptr);
    for (const Animated &tier : tiersOf(look))
        roles.push_back({Role::Kind::Tier, tier.id, "image", false,
                         qs(withState(tr("Win tier"), tier.properties.text("text", tier.id)))});
    for (const PropertySpec &spec : schemaOf(Section::Sounds)) {
        const bool isOfAReel = spec.key.starts_with("reel_stop_");
        if (!isOfAReel || std::stoi(spec.key.substr(10)) < machine.reelCount())
            roles.push_back({Role::Kind::Sound,
                             spec.key,
                             {},
                             false,
                             qs(isOfAReel ? withState(spec.heading, spec.label) : spec.label)});
    }
    if (layout.find("free-counter"))
        roles.push_back({Role::Kind::Sound, "music", {}, true, qs(tr("Free-spin music"))});
    roles.push_back({Role::Kind::Font, "stage", {}, false, qs(tr("The stage's font"))});
    roles.push_back({Role::Kind::Font, "meters", {}, false, qs(tr("The meters' font"))});
    return roles;
}

} // namespace rw
