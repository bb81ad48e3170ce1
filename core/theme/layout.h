#pragma once

#include "core/machine/machine.h"
#include "core/theme/geometry.h"
#include "core/theme/part_role.h"
#include "core/theme/theme.h"

namespace rw {

/// One part of the stage, with the defaults and the theme's overrides put together.
struct Part {
    std::string id;
    PartKind kind = PartKind::Image;
    /// Translated, or the artist's own.
    std::string name;
    /// The part whose place this one follows until it is given its own.
    std::string parent;
    PartRole role = PartRole::None;
    /// What it means depends on the role.
    int argument = 0;
    bool added = false;
    /// Without the schema's fallbacks: see value().
    Properties properties;
    /// What the window's shape has added to each number of its place.
    Rect shift;
    /// Its size over its size in the main layout, by which its motion is scaled.
    double zoom = 1;

    Rect rect() const;
    /// `shown`, a place in the window, as the theme would store it for this part.
    Rect onStage(const Rect &shown) const;
    /// The upright box around it as it is turned.
    Rect bounds() const;
    bool hasPlace() const { return kind != PartKind::Highlight; }
    const Schema &schema() const { return schemaOf(kind, id); }
    /// Any key of its schema.
    Value value(const std::string &key) const;
    /// With the schema's fallback. A property that only other kinds of part have is 0 or empty.
    double number(NumberKey key) const;
    std::string text(TextKey key) const;
    bool operator==(const Part &) const = default;
};

/// Which of a theme's layouts to show, and in what shape of window. The default is the main one, in its own shape.
struct Viewing {
    /// With none, the window's shape chooses.
    std::optional<Orientation> orientation;
    /// The window's width over its height; 0 is the stage's own.
    double aspect = 0;
    bool operator==(const Viewing &) const = default;
};

struct Layout {
    /// Of the window, in the stage's pixels. The parts' places are from its corner.
    double width = 0;
    double height = 0;
    /// Back to front.
    std::vector<Part> parts;
    /// In the middle of the window, and as wide or as tall as that.
    Rect stage;
    Orientation orientation = Orientation::Landscape;
    bool isSecond = false;

    /// Whether controls and screens are sized for thumbs.
    bool isForTouch() const { return isSecond && orientation == Orientation::Portrait; }
    const Part *find(const std::string &id) const;
    /// The part whose motion this one takes on: its "parent", or else the one that it follows. Null if there is none.
    const Part *carrierOf(const Part &part) const;
    /// The centre of a cell on the stage. The layout must have that reel.
    Point cellCentre(int reel, int row, int rows) const;
};

/// Lays out any machine, even a faulty one. `theme` must be flattened.
Layout layOut(const Machine &machine, const Theme &theme, const Viewing &viewing = {});

/// The kind of the part that has this id on any machine that has it; nothing for other ids.
std::optional<PartKind> builtInKind(const std::string &id);
std::vector<std::string> builtInPartIds();

Properties placeOf(const Rect &rect);

} // namespace rw
