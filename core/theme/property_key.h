#pragma once

#include <string>
#include <string_view>

namespace rw {

/// The keys of all the schemas that hold a `Type`, each between spaces. A test holds these lists to the schemas.
template <typename Type>
constexpr std::string_view propertyKeys;

template <>
inline constexpr std::string_view propertyKeys<bool> = " hidden locked one_layout ";

template <>
inline constexpr std::string_view propertyKeys<double> =
    " anticipation border_width box_scale cascade_time diagram_gap diagram_height diagram_width dim first_column"
    " font_size gap glyph_columns glyph_spacing glyph_width height line_time line_width offset_x offset_y opacity"
    " outline_width radius reel_gap rotation row_height scale second_column shadow slice_bottom slice_left"
    " slice_right slice_scale slice_top spin_speed spin_time symbol_scale text_shadow_x text_shadow_y top_margin"
    " width win_delay win_scale x y ";

template <>
inline constexpr std::string_view propertyKeys<std::string> =
    " accent accent_colour align anchor_x anchor_y background big_win blur_fast blur_medium blur_slow border"
    " box_image button card card_border cascade cash_in cash_out content currency_image diagram_colour diagram_image"
    " easing explosion feature fill fill_disabled fill_end fill_on fit flag font free_spin_skin glyph_characters"
    " glyph_sheet glyphs group hazard_image highlight_image hub_image image image_disabled image_hover image_on"
    " image_pressed ink line_colour line_images marker_image markup music name open_image outline panel paper"
    " paper_image pick reel reel_edge reel_stop reveal screen shadow_image small_win spin spin_loop text text_colour"
    " text_colour_disabled text_colour_end text_colour_on text_shadow tile tile_image tile_open underlight"
    " underlight_image underlight_images wedge wedge_alternate words ";

/// Names a property of a theme that holds a `Type`. A literal that is misspelt, or of another type, does not compile.
/// Like a string_view, it is for parameters only.
template <typename Type>
class PropertyKey
{
public:
    consteval PropertyKey(const char *literal)
        : m_name(literal)
    {
        if (!isListed(literal))
            noSuchPropertyInAnyTheme();
    }
    /// For a key that is taken from a schema.
    PropertyKey(const std::string &key)
        : m_name(key.c_str())
    {
    }

    const char *name() const { return m_name; }

    static constexpr bool isListed(std::string_view key)
    {
        constexpr std::string_view keys = propertyKeys<Type>;
        for (size_t at = keys.find(key, 1); at != keys.npos && !key.empty(); at = keys.find(key, at + 1)) {
            if (keys[at - 1] == ' ' && keys[at + key.size()] == ' ')
                return true;
        }
        return false;
    }

private:
    /// It is not constexpr, so the compiler's error names it.
    static void noSuchPropertyInAnyTheme() {}

    const char *m_name;
};

using FlagKey = PropertyKey<bool>;
using NumberKey = PropertyKey<double>;
using TextKey = PropertyKey<std::string>;

} // namespace rw
