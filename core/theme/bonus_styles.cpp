#include "core/theme/bonus_styles.h"

#include "core/base/text.h"
#include "core/features/bonus_kinds.h"

namespace rw {
namespace {

PropertySpec colourUnder(const std::string &heading, const char *key, const std::string &label,
                         const std::string &fallback)
{
    return {key, PropertyType::Colour, label, heading, fallback};
}

PropertySpec pictureUnder(const std::string &heading, const char *key, const std::string &label)
{
    return {key, PropertyType::Image, label, heading};
}

/// A kind is drawn with tiles, unless it specialises this.
template <typename Kind>
BonusStyle bonusStyle()
{
    const std::string tiles = tr("Tiles");
    return {true,
            {colourUnder(tiles, "tile", tr("Closed"), "button"),
             colourUnder(tiles, "tile_open", tr("Open", "a tile that has been opened"), "reel"),
             pictureUnder(tiles, "tile_image", tr("Closed picture")),
             pictureUnder(tiles, "open_image", tr("Open picture")),
             pictureUnder(tiles, "marker_image", tr("Flag or pawn picture")),
             pictureUnder(tiles, "hazard_image", tr("Mine picture"))}};
}

template <>
BonusStyle bonusStyle<Wheel>()
{
    const std::string wheel = tr("Wheel");
    return {false,
            {colourUnder(wheel, "wedge", tr("Wedges"), "button"),
             colourUnder(wheel, "wedge_alternate", tr("Other wedges"), "panel"),
             pictureUnder(wheel, "hub_image", tr("Hub picture")), pictureUnder(wheel, "face_image", tr("Face picture")),
             pictureUnder(wheel, "rim_image", tr("Rim picture")),
             pictureUnder(wheel, "pointer_image", tr("Pointer picture"))}};
}

template <>
BonusStyle bonusStyle<Pick>()
{
    const std::string boxes = tr("Boxes");
    return {false,
            {pictureUnder(boxes, "box_image", tr("Closed picture")),
             pictureUnder(boxes, "open_image", tr("Open picture"))}};
}

} // namespace

std::vector<BonusStyle> bonusStyles()
{
    return []<typename... Kinds>(KindList<Kinds...>) { return std::vector{bonusStyle<Kinds>()...}; }(BonusKinds());
}

} // namespace rw
