#include "core/formats/theme_json.h"

#include "core/base/text.h"
#include "core/io/file_source.h"
#include "core/io/json_field.h"
#include "core/io/json_writer.h"
#include "core/theme/file_uses.h"
#include "core/theme/layout.h"

namespace rw {
namespace {

using Keys = std::vector<std::string>;

const Keys sectionKeys{"stage", "palette", "timing", "sounds"};
const Keys addedKinds{"image", "text"};
const Keys layoutKeys{"landscape", "portrait"};

Keys keysOf(const Schema &schema, Keys more = {})
{
    for (const PropertySpec &spec : schema)
        more.push_back(spec.key);
    return more;
}

std::optional<double> readNumber(const Field &field, double least, double most)
{
    const double number = field.decimal().toDouble();
    if (field.is(Json::Type::Number) && (number < least || number > most))
        field.fail(tr("%1 is outside the range %2 to %3").arg(Json(number).text, Json(least).text, Json(most).text));
    else if (field.is(Json::Type::Number))
        return number;
    return std::nullopt;
}

std::optional<std::string> readPath(const Field &field)
{
    const std::string path = field.string();
    if (path.empty() || staysInside(QString::fromStdString(path)))
        return field.is(Json::Type::String) ? std::optional(path) : std::nullopt;
    field.fail(tr("the path %1 leaves the machine's folder; copy the file into the theme and name it with \"/\"")
                   .arg(inQuotes(path)));
    return std::nullopt;
}

std::optional<std::string> readColour(const Field &field, bool mayNamePalette)
{
    const std::string colour = field.string();
    const bool isHex = (colour.size() == 4 || colour.size() == 7 || colour.size() == 9) && colour[0] == '#'
                       && colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (isHex
        || (mayNamePalette && field.is(Json::Type::String)
            && (colour.empty() || findSpec(schemaOf(Section::Palette), colour))))
        return colour;
    if (field.is(Json::Type::String))
        field.fail(tr("%1 is not a colour such as \"#ffcc00\" or, with opacity, \"#ffcc0080\"").arg(inQuotes(colour)));
    return std::nullopt;
}

std::optional<Value> readValue(const Field &field, const PropertySpec &spec, bool inPalette)
{
    switch (spec.type) {
    case PropertyType::Flag:
        return field.flag();
    case PropertyType::Number:
    case PropertyType::Length:
        return readNumber(field, spec.least, spec.most);
    case PropertyType::Colour:
        return readColour(field, !inPalette);
    case PropertyType::Choice: {
        Keys words;
        for (const auto &[word, label] : spec.choices)
            words.push_back(word);
        const int index = field.oneOf(words);
        return index < 0 ? std::nullopt : std::optional<Value>(words[index]);
    }
    default:
        return spec.namesFiles() ? readPath(field) : field.id();
    }
}

Properties readProperties(const Field &field, const Schema &schema, const Keys &otherKeys = {})
{
    Properties properties;
    field.object(keysOf(schema, otherKeys));
    for (const PropertySpec &spec : schema) {
        const Field member = field[spec.key];
        if (const std::optional<Value> value =
                member ? readValue(member, spec, &schema == &schemaOf(Section::Palette)) : std::nullopt)
            properties[spec.key] = *value;
    }
    return properties;
}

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
    SymbolLook look{readProperties(field, symbolSchema(), animationNames())};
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
    if (const int kind = builtIn ? -1 : field["kind"].oneOf(addedKinds); kind >= 0)
        part.addedKind = PartKind(kind);
    if (!builtIn && !field["kind"] && !inSkin)
        field.fail(tr("unknown part %1, with no \"kind\" to make it a new one").arg(inQuotes(part.id))
                   + didYouMean(part.id, builtInPartIds()));
    Keys others = layoutKeys;
    if (!builtIn)
        others.emplace_back("kind");
    part.properties = readProperties(field, schemaOf(part), others);
    for (const Orientation which : orientations)
        part.layouts[which] = readProperties(field[keywordOf(which)], schemaOf(part));
    return part;
}

void readRoot(const Json &root, Theme &theme, Faults &faults)
{
    const Field field(&root, {}, faults);
    Keys keys{"format", "name", "inherits", "symbols", "parts", "order", "pairings"};
    keys.insert(keys.end(), sectionKeys.begin(), sectionKeys.end());
    if (!readFormat(field, themeFormatVersion) || !field.object(keys))
        return;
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
}

Json propertiesJson(const Properties &properties, const Schema &schema, Json object = Json::object())
{
    for (const PropertySpec &spec : schema) {
        if (const auto found = properties.find(spec.key); found != properties.end())
            object.add(spec.key, std::visit([](const auto &value) { return Json(value); }, found->second));
    }
    return object;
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
    return object;
}

/// Whether release 0.1.0 would refuse any of it.
bool needsFormatTwo(const Json &json)
{
    static const std::set<std::string> added{"accent_colour", "anchor_x",        "anchor_y",         "card",
                                             "card_border",   "diagram_colour",  "glyph_characters", "glyph_columns",
                                             "glyph_sheet",   "glyph_spacing",   "image_hover",      "image_pressed",
                                             "landscape",     "offset_x",        "offset_y",         "one_layout",
                                             "page",          "pairings",        "portrait",         "scale",
                                             "slice_bottom",  "slice_left",      "slice_right",      "slice_scale",
                                             "slice_top",     "text_colour_end", "text_shadow",      "text_shadow_x",
                                             "text_shadow_y", "turned",          "within",           "words"};
    return (json.key == "fit" && json.text == "slice") || added.contains(json.key)
           || std::ranges::any_of(json.items, needsFormatTwo);
}

Json themeJson(const Theme &theme)
{
    const auto addUnlessEmpty = [](Json &object, const std::string &key, const Json &value) {
        if (!value.items.empty() || !value.text.empty())
            object.add(key, value);
    };
    Json symbols = Json::object(), parts = Json::object(), root = Json::object({{"format", 1}});
    for (const auto &[id, look] : theme.symbols)
        addUnlessEmpty(symbols, id, symbolJson(look));
    for (const PartLook &part : theme.parts) {
        const Json head =
            part.addedKind ? Json::object({{"kind", addedKinds[size_t(*part.addedKind)]}}) : Json::object();
        Json entry = propertiesJson(part.properties, schemaOf(part), head);
        for (const Orientation which : orientations)
            addUnlessEmpty(entry, keywordOf(which), propertiesJson(part.layouts[which], schemaOf(part)));
        addUnlessEmpty(parts, part.id, entry);
    }
    Json stage = propertiesJson(theme[Section::Stage], schemaOf(Section::Stage)), pairings = Json::object();
    for (const Orientation which : orientations)
        addUnlessEmpty(stage, keywordOf(which), propertiesJson(theme.stages[which], stageSizeSchema(true)));
    for (const auto &[path, pairing] : theme.pairings) {
        Json entry = Json::object();
        addUnlessEmpty(entry, "role", pairing.role);
        addUnlessEmpty(entry, "file", pairing.file);
        addUnlessEmpty(entry, "digest", pairing.digest);
        pairings.add(path, entry);
    }
    const auto addSection = [&](Section section) {
        addUnlessEmpty(root, sectionKeys[size_t(section)], propertiesJson(theme[section], schemaOf(section)));
    };
    addUnlessEmpty(root, "name", theme.name);
    addUnlessEmpty(root, "inherits", theme.inherits);
    addUnlessEmpty(root, "stage", stage);
    addSection(Section::Palette);
    addUnlessEmpty(root, "symbols", symbols);
    addUnlessEmpty(root, "parts", parts);
    addUnlessEmpty(root, "order", Json::listOf(theme.order));
    addSection(Section::Timing);
    addSection(Section::Sounds);
    addUnlessEmpty(root, "pairings", pairings);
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
