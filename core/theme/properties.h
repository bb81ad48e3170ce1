#pragma once

#include "core/theme/property_map.h"

#include <vector>

namespace rw {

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
    Page,
    Screen,
    Emitter,
    /// It stays the last.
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
/// The screen of a bonus has the schema of its kind, whose keyword is the id of the part.
const Schema &schemaOf(PartKind kind, const std::string &partId);
const Schema &symbolSchema();
/// What the stage of the second layout has of its own.
const Schema &stageSizeSchema(bool portrait);
/// Whether the key is one of a part's place, which the two layouts never share.
bool belongsToLayout(const std::string &key);
/// Whether the key is a measure of a part's style in the stage's pixels, and so scales with the stage.
bool scalesWithStage(const std::string &key);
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
