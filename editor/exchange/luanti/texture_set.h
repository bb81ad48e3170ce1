#pragma once

#include "core/base/job.h"
#include "core/interchange/luanti/luanti_folders.h"
#include "core/interchange/luanti/luanti_geometry.h"
#include "qml/stage/look.h"

namespace rw {

/// The textures of one mod while they are drawn. It belongs to one thread, which need not be the UI thread.
class TextureSet
{
public:
    /// `theme` must be flattened.
    TextureSet(const Machine &original, const Theme &theme, const LuantiMachine &fitted, Job &job);

    /// `name` is what follows the mod's name in the file's. Where the stage has no part for a texture, the theme's own
    /// images/NAME.png, as an import keeps it, takes the place of `image`. Throws Cancelled.
    void add(const std::string &name, const QImage &image);
    /// The theme's part, which must exist.
    PartView &part(const QString &id) const { return *look.part(id); }
    /// A stage in the theme's colours and nothing more, for what the theme's own pictures would mislabel.
    const Look &plainLook() const { return m_plainLook; }

    const Machine &design;
    const LuantiMachine &machine;
    Look look;
    const LuantiGeometry geometry;
    /// By their paths in the mod.
    LuantiFiles files;

private:
    Look m_plainLook;
    Job &m_job;
};

std::string pngBytes(const QImage &image);

/// The reels, the lines and all around them. Gives the window as it looks at rest, without its controls.
QImage addStageTextures(TextureSet &set);
/// Buttons, labels, digits and the backs of pages.
void addControlTextures(TextureSet &set);
/// The skin of the cabinet in the world, with `window` on its screen.
void addCabinetTexture(TextureSet &set, const QImage &window);

} // namespace rw
