#include "core/analysis/tail/inversion.h"

#include "core/analysis/work/parallel.h"

#include <complex>
#include <kissfft/kissfft.hh>
#include <numbers>
#include <numeric>

namespace rw {
namespace {

using Phasor = std::complex<double>;
constexpr size_t lanes = ComplexLanes::width;

Phasor timesPhasor(Phasor a, Phasor b)
{
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

/// The roots of unity of some order, from two small tables.
class UnitRoots
{
public:
    explicit UnitRoots(std::uint64_t order)
        : m_order(order)
    {
        const auto root = [&](std::uint64_t power) {
            return std::polar(1.0, 2 * std::numbers::pi * double(power) / double(order));
        };
        for (std::uint64_t power = 0; power < std::min(order, fine); ++power)
            m_fine.push_back(root(power));
        for (std::uint64_t power = 0; power <= order / 2; power += fine)
            m_coarse.push_back(root(power));
    }

    /// Near 1, its imaginary part has all its digits.
    Phasor operator()(std::uint64_t power) const
    {
        power %= m_order;
        const std::uint64_t near = std::min(power, m_order - power);
        const Phasor root = timesPhasor(m_coarse[near / fine], m_fine[near % fine]);
        return near == power ? root : std::conj(root);
    }

private:
    static constexpr std::uint64_t fine = 1024;
    std::uint64_t m_order;
    std::vector<Phasor> m_fine;
    std::vector<Phasor> m_coarse;
};

/// With G(z) the function, (G(1) − G(z)) / (1 − z) has the chance of more than t as its coefficient t, and each further
/// division by 1 − z sums those up. The coefficients come from N points on a circle, half a step off the real axis,
/// whose radius is just enough below 1 that what lies past N cannot wrap around. The points are taken in blocks, every
/// B-th together, so that each block is one small FFT; half of the blocks mirror the others.
class Inversion
{
public:
    Inversion(const Generating &function, const InversionRequest &request, Budget &budget)
        : m_function(function)
        , m_request(request)
        , m_budget(budget)
        , m_orders(request.wantsSquares ? 3 : 2)
    {
        for (const Money mark : request.marks)
            m_marks.push_back((mark - 1) / request.step + 1);
    }

    std::vector<ViewSums> run()
    {
        placeInputs();
        findBounds();
        plan();
        return results(transform());
    }

private:
    struct Entry {
        std::uint64_t at = 0;
        double chance = 0;
    };

    std::vector<ComplexLanes> viewsFrom(const std::vector<ComplexLanes> &inputs) const
    {
        m_budget.spend(8 * lanes * m_function.nanosPerPoint);
        std::vector<ComplexLanes> views(m_request.views), scratch;
        m_function.evaluate(inputs, views, scratch);
        return views;
    }

    /// A win that reaches the last mark by itself is left out, and what is then missing of the mass is past all marks.
    void placeInputs()
    {
        std::vector<ComplexLanes> masses;
        for (const std::vector<WinChance> &wins : m_function.inputs) {
            std::vector<Entry> &entries = m_inputs.emplace_back();
            long double whole = 0, kept = 0;
            const auto place = [&](Money at, double chance) {
                whole += chance;
                if (at >= m_marks.back() || chance == 0)
                    return;
                kept += chance;
                for (size_t back = 1; back <= std::min<size_t>(entries.size(), 2); ++back) {
                    if (Entry &earlier = entries[entries.size() - back]; earlier.at == std::uint64_t(at))
                        earlier.chance += std::exchange(chance, 0);
                }
                if (chance > 0)
                    entries.push_back({std::uint64_t(at), chance});
            };
            for (const auto &[win, chance] : wins) {
                const double above = double(win % m_request.step) / double(m_request.step);
                place(win / m_request.step, chance * (1 - above));
                place(win / m_request.step + 1, chance * above);
            }
            masses.emplace_back(ComplexLanes::all(double(kept))).re[1] = double(whole);
            m_entries += double(entries.size());
            m_budget.spend(100 + 10 * double(wins.size()));
        }
        for (const ComplexLanes &view : viewsFrom(masses)) {
            m_kept.push_back(view.re[0]);
            m_masses.push_back(view.re[1]);
        }
    }

    /// Chernoff's: the chance of t or more is at most G(e^s) / e^(s t), for any s.
    void findBounds()
    {
        const double least = 0.25 / double(m_marks.back());
        const auto chunks = size_t(std::log2(30 / least)) / lanes + 1;
        m_budget.spend(m_entries * (20 + 2.0 * lanes * double(chunks)));
        std::vector<std::vector<ComplexLanes>> inputs(chunks, std::vector<ComplexLanes>(m_inputs.size()));
        for (size_t input = 0; input < m_inputs.size(); ++input) {
            for (const auto &[at, chance] : m_inputs[input]) {
                double excess = std::expm1(least * double(at));
                for (size_t point = 0; point < chunks * lanes; ++point, excess *= 2 + excess)
                    inputs[point / lanes][input].re[point % lanes] += chance * (1 + excess);
            }
        }
        for (size_t chunk = 0; chunk < chunks; ++chunk) {
            const std::vector<ComplexLanes> views = viewsFrom(inputs[chunk]);
            for (size_t lane = 0; lane < lanes; ++lane) {
                double most = 1;
                for (size_t view = 0; view < views.size(); ++view) {
                    const double value = m_masses[view] > 0 ? views[view].re[lane] / m_masses[view] : 1;
                    most = std::isfinite(value) ? std::max(most, value) : INFINITY;
                }
                m_bounds.emplace_back(std::ldexp(least, int(chunk * lanes + lane)), std::log(most));
            }
        }
    }

    /// The logarithm of the damping over one period that leaves 10^-14 to wrap around.
    double dampingFor(double period) const
    {
        double logChance = 0;
        for (const auto &[slope, height] : m_bounds)
            logChance = std::min(logChance, height - slope * period);
        return std::max(logChance + 32, 0.0);
    }

    void plan()
    {
        constexpr double negligible = 39, mostAmplification = 6.5, mostPoints = 1e11;
        auto reach = double(m_marks.back());
        for (const auto &[slope, height] : m_bounds)
            reach = std::min(reach, std::ceil((height + negligible) / slope) + 1);
        m_reach = std::int64_t(reach);
        double points = 1.02 * reach + 8;
        while (dampingFor(points) * reach / points > mostAmplification)
            points *= 1.1;

        const auto transforms = double(m_inputs.size() - 1 + m_request.views * m_orders);
        double least = INFINITY;
        for (size_t size = 16; size <= 1 << 16 && (size == 16 || transforms * double(size) < 1e6); size *= 2) {
            const double halves = std::ceil(points / double(2 * size));
            const double perPoint = transforms * (3 + std::log2(size)) + m_function.nanosPerPoint + 30;
            const double nanos =
                halves * (12 * m_entries + double(size) * perPoint + 20 * double(m_marks.size() * m_request.views));
            if (nanos < least) {
                least = nanos;
                m_size = size;
                m_blocks = 2 * std::uint64_t(std::min(halves, mostPoints));
            }
        }
        if (points > mostPoints)
            throw OutOfReach();
        m_budget.spend(least);
        m_threads = least < 2e7 ? 1 : m_request.threads;
        m_decay = dampingFor(period()) / period();
        for (std::vector<Entry> &entries : m_inputs) {
            for (Entry &entry : entries)
                entry.chance *= std::exp(-m_decay * double(entry.at));
        }
    }

    double period() const { return double(m_size * m_blocks); }
    /// The coefficient that a mark needs. One past the last mark stands for coefficient -1.
    std::int64_t coefficientOf(size_t mark) const
    {
        return mark < m_marks.size() ? std::min(m_marks[mark], m_reach) - 1 : -1;
    }
    size_t placeOf(size_t view, size_t order, size_t mark) const
    {
        return (view * m_orders + order) * (m_marks.size() + 1) + mark;
    }

    struct Bench {
        kissfft<double> forward;
        kissfft<double> backward;
        std::vector<Phasor> in;
        std::vector<Phasor> out;
        /// By chunk of points, then by input or by view.
        std::vector<ComplexLanes> inputs;
        std::vector<ComplexLanes> views;
        std::vector<ComplexLanes> scratch;
    };

    std::vector<long double> transform() const
    {
        const UnitRoots roots(2 * m_size * m_blocks);
        const std::uint64_t parts = std::min<std::uint64_t>(m_blocks / 2, 16);
        std::vector sums(parts, std::vector<long double>(placeOf(m_request.views, 0, 0)));
        runWorkers(m_threads, std::int64_t(parts), [&](Tasks &tasks) {
            Bench bench{{m_size, false},
                        {m_size, true},
                        std::vector<Phasor>(m_size),
                        std::vector<Phasor>(m_size),
                        std::vector<ComplexLanes>(m_size / lanes * m_inputs.size()),
                        std::vector<ComplexLanes>(m_size / lanes * m_request.views)};
            while (const std::optional<std::int64_t> task = tasks.take()) {
                m_budget.report(double(*task) / double(parts));
                for (auto block = std::uint64_t(*task); block < m_blocks / 2; block += parts) {
                    evaluateBlock(2 * block + 1, roots, bench);
                    addBlock(2 * block + 1, roots, bench, sums[size_t(*task)]);
                }
            }
        });
        for (size_t part = 1; part < parts; ++part)
            std::ranges::transform(sums[0], sums[part], sums[0].begin(), std::plus());
        return std::move(sums[0]);
    }

    /// The block's first point is `turn` half steps round the circle.
    void evaluateBlock(std::uint64_t turn, const UnitRoots &roots, Bench &bench) const
    {
        const size_t inputs = m_inputs.size(), views = m_request.views;
        for (size_t input = 0; input < inputs; ++input) {
            m_budget.job().throwIfCancelled();
            std::ranges::fill(bench.in, 0);
            for (const auto &[at, chance] : m_inputs[input])
                bench.in[at & (m_size - 1)] += chance * roots(turn * at);
            if (m_inputs[input].empty() || m_inputs[input].back().at == 0)
                std::ranges::fill(bench.out, bench.in[0]);
            else
                bench.backward.transform(bench.in.data(), bench.out.data());
            for (size_t point = 0; point < m_size; ++point) {
                ComplexLanes &own = bench.inputs[point / lanes * inputs + input];
                own.re[point % lanes] = bench.out[point].real();
                own.im[point % lanes] = bench.out[point].imag();
            }
        }
        for (size_t chunk = 0; chunk < m_size / lanes; ++chunk) {
            m_budget.job().throwIfCancelled();
            m_function.evaluate(std::span(bench.inputs).subspan(chunk * inputs, inputs),
                                std::span(bench.views).subspan(chunk * views, views), bench.scratch);
        }
    }

    void addBlock(std::uint64_t turn, const UnitRoots &roots, Bench &bench, std::vector<long double> &sums) const
    {
        const double radius = std::exp(-m_decay), shortfall = -std::expm1(-m_decay);
        std::vector<Phasor> summing(m_size), phases;
        for (size_t point = 0; point < m_size; ++point) {
            const Phasor root = roots(turn + 2 * m_blocks * point);
            const double versine = root.real() > 0 ? root.imag() * root.imag() / (1 + root.real()) : 1 - root.real();
            const Phasor conjugate(shortfall + radius * versine, radius * root.imag());
            summing[point] = conjugate / std::norm(conjugate);
        }
        for (size_t mark = 0; mark <= m_marks.size(); ++mark)
            phases.push_back(mark < m_marks.size() ? std::conj(roots(turn * std::uint64_t(coefficientOf(mark))))
                                                   : roots(turn));
        for (size_t view = 0; view < m_request.views; ++view) {
            for (size_t point = 0; point < m_size; ++point) {
                const ComplexLanes &value = bench.views[point / lanes * m_request.views + view];
                bench.in[point] = {m_kept[view] - value.re[point % lanes], -value.im[point % lanes]};
            }
            for (size_t order = 0; order < m_orders; ++order) {
                std::ranges::transform(bench.in, summing, bench.in.begin(), timesPhasor);
                bench.forward.transform(bench.in.data(), bench.out.data());
                for (size_t mark = 0; mark < phases.size(); ++mark)
                    sums[placeOf(view, order, mark)] +=
                        timesPhasor(phases[mark], bench.out[size_t(coefficientOf(mark)) & (m_size - 1)]).real();
            }
        }
    }

    std::vector<ViewSums> results(const std::vector<long double> &sums) const
    {
        const auto step = double(m_request.step);
        std::vector<ViewSums> all;
        for (size_t view = 0; view < m_request.views; ++view) {
            const auto coefficient = [&](size_t order, size_t mark) {
                return order < m_orders ? 2 * sums[placeOf(view, order, mark)]
                                              * std::exp(m_decay * double(coefficientOf(mark))) / period()
                                        : 0;
            };
            const double beyond = std::max(m_masses[view] - m_kept[view], 0.0);
            ViewSums &own = all.emplace_back(ViewSums{m_masses[view]});
            for (size_t mark = 0, before = m_marks.size(); mark < m_marks.size(); ++mark) {
                const auto whole = double(m_marks[mark]), reached = double(coefficientOf(mark) + 1);
                const long double win = coefficient(1, mark) - coefficient(1, before);
                const long double wins =
                    coefficient(2, mark) - coefficient(2, before) - reached * coefficient(1, before);
                own.marks.push_back(
                    {beyond + double(whole > reached ? 0 : coefficient(0, mark)), step * double(beyond * whole + win),
                     step * step * double(beyond * whole * whole + (2 * reached + 1) * win - 2 * wins)});
                if (!std::isfinite(own.marks.back().win))
                    throw OutOfReach();
            }
        }
        return all;
    }

    const Generating &m_function;
    const InversionRequest &m_request;
    Budget &m_budget;
    size_t m_orders;
    /// From here on, wins are counted in steps.
    std::vector<std::int64_t> m_marks;
    std::vector<std::vector<Entry>> m_inputs;
    double m_entries = 0;
    /// By view: G(1), with and without the wins that are left out.
    std::vector<double> m_masses;
    std::vector<double> m_kept;
    /// Each is an s and the logarithm of G(e^s), for the view that has the most.
    std::vector<std::pair<double, double>> m_bounds;
    /// The kept wins have no chance to speak of beyond this.
    std::int64_t m_reach = 0;
    size_t m_size = 0;
    std::uint64_t m_blocks = 0;
    int m_threads = 1;
    /// The radius is e to the minus this.
    double m_decay = 0;
};

} // namespace

Money exactStep(const Generating &function)
{
    Money step = 0;
    for (const std::vector<WinChance> &wins : function.inputs) {
        for (const WinChance &each : wins)
            step = step == 0 || each.win % step != 0 ? std::gcd(step, each.win) : step;
    }
    return std::max<Money>(step, 1);
}

std::vector<ViewSums> invert(const Generating &function, const InversionRequest &request, Budget &budget)
{
    return Inversion(function, request, budget).run();
}

} // namespace rw
