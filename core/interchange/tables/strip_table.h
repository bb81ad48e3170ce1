#pragma once

#include "core/machine/spin_design.h"
#include "core/theme/theme.h"

namespace rw {

/// Strips as a spreadsheet pastes them: a column each, with a weight other than 1 written "id*3".
/// An id that a spreadsheet would take for a formula gets a leading apostrophe.
std::string stripsToTable(const std::vector<Strip> &strips);

/// The columns of a table copied from a spreadsheet. Cells are ids or display names in any letter case; a heading row,
/// blank rows and stray spaces are passed over. Throws Error, naming the cell, for anything else.
std::vector<Strip> stripsFromTable(const std::string &table, const SpinDesign &spin, const Theme &theme);

} // namespace rw
