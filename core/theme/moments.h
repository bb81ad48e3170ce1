#pragma once

#include <limits>
#include <string>
#include <vector>

// A moment is written as its kind, such as "tier", or narrowed to one subject, such as "tier:mega".
namespace rw {

struct Machine;
struct Theme;

struct MomentKind {
    enum class Subject { None, Reel, Symbol, Tier, Feature };

    std::string keyword;
    /// Translated.
    std::string label;
    Subject subject = Subject::None;
    /// Otherwise it is an instant.
    bool lasts = false;
    /// A symbol plays its clip only in the cells that it happens to.
    bool ofCells = false;
};

const std::vector<MomentKind> &momentKinds();
/// Of a moment with or without its subject; null if there is no such kind.
const MomentKind *kindOfMoment(const std::string &moment);
/// Empty if it has none.
std::string subjectOfMoment(const std::string &moment);
/// Why the text is no moment; empty if it is one.
std::string momentProblem(const std::string &moment);
/// The moments in a text that has spaces between them.
std::vector<std::string> momentsIn(const std::string &text);
/// Keyword and label of each moment that can come on the machine: every kind, followed by its subjects.
std::vector<std::pair<std::string, std::string>> momentsOf(const Machine &machine, const Theme &look);

struct CellPlace {
    int reel = 0;
    int row = 0;
    bool operator==(const CellPlace &) const = default;
};

/// One time that a moment came.
struct Occurrence {
    static constexpr double unending = std::numeric_limits<double>::infinity();

    /// With its subject, if its kind has one.
    std::string moment;
    double start = 0;
    double end = unending;
    std::vector<CellPlace> cells;

    /// Whether something that is bound to `binding` starts with it.
    bool answers(const std::string &binding) const;
    bool operator==(const Occurrence &) const = default;
};

/// All that motion follows from.
struct MotionTime {
    /// In the order of their starts.
    std::vector<Occurrence> occurrences;
    double now = 0;
    /// The clock of idle motion, which runs on from round to round.
    double ambient = 0;
    /// Nothing moves, but what appears with a lasting moment is there while that lasts.
    bool still = false;
    bool operator==(const MotionTime &) const = default;
};

} // namespace rw
