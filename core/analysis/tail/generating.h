#pragma once

#include "core/analysis/results/round_odds.h"

#include <array>
#include <cmath>
#include <memory>
#include <span>

namespace rw {

/// Some complex numbers, side by side so that the compiler can work on them together.
struct ComplexLanes {
    static constexpr size_t width = 8;
    std::array<double, width> re{};
    std::array<double, width> im{};

    static ComplexLanes all(double value)
    {
        ComplexLanes lanes;
        lanes.re.fill(value);
        return lanes;
    }

    ComplexLanes plus(const ComplexLanes &other, double scale = 1) const
    {
        ComplexLanes sum;
        for (size_t lane = 0; lane < width; ++lane) {
            sum.re[lane] = re[lane] + scale * other.re[lane];
            sum.im[lane] = im[lane] + scale * other.im[lane];
        }
        return sum;
    }

    ComplexLanes operator*(const ComplexLanes &other) const
    {
        ComplexLanes product;
        for (size_t lane = 0; lane < width; ++lane) {
            product.re[lane] = re[lane] * other.re[lane] - im[lane] * other.im[lane];
            product.im[lane] = re[lane] * other.im[lane] + im[lane] * other.re[lane];
        }
        return product;
    }

    /// 1 + x + x² + …, or not a number where that has no sum.
    ComplexLanes repeated() const
    {
        ComplexLanes sum;
        for (size_t lane = 0; lane < width; ++lane) {
            const double rest = 1 - re[lane], scale = rest > 0 ? 1 / (rest * rest + im[lane] * im[lane]) : NAN;
            sum.re[lane] = rest * scale;
            sum.im[lane] = im[lane] * scale;
        }
        return sum;
    }
};

/// The generating function of some wins is the sum of chance × z^win. This gives those of a round's views from those of
/// its plays, at any points z.
class Generating
{
public:
    virtual ~Generating() = default;
    /// Where a real z above 1 leaves a sum without a limit, it gives not a number. `scratch` is its own.
    virtual void evaluate(std::span<const ComplexLanes> ofInputs, std::span<ComplexLanes> ofViews,
                          std::vector<ComplexLanes> &scratch) const = 0;

    /// The first is a certain win of 0.
    std::vector<std::vector<WinChance>> inputs{{{0, 1}}};
    /// The modelled time of evaluating one point.
    double nanosPerPoint = 0;
};

/// All that a round's odds follow from, before its cap.
struct RoundShape {
    /// View 0 is the rounds that have features. Each later one is a feature, from the openings that start it.
    std::unique_ptr<Generating> function;
    /// The machine's feature of each of those later views.
    std::vector<int> features;
    /// The rounds without features.
    std::vector<WinChance> direct;
    /// By view. The first is of all rounds, and each chance is of the view's own rounds.
    std::vector<TopWin> tops;
};

/// Keeps the higher of two ways to win, or adds their chances if they are equal.
void raiseTop(TopWin &top, const TopWin &other);
/// One after the other, the second `times` times.
TopWin chainedTop(const TopWin &first, const TopWin &second, std::int64_t times = 1);
inline TopWin topOf(const std::vector<WinChance> &rising, double share = 1)
{
    return {TopWin::Known, rising.back().win, share * rising.back().probability};
}

} // namespace rw
