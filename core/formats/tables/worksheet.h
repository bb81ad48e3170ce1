#pragma once

#include "core/base/text.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace rw {

constexpr qint64 largestTableBytes = qint64(32) << 20;
constexpr size_t mostTableCells = 1'000'000;

struct SheetCell {
    enum class Type : std::uint8_t {
        Text,
        /// Written after an apostrophe: never a heading, a number or padding.
        Literal,
        /// A workbook's number, so its mark is a decimal point.
        Number,
        /// A date, or a formula with an error or without a result.
        Unusable
    };

    /// Both from 0.
    int row = 0;
    int column = 0;
    QString text;
    Type type = Type::Text;

    bool isBlank() const { return text.isEmpty() && type != Type::Literal; }
    bool isLiteral() const { return type == Type::Literal; }
    /// "B7".
    std::string place() const;
    std::string shown() const { return inQuotes(text.toStdString()); }
};

struct Worksheet {
    QString name;
    /// Only those that are not blank.
    std::vector<SheetCell> cells;
    bool hidden = false;
    /// Of a text file.
    QChar separator;
    QString encoding;

    /// Tidies the text, and leaves a blank cell out. Throws TableError beyond mostTableCells.
    void add(SheetCell cell);
};

/// 0 gives "A" and 26 "AA".
QString columnLetters(int column);
/// "B7", "B" or "7". What it leaves out is -1.
std::optional<SheetCell> cellAt(const QString &place);

/// Why a table cannot be read. what() also names the flag that settles it, if there is one.
class TableError : public Error
{
public:
    /// `key` is that of one of the tableSettings(), and `values` what the flag might be given.
    explicit TableError(const std::string &reason, std::string key = {}, const std::string &values = {});
    TableError(const SheetCell &at, const std::string &reason, std::string key = {}, const std::string &values = {});

    std::string cause;
    std::string setting;
    std::optional<SheetCell> cell;
};

} // namespace rw
