#pragma once

#include <cstdint>

/// The limits of the file format.
namespace rw::limits {

constexpr int formatVersion = 1;
constexpr int reels = 12;
constexpr int rows = 12;
constexpr int stops = 10'000;
constexpr int symbols = 250;
constexpr int lines = 500;
constexpr int rules = 2'000;
constexpr int features = 64;
constexpr int refills = 100;
/// Weights and pays.
constexpr std::int64_t number = 1'000'000'000;
constexpr int fileBytes = 16 << 20;
constexpr int nesting = 64;

} // namespace rw::limits
