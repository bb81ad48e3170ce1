#pragma once

#include "core/theme/package.h"
#include "editor/exchange/intake/piece.h"
#include "editor/exchange/intake/role.h"

namespace rw {

/// Puts a picture in its role so that it shows at once as it was drawn: unhidden, in the right layer and in its own
/// proportions, with the reels where the art has left room for them.
class Dresser
{
public:
    Dresser(Package &package, const std::string &themeId);

    /// `file` is in the theme already. For every role but an animation's.
    void dress(const Role &role, const std::string &file, const PictureTraits &traits);

private:
    Theme &theme() { return m_package.theme(m_themeId); }
    /// The free-spin skin, which is made if the theme has none of its own.
    Theme &skin();
    Theme look() const { return m_package.look(m_themeId); }
    Layout layout() const { return layOut(m_package.machine, look()); }
    /// What the theme, or one that it inherits from, says of the part for both layouts.
    Properties given(const std::string &id) const;
    void set(const std::string &id, const Properties &properties);
    void unhide(const std::string &id);
    void restack(const std::string &id, const std::function<bool(const Part &)> &isBehind);
    /// Whether one of the theme's pairings brought the file.
    bool isDelivered(const std::string &file);

    void dressBackdrop(const Role &role, const std::string &file, const PictureTraits &traits);
    void fitReelsToWindow(const Layout &shown, const PictureTraits &traits);
    void takePalette(const PictureTraits &traits);
    void dressFrame(const std::string &file, const PictureTraits &traits);
    void dressGroup(const Role &role, const std::string &file, const PictureTraits &traits);
    void dressPart(const Part &part, const std::string &file, const PictureTraits &traits);
    void dressTier(const std::string &id, const std::string &file, const PictureTraits &traits);
    void addPart(const Role &role, const std::string &file, const PictureTraits &traits);

    Package &m_package;
    std::string m_themeId;
};

} // namespace rw
