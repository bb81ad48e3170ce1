#include "editor/exchange/luanti/texture_set.h"

#include "core/base/text.h"
#include "core/interchange/luanti/mod_script.h"
#include "core/theme/named_files.h"

#include <QBuffer>

namespace rw {
namespace {

/// About as many as there are besides those of lines and buttons.
constexpr size_t fixedTextures = 50;

double cellAspect(const Machine &design, const Theme &theme)
{
    const Layout layout = layOut(design, theme);
    const Rect first = layout.find("reel-0")->rect();
    const Part *second = layout.find("reel-1");
    return (second ? std::abs(second->rect().x - first.x) : first.width * 4 / 3) / (first.height / 3);
}

} // namespace

TextureSet::TextureSet(const Machine &original, const Theme &theme, const LuantiMachine &fitted, Job &job)
    : design(original)
    , machine(fitted)
    , geometry(fitted, cellAspect(original, theme))
    , m_job(job)
{
    look.show(design, theme);
    Theme plain{.files = theme.files};
    plain[Section::Palette] = theme[Section::Palette];
    plain[Section::Stage]["font"] = theme[Section::Stage].text("font");
    m_plainLook.show(design, plain);
}

void TextureSet::add(const std::string &name, const QImage &image)
{
    m_job.throwIfCancelled();
    const Art &art = look.art();
    const AssetRef own = offStageTextures().contains(name) ? art.theme().file("images/" + name + ".png") : nullptr;
    const QImage kept = art.cache().picture(own, art.cache().naturalSize(own), Fit::Stretch);
    files["textures/" + luantiModName(design) + '_' + name + ".png"] = pngBytes(kept.isNull() ? image : kept);
    const size_t all =
        fixedTextures + machine.lines.size() + 3 * (machine.lineButtons.size() + machine.betButtons.size());
    m_job.setProgress(std::min(1.0, double(files.size()) / double(all)));
}

std::string pngBytes(const QImage &image)
{
    QBuffer png;
    if (!image.save(&png, "png"))
        throw Error(tr("the picture could not be drawn"));
    return png.data().toStdString();
}

} // namespace rw
