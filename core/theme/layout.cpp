#include "core/theme/layout.h"

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"
#include "core/machine/limits.h"
#include "core/theme/anchoring.h"
#include "core/theme/default_layout.h"
#include "core/theme/emitter_presets.h"
#include "core/theme/layouts.h"
#include "core/theme/mechanic_parts.h"
#include "core/theme/second_layout.h"

namespace rw {
namespace {

/// The parts that `order` names take that order; each of the others stays just above the part that it followed.
std::vector<Part> ordered(std::vector<Part> parts, const std::vector<std::string> &order)
{
    if (order.empty())
        return parts;
    std::map<std::string, size_t> positions;
    for (const std::string &id : order)
        positions.emplace(id, positions.size() + 1);
    std::vector<std::pair<size_t, size_t>> ranks;
    size_t below = 0, builtInBelow = 0;
    for (const Part &part : parts) {
        const auto named = positions.find(part.id);
        below = named != positions.end() ? named->second : below;
        // An added part that was sent back does not take the screens that cover the game with it.
        if (!part.added)
            builtInBelow = below = named != positions.end() ? below : std::max(below, builtInBelow);
        ranks.emplace_back(below, ranks.size());
    }
    std::ranges::sort(ranks);
    std::vector<Part> result;
    for (const auto &[rank, index] : ranks)
        result.push_back(std::move(parts[index]));
    return result;
}

Layout onItsStage(const Machine &machine, const Theme &theme, const Rect &stage, int mostButtons)
{
    Layout layout{stage.width, stage.height, defaultParts(machine, theme, stage, mostButtons), stage};

    // Added parts go over the game, and under the screens that cover it.
    auto place = std::ssize(layout.parts);
    for (const PartKind covering : {PartKind::Bonus, PartKind::Banner, PartKind::Page})
        place = std::min(place, std::ranges::find(layout.parts, covering, &Part::kind) - layout.parts.begin());
    for (const PartLook &look : theme.parts) {
        if (!look.addedKind)
            continue;
        // One that is shown on such a screen goes over that screen.
        const std::string screen = look.properties.text("screen");
        const auto under = std::find_if(layout.parts.rbegin(), layout.parts.rend() - place, [&](const Part &part) {
            return screen != "always" && screen != "free_spins" && part.properties.text("screen", "always") == screen;
        });
        const bool covers = under != layout.parts.rend() - place;
        layout.parts.insert(under.base(), {look.id, *look.addedKind, look.id, {}, {}, 0, true, look.properties});
        place += !covers;
    }

    for (Part &part : layout.parts) {
        if (const std::string name = part.properties.text("name"); !name.empty())
            part.name = name;
        if (part.kind == PartKind::Emitter)
            part.properties = withEmitterPreset(std::move(part.properties));
    }
    layout.parts = ordered(std::move(layout.parts), theme.order);
    return layout;
}

void scaleMotion(Layout &second, const Layout &main)
{
    const auto ratio = [](const Rect &now, const Rect &was) {
        return std::sqrt(now.width * now.height / (was.width * was.height));
    };
    for (Part &part : second.parts) {
        const Part *twin = main.find(part.id);
        // An emitter's box may be stretched over the stage, which says nothing of its particles.
        const bool keepsShape = twin && (part.kind != PartKind::Emitter || second.carrierOf(part));
        part.zoom = keepsShape ? ratio(part.rect(), twin->rect()) : ratio(second.stage, main.stage);
    }
}

/// Every part that any machine can have.
const std::map<std::string, PartKind> &builtInParts()
{
    static const std::map<std::string, PartKind> kinds = [] {
        std::map<std::string, PartKind> all;
        for (const int buttons : {mostButtonsInARow, mostButtonsInARow + 1}) {
            Machine machine;
            machine.spin.reels.resize(limits::reels);
            machine.spin.cascade = Cascade{{1, 2}};
            machine.lines.resize(size_t(buttons));
            for (int button = 1; button <= buttons; ++button) {
                machine.bets.lines.push_back(button);
                machine.bets.amounts.emplace_back(button);
            }
            machine.features = {{"free", FreeSpin()}};
            for (const BonusKind &kind : bonusKinds())
                machine.features.push_back({kind.sample->keyword(), kind.sample});
            addEveryMechanic(machine, mostModeButtons + buttons - mostButtonsInARow);
            for (const Part &part : layOut(machine, {}).parts)
                all[part.id] = part.kind;
        }
        return all;
    }();
    return kinds;
}

} // namespace

Rect Part::rect() const
{
    return {properties.number("x"), properties.number("y"), properties.number("width", 128),
            properties.number("height", 128)};
}

Rect Part::onStage(const Rect &shown) const
{
    return {shown.x - shift.x, shown.y - shift.y, shown.width - shift.width, shown.height - shift.height};
}

Rect Part::bounds() const
{
    const Rect box = rect();
    const double angle = properties.number("rotation") * std::numbers::pi / 180;
    if (angle == 0)
        return box;
    const double cosine = std::abs(std::cos(angle)), sine = std::abs(std::sin(angle));
    return Rect{0, 0, box.width * cosine + box.height * sine, box.width * sine + box.height * cosine}.centredOn(
        box.centre());
}

Value Part::value(const std::string &key) const
{
    if (const auto found = properties.find(key); found != properties.end())
        return found->second;
    const PropertySpec *spec = findSpec(schema(), key);
    return spec ? spec->fallback : Value(false);
}

double Part::number(NumberKey key) const
{
    const Value found = value(key.name());
    return std::holds_alternative<double>(found) ? std::get<double>(found) : 0;
}

std::string Part::text(TextKey key) const
{
    const Value found = value(key.name());
    return std::holds_alternative<std::string>(found) ? std::get<std::string>(found) : std::string();
}

const Part *Layout::find(const std::string &id) const
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return found == parts.end() ? nullptr : &*found;
}

const Part *Layout::carrierOf(const Part &part) const
{
    const std::string given = part.properties.text("parent");
    const std::string &id = given.empty() ? part.parent : given;
    return id.empty() ? nullptr : find(id);
}

Point Layout::cellCentre(int reel, int row, int rows) const
{
    const Part &part = *find("reel-" + std::to_string(reel));
    const Rect rect = part.rect();
    return Point{rect.centre().x, rect.y + (row + 0.5) * rect.height / rows}.turned(rect.centre(),
                                                                                    part.properties.number("rotation"));
}

Layout layOut(const Machine &machine, const Theme &theme, const Viewing &viewing)
{
    const Orientation main = mainOrientation(theme), wanted = orientationFor(theme, viewing);
    Layout layout = onItsStage(machine, theme, stageOf(theme, main), mostButtonsInARow);
    if (wanted != main) {
        Layout second = onItsStage(machine, secondLayoutOf(machine, theme, layout, wanted), stageOf(theme, wanted),
                                   wanted == Orientation::Portrait ? mostButtonsForThumbs : mostButtonsInARow);
        scaleMotion(second, layout);
        layout = std::move(second);
    }
    layout.orientation = wanted;
    layout.isSecond = wanted != main;
    fitToWindow(layout, viewing.aspect);
    return layout;
}

std::optional<PartKind> builtInKind(const std::string &id)
{
    const auto found = builtInParts().find(id);
    return found == builtInParts().end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> builtInPartIds()
{
    std::vector<std::string> ids;
    for (const auto &[id, kind] : builtInParts())
        ids.push_back(id);
    return ids;
}

Properties placeOf(const Rect &rect)
{
    return {{"x", rect.x}, {"y", rect.y}, {"width", std::max(1.0, rect.width)}, {"height", std::max(1.0, rect.height)}};
}

} // namespace rw
