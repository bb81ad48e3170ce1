#pragma once

#include "core/theme/clip.h"
#include "core/theme/properties.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>

namespace rw {

struct JsonFile;

/// The bytes of a picture, sound or font. They never change: a changed file is a new Asset.
struct Asset {
    std::string bytes;
    /// Different for every Asset of this process, so that it can key a cache.
    std::uint64_t serial = 0;
};
using AssetRef = std::shared_ptr<const Asset>;
AssetRef makeAsset(std::string bytes);

struct Frame {
    std::string image;
    /// X, y, width and height in the picture's pixels; a width of 0 takes all of it.
    std::array<int, 4> rect{};
    int milliseconds = 80;
    /// Which picture of an animated GIF, WebP or APNG, from 0.
    int page = 0;
    /// It lies in its atlas turned a quarter clockwise; `rect` is the area as it lies there.
    bool turned = false;
    /// For a trimmed frame: its x and y in the whole frame, and the width and height of that. A width of 0 is
    /// untrimmed.
    std::array<int, 4> within{};
    bool operator==(const Frame &) const = default;
};

/// The most that an animation may have.
constexpr int mostFrames = 600;

struct Animation {
    std::vector<Frame> frames;
    bool loop = false;
    bool operator==(const Animation &) const = default;
};

/// "idle", "landing" and "win".
const std::vector<std::string> &animationNames();

/// A group of parts, a symbol's layer, a win tier, or a feature's intro or outro. See motion_schemas.h.
struct Animated {
    std::string id;
    Properties properties;
    Clips clips;

    /// Takes every value of `above`, and its clips if it has any.
    void overlay(const Animated &above);
    bool operator==(const Animated &) const = default;
};

struct FeatureLook {
    Properties properties;
    Animated intro;
    Animated outro;

    void overlay(const FeatureLook &above);
    bool operator==(const FeatureLook &) const = default;
};

struct SymbolLook {
    Properties properties;
    std::map<std::string, Animation> animations;
    Clips clips;
    /// Back to front.
    std::vector<Animated> layers;
    bool operator==(const SymbolLook &) const = default;
};

enum class Orientation { Landscape, Portrait };
inline constexpr std::array orientations{Orientation::Landscape, Orientation::Portrait};
/// "landscape" or "portrait", as in theme.json.
std::string keywordOf(Orientation orientation);

/// Values for one layout alone. Only those of the theme's second layout are in force: see layouts.h.
struct ByOrientation {
    Properties landscape;
    Properties portrait;

    Properties &operator[](Orientation which) { return which == Orientation::Portrait ? portrait : landscape; }
    const Properties &operator[](Orientation which) const
    {
        return which == Orientation::Portrait ? portrait : landscape;
    }
    bool operator==(const ByOrientation &) const = default;
};

/// A part that the artist added, or changes to one that every machine has.
struct PartLook {
    std::string id;
    /// Image, Text or Emitter, on added parts only.
    std::optional<PartKind> addedKind;
    /// Its style in both layouts, and its place in the main one.
    Properties properties;
    ByOrientation layouts;
    Clips clips;

    bool saysNothing() const { return !addedKind && properties.empty() && layouts == ByOrientation() && clips.empty(); }
    bool operator==(const PartLook &) const = default;
};

/// What became of one file of an art delivery, so that its next revision goes to the same place.
struct Pairing {
    /// Empty for a file that the artist left out.
    std::string role;
    /// Its copy in the theme. Not a use of that file: fileUses() ignores it.
    std::string file;
    /// Of the bytes that were delivered.
    std::string digest;
    bool operator==(const Pairing &) const = default;
};

/// A look, as plain values. It names only what it overrides, and never changes a pay.
struct Theme {
    /// The name of its folder.
    std::string id;
    std::string name;
    /// Makes it a skin of the theme with this id.
    std::string inherits;
    std::array<Properties, sectionCount> sections;
    std::map<std::string, SymbolLook> symbols;
    std::vector<PartLook> parts;
    /// Part ids, back to front. Parts that it leaves out keep their usual place.
    std::vector<std::string> order;
    /// By path inside the theme's folder.
    std::map<std::string, AssetRef> files;
    /// The theme.json that it was read from, so that saving changes little.
    std::shared_ptr<const JsonFile> source;
    /// The "width" and "height" of the second layout's stage.
    ByOrientation stages;
    /// By path in the delivery. A skin does not inherit them.
    std::map<std::string, Pairing> pairings;
    /// The motion of the parts whose "group" is that id.
    std::vector<Animated> groups;
    /// With none it has the usual ones: see sequences.h.
    std::vector<Animated> tiers;
    /// By the feature's name.
    std::map<std::string, FeatureLook> features;

    Properties &operator[](Section section) { return sections[size_t(section)]; }
    const Properties &operator[](Section section) const { return sections[size_t(section)]; }
    /// The section with the fallbacks filled in.
    Properties complete(Section section) const;

    const PartLook *findPart(const std::string &partId) const;
    /// Adds the entry if there is none.
    PartLook &part(const std::string &partId);
    /// Null if there is no such file.
    AssetRef file(const std::string &path) const;
    /// The id itself where the theme gives no name.
    std::string symbolName(const std::string &symbolId) const;
    const std::string &title() const { return name.empty() ? id : name; }

    bool operator==(const Theme &) const;
};

/// `skin` over all that it inherits from `themes`, as one theme. A missing or circular parent is left out.
Theme flattened(const Theme &skin, const std::vector<Theme> &themes);

/// The file of an ImageSet for one number or glyph.
std::string fileInSet(std::string pattern, const std::string &member);
bool isInSet(const std::string &pattern, const std::string &path);

} // namespace rw
