#pragma once

#include "core/analysis/spin/spin_figures.h"
#include "core/features/fingerprint.h"

namespace rw {

/// Remembers the exact figures of spins, so that free spins which only multiply the paid spin cost no more work.
class ExactSpins
{
public:
    /// The figures of a spin with the same maths, scaled to this one. Throws Error if that passes the limit of a win.
    std::optional<SpinFigures> find(const Fingerprint &print) const;
    /// `figures` must outlive this.
    void add(Fingerprint print, const SpinFigures &figures);

private:
    std::vector<std::pair<Fingerprint, const SpinFigures *>> m_known;
};

} // namespace rw
