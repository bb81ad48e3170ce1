#include "core/theme/particles.h"

namespace rw {
namespace {

/// SplitMix64's finaliser.
std::uint64_t scrambled(std::uint64_t seed)
{
    seed += 0x9e3779b97f4a7c15;
    seed = (seed ^ seed >> 30) * 0xbf58476d1ce4e5b9;
    seed = (seed ^ seed >> 27) * 0x94d049bb133111eb;
    return seed ^ seed >> 31;
}

std::uint64_t seedOf(const std::string &text, std::uint64_t seed)
{
    for (const char letter : text)
        seed = scrambled(seed + std::uint8_t(letter));
    return seed;
}

} // namespace

Emitter::Emitter(const Part &part)
    : m_on(momentsIn(part.text("on")))
    , m_box(part.rect())
    , m_fromCells(part.text("from") == "cells")
    , m_seed(seedOf(part.id, 0))
    , m_zoom(part.zoom)
    , m_rate(part.number("rate"))
    , m_burst(part.number("burst"))
    , m_life(part.number("life"))
    , m_speed(part.number("speed"))
    , m_direction(part.number("direction") + part.number("rotation"))
    , m_spread(part.number("spread"))
    , m_gravity(part.number("gravity"))
    , m_sway(part.number("sway"))
    , m_spin(part.number("spin"))
    , m_size(part.number("size"))
    , m_endSize(part.number("size_end"))
    , m_fade(part.number("fade"))
    , m_variety(part.number("variety"))
{
}

bool Emitter::answers(const Occurrence &occurrence) const
{
    return std::ranges::any_of(m_on, [&](const std::string &binding) { return occurrence.answers(binding); });
}

Particle Emitter::particle(std::uint64_t seed, double age, const Rect &source) const
{
    const auto draw = [&seed] { return double((seed = scrambled(seed)) >> 11) * 0x1p-53; };
    const auto varied = [&](double value) { return value * (1 - m_variety * draw()); };
    const Point birth{source.x + source.width * draw(), source.y + source.height * draw()};
    const double angle = (m_direction + m_spread * (draw() - 0.5)) * std::numbers::pi / 180;
    const double speed = varied(m_speed), size = varied(m_size), seconds = age / 1000, share = age / m_life;
    const double phase = draw() * 2 * std::numbers::pi;
    const double sway = m_sway * (std::sin(phase + seconds * (1.1 + draw())) - std::sin(phase));
    const double spin = varied(m_spin) * (draw() < 0.5 ? -1 : 1);
    const double entering = age / std::min(m_life * 0.08, 400.0);
    return {{birth.x + m_zoom * (std::sin(angle) * speed * seconds + sway),
             birth.y + m_zoom * (m_gravity * seconds / 2 - std::cos(angle) * speed) * seconds},
            m_zoom * size * std::lerp(1.0, m_endSize, share),
            m_spin == 0 ? 0 : phase * 180 / std::numbers::pi + spin * seconds,
            m_fade > 0 ? std::min({1.0, entering, (1 - share) / m_fade}) : 1,
            age,
            unsigned(scrambled(seed) >> 40)};
}

std::vector<Particle> Emitter::particlesAt(const MotionTime &time, const CellFinder &findCell) const
{
    std::vector<Particle> all;
    const auto add = [&](std::uint64_t seed, double age, const Rect &source) {
        if (age >= 0 && age < m_life && std::ssize(all) < mostParticles)
            all.push_back(particle(seed, age, source));
    };
    // Of those born evenly from `first` to `last`, the ones that are alive at `now`.
    const auto stream = [&](std::uint64_t seed, double first, double last, double now, const auto &sourceOf) {
        const double period = 1000 / m_rate;
        for (auto number = std::int64_t(std::ceil(std::max(first, now - m_life) / period));
             double(number) * period <= now && double(number) * period < last; ++number)
            add(seed + std::uint64_t(number), now - double(number) * period, sourceOf(number));
    };
    if (time.still)
        return all;
    if (movesWhenIdle())
        stream(m_seed, -Occurrence::unending, Occurrence::unending, time.ambient, [this](auto) { return m_box; });
    // The latest first, since it is the oldest that may be left out.
    for (auto each = time.occurrences.rbegin(); each != time.occurrences.rend(); ++each) {
        if (time.now > each->end + m_life || !answers(*each) || (m_fromCells && each->cells.empty()))
            continue;
        const std::int64_t sources = m_fromCells ? std::ssize(each->cells) : 1;
        const auto sourceOf = [&](std::int64_t number) {
            return m_fromCells ? findCell(each->cells[size_t(number % sources)]).share(0.2, 0.2, 0.6, 0.6) : m_box;
        };
        const std::uint64_t seed = seedOf(each->moment, m_seed + (each->cells.empty() ? 0 : each->cells[0].reel));
        const double since = time.now - each->start;
        for (std::int64_t number = 0; since < m_life && number < std::int64_t(m_burst) * sources; ++number)
            add(~seed + std::uint64_t(number), since, sourceOf(number));
        if (m_rate > 0)
            stream(seed, 0, each->end - each->start, since, sourceOf);
    }
    return all;
}

bool Emitter::movesWhenIdle() const
{
    return m_rate > 0 && std::ranges::count(m_on, "idle") > 0;
}

bool Emitter::isBusy(const MotionTime &time) const
{
    return std::ranges::any_of(time.occurrences, [&](const Occurrence &occurrence) {
        return time.now <= (m_rate > 0 ? occurrence.end : occurrence.start) + m_life && answers(occurrence);
    });
}

int liveParticles(const Properties &emitter)
{
    return int(emitter.number("burst") + std::ceil(emitter.number("rate") * emitter.number("life") / 1000));
}

} // namespace rw
