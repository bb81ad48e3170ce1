#include "editor/exchange/luanti/luanti_export.h"

#include "core/interchange/luanti/mod_script.h"
#include "editor/exchange/luanti/game_files.h"
#include "editor/exchange/luanti/texture_set.h"

namespace rw {
namespace {

void addUnder(LuantiFiles &files, const std::string &folder, LuantiFiles more)
{
    for (auto &[path, bytes] : more)
        files[folder + '/' + path] = std::move(bytes);
}

} // namespace

void exportToLuanti(const Package &package, const LuantiFit &fit, const LuantiExport &request, Job &job)
{
    checkLuantiDestination(request.folder);
    LuantiFiles engine = request.engine ? readMinislotsEngine(*request.engine) : LuantiFiles();

    const Machine &design = package.machine;
    const Theme theme = package.look(request.themeId);
    TextureSet textures(design, theme, fit.machine, job);
    const QImage window = addStageTextures(textures);
    addControlTextures(textures);
    addCabinetTexture(textures, window);
    LuantiFiles files = std::move(textures.files);
    files["init.lua"] = luantiModScript(design, theme, fit, textures.geometry);
    files["mod.conf"] = luantiModConf(design);

    if (request.engine) {
        LuantiFiles mod = std::exchange(files, luantiGameFiles(design.name));
        addUnder(files, "mods/" + luantiModName(design), std::move(mod));
        addUnder(files, "mods/minislots_engine", std::move(engine));
        files["menu/icon.png"] = pngBytes(window.scaled(128, 128, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    job.throwIfCancelled();
    writeLuantiFolder(files, request.folder);
}

} // namespace rw
