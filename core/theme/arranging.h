#pragma once

#include "core/theme/layout.h"

namespace rw {

using PartIds = std::vector<std::string>;

/// The box around the parts; nothing if none of them has a place.
std::optional<Rect> boundsOf(const Layout &layout, const PartIds &ids);
/// Whether the point is on the part, as it is turned.
bool touches(const Part &part, Point point);
/// The parts, and every part that shares a group with one of them.
PartIds withGroups(const Layout &layout, const PartIds &ids);

/// Edits one theme's parts. All positions are relative to the layout that it was made with, so that a gesture can
/// start again from there at every move.
class Arranger
{
public:
    enum class Edge { Left, Centre, Right, Top, Middle, Bottom };

    /// `look` is `theme` flattened, and `layout` is that laid out.
    Arranger(Theme &theme, const Theme &look, const Layout &layout);

    /// Children that have their own place move and stretch with it.
    void place(const std::string &id, const Rect &rect);
    /// Sets one of the part's properties, for this layout alone or for both as propertiesFor() says.
    void set(const std::string &id, const std::string &key, const Value &value);
    void move(const PartIds &ids, double dx, double dy);
    /// Moves and stretches the parts as the box `from` becomes `to`.
    void stretch(const PartIds &ids, const Rect &from, const Rect &to);
    /// To each other or, for a single part or group, to the stage.
    void align(const PartIds &ids, Edge edge);
    /// Makes the gaps between three or more parts equal.
    void distribute(const PartIds &ids, bool horizontally);

    /// An added part goes; one that the machine needs, or that a skin inherits, is hidden.
    void remove(const PartIds &ids);
    /// Adds the part with an unused id, and returns that. Its place is as it is to be seen in this layout.
    std::string add(PartLook part);
    void group(const PartIds &ids);
    void ungroup(const PartIds &ids);
    /// Puts the parts, with their children, just in front of layer `behind`; -1 is the very back.
    void restack(const PartIds &ids, int behind);

private:
    /// The parts with a place that do not follow another of them.
    std::vector<const Part *> leaders(const PartIds &ids) const;
    /// A group counts as one thing, and so does each other part.
    std::vector<std::pair<Rect, PartIds>> things(const PartIds &ids) const;

    Theme &m_theme;
    const Theme &m_look;
    const Layout &m_layout;
};

/// Free-standing copies of those of the parts that are pictures or text.
std::vector<PartLook> copiesOf(const Layout &layout, const PartIds &ids);

} // namespace rw
