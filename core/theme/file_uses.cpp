#include "core/theme/file_uses.h"

#include "core/base/fault.h"
#include "core/theme/layout.h"
#include "core/theme/motion_schemas.h"

namespace rw {
namespace {

const Properties &entriesOf(const Properties &properties)
{
    return properties;
}

Properties::Map &entriesOf(Properties &properties)
{
    return properties.edited();
}

/// Calls `visit(place, type, file)` for every file name; `file` can be changed if the theme can.
template <typename AnyTheme, typename Visit>
void forEachFile(AnyTheme &theme, Visit visit)
{
    const auto visitProperties = [&](const std::string &place, auto &properties, const Schema &schema) {
        for (auto &[key, value] : entriesOf(properties)) {
            auto *file = std::get_if<std::string>(&value);
            const PropertySpec *spec = file && !file->empty() ? findSpec(schema, key) : nullptr;
            if (spec && spec->namesFiles()
                && (spec->type != PropertyType::Font || std::ranges::count(builtInFonts(), *file) == 0))
                visit(keyPath(place, key), spec->type, *file);
        }
    };
    const auto visitClips = [&](const std::string &place, auto &clips) {
        for (size_t clip = 0; clip < clips.size(); ++clip) {
            for (size_t index = 0; auto &cue : clips[clip].sounds)
                visit(indexPath(indexPath(place + ".clips", clip) + ".sounds", index++), PropertyType::Sound, cue.file);
        }
    };
    const auto visitAnimated = [&](const std::string &place, auto &entry, const Schema &schema) {
        visitProperties(place, entry.properties, schema);
        visitClips(place, entry.clips);
    };
    visitProperties("stage", theme[Section::Stage], schemaOf(Section::Stage));
    visitProperties("sounds", theme[Section::Sounds], schemaOf(Section::Sounds));
    for (auto &part : theme.parts) {
        visitAnimated(keyPath("parts", part.id), part, schemaOf(part));
        for (const Orientation which : orientations)
            visitProperties(keyPath(keyPath("parts", part.id), keywordOf(which)), part.layouts[which], schemaOf(part));
    }
    for (auto &[id, look] : theme.symbols) {
        const std::string place = keyPath("symbols", id);
        visitAnimated(place, look, symbolSchema());
        for (size_t index = 0; auto &layer : look.layers)
            visitAnimated(indexPath(place + ".layers", index++), layer, symbolLayerSchema());
        for (auto &[name, animation] : look.animations) {
            for (size_t index = 0; index < animation.frames.size(); ++index)
                visit(indexPath(keyPath(place, name) + ".frames", index) + ".image", PropertyType::Image,
                      animation.frames[index].image);
        }
    }
    for (auto &group : theme.groups)
        visitClips(keyPath("groups", group.id), group.clips);
    for (size_t index = 0; auto &tier : theme.tiers)
        visitAnimated(indexPath("tiers", index++), tier, tierSchema());
    for (auto &[name, feature] : theme.features) {
        const std::string place = keyPath("features", name);
        visitProperties(place, feature.properties, featureLookSchema());
        visitAnimated(place + ".intro", feature.intro, cardSchema());
        visitAnimated(place + ".outro", feature.outro, cardSchema());
    }
}

} // namespace

std::vector<FileUse> fileUses(const Theme &theme)
{
    std::vector<FileUse> uses;
    forEachFile(theme, [&](const std::string &place, PropertyType type, const std::string &file) {
        uses.push_back({place, type, file});
    });
    return uses;
}

void relinkFile(Theme &theme, const std::string &from, const std::string &to)
{
    forEachFile(theme, [&](const std::string & /*place*/, PropertyType /*type*/, std::string &file) {
        file = file == from ? to : file;
    });
}

const Schema &schemaOf(const PartLook &part)
{
    static const Schema widest = [] {
        Schema keys = schemaOf(PartKind::Text, {});
        for (const PropertySpec &spec : schemaOf(PartKind::Emitter, {})) {
            if (!findSpec(keys, spec.key))
                keys.push_back(spec);
        }
        return keys;
    }();
    const std::optional<PartKind> kind = part.addedKind ? part.addedKind : builtInKind(part.id);
    return kind ? schemaOf(*kind, part.id) : widest;
}

} // namespace rw
