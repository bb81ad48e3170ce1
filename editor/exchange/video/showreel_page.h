#pragma once

#include "editor/exchange/report/html_writer.h"
#include "editor/exchange/video/video.h"

namespace rw {

/// The video, which must be an MP4, the pay table with its pictures and the rules, to go before the figures in a page
/// that needs no other file.
HtmlOpening showreelOpening(const Package &package, const std::string &theme, const Wager &wager, const Video &video);

} // namespace rw
