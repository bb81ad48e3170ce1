#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

namespace rw {

using Value = std::variant<bool, double, std::string>;

/// Named values of a theme. A theme holds only what it overrides.
struct Properties : std::map<std::string, Value> {
    using map::map;

    /// Each gives the fallback where the key is absent.
    bool flag(const std::string &key) const { return get<bool>(key, false); }
    double number(const std::string &key, double fallback = 0) const { return get<double>(key, fallback); }
    std::string text(const std::string &key, const std::string &fallback = {}) const
    {
        return get<std::string>(key, fallback);
    }

    /// Takes every value of `above`, in place of its own.
    void overlay(const Properties &above)
    {
        for (const auto &[key, value] : above)
            insert_or_assign(key, value);
    }

private:
    template <typename Type>
    Type get(const std::string &key, const Type &fallback) const
    {
        const auto found = find(key);
        const Type *value = found == end() ? nullptr : std::get_if<Type>(&found->second);
        return value ? *value : fallback;
    }
};

enum class PartKind {
    Image,
    Text,
    Reels,
    Reel,
    ButtonRow,
    Button,
    Meter,
    Lines,
    Highlight,
    Ladder,
    Banner,
    Wheel,
    Pick,
    Page,
    Screen,
    Bonus,
};

/// The groups of properties that a theme has one of each.
enum class Section { Stage, Palette, Timing, Sounds };
constexpr size_t sectionCount = 4;

enum class PropertyType {
    Flag,
    Number,
    /// A Number of pixels, which the editor can also show in 64 px units.
    Length,
    Text,
    /// Text of several lines.
    Markup,
    Choice,
    /// "#rrggbb", "#rrggbbaa", the name of a palette colour, or empty for none.
    Colour,
    Image,
    /// A path in which "#" stands for a number or a glyph's name.
    ImageSet,
    /// A built-in font's name, or a file.
    Font,
    Sound,
    /// The id of a theme.
    Theme,
};

/// What one key may hold. Reading, writing and the editor's forms all follow from these.
struct PropertySpec {
    std::string key;
    PropertyType type = PropertyType::Text;
    /// Translated, as are the heading that it is shown under and the choices' labels.
    std::string label;
    std::string heading;
    Value fallback = std::string();
    double least = 0;
    double most = 0;
    /// Keyword and label.
    std::vector<std::pair<std::string, std::string>> choices;

    bool namesFiles() const;
};
using Schema = std::vector<PropertySpec>;

const Schema &schemaOf(Section section);
const Schema &schemaOf(PartKind kind);
const Schema &symbolSchema();
const PropertySpec *findSpec(const Schema &schema, const std::string &key);
/// Every key of the schema at its fallback.
Properties fallbacks(const Schema &schema);

/// A keyword and its label.
using NamedScreen = std::pair<std::string, std::string>;
/// The screens of the cabinet. Each is a part whose id is its keyword.
std::vector<NamedScreen> cabinetScreens();

/// The names that a Font may have besides a file's.
const std::vector<std::string> &builtInFonts();

} // namespace rw
