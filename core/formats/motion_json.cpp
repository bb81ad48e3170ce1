#include "core/formats/motion_json.h"

#include "core/base/text.h"
#include "core/formats/theme_values.h"
#include "core/theme/clip_presets.h"
#include "core/theme/moments.h"
#include "core/theme/motion_schemas.h"

namespace rw {
namespace {

std::vector<std::string> wordsOfNames(const std::vector<std::pair<std::string, std::string>> &names)
{
    std::vector<std::string> words;
    std::ranges::transform(names, std::back_inserter(words), [](const auto &name) { return name.first; });
    return words;
}

Easing readEasing(const Field &field)
{
    if (!field.is(Json::Type::List))
        return {Easing::Kind(std::max(0, field.oneOf(wordsOfNames(easingNames()))))};
    const std::vector<Field> numbers = field.elements();
    Easing easing{Easing::Kind::Curve};
    if (numbers.size() != easing.curve.size()) {
        field.fail(tr("a curve is [x1, y1, x2, y2]"));
        return {};
    }
    for (size_t index = 0; index < numbers.size(); ++index)
        easing.curve[index] = readNumber(numbers[index], index % 2 ? -10 : 0, index % 2 ? 10 : 1).value_or(0);
    return easing;
}

Keyframes readKeyframes(const Field &field, const ChannelSpec &spec)
{
    Keyframes keys;
    for (const Field &key : field.elements()) {
        const std::vector<Field> items = key.is(Json::Type::List) ? key.elements() : std::vector<Field>();
        if (items.size() != 2 && items.size() != 3) {
            key.fail(tr("a key is [time, value] or [time, value, easing]"));
            continue;
        }
        const std::optional<double> time = readNumber(items[0], 0, longestClip);
        const std::optional<double> value = readNumber(items[1], spec.least, spec.most);
        if (time && !keys.empty() && *time <= keys.back().time)
            key.fail(tr("each key must be later than the one before"));
        else if (time && value)
            keys.push_back({*time, *value, items.size() == 3 ? readEasing(items[2]) : Easing()});
    }
    return keys;
}

std::vector<std::string> readMoments(const Field &field)
{
    std::vector<std::string> moments;
    for (const Field &each : field.is(Json::Type::List) ? field.elements() : std::vector{field}) {
        const std::string moment = each.string(), problem = momentProblem(moment);
        if (problem.empty())
            moments.push_back(moment);
        else if (each.is(Json::Type::String))
            each.fail(problem);
    }
    return moments;
}

Clip readClip(const Field &field, const std::string &usualMoment)
{
    std::vector<std::string> keys{"on",    "play",   "preset",      "strength", "speed",
                                  "delay", "length", "tint_colour", "sounds"},
        presets;
    std::ranges::transform(channelSpecs(), std::back_inserter(keys), &ChannelSpec::keyword);
    std::ranges::transform(clipPresets(), std::back_inserter(presets), &ClipPreset::keyword);
    Clip clip{.on = {usualMoment}};
    if (!field.object(keys))
        return clip;
    if (field["on"])
        clip.on = readMoments(field["on"]);
    if (const int play = field["play"].oneOf(wordsOfNames(playbackNames())); play >= 0)
        clip.play = Playback(play);
    if (const int preset = field["preset"].oneOf(presets); preset >= 0)
        clip.preset = presets[size_t(preset)];
    clip.strength = readNumber(field["strength"], -10, 10).value_or(clip.strength);
    clip.speed = readNumber(field["speed"], 0.02, 10).value_or(clip.speed);
    clip.delay = readNumber(field["delay"], 0, longestClip).value_or(0);
    clip.length = readNumber(field["length"], 0, longestClip).value_or(0);
    clip.tintColour = readColour(field["tint_colour"], true).value_or(clip.tintColour);
    for (const ChannelSpec &spec : channelSpecs()) {
        if (Keyframes track = readKeyframes(field[spec.keyword], spec); !track.empty())
            clip.tracks[spec.channel] = std::move(track);
    }
    for (const Field &cue : field["sounds"].elements()) {
        const std::vector<Field> items = cue.is(Json::Type::List) ? cue.elements() : std::vector<Field>();
        if (items.size() == 2)
            clip.sounds.push_back({readNumber(items[0], 0, longestClip).value_or(0), readPath(items[1]).value_or("")});
        else
            cue.fail(tr("a sound is [time, file]"));
    }
    return clip;
}

Animated readAnimated(const Field &field, const Schema &schema, const std::string &usualMoment)
{
    return {{}, readProperties(field, schema, {"clips"}), readClips(field["clips"], usualMoment)};
}

std::vector<Animated> readWithIds(const Field &field, const Schema &schema, const std::string &usualMoment)
{
    std::vector<Animated> all;
    std::set<std::string> ids;
    for (const Field &each : field.elements()) {
        Animated entry{each.required("id").id(), readProperties(each, schema, {"id", "clips"}),
                       readClips(each["clips"], usualMoment)};
        if (ids.insert(entry.id).second)
            all.push_back(std::move(entry));
        else
            each.fail(tr("the id %1 is used twice").arg(inQuotes(entry.id)));
    }
    return all;
}

Json keyframeJson(const Keyframe &key)
{
    Json json = Json::list({key.time, key.value});
    if (key.easing.kind == Easing::Kind::Curve)
        json.items.push_back(Json::listOf(key.easing.curve));
    else if (key.easing.kind != Easing::Kind::Smooth)
        json.items.emplace_back(easingNames()[size_t(key.easing.kind)].first);
    return json;
}

Json clipJson(const Clip &clip, const std::string &usualMoment)
{
    const Clip usual{.on = {usualMoment}};
    Json json = Json::object();
    if (clip.on != usual.on)
        json.add("on", clip.on.size() == 1 ? Json(clip.on.front()) : Json::listOf(clip.on));
    if (clip.play)
        json.add("play", playbackNames()[size_t(*clip.play)].first);
    addUnlessBlank(json, "preset", clip.preset);
    for (const auto &[key, member] : {std::pair("strength", &Clip::strength), std::pair("speed", &Clip::speed),
                                      std::pair("delay", &Clip::delay), std::pair("length", &Clip::length)}) {
        if (clip.*member != usual.*member)
            json.add(key, clip.*member);
    }
    if (clip.tintColour != usual.tintColour)
        json.add("tint_colour", clip.tintColour);
    for (const auto &[channel, keys] : clip.tracks)
        addUnlessBlank(json, specOf(channel).keyword, Json::listOf(keys, keyframeJson));
    addUnlessBlank(json, "sounds",
                   Json::listOf(clip.sounds, [](const SoundCue &cue) { return Json::list({cue.time, cue.file}); }));
    return json;
}

Json animatedJson(const Animated &entry, const Schema &schema, const std::string &usualMoment,
                  Json head = Json::object())
{
    Json json = propertiesJson(entry.properties, schema, std::move(head));
    addUnlessBlank(json, "clips", clipsJson(entry.clips, usualMoment));
    return json;
}

Json withIdsJson(const std::vector<Animated> &all, const Schema &schema, const std::string &usualMoment)
{
    return Json::listOf(all, [&](const Animated &entry) {
        return animatedJson(entry, schema, usualMoment, Json::object({{"id", entry.id}}));
    });
}

} // namespace

Clips readClips(const Field &field, const std::string &usualMoment)
{
    return field.listOf([&](const Field &clip) { return readClip(clip, usualMoment); });
}

std::vector<Animated> readLayers(const Field &field)
{
    return readWithIds(field, symbolLayerSchema(), "idle");
}

void readSequences(const Field &root, Theme &theme)
{
    for (const Field &group : root["groups"].members())
        theme.groups.emplace_back(readAnimated(group, groupSchema(), "idle")).id = group.key();
    theme.tiers = readWithIds(root["tiers"], tierSchema(), "tier");
    for (const Field &feature : root["features"].members()) {
        theme.features[feature.key()] = {readProperties(feature, featureLookSchema(), {"intro", "outro"}),
                                         readAnimated(feature["intro"], cardSchema(), "intro"),
                                         readAnimated(feature["outro"], cardSchema(), "outro")};
    }
}

Json clipsJson(const Clips &clips, const std::string &usualMoment)
{
    return Json::listOf(clips, [&](const Clip &clip) { return clipJson(clip, usualMoment); });
}

Json layersJson(const std::vector<Animated> &layers)
{
    return withIdsJson(layers, symbolLayerSchema(), "idle");
}

void addSequences(Json &root, const Theme &theme)
{
    Json groups = Json::object(), features = Json::object();
    for (const Animated &group : theme.groups)
        addUnlessBlank(groups, group.id, animatedJson(group, groupSchema(), "idle"));
    for (const auto &[id, feature] : theme.features) {
        Json entry = propertiesJson(feature.properties, featureLookSchema());
        addUnlessBlank(entry, "intro", animatedJson(feature.intro, cardSchema(), "intro"));
        addUnlessBlank(entry, "outro", animatedJson(feature.outro, cardSchema(), "outro"));
        addUnlessBlank(features, id, entry);
    }
    addUnlessBlank(root, "groups", groups);
    addUnlessBlank(root, "tiers", withIdsJson(theme.tiers, tierSchema(), "tier"));
    addUnlessBlank(root, "features", features);
}

} // namespace rw
