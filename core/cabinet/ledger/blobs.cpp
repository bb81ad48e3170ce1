#include "core/cabinet/ledger/blobs.h"

#include "core/cabinet/ledger/database.h"

#include <algorithm>

namespace rw {
namespace {

void append(QByteArray &blob, std::integral auto value)
{
    auto number = std::uint64_t(value);
    for (; number >= 0x80; number >>= 7)
        blob += char(number | 0x80);
    blob += char(number);
}

void require(bool sound)
{
    if (!sound)
        throwDamaged(tr("a stored round or purse cannot be read"));
}

std::vector<std::uint64_t> numbersIn(const QByteArray &blob)
{
    std::vector<std::uint64_t> numbers;
    int shift = 0;
    for (const char byte : blob) {
        require(shift < 64);
        if (shift == 0)
            numbers.push_back(0);
        numbers.back() |= std::uint64_t(byte & 0x7f) << shift;
        shift = (byte & 0x80) ? shift + 7 : 0;
    }
    require(shift == 0);
    return numbers;
}

} // namespace

QByteArray recordBlob(const RoundRecord &record)
{
    QByteArray blob;
    append(blob, record.wager.lines);
    append(blob, record.wager.bet);
    append(blob, record.draws.size());
    for (const std::uint64_t draw : record.draws)
        append(blob, draw);
    for (const int choice : record.choices)
        append(blob, choice);
    return blob;
}

RoundRecord recordFromBlob(const QByteArray &blob)
{
    const std::vector<std::uint64_t> numbers = numbersIn(blob);
    require(numbers.size() >= 3 && numbers[2] <= numbers.size() - 3);
    const auto draws = numbers.begin() + 3, choices = draws + std::ptrdiff_t(numbers[2]);
    return {{int(numbers[0]), Money(numbers[1])}, {draws, choices}, {choices, numbers.end()}};
}

QByteArray notesBlob(const Notes &notes)
{
    QByteArray blob;
    for (const auto &[note, count] : notes) {
        append(blob, note);
        append(blob, count);
    }
    return blob;
}

Notes notesFromBlob(const QByteArray &blob)
{
    const std::vector<std::uint64_t> numbers = numbersIn(blob);
    require(numbers.size() % 2 == 0);
    Notes notes;
    for (size_t index = 0; index < numbers.size(); index += 2) {
        const auto note = Money(numbers[index]), count = std::int64_t(numbers[index + 1]);
        require(std::ranges::binary_search(denominations(), note) && count > 0);
        notes[note] = count;
    }
    return notes;
}

} // namespace rw
