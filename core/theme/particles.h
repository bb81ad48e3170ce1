#pragma once

#include "core/theme/layout.h"
#include "core/theme/moments.h"

namespace rw {

struct Particle {
    /// Its middle, on the stage.
    Point at;
    double size = 0;
    double rotation = 0;
    double opacity = 1;
    double age = 0;
    /// Its own number, from which a frame or a colour can be chosen.
    unsigned lot = 0;
};

/// Where a cell is on the stage.
using CellFinder = std::function<Rect(CellPlace)>;

/// What an emitter part says, made ready to be played.
class Emitter
{
public:
    explicit Emitter(const Part &part);

    /// Never more than mostParticles. Each follows from its number and its age alone.
    std::vector<Particle> particlesAt(const MotionTime &time, const CellFinder &findCell) const;
    bool movesWhenIdle() const;
    /// Whether a moment other than idle may still have particles after this time.
    bool isBusy(const MotionTime &time) const;

private:
    bool answers(const Occurrence &occurrence) const;
    Particle particle(std::uint64_t seed, double age, const Rect &source) const;

    std::vector<std::string> m_on;
    Rect m_box;
    bool m_fromCells;
    std::uint64_t m_seed = 0;
    double m_zoom;
    double m_rate, m_burst, m_life, m_speed, m_direction, m_spread, m_gravity, m_sway, m_spin;
    double m_size, m_endSize, m_fade, m_variety;
};

/// How many one source of an emitter with these properties, its preset's included, has alive at once.
int liveParticles(const Properties &emitter);

} // namespace rw
