#include "app/output.h"

#include "core/base/text.h"
#include "core/io/json_writer.h"

#include <algorithm>
#include <iostream>

namespace rw {
namespace {

size_t characters(const std::string &text)
{
    return size_t(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace

Table::Table(std::string alignment)
    : m_alignment(std::move(alignment))
{
}

void Table::addRow(std::vector<std::string> cells)
{
    for (std::string &cell : cells) {
        cell = printable(cell);
        std::ranges::replace(cell, '\n', '?');
    }
    m_rows.push_back(std::move(cells));
}

std::string Table::text() const
{
    std::vector<size_t> widths;
    for (const std::vector<std::string> &row : m_rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], characters(row[column]));
    }
    std::string result;
    for (const std::vector<std::string> &row : m_rows) {
        std::string line;
        for (size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - characters(row[column]), ' ');
            const bool right = column < m_alignment.size() && m_alignment[column] == 'r';
            line += (right ? padding + row[column] : row[column] + padding) + "  ";
        }
        result += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return result;
}

std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, '?');
    return text;
}

std::string creditsText(Money amount)
{
    return grouped(amount / oneCredit) + '.' + std::to_string(oneCredit + amount % oneCredit).substr(1);
}

void print(const std::string &text)
{
    std::cout << text << std::flush;
}

void printJson(const Json &value)
{
    print(formatJson(value));
}

void printMessage(const std::string &text)
{
    std::cerr << printable(text) << '\n';
}

} // namespace rw
