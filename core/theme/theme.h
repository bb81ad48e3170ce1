#pragma once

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
    bool operator==(const Frame &) const = default;
};

struct Animation {
    std::vector<Frame> frames;
    bool loop = false;
    bool operator==(const Animation &) const = default;
};

/// "idle", "landing" and "win".
const std::vector<std::string> &animationNames();

struct SymbolLook {
    Properties properties;
    std::map<std::string, Animation> animations;
    bool operator==(const SymbolLook &) const = default;
};

/// A part that the artist added, or changes to one that every machine has.
struct PartLook {
    std::string id;
    /// Image or Text, on added parts only.
    std::optional<PartKind> addedKind;
    Properties properties;
    bool operator==(const PartLook &) const = default;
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

    bool operator==(const Theme &) const = default;
};

/// `skin` over all that it inherits from `themes`, as one theme. A missing or circular parent is left out.
Theme flattened(const Theme &skin, const std::vector<Theme> &themes);

/// The file of an ImageSet for one number or glyph.
std::string fileInSet(std::string pattern, const std::string &member);
bool isInSet(const std::string &pattern, const std::string &path);

} // namespace rw
