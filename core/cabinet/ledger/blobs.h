#pragma once

#include "core/features/round_tape.h"
#include "core/machine/denominations.h"

#include <QByteArray>

namespace rw {

// Series of whole numbers at seven bits a byte. Bytes that are no such thing throw StorageError, as damage.

QByteArray recordBlob(const RoundRecord &record);
RoundRecord recordFromBlob(const QByteArray &blob);
QByteArray notesBlob(const Notes &notes);
Notes notesFromBlob(const QByteArray &blob);

} // namespace rw
