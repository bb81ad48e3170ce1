#pragma once

#include <string>
#include <string_view>

namespace rw {

/// The keys of all the schemas that hold a `Type`, each between spaces. A test holds these lists to the schemas.
template <typename Type>
constexpr std::string_view propertyKeys;

template <>
inline constexpr std::string_view propertyKeys<bool> = " behind hidden locked one_layout ";

template <>
inline constexpr std::string_view propertyKeys<double> =
    " anticipation border_width box_scale burst cascade_time count_time diagram_gap diagram_height diagram_width dim"
    " direction fade first_column font_size frame_columns frame_rows frame_time gap glyph_columns glyph_spacing"
    " glyph_width gravity height life line_time line_width music_fade offset_x offset_y opacity outline_width"
    " pivot_x pivot_y radius rate reel_gap rotation row_height scale second_column shade shadow size size_end"
    " slice_bottom slice_left slice_right slice_scale slice_top speed spin spin_speed spin_time spread stakes sway"
    " symbol_scale text_shadow_x text_shadow_y time top_margin variety width win_delay win_scale x y ";

template <>
inline constexpr std::string_view propertyKeys<std::string> =
    " accent accent_colour align anchor_x anchor_y anticipation appears background big_win blur_fast blur_medium"
    " blur_slow border box_image button card card_border card_image cascade cash_in cash_out colour content"
    " currency_image detail diagram_colour diagram_image easing explosion face_image feature fill fill_disabled"
    " fill_end fill_on fit flag font free_spin_skin from glyph_characters glyph_sheet glyphs group hazard_image"
    " highlight_image hub_image image image_disabled image_hover image_on image_pressed ink light line_colour"
    " line_images marker_image markup music name on open_image outline panel paper paper_image parent pick"
    " pointer_image preset reel reel_edge reel_stop reveal rim_image screen shadow_image small_win sound spin"
    " spin_loop text text_colour text_colour_disabled text_colour_end text_colour_on text_shadow tile tile_image"
    " tile_open title_image underlight underlight_image underlight_images wedge wedge_alternate words ";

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
