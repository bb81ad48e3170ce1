#pragma once

#include <cstdint>

/// What Reelwright and reelwright-lua agree on. They talk over standard input and output, in messages that each
/// begin with their length. What the messages say is in scripts/parent.lua.
namespace rw::lua {

using MessageLength = std::uint32_t;

constexpr int mostMebibytes = 256;

} // namespace rw::lua
