#include "core/theme/motion_schemas.h"

#include "core/base/text.h"
#include "core/theme/clip.h"
#include "core/theme/emitter_presets.h"
#include "core/theme/schema_words.h"

namespace rw {
namespace {

/// What a tier, an intro and an outro all have.
Schema showingSchema()
{
    using namespace schema;
    Schema style = schemaOf(PartKind::Banner, {});
    std::erase_if(
        style, [](const PropertySpec &each) { return each.heading != tr("Text") && each.heading != tr("Background"); });
    return under(tr("Show", "a performance"),
                 {spec("sound", Type::Sound, tr("Sound")), spec("light", Type::Colour, tr("Rays"), "accent"),
                  number("shade", tr("Darken the stage"), 0.5, 0, 1), number("size", tr("Size"), 1, 0.1, 4)})
           + style;
}

} // namespace

Schema jointSchema()
{
    using namespace schema;
    return under(tr("Motion"), {spec("parent", Type::Text, tr("Moves with"))}) + groupSchema()
           + under(tr("Motion"), {choice("appears", tr("Appears"),
                                         {{"always", tr("Always")}, {"with_clips", tr("Only with its clips")}})});
}

Schema frameSheetSchema()
{
    using namespace schema;
    return under(tr("Frames"), {number("frame_columns", tr("Frames across"), 1, 1, 64),
                                number("frame_rows", tr("Frames down"), 1, 1, 64)});
}

Schema emitterSchema()
{
    using namespace schema;
    Choices presets;
    for (const EmitterPreset &preset : emitterPresets())
        presets.emplace_back(preset.keyword, preset.label);
    return under(tr("Emitter"),
                 {choice("preset", tr("Preset"), presets), spec("on", Type::Text, tr("Moments"), "idle"),
                  choice("from", tr("Born in"), {{"box", tr("Its own box")}, {"cells", tr("The moment's cells")}}),
                  number("rate", tr("Each second"), 0, 0, mostParticles),
                  number("burst", tr("At the start"), 0, 0, mostParticles)})
           + under(tr("Flight"),
                   {number("life", tr("Life (ms)"), 1000, 50, 60000), number("speed", tr("Speed"), 0, 0, 5000),
                    number("direction", tr("Direction"), 0, -360, 360), number("spread", tr("Spread"), 0, 0, 360),
                    number("gravity", tr("Gravity"), 0, -5000, 5000), number("sway", tr("Sway"), 0, 0, 500),
                    number("spin", tr("Turning"), 0, 0, 3600), number("variety", tr("Variety"), 0, 0, 1)})
           + under(tr("Particle"),
                   {spec("image", Type::Image, tr("Picture")), spec("colour", Type::Colour, tr("Colour")),
                    number("size", tr("Size"), 24, 1, 512), number("size_end", tr("Size at the end"), 1, 0, 8),
                    number("fade", tr("Fading"), 0, 0, 1)})
           + frameSheetSchema() + under(tr("Frames"), {number("frame_time", tr("Frame time (ms)"), 0, 0, 10000)});
}

const Schema &groupSchema()
{
    using namespace schema;
    static const Schema keys = under(tr("Motion"), {number("pivot_x", tr("Pivot across"), 0.5, -20, 20),
                                                    number("pivot_y", tr("Pivot down"), 0.5, -20, 20)});
    return keys;
}

const Schema &symbolLayerSchema()
{
    using namespace schema;
    static const Schema keys =
        under(tr("Layer"),
              {spec("image", Type::Image, tr("Picture")), flag("behind", tr("Behind the symbol")),
               number("x", tr("X"), 0, -200, 200), number("y", tr("Y"), 0, -200, 200),
               number("width", tr("Width"), 100, 1, 200), number("height", tr("Height"), 100, 1, 200),
               number("rotation", tr("Rotation"), 0, -360, 360), number("opacity", tr("Opacity"), 1, 0, 1)})
        + frameSheetSchema() + jointSchema();
    return keys;
}

const Schema &tierSchema()
{
    using namespace schema;
    static const Schema keys =
        under(tr("Win tier"), {number("stakes", tr("From (stakes)"), 10, 1, 1e6), spec("text", Type::Text, tr("Title")),
                               number("count_time", tr("Count-up time (ms)"), 2000, 400, 30000)})
        + showingSchema();
    return keys;
}

const Schema &cardSchema()
{
    using namespace schema;
    static const Schema keys =
        under(tr("Banner"), {spec("text", Type::Text, tr("Title")), spec("detail", Type::Text, tr("Second line")),
                             number("time", tr("Time (ms)"), 2300, 400, 30000)})
        + showingSchema();
    return keys;
}

const Schema &featureLookSchema()
{
    using namespace schema;
    static const Schema keys = under(tr("Sounds"), {spec("music", Type::Sound, tr("Music"))});
    return keys;
}

} // namespace rw
