#include "core/theme/theme.h"

#include <algorithm>
#include <atomic>

namespace rw {
namespace {

template <typename List>
void replaceIfGiven(List &list, const List &given)
{
    if (!given.empty())
        list = given;
}

void overlay(Theme &base, const Theme &skin)
{
    for (size_t section = 0; section < sectionCount; ++section)
        base.sections[section].overlay(skin.sections[section]);
    for (const auto &[id, look] : skin.symbols) {
        base.symbols[id].properties.overlay(look.properties);
        for (const auto &[name, animation] : look.animations)
            base.symbols[id].animations[name] = animation;
        replaceIfGiven(base.symbols[id].clips, look.clips);
        replaceIfGiven(base.symbols[id].layers, look.layers);
    }
    for (const PartLook &look : skin.parts) {
        PartLook &part = base.part(look.id);
        part.addedKind = look.addedKind ? look.addedKind : part.addedKind;
        part.properties.overlay(look.properties);
        replaceIfGiven(part.clips, look.clips);
        for (const Orientation which : orientations) {
            // What a skin restyles, it restyles in both layouts.
            std::erase_if(part.layouts[which].edited(), [&](const auto &each) {
                return look.properties.contains(each.first) && !belongsToLayout(each.first) && each.first != "hidden";
            });
            part.layouts[which].overlay(look.layouts[which]);
        }
    }
    for (const Orientation which : orientations)
        base.stages[which].overlay(skin.stages[which]);
    replaceIfGiven(base.order, skin.order);
    replaceIfGiven(base.tiers, skin.tiers);
    for (const Animated &group : skin.groups) {
        const auto found = std::ranges::find(base.groups, group.id, &Animated::id);
        (found == base.groups.end() ? base.groups.emplace_back(group) : *found).overlay(group);
    }
    for (const auto &[name, feature] : skin.features)
        base.features[name].overlay(feature);
    for (const auto &[path, asset] : skin.files)
        base.files[path] = asset;
}

} // namespace

void Animated::overlay(const Animated &above)
{
    properties.overlay(above.properties);
    replaceIfGiven(clips, above.clips);
}

void FeatureLook::overlay(const FeatureLook &above)
{
    properties.overlay(above.properties);
    intro.overlay(above.intro);
    outro.overlay(above.outro);
}

AssetRef makeAsset(std::string bytes)
{
    static std::atomic<std::uint64_t> made = 0;
    return std::make_shared<Asset>(Asset{std::move(bytes), ++made});
}

const std::vector<std::string> &animationNames()
{
    static const std::vector<std::string> names{"idle", "landing", "win"};
    return names;
}

std::string keywordOf(Orientation orientation)
{
    return orientation == Orientation::Portrait ? "portrait" : "landscape";
}

Properties Theme::complete(Section section) const
{
    Properties properties = fallbacks(schemaOf(section));
    properties.overlay((*this)[section]);
    return properties;
}

bool Theme::operator==(const Theme &) const = default;

const PartLook *Theme::findPart(const std::string &partId) const
{
    const auto found = std::ranges::find(parts, partId, &PartLook::id);
    return found == parts.end() ? nullptr : &*found;
}

PartLook &Theme::part(const std::string &partId)
{
    const auto found = std::ranges::find(parts, partId, &PartLook::id);
    return found == parts.end() ? parts.emplace_back(PartLook{partId}) : *found;
}

AssetRef Theme::file(const std::string &path) const
{
    const auto found = files.find(path);
    return found == files.end() ? nullptr : found->second;
}

std::string Theme::symbolName(const std::string &symbolId) const
{
    const auto found = symbols.find(symbolId);
    const std::string given = found == symbols.end() ? std::string() : found->second.properties.text("name");
    return given.empty() ? symbolId : given;
}

Theme flattened(const Theme &skin, const std::vector<Theme> &themes)
{
    std::vector<const Theme *> chain{&skin};
    for (;;) {
        const auto parent = std::ranges::find(themes, chain.back()->inherits, &Theme::id);
        if (parent == themes.end() || std::ranges::find(chain, parent->id, &Theme::id) != chain.end())
            break;
        chain.push_back(&*parent);
    }
    Theme result = *chain.back();
    for (auto theme = chain.rbegin() + 1; theme != chain.rend(); ++theme)
        overlay(result, **theme);
    result.id = skin.id;
    result.name = skin.name;
    result.inherits.clear();
    result.source.reset();
    result.pairings = skin.pairings;
    return result;
}

std::string fileInSet(std::string pattern, const std::string &member)
{
    const size_t mark = pattern.find('#');
    return mark == std::string::npos ? pattern : pattern.replace(mark, 1, member);
}

bool isInSet(const std::string &pattern, const std::string &path)
{
    const size_t mark = pattern.find('#');
    if (mark == std::string::npos)
        return pattern == path;
    if (path.size() < pattern.size() || !path.starts_with(pattern.substr(0, mark))
        || !path.ends_with(pattern.substr(mark + 1)))
        return false;
    const std::string member = path.substr(mark, path.size() - pattern.size() + 1);
    return member.find_first_not_of("0123456789") == std::string::npos || member == "point" || member == "comma"
           || member == "sign";
}

} // namespace rw
