#pragma once

#include "core/base/money.h"
#include "core/io/json.h"

namespace rw {

/// Rows of text, printed in aligned columns.
class Table
{
public:
    /// One letter a column: 'r' aligns it right; anything else, or nothing, left.
    explicit Table(std::string alignment = {});
    /// Control characters in the cells are shown as "?", so that a name cannot steer the terminal.
    void addRow(std::vector<std::string> cells);
    std::string text() const;

private:
    std::string m_alignment;
    std::vector<std::vector<std::string>> m_rows;
};

/// The text with its control characters, except line breaks, shown as "?".
std::string printable(std::string text);
/// With thousands grouped and two decimals: "1,234.50".
std::string creditsText(Money amount);
/// To standard output, as it is.
void print(const std::string &text);
void printJson(const Json &value);
/// To standard error, with a line break.
void printMessage(const std::string &text);

} // namespace rw
