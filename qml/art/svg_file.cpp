#include "qml/art/svg_file.h"

#include "qml/art/font_file.h"
#include "qml/art/picture_cache.h"

#include <QTemporaryFile>

#include <list>

// GIO has a member of this name.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#pragma pop_macro("signals")

namespace rw {
namespace {

constexpr double svgPixelsPerInch = 96;

/// The installed fonts and the built-in ones. The default set will not do: Qt adds fonts to it that are no files.
FcConfig *fontsForSvgText()
{
    static std::list<QTemporaryFile> files;
    static FcConfig *const fonts = [] {
        FcConfig *config = FcInitLoadConfigAndFonts();
        for (const AssetRef &font : builtInFontFiles()) {
            QTemporaryFile &file = files.emplace_back();
            if (file.open() && file.write(bytesOf(*font)) == std::ssize(font->bytes) && file.flush())
                FcConfigAppFontAddFile(config,
                                       reinterpret_cast<const FcChar8 *>(QFile::encodeName(file.fileName()).data()));
        }
        return config;
    }();
    return fonts;
}

/// Pango has a font map for each thread.
void prepareSvgText()
{
    if (PangoFontMap *map = pango_cairo_font_map_get_default(); PANGO_IS_FC_FONT_MAP(map))
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), fontsForSvgText());
}

std::string takeSvgFailure(GError *error)
{
    const std::string cause = error ? error->message : "";
    g_clear_error(&error);
    return tr("the SVG cannot be drawn: %1").arg(cause);
}

/// From its width and height, else from its viewBox, else as far as its drawing reaches.
QSizeF svgSize(RsvgHandle *handle)
{
    double width = 0, height = 0;
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &width, &height))
        return {width, height};
    gboolean hasBox = false;
    RsvgRectangle box{};
    rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &hasBox, &box);
    if (hasBox)
        return {box.width, box.height};
    // What a browser gives such a picture, for any percentages in it to refer to.
    const RsvgRectangle viewport{0, 0, 300, 150};
    rsvg_handle_get_geometry_for_layer(handle, nullptr, &viewport, &box, nullptr, nullptr);
    return {box.x + box.width, box.y + box.height};
}

} // namespace

SvgFile::SvgFile(const QByteArray &bytes)
{
    const SvgSource source = readSvgSource(bytes);
    m_hasText = source.hasText;
    m_omission = source.omission;
    if (m_hasText)
        prepareSvgText();
    GError *error = nullptr;
    GInputStream *stream = g_memory_input_stream_new_from_data(source.xml.constData(), source.xml.size(), nullptr);
    // The parser's limits would refuse an embedded photograph. Reading the source has bounded entities and nesting.
    RsvgHandle *handle = rsvg_handle_new_from_stream_sync(stream, nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error);
    g_object_unref(stream);
    if (!handle)
        throw Error(takeSvgFailure(error));
    m_handle.reset(handle, g_object_unref);
    rsvg_handle_set_dpi(handle, svgPixelsPerInch);
    m_size = svgSize(handle);
    if (m_size.isEmpty() || std::max(m_size.width(), m_size.height()) > INT_MAX)
        throw Error(tr("the SVG has no usable size; give it a width and a height"));
}

std::string SvgFile::drawOn(QImage &image, const QRectF &source, const QRectF &target) const
{
    if (m_hasText)
        prepareSvgText();
    cairo_surface_t *surface = cairo_image_surface_create_for_data(image.bits(), CAIRO_FORMAT_ARGB32, image.width(),
                                                                   image.height(), int(image.bytesPerLine()));
    cairo_t *cairo = cairo_create(surface);
    cairo_rectangle(cairo, target.x(), target.y(), target.width(), target.height());
    cairo_clip(cairo);
    cairo_translate(cairo, target.x(), target.y());
    cairo_scale(cairo, target.width() / source.width(), target.height() / source.height());
    cairo_translate(cairo, -source.x(), -source.y());
    const RsvgRectangle viewport{0, 0, m_size.width(), m_size.height()};
    GError *error = nullptr;
    const bool drawn = cairo_status(cairo) == CAIRO_STATUS_SUCCESS
                       && rsvg_handle_render_document(RSVG_HANDLE(m_handle.get()), cairo, &viewport, &error);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return drawn ? std::string() : takeSvgFailure(error);
}

QImage SvgFile::draw(QSize canvas, const QRectF &source, const QRectF &target) const
{
    QImage image = blankImage(canvas);
    return target.isEmpty() || drawOn(image, source, target).empty() ? image : QImage();
}

std::optional<AssetProblem> SvgFile::check() const
{
    QImage trial = blankImage({8, 8});
    if (const std::string failure = drawOn(trial, {{}, m_size}, trial.rect()); !failure.empty())
        return AssetProblem{Severity::Warning, false, failure};
    if (!m_omission.empty())
        return AssetProblem{Severity::Warning, true, m_omission};
    return std::nullopt;
}

} // namespace rw
