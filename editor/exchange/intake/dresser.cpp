#include "editor/exchange/intake/dresser.h"

#include "core/base/text.h"
#include "core/machine/edits.h"
#include "core/theme/arranging.h"
#include "core/theme/layouts.h"
#include "core/theme/motion_edits.h"
#include "qml/art/art.h"

namespace rw {
namespace {

using namespace std::string_literals;

Rect rectOfSize(QSize size)
{
    return {0, 0, double(std::max(1, size.width())), double(std::max(1, size.height()))};
}

Rect shareOf(const Rect &whole, const QRectF &share)
{
    return whole.share(share.x(), share.y(), share.width(), share.height());
}

/// To a tenth of a pixel, and within what a theme may hold.
Properties tidyPlace(const Rect &rect)
{
    Properties place = placeOf(rect);
    for (auto &[key, value] : place.edited())
        value = std::clamp(std::round(std::get<double>(value) * 10) / 10, -16384.0, 16384.0);
    return place;
}

/// The picture with its corners kept and the rest stretched, at a scale that leaves the box room for its contents.
Properties slicedInto(const Rect &box, QSize size)
{
    const Rect picture = rectOfSize(size);
    const double whole = picture.fittedInto(box).width / picture.width;
    const double corner = std::min(picture.width, picture.height) / 3;
    const bool isPatch = std::max(picture.width, picture.height) <= 256;
    const double scale =
        isPatch ? std::min(1.0, std::clamp(0.15 * std::min(box.width, box.height), 10.0, 36.0) / corner) : 0.5 * whole;
    return {{"fit", "slice"s}, {"slice_scale", std::clamp(std::round(scale * 100) / 100, 0.05, 8.0)}};
}

/// Lettering that can be read on the picture.
Properties inkOn(const PictureTraits &traits)
{
    if (qGray(traits.middleColour.rgb()) < 150)
        return {};
    const float hue = std::max(0.0F, traits.middleColour.hsvHueF());
    return {{"text_colour",
             colourValue(QColor::fromHsvF(hue, traits.middleColour.hsvSaturationF() > 0.1F ? 0.75F : 0, 0.2F))}};
}

bool isPanel(const Part &part)
{
    return part.kind == PartKind::Meter || part.kind == PartKind::Banner || part.kind == PartKind::Screen
           || part.kind == PartKind::Ladder || part.kind == PartKind::Page;
}

} // namespace

Dresser::Dresser(Package &package, const std::string &themeId)
    : m_package(package)
    , m_themeId(package.theme(themeId).id)
{
}

Theme &Dresser::skin()
{
    const std::string named = look()[Section::Stage].text("free_spin_skin");
    if (m_package.inheritsFrom(named, m_themeId))
        return m_package.theme(named);
    const std::string id = unusedName(m_themeId + "-free-spins", m_package.themeIds());
    theme()[Section::Stage]["free_spin_skin"] = id;
    return m_package.themes.emplace_back(Theme{.id = id, .name = tr("Free spins"), .inherits = m_themeId});
}

Properties Dresser::given(const std::string &id) const
{
    const Theme whole = look();
    return whole.findPart(id) ? whole.findPart(id)->properties : Properties();
}

void Dresser::set(const std::string &id, const Properties &properties)
{
    theme().part(id).properties.overlay(properties);
}

void Dresser::unhide(const std::string &id)
{
    PartLook &part = theme().part(id);
    for (Properties *each : {&part.properties, &part.layouts.landscape, &part.layouts.portrait})
        each->erase("hidden");
    if (given(id).flag("hidden"))
        set(id, {{"hidden", false}});
}

void Dresser::restack(const std::string &id, const std::function<bool(const Part &)> &isBehind)
{
    const Theme whole = look();
    const Layout now = layout();
    const auto last = std::find_if(now.parts.rbegin(), now.parts.rend(), isBehind);
    Arranger(theme(), whole, now).restack({id}, int(now.parts.rend() - last) - 1);
}

bool Dresser::isDelivered(const std::string &file)
{
    return std::ranges::any_of(theme().pairings, [&](const auto &each) { return each.second.file == file; });
}

void Dresser::dress(const Role &role, const std::string &file, const PictureTraits &traits)
{
    using Kind = Role::Kind;
    const Layout now = layout();
    if (role.kind == Kind::Backdrop) {
        dressBackdrop(role, file, traits);
    } else if (role.kind == Kind::Sound) {
        (role.inFreeSpins ? skin() : theme())[Section::Sounds][role.id] = file;
        // Any reels past those that have a sound of their own take the first one's.
        if (role.id == "reel_stop_0" && !look()[Section::Sounds].contains("reel_stop"))
            theme()[Section::Sounds]["reel_stop"] = file;
    } else if (role.inFreeSpins) {
        skin().part(role.id).properties[role.key] = file;
    } else if (role.kind == Kind::ReelFrame) {
        dressFrame(file, traits);
    } else if (role.kind == Kind::Buttons || role.kind == Kind::Panels) {
        dressGroup(role, file, traits);
    } else if (role.kind == Kind::Tier) {
        dressTier(role.id, file, traits);
    } else if (role.kind == Kind::Symbol) {
        for (const std::string &key :
             role.key == "image" ? std::vector{role.key} : std::vector{"blur_medium"s, role.key})
            theme().symbols[role.id].properties[key] = file;
    } else if (role.kind == Kind::Font && role.id == "stage") {
        theme()[Section::Stage]["font"] = file;
    } else if (role.kind == Kind::Font) {
        for (const char *id : {"balance", "stake", "win"})
            set(id, {{"font", file}});
    } else if (role.key == "image" && now.find(role.id)) {
        dressPart(*now.find(role.id), file, traits);
    } else if (role.key == "image" && !builtInKind(role.id)) {
        addPart(role, file, traits);
    } else if (role.kind == Kind::Part) {
        set(role.id, {{role.key, file}});
    }
}

void Dresser::dressBackdrop(const Role &role, const std::string &file, const PictureTraits &traits)
{
    const Orientation which = role.id == "portrait" ? Orientation::Portrait : Orientation::Landscape;
    const bool isMain = which == mainOrientation(look());
    if (role.inFreeSpins) {
        const Theme whole = look();
        const Orientation second = secondOrientation(whole);
        PartLook &own = skin().part("backdrop");
        (isMain ? own.properties : own.layouts[which])["image"] = file;
        // A painted window would miss the reels in the other layout, which therefore keeps its usual backdrop.
        if (const PartLook *usual = whole.findPart("backdrop");
            isMain && !traits.window.isEmpty() && usual && usual->layouts[second].contains("image"))
            own.layouts[second].underlay({{"image", usual->layouts[second].at("image")}});
        return;
    }
    PartLook &backdrop = theme().part("backdrop");
    (isMain ? backdrop.properties : backdrop.layouts[which])["image"] = file;
    unhide("backdrop");
    if (isMain && given("backdrop").text("fit", "cover") != "cover")
        set("backdrop", {{"fit", "cover"s}});
    if (const Layout shown = layOut(m_package.machine, look(), {which}); shown.orientation == which)
        fitReelsToWindow(shown, traits);
    takePalette(traits);
}

void Dresser::fitReelsToWindow(const Layout &shown, const PictureTraits &traits)
{
    const Rect room = shown.find("backdrop")->rect(), picture = rectOfSize(traits.size);
    const double scale = std::max(room.width / picture.width, room.height / picture.height);
    const Rect covering = Rect{0, 0, picture.width * scale, picture.height * scale}.centredOn(room.centre());
    const Rect window = shareOf(covering, traits.window);
    const std::vector<int> &rows = m_package.machine.rows;
    if (traits.window.isEmpty() || rows.empty() || window.united(room) != room)
        return;
    const double cellAspect = window.width / double(rows.size()) / window.height * std::max(1, std::ranges::max(rows));
    if (cellAspect < 0.5 || cellAspect > 2.2)
        return;
    Properties place = tidyPlace(window);
    const bool hasSameColumns = traits.windowColumns == std::ssize(rows);
    place["gap"] = hasSameColumns ? std::round(traits.windowBar * covering.width) : 0.0;
    const Rect before = shown.find("reels")->rect();
    placeIn(theme().part("reels"), shown).overlay(place);
    // It must stay in register with the reels in any window.
    placeIn(theme().part("backdrop"), shown).overlay({{"anchor_x", "centre"s}, {"anchor_y", "middle"s}});
    const Part &frame = *shown.find("reel-frame");
    if (frame.text("image").empty())
        placeIn(theme().part(frame.id), shown)["hidden"] = true;
    else if (!shown.isSecond)
        set(frame.id, tidyPlace(frame.rect().mapped(before, window)));
}

/// The built-in colours suit the built-in backdrop only. Those that the theme has chosen stay.
void Dresser::takePalette(const PictureTraits &traits)
{
    const QColor base = traits.window.isEmpty() ? traits.meanColour : traits.windowColour;
    const auto shade = [&](float value) {
        return colourValue(
            QColor::fromHsvF(std::max(0.0F, base.hsvHueF()), std::min(0.75F, base.hsvSaturationF() * 1.2F), value));
    };
    const Properties chosen = look()[Section::Palette];
    const bool isLight = !traits.window.isEmpty() && base.valueF() > 0.3F;
    const Properties colours{{"background", shade(0.35F)},
                             {"panel", shade(0.1F)},
                             {"reel", isLight ? colourValue(base) : shade(0.22F)},
                             {"reel_edge", isLight ? colourValue(base.darker(125)) : shade(0.12F)},
                             {"button", shade(0.45F)}};
    for (const auto &[key, value] : colours) {
        if (!chosen.contains(key))
            theme()[Section::Palette][key] = value;
    }
}

void Dresser::dressFrame(const std::string &file, const PictureTraits &traits)
{
    const Layout now = layout();
    const Rect picture = rectOfSize(traits.size);
    Rect reels = now.find("reels")->rect();
    const QRectF opening = !traits.hole.isEmpty() ? traits.hole
                           : std::min(traits.plainMiddle.width(), traits.plainMiddle.height()) > 0.5
                               ? traits.plainMiddle
                               : QRectF(0.08, 0.09, 0.84, 0.82);
    const Rect hole = shareOf(picture, opening);
    const bool spansStage = std::abs(traits.aspect() * now.height / now.width - 1) < 0.01 && traits.size.width() >= 1280
                            && opening.width() < 0.8;
    if (!given("reels").contains("width")) {
        // The reels are free to move, so they take the shape of the opening, and leave room for the frame.
        const Rect outer = spansStage ? now.stage : picture.fittedInto(reels.grown(0.08 * reels.height));
        const Rect wanted = shareOf(outer, opening);
        if (std::abs(std::log(wanted.width / wanted.height * reels.height / reels.width)) < 0.45) {
            reels = wanted;
            set("reels", tidyPlace(reels));
        }
    }
    unhide("reel-frame");
    set("reel-frame", tidyPlace(picture.mapped(hole, reels)));
    set("reel-frame", {{"image", file}, {"fit", "stretch"s}});
    restack("reel-frame", [&](const Part &part) {
        return traits.hole.isEmpty() ? part.id == "backdrop" : part.kind == PartKind::Reel;
    });
}

void Dresser::dressGroup(const Role &role, const std::string &file, const PictureTraits &traits)
{
    // Pictures that were paired with one part come later, and take its place again.
    std::set<std::string> ownPictures;
    for (const auto &[path, pairing] : theme().pairings) {
        if (pairing.role.starts_with("parts."))
            ownPictures.insert(pairing.file);
    }
    for (const Part &part : layout().parts) {
        const bool isButton = part.kind == PartKind::Button || part.kind == PartKind::ButtonRow;
        const bool isMember =
            role.kind == Role::Kind::Buttons ? isButton && part.role != PartRole::Spin : isPanel(part);
        if (!isMember || !part.parent.empty() || part.properties.flag("hidden")
            || ownPictures.contains(part.text("image")))
            continue;
        if (role.key != "image") {
            set(part.id, {{role.key, file}});
            continue;
        }
        dressPart(part, file, traits);
        set(part.id, slicedInto(part.rect(), traits.size));
    }
    if (role.kind == Role::Kind::Buttons && role.key == "image" && !m_package.findTheme(theme().inherits))
        theme()[Section::Palette]["button"] = colourValue(traits.middleColour);
}

void Dresser::dressPart(const Part &part, const std::string &file, const PictureTraits &traits)
{
    const Rect picture = rectOfSize(traits.size);
    Rect room = part.rect();
    const bool isPlaced = given(part.id).contains("width");
    const bool isButton = part.kind == PartKind::Button;
    unhide(part.id);
    set(part.id, {{"image", file}});
    for (const char *key : {"image_hover", "image_pressed", "image_disabled", "image_on"}) {
        if (const std::string other = given(part.id).text(std::string(key)); !other.empty() && !isDelivered(other))
            set(part.id, {{key, std::string()}});
    }
    if (!part.hasPlace() || part.kind == PartKind::Reel || part.kind == PartKind::Reels
        || part.kind == PartKind::Emitter || part.id == "reel-backing")
        return;
    const bool isOwnShape = part.id == "title" || part.role == PartRole::Spin || part.added
                            || (traits.hasMarkings && (isButton || part.kind == PartKind::Banner));
    if (part.id == "title" || (isButton && traits.hasMarkings))
        set(part.id, {{"text", std::string()}});
    else if (isButton && !part.text("image").empty() && given(part.id).text("text", "shown").empty())
        theme().part(part.id).properties.erase("text");
    if (part.kind == PartKind::Banner && traits.hasMarkings)
        set(part.id, {{"words", "detail"s}});
    if (findSpec(part.schema(), "text_colour") && part.id != "title") {
        set(part.id, inkOn(traits));
        for (const Part &label : layout().parts) {
            if (label.parent == part.id && label.kind == PartKind::Text)
                set(label.id, inkOn(traits));
        }
    }
    if (!isOwnShape) {
        set(part.id, traits.hasMarkings ? Properties{{"fit", "stretch"s}} : slicedInto(room, traits.size));
        // The page of pay lines is the same book's.
        const Layout now = layout();
        if (const Part *lines = part.id == "paytable" ? now.find("paylines") : nullptr;
            lines && !traits.hasMarkings && std::ranges::none_of(theme().pairings, [](const auto &each) {
                return each.second.role == "parts.paylines.image";
            }))
            dressPart(*lines, file, traits);
        return;
    }
    if (!isPlaced && part.role == PartRole::Spin) {
        // A round button needs the whole height of the deck, and the help pages would cut off any more.
        if (const Rect deck = layout().find("deck")->rect(); deck.contains(room.centre()))
            room = {room.x, deck.y + 0.03 * deck.height, room.width, 0.94 * deck.height};
    } else if (!isPlaced && part.id == "title") {
        room.height = std::clamp(layout().find("reels")->rect().y - 4 * room.y, room.height, 2 * room.height);
    }
    set(part.id, tidyPlace(picture.fittedInto(room)));
    set(part.id, {{"fit", "contain"s}});
}

void Dresser::dressTier(const std::string &id, const std::string &file, const PictureTraits &traits)
{
    for (Animated &tier : editTiers(theme(), look())) {
        if (tier.id != id)
            continue;
        tier.properties.overlay(
            {{"image", file}, {"fit", "contain"s}, {"words", traits.hasMarkings ? "detail"s : "all"s}});
        // The count must be readable on any picture.
        tier.properties.underlay(
            {{"size", 1.4}, {"text_colour", "#ffffff"s}, {"outline", "#000000"s}, {"outline_width", 5.0}});
    }
}

void Dresser::addPart(const Role &role, const std::string &file, const PictureTraits &traits)
{
    const Layout now = layout();
    const Rect reels = now.find("reels")->rect();
    theme().parts.push_back({role.id, PartKind::Image, {{"image", file}}});
    if (role.kind == Role::Kind::ReelBacking) {
        set(role.id, tidyPlace(reels));
        set(role.id, {{"name", role.label.toStdString()}});
        set("reels", {{"fill", std::string()}, {"fill_end", std::string()}});
        restack(role.id, [&](const Part &part) {
            return part.id == "backdrop" || (part.id == "reel-frame" && part.text("image").empty());
        });
        return;
    }
    // Beside the reels, on the left and the right in turn, where it hides nothing of the game.
    const bool onLeft = std::ranges::count(now.parts, true, &Part::added) % 2 == 0;
    const double width = std::max(0.12 * now.width, (onLeft ? reels.x : now.width - reels.right()) - 32);
    const Rect room{onLeft ? 8 : now.width - 8 - width, reels.centre().y, width, reels.height / 2};
    const Rect picture = rectOfSize(traits.size), fitted = picture.fittedInto(room);
    set(role.id, tidyPlace(fitted.width < picture.width ? fitted : picture.centredOn(room.centre())));
    set(role.id, {{"fit", "contain"s}});
}

} // namespace rw
