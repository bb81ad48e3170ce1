#pragma once

#include <string>

namespace rw {

/// Lua for the end of an exported mod, which makes its own node work round two faults of the Minislots engine.
/// `machineName` is the name that it was registered under.
std::string luantiEngineMends(const std::string &machineName);

} // namespace rw
