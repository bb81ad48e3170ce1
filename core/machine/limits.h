#pragma once

#include <cstdint>

/// The limits of the file format.
namespace rw::limits {

constexpr int formatVersion = 2;
constexpr int reels = 12;
constexpr int rows = 12;
constexpr int stops = 10'000;
constexpr int symbols = 250;
constexpr int lines = 500;
constexpr int rules = 2'000;
constexpr int features = 64;
constexpr int refills = 100;
/// Each of these three is for one spin.
constexpr int variants = 64;
constexpr int modifiers = 32;
constexpr int boosts = 32;
constexpr int modes = 16;
constexpr int editions = 32;
constexpr int choiceOptions = 64;
/// A round whose plays depend on one another ends after this many.
constexpr int plays = 100'000;
/// Weights and pays.
constexpr std::int64_t number = 1'000'000'000;
constexpr int fileBytes = 16 << 20;
constexpr int nesting = 64;
/// The cabinet's amounts, in credits, and its names, in characters.
constexpr std::int64_t balance = 1'000'000'000'000'000;
constexpr int casinoName = 60;
constexpr int currencyName = 30;
constexpr int currencyLabel = 6;

} // namespace rw::limits
