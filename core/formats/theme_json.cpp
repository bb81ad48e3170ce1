#include "core/formats/theme_json.h"

#include "core/base/text.h"
#include "core/formats/motion_json.h"
#include "core/formats/theme_values.h"
#include "core/io/json_writer.h"
#include "core/theme/file_uses.h"
#include "core/theme/layout.h"
#include "core/theme/motion_edits.h"

namespace rw {
namespace {

using Keys = std::vector<std::string>;

const Keys sectionKeys{"stage", "palette", "timing", "sounds"};
const Keys addedKindWords{"image", "text", "emitter"};
constexpr std::array addedKinds{PartKind::Image, PartKind::Text, PartKind::Emitter};
const Keys layoutKeys{"landscape", "portrait"};

std::array<int, 4> readRectangle(const Field &field)
{
    std::array<int, 4> rect{};
    const std::vector<int> sides =
        field.listOf([](const Field &side) { return int(readNumber(side, 0, 8192).value_or(0)); });
    if (sides.size() == rect.size())
        std::ranges::copy(sides, rect.begin());
    else if (field.is(Json::Type::List))
        field.fail(tr("a rectangle is [x, y, width, height]"));
    return rect;
}

Frame readFrame(const Field &field)
{
    field.object({"image", "rect", "ms", "page", "turned", "within"});
    Frame frame{readPath(field.required("image")).value_or("")};
    frame.milliseconds = int(readNumber(field["ms"], 1, 60000).value_or(frame.milliseconds));
    frame.rect = readRectangle(field["rect"]);
    frame.page = int(readNumber(field["page"], 0, 9999).value_or(0));
    frame.turned = field["turned"].flag();
    frame.within = readRectangle(field["within"]);
    return frame;
}

std::vector<Frame> readFrames(const Field &field)
{
    if (const size_t count = field.is(Json::Type::List) ? field.elements().size() : 0; count > size_t(mostFrames)) {
        field.fail(tr("there are %1 frames and the limit is %2").arg(count, mostFrames));
        return {};
    }
    return field.listOf(readFrame);
}

SymbolLook readSymbolLook(const Field &field)
{
    Keys others = animationNames();
    others.insert(others.end(), {"clips", "layers"});
    SymbolLook look{
        readProperties(field, symbolSchema(), others), {}, readClips(field["clips"]), readLayers(field["layers"])};
    for (const std::string &name : animationNames()) {
        if (const Field animation = field[name]; animation.object({"frames", "loop"}))
            look.animations[name] = {readFrames(animation.required("frames")), animation["loop"].flag()};
    }
    return look;
}

PartLook readPart(const Field &field, bool inSkin)
{
    PartLook part{field.key()};
    const bool builtIn = builtInKind(part.id).has_value();
    if (const int kind = builtIn ? -1 : field["kind"].oneOf(addedKindWords); kind >= 0)
        part.addedKind = addedKinds[size_t(kind)];
    if (!builtIn && !field["kind"] && !inSkin)
        field.fail(tr("unknown part %1, with no \"kind\" to make it a new one").arg(inQuotes(part.id))
                   + didYouMean(part.id, builtInPartIds()));
    Keys others = layoutKeys;
    others.emplace_back("clips");
    if (!builtIn)
        others.emplace_back("kind");
    part.properties = readProperties(field, schemaOf(part), others);
    for (const Orientation which : orientations)
        part.layouts[which] = readProperties(field[keywordOf(which)], schemaOf(part));
    part.clips = readClips(field["clips"]);
    return part;
}

void readRoot(const Json &root, Theme &theme, Faults &faults)
{
    const Field field(&root, {}, faults);
    Keys keys{"$schema", "format", "name",  "inherits", "symbols", "parts",
              "order",   "groups", "tiers", "features", "pairings"};
    keys.insert(keys.end(), sectionKeys.begin(), sectionKeys.end());
    if (!readFormat(field, themeFormatVersion) || !field.object(keys))
        return;
    field["$schema"].string();
    theme.name = field["name"].id();
    theme.inherits = field["inherits"].id();
    for (size_t section = 0; section < sectionCount; ++section)
        theme.sections[section] = readProperties(field[sectionKeys[section]], schemaOf(Section(section)),
                                                 Section(section) == Section::Stage ? layoutKeys : Keys());
    for (const Orientation which : orientations)
        theme.stages[which] =
            readProperties(field["stage"][keywordOf(which)], stageSizeSchema(which == Orientation::Portrait));
    for (const Field &pairing : field["pairings"].members()) {
        if (pairing.object({"role", "file", "digest"}))
            theme.pairings[pairing.key()] = {pairing["role"].id(), pairing["file"].id(), pairing["digest"].id()};
    }
    for (const Field &symbol : field["symbols"].members())
        theme.symbols[symbol.key()] = readSymbolLook(symbol);
    for (const Field &part : field["parts"].members())
        theme.parts.push_back(readPart(part, !theme.inherits.empty()));
    theme.order = field["order"].listOf([](const Field &id) { return id.id(); });
    readSequences(field, theme);
    for (Fault &fault : motionFaults(theme))
        addFault(faults, std::move(fault));
}

Json symbolJson(const SymbolLook &look)
{
    Json object = propertiesJson(look.properties, symbolSchema());
    for (const auto &[name, animation] : look.animations) {
        const Json frames = Json::listOf(animation.frames, [](const Frame &frame) {
            Json json = Json::object({{"image", frame.image}});
            if (frame.rect != Frame().rect)
                json.add("rect", Json::listOf(frame.rect));
            if (frame.page != 0)
                json.add("page", frame.page);
            if (frame.turned)
                json.add("turned", true);
            if (frame.within != Frame().within)
                json.add("within", Json::listOf(frame.within));
            json.add("ms", frame.milliseconds);
            return json;
        });
        object.add(name, Json::object({{"loop", animation.loop}, {"frames", frames}}));
    }
    addUnlessBlank(object, "clips", clipsJson(look.clips));
    addUnlessBlank(object, "layers", layersJson(look.layers));
    return object;
}

/// Whether release 0.1.0 would refuse any of it.
bool needsFormatTwo(const Json &json)
{
    static const std::set<std::string> added{"accent_colour",
                                             "anchor_x",
                                             "anchor_y",
                                             "card",
                                             "card_border",
                                             "diagram_colour",
                                             "glyph_characters",
                                             "glyph_columns",
                                             "glyph_sheet",
                                             "glyph_spacing",
                                             "image_hover",
                                             "image_pressed",
                                             "landscape",
                                             "offset_x",
                                             "offset_y",
                                             "one_layout",
                                             "page",
                                             "pairings",
                                             "portrait",
                                             "scale",
                                             "slice_bottom",
                                             "slice_left",
                                             "slice_right",
                                             "slice_scale",
                                             "slice_top",
                                             "text_colour_end",
                                             "text_shadow",
                                             "text_shadow_x",
                                             "text_shadow_y",
                                             "turned",
                                             "within",
                                             "words",
                                             "anticipation-glow",
                                             "appears",
                                             "banner-light",
                                             "card_image",
                                             "clips",
                                             "face_image",
                                             "features",
                                             "frame_columns",
                                             "frame_rows",
                                             "groups",
                                             "idle-particles",
                                             "intro-particles",
                                             "layers",
                                             "music_fade",
                                             "parent",
                                             "pivot_x",
                                             "pivot_y",
                                             "pointer_image",
                                             "rim_image",
                                             "tier-particles",
                                             "tiers",
                                             "title_image",
                                             "win-particles"};
    return (json.key == "fit" && json.text == "slice") || (json.key == "kind" && json.text == "emitter")
           || (json.key == "anticipation" && json.type == Json::Type::String) || added.contains(json.key)
           || std::ranges::any_of(json.items, needsFormatTwo);
}

Json themeJson(const Theme &theme)
{
    Json symbols = Json::object(), parts = Json::object(), root = Json::object({{"format", 1}});
    for (const auto &[id, look] : theme.symbols)
        addUnlessBlank(symbols, id, symbolJson(look));
    for (const PartLook &part : theme.parts) {
        Json head = Json::object();
        if (part.addedKind)
            head.add("kind",
                     addedKindWords.at(size_t(std::ranges::find(addedKinds, *part.addedKind) - addedKinds.begin())));
        Json entry = propertiesJson(part.properties, schemaOf(part), head);
        for (const Orientation which : orientations)
            addUnlessBlank(entry, keywordOf(which), propertiesJson(part.layouts[which], schemaOf(part)));
        addUnlessBlank(entry, "clips", clipsJson(part.clips));
        addUnlessBlank(parts, part.id, entry);
    }
    Json stage = propertiesJson(theme[Section::Stage], schemaOf(Section::Stage)), pairings = Json::object();
    for (const Orientation which : orientations)
        addUnlessBlank(stage, keywordOf(which), propertiesJson(theme.stages[which], stageSizeSchema(true)));
    for (const auto &[path, pairing] : theme.pairings) {
        Json entry = Json::object();
        addUnlessBlank(entry, "role", pairing.role);
        addUnlessBlank(entry, "file", pairing.file);
        addUnlessBlank(entry, "digest", pairing.digest);
        pairings.add(path, entry);
    }
    const auto addSection = [&](Section section) {
        addUnlessBlank(root, sectionKeys[size_t(section)], propertiesJson(theme[section], schemaOf(section)));
    };
    addUnlessBlank(root, "name", theme.name);
    addUnlessBlank(root, "inherits", theme.inherits);
    addUnlessBlank(root, "stage", stage);
    addSection(Section::Palette);
    addUnlessBlank(root, "symbols", symbols);
    addUnlessBlank(root, "parts", parts);
    addUnlessBlank(root, "order", Json::listOf(theme.order));
    addSequences(root, theme);
    addSection(Section::Timing);
    addSection(Section::Sounds);
    addUnlessBlank(root, "pairings", pairings);
    if (needsFormatTwo(root))
        root.items.front().text = std::to_string(themeFormatVersion);
    return root;
}

} // namespace

void readTheme(std::string_view bytes, Theme &theme, Faults &faults)
{
    Faults found;
    if (std::optional<JsonFile> json = parseJson(bytes, found)) {
        theme.source = std::make_shared<JsonFile>(std::move(*json));
        readRoot(theme.source->root, theme, found);
        theme.source->locate(found);
    }
    faults.insert(faults.end(), found.begin(), found.end());
}

std::string themeText(const Theme &theme)
{
    const Json after = themeJson(theme);
    if (!theme.source)
        return formatJson(after);
    Theme before;
    Faults faultsBefore;
    readRoot(theme.source->root, before, faultsBefore);
    return patchJson(*theme.source, themeJson(before), after, [&](const std::string &patched) {
        Theme reread;
        Faults faults;
        readTheme(patched, reread, faults);
        return faults.empty() && themeJson(reread) == after;
    });
}

} // namespace rw
