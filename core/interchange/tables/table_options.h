#pragma once

#include "core/machine/machine.h"

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rw {

enum class TableKind { Strips, Pays, Lines, Counts };
/// The values of --as, by TableKind.
const std::vector<std::string> &tableKindKeywords();

/// Something that is worked out from the table unless the user says it: a flag of the command and a field of the
/// dialog.
struct TableSetting {
    std::string key;
    std::string label;
    std::string help;
    /// Each keyword with its label. With none, the value is typed.
    std::vector<std::pair<std::string, std::string>> choices;
    /// A typed value: how it looks, and the expression that it must match.
    std::string example;
    QString form;
    /// Empty for every kind.
    std::vector<TableKind> kinds;

    /// "yes|no", or the example.
    std::string values() const;
    bool accepts(const QString &value) const;
    bool goesWith(TableKind kind) const;
};

std::vector<TableSetting> tableSettings();

struct TableOptions {
    TableKind kind = TableKind::Strips;
    /// Empty for the only one that fits.
    QString sheet;
    /// By TableSetting::key; each value is one that the setting accepts.
    std::map<std::string, QString> settings;
    /// The name that each code stands for.
    std::map<QString, QString> codes;
    /// The spin that the table is for.
    SpinId spin;
    /// Whether the machine's reels and rows may change to fit the table.
    bool reshape = false;
    /// For the order of strips that are built from counts.
    std::uint64_t seed = 1;

    /// Empty if it is to be worked out.
    QString value(const std::string &key) const { return settings.contains(key) ? settings.at(key) : QString(); }
    bool has(const std::string &key) const { return !value(key).isEmpty(); }
    std::optional<bool> is(const std::string &key, const char *keyword) const
    {
        return has(key) ? std::optional(value(key) == keyword) : std::nullopt;
    }
};

} // namespace rw
