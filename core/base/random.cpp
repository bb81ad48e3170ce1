#include "core/base/random.h"

#include <numeric>
#include <random>

namespace rw {
namespace {

std::uint64_t splitMix(std::uint64_t &state)
{
    std::uint64_t z = state += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

} // namespace

int Draws::among(std::span<const std::uint64_t> weights)
{
    std::uint64_t drawn = below(std::accumulate(weights.begin(), weights.end(), std::uint64_t(0)));
    size_t index = 0;
    while (drawn >= weights[index])
        drawn -= weights[index++];
    return int(index);
}

Random::Random(std::uint64_t seed, std::uint64_t stream)
{
    // Every word depends on both numbers, and no two pairs share a state.
    std::uint64_t mixed = splitMix(seed) ^ stream;
    m_state[0] = splitMix(mixed);
    std::uint64_t rest = splitMix(seed) ^ splitMix(mixed);
    for (size_t i = 1; i < m_state.size(); ++i)
        m_state[i] = splitMix(rest);
}

Random Random::fromSystem()
{
    std::random_device device("/dev/urandom");
    Random random(0);
    for (std::uint64_t &word : random.m_state)
        word ^= std::uint64_t(device()) << 32 | device();
    return random;
}

} // namespace rw
