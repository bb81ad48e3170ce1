#include "qml/stage/banner_light.h"

#include <numbers>

namespace rw {
namespace {

constexpr int rayCount = 14;
/// Of the phase and of the nearness, so that a place fits two bytes and its phase wraps round by itself.
constexpr int lightSteps = 256;
constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;

std::vector<std::uint16_t> placesInRays(int side)
{
    std::vector<std::uint16_t> places(size_t(side) * size_t(side));
    const auto at = [&](int x, int y) -> std::uint16_t & { return places[size_t(y) * size_t(side) + size_t(x)]; };
    for (int y = 0, farY = side - 1; y <= farY; ++y, --farY) {
        for (int x = 0, farX = side - 1; x <= farX; ++x, --farX) {
            const float across = float(x - farX) / float(side), down = float(y - farY) / float(side);
            const int near = qRound((1 - std::sqrt(across * across + down * down)) * (lightSteps - 1));
            if (near <= 0)
                continue;
            // With an even number of rays, the phase runs backwards in a mirror.
            const int phase = qRound(rayCount * std::atan2(down, across) / wholeTurn * lightSteps);
            at(x, y) = at(farX, farY) = std::uint16_t(near + phase * lightSteps);
            at(farX, y) = at(x, farY) = std::uint16_t(near - phase * lightSteps);
        }
    }
    return places;
}

/// The rays over the shade, premultiplied. They are soft enough to be enlarged without smoothing.
std::vector<QRgb> coloursOf(const Animator::Light &light)
{
    const QRgb ink = light.colour.rgba();
    const auto strength = float(light.strength) * float(qAlpha(ink)) / 255, shade = float(light.shade);
    std::array<QRgb, 256> byAlpha;
    for (size_t alpha = 0; alpha < byAlpha.size(); ++alpha) {
        const float share = strength * float(alpha) / 255;
        const auto part = [&](int whole) { return qRound(share * float(whole)); };
        byAlpha[alpha] =
            qRgba(part(qRed(ink)), part(qGreen(ink)), part(qBlue(ink)), qRound(255 * std::lerp(shade, 1.0F, share)));
    }
    std::vector<QRgb> colours;
    colours.reserve(size_t(lightSteps) * lightSteps);
    for (int phase = 0; phase < lightSteps; ++phase) {
        const float beam = std::clamp(0.4F + 1.6F * std::sin(wholeTurn * float(phase) / lightSteps), 0.0F, 1.0F);
        for (int step = 0; step < lightSteps; ++step) {
            const float near = float(step) / (lightSteps - 1);
            colours.push_back(byAlpha[size_t(255 * std::min(0.8F, 0.62F * beam * near + 0.5F * near * near * near))]);
        }
    }
    return colours;
}

} // namespace

void BannerLight::componentComplete()
{
    DrawnItem::componentComplete();
    connect(look().animator(), &Animator::lit, this, &BannerLight::follow);
    connect(&look(), &Look::changed, this, &BannerLight::redrawn);
    connect(look().part("banner"), &PartView::moved, this, &BannerLight::redrawn);
    follow();
}

void BannerLight::follow()
{
    const Animator::Light &light = look().animator()->light();
    setVisible(light.shade > 0 || light.strength > 0);
    emit redrawn();
}

QImage BannerLight::picture(QSize /*pixels*/)
{
    Animator::Light light = look().animator()->light();
    const int turn = -qRound(rayCount * std::exchange(light.angle, 0) / 360 * lightSteps) * lightSteps;
    if (std::exchange(m_mixed, light) != light || m_colours.empty())
        m_colours = coloursOf(light);

    constexpr double raysSide = 512, longestSide = 2048;
    const double diameter = 1.15 * std::min(look().stageSize().width(), look().stageSize().height());
    const double scale = std::min(raysSide / diameter, longestSide / std::max(width(), height()));
    QImage image((size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(m_colours.front());
    if (light.strength <= 0)
        return image;

    const int side = qRound(diameter * scale);
    if (m_places.size() != size_t(side) * size_t(side))
        m_places = placesInRays(side);
    QRect rays(0, 0, side, side);
    rays.moveCenter((look().part("banner")->rect().center() * scale).toPoint());
    const QRect shown = rays & image.rect();
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const std::uint16_t *place =
            &m_places[size_t(y - rays.top()) * size_t(side) + size_t(shown.left() - rays.left())];
        const QRgb *colours = m_colours.data();
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(image.scanLine(y)) + shown.left(), size_t(shown.width())))
            pixel = colours[std::uint16_t(*place++ + turn)];
    }
    return image;
}

} // namespace rw
