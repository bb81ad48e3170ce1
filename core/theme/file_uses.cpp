#include "core/theme/file_uses.h"

#include "core/base/fault.h"
#include "core/theme/layout.h"

namespace rw {
namespace {

/// Calls `visit(place, type, file)` for every file name; `file` can be changed if the theme can.
template <typename AnyTheme, typename Visit>
void forEachFile(AnyTheme &theme, Visit visit)
{
    const auto visitProperties = [&](const std::string &place, auto &properties, const Schema &schema) {
        for (auto &[key, value] : properties) {
            auto *file = std::get_if<std::string>(&value);
            const PropertySpec *spec = file && !file->empty() ? findSpec(schema, key) : nullptr;
            if (spec && spec->namesFiles()
                && (spec->type != PropertyType::Font || std::ranges::count(builtInFonts(), *file) == 0))
                visit(keyPath(place, key), spec->type, *file);
        }
    };
    visitProperties("stage", theme[Section::Stage], schemaOf(Section::Stage));
    visitProperties("sounds", theme[Section::Sounds], schemaOf(Section::Sounds));
    for (auto &part : theme.parts) {
        visitProperties(keyPath("parts", part.id), part.properties, schemaOf(part));
        for (const Orientation which : orientations)
            visitProperties(keyPath(keyPath("parts", part.id), keywordOf(which)), part.layouts[which], schemaOf(part));
    }
    for (auto &[id, look] : theme.symbols) {
        const std::string place = keyPath("symbols", id);
        visitProperties(place, look.properties, symbolSchema());
        for (auto &[name, animation] : look.animations) {
            for (size_t index = 0; index < animation.frames.size(); ++index)
                visit(indexPath(keyPath(place, name) + ".frames", index) + ".image", PropertyType::Image,
                      animation.frames[index].image);
        }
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
    return schemaOf(part.addedKind.value_or(builtInKind(part.id).value_or(PartKind::Text)), part.id);
}

} // namespace rw
