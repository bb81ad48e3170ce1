#include "core/formats/theme_schema.h"

#include "core/base/text.h"
#include "core/formats/theme_json.h"
#include "core/theme/clip_presets.h"
#include "core/theme/file_uses.h"
#include "core/theme/layout.h"
#include "core/theme/motion_schemas.h"

namespace rw {
namespace {

using SchemaMembers = std::vector<std::pair<std::string, Json>>;

/// Gathers what several places share as it goes.
class ThemeSchemaWriter
{
public:
    Json root()
    {
        m_shared.add("clips", listOf(clip()));
        m_shared.add("animation", closed({{"frames", frames()}, {"loop", typed("boolean")}}, {"frames"}));
        SchemaMembers symbol{{"clips", shared("clips")}, {"layers", withIds("layer", symbolLayerSchema())}};
        for (const std::string &name : animationNames())
            symbol.emplace_back(name, shared("animation"));
        const Json card = properties("card", cardSchema(), {{"clips", shared("clips")}});
        const Json body =
            closed({{"$schema", typed("string")},
                    {"format", within("integer", 1, themeFormatVersion)},
                    {"name", id()},
                    {"inherits", id()},
                    {"stage", properties("stage", schemaOf(Section::Stage),
                                         {{"landscape", properties("landscape", stageSizeSchema(false))},
                                          {"portrait", properties("portrait", stageSizeSchema(true))}})},
                    {"palette", properties("palette", schemaOf(Section::Palette))},
                    {"symbols", mapOf(properties("symbol", symbolSchema(), symbol))},
                    {"parts", parts()},
                    {"order", listOf(id())},
                    {"groups", mapOf(properties("group", groupSchema(), {{"clips", shared("clips")}}))},
                    {"tiers", withIds("tier", tierSchema())},
                    {"features", mapOf(properties("feature", featureLookSchema(), {{"intro", card}, {"outro", card}}))},
                    {"timing", properties("timing", schemaOf(Section::Timing))},
                    {"sounds", properties("sounds", schemaOf(Section::Sounds))},
                    {"pairings", mapOf(closed({{"role", id()}, {"file", id()}, {"digest", id()}}))}},
                   {"format"});
        Json whole =
            Json::object({{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                          {"title", "Reelwright theme.json"},
                          {"description",
                           "The form of a theme. Its files, moments and limits of motion are for: reelwright check"}});
        whole.items.insert(whole.items.end(), body.items.begin(), body.items.end());
        // Only a skin can change an added part without saying its kind.
        const Json kinded =
            Json::object({{"properties", anyBuiltInPart()},
                          {"additionalProperties", Json::object({{"required", Json::list({"kind"})}})}});
        whole.add("if", Json::object({{"required", Json::list({"inherits"})}}));
        whole.add("else", Json::object({{"properties", Json::object({{"parts", kinded}})}}));
        whole.add("$defs", m_shared);
        return whole;
    }

private:
    static Json typed(const char *type) { return Json::object({{"type", type}}); }
    static Json id() { return Json::object({{"type", Json::list({"string", "number"})}}); }
    static Json shared(const std::string &name) { return Json::object({{"$ref", "#/$defs/" + name}}); }
    static Json listOf(const Json &item) { return Json::object({{"type", "array"}, {"items", item}}); }
    static Json mapOf(const Json &value) { return Json::object({{"type", "object"}, {"additionalProperties", value}}); }
    static Json either(std::vector<Json> forms) { return Json::object({{"anyOf", Json::list(std::move(forms))}}); }
    static Json within(const char *type, double least, double most)
    {
        return Json::object({{"type", type}, {"minimum", least}, {"maximum", most}});
    }
    static Json tuple(std::vector<Json> items, int least)
    {
        return Json::object(
            {{"type", "array"}, {"prefixItems", Json::list(std::move(items))}, {"items", false}, {"minItems", least}});
    }
    static Json wordOf(const std::vector<std::pair<std::string, std::string>> &names)
    {
        return Json::object({{"enum", Json::listOf(names, [](const auto &name) { return name.first; })}});
    }
    static Json objectOf(const SchemaMembers &members)
    {
        Json object = Json::object();
        for (const auto &[key, value] : members)
            object.add(key, value);
        return object;
    }
    static Json closed(const SchemaMembers &members, const std::vector<std::string> &required = {})
    {
        Json object =
            Json::object({{"type", "object"}, {"properties", objectOf(members)}, {"additionalProperties", false}});
        if (!required.empty())
            object.add("required", Json::listOf(required));
        return object;
    }

    static Json colour(bool mayNamePalette)
    {
        std::vector<std::string> forms{"#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})"};
        if (mayNamePalette) {
            std::ranges::transform(schemaOf(Section::Palette), std::back_inserter(forms), &PropertySpec::key);
            forms.emplace_back();
        }
        return Json::object({{"type", "string"}, {"pattern", "^(" + joined(forms, "|") + ")$"}});
    }

    Json valueOf(const PropertySpec &spec, bool inPalette)
    {
        switch (spec.type) {
        case PropertyType::Flag:
            return typed("boolean");
        case PropertyType::Number:
        case PropertyType::Length:
            return within("number", spec.least, spec.most);
        case PropertyType::Colour:
            return share(inPalette ? "hex-colour" : "colour", colour(!inPalette));
        case PropertyType::Choice:
            return wordOf(spec.choices);
        case PropertyType::Text:
        case PropertyType::Markup:
        case PropertyType::Image:
        case PropertyType::ImageSet:
        case PropertyType::Font:
        case PropertyType::Sound:
        case PropertyType::Theme:
            break;
        }
        return spec.namesFiles() ? typed("string") : id();
    }

    /// Refers to `schema`, under the name of whatever first had the like.
    Json share(std::string name, const Json &schema)
    {
        if (const auto known = std::ranges::find(m_shared.items, schema); known != m_shared.items.end())
            return shared(known->key);
        while (m_shared.find(name))
            name += '_';
        m_shared.add(name, schema);
        return shared(name);
    }

    Json properties(const std::string &name, const Schema &schema, SchemaMembers others = {},
                    const std::vector<std::string> &required = {})
    {
        for (const PropertySpec &spec : schema) {
            Json value = valueOf(spec, &schema == &schemaOf(Section::Palette));
            value.add("title", spec.label);
            others.emplace_back(spec.key, share(spec.key, value));
        }
        return share(name, closed(others, required));
    }

    Json withIds(const std::string &name, const Schema &schema)
    {
        return listOf(properties(name, schema, {{"id", id()}, {"clips", shared("clips")}}, {"id"}));
    }

    Json part(const std::string &name, const Schema &schema, SchemaMembers others = {})
    {
        const Json layout = properties(name + "-layout", schema);
        others.insert(others.end(), {{"landscape", layout}, {"portrait", layout}, {"clips", shared("clips")}});
        return properties(name, schema, others);
    }

    static Json anyBuiltInPart()
    {
        Json byId = Json::object();
        for (const std::string &each : builtInPartIds())
            byId.add(each, true);
        return byId;
    }

    Json parts()
    {
        Json byId = Json::object();
        for (const std::string &each : builtInPartIds())
            byId.add(each, part(each, schemaOf(PartLook{each})));
        std::vector<Json> added{part("changed-part", schemaOf(PartLook()))};
        for (const auto &[word, kind] : {std::pair<std::string, PartKind>("image", PartKind::Image),
                                         {"text", PartKind::Text},
                                         {"emitter", PartKind::Emitter}}) {
            added.push_back(part("added-" + word, schemaOf(kind, {}), {{"kind", Json::object({{"const", word}})}}));
            added.back().add("required", Json::list({"kind"}));
        }
        return Json::object({{"type", "object"}, {"properties", byId}, {"additionalProperties", either(added)}});
    }

    static Json frames()
    {
        const Json side = within("number", 0, 8192), rectangle = tuple({side, side, side, side}, 4);
        Json list = listOf(closed({{"image", typed("string")},
                                   {"rect", rectangle},
                                   {"ms", within("number", 1, 60000)},
                                   {"page", within("number", 0, 9999)},
                                   {"turned", typed("boolean")},
                                   {"within", rectangle}},
                                  {"image"}));
        list.add("maxItems", mostFrames);
        return list;
    }

    Json clip()
    {
        const Json time = within("number", 0, longestClip), across = within("number", 0, 1),
                   up = within("number", -10, 10);
        const Json easing = share("easing", either({wordOf(easingNames()), tuple({across, up, across, up}, 4)}));
        SchemaMembers members{
            {"on", either({typed("string"), listOf(typed("string"))})},
            {"play", wordOf(playbackNames())},
            {"preset", Json::object({{"enum", Json::listOf(clipPresets(),
                                                           [](const ClipPreset &each) { return each.keyword; })}})},
            {"strength", up},
            {"speed", within("number", 0.02, 10)},
            {"delay", time},
            {"length", time},
            {"tint_colour", share("colour", colour(true))},
            {"sounds", listOf(tuple({time, typed("string")}, 2))}};
        for (const ChannelSpec &spec : channelSpecs())
            members.emplace_back(spec.keyword,
                                 listOf(tuple({time, within("number", spec.least, spec.most), easing}, 2)));
        return closed(members);
    }

    Json m_shared = Json::object();
};

} // namespace

Json themeJsonSchema()
{
    return ThemeSchemaWriter().root();
}

} // namespace rw
