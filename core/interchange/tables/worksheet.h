#pragma once

#include "core/base/text.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <set>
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
    bool isHidden = false;

    bool isBlank() const { return text.isEmpty() && type != Type::Literal; }
    bool isLiteral() const { return type == Type::Literal; }
    /// "B7", without a part that is -1.
    std::string place() const;
    std::string shown() const { return inQuotes(text.toStdString()); }
};

using CellRow = std::vector<SheetCell>;

/// Both corners belong to it. A row or column of -1 leaves that side open.
struct CellRange {
    SheetCell from{-1, -1};
    SheetCell to{-1, -1};

    /// "B3:G40", "B:G", "3:40", "B7", "B" or "7".
    static CellRange parse(const QString &text);
    bool contains(const SheetCell &cell) const;
    /// As parse() reads it, with one corner if both are the same.
    std::string text() const;
};

struct Worksheet {
    QString name;
    /// Only those that are not blank.
    std::vector<SheetCell> cells;
    bool hidden = false;
    /// Of a text file.
    QChar separator;
    QString encoding;
    /// Rows of separators alone, which unlike empty lines were cells in a spreadsheet.
    std::set<int> emptyRows;
    /// Whether each row was written as a list in brackets.
    bool holdsLists = false;

    /// Tidies the text, and leaves a blank cell out. Throws TableError beyond mostTableCells.
    void add(SheetCell cell);
};

/// 0 gives "A" and 26 "AA".
QString columnLetters(int column);

/// A flag of the command, or a field of the dialog, with a value that lets the reading go on.
struct Remedy {
    std::string key;
    std::string value;
};
using Remedies = std::vector<Remedy>;
Remedies oneOf(const std::string &key, const std::vector<std::string> &values);

/// Why a table cannot be read. what() also names the remedies.
class TableError : public Error
{
public:
    explicit TableError(const std::string &reason, Remedies choices = {});
    TableError(const SheetCell &at, const std::string &reason, Remedies choices = {});

    std::string cause;
    Remedies remedies;
    std::optional<SheetCell> cell;
};

} // namespace rw
