#pragma once

#include "app/command.h"
#include "core/theme/package.h"

#include <QApplication>

namespace rw {

/// The application for a command that opens a window. Throws Error, where Qt would abort, if there is no display.
std::unique_ptr<QApplication> startWithDisplay(const std::string &command);
/// The application for a command that only draws. An empty `language` is the system's, for output that people read.
std::unique_ptr<QApplication> startOffscreen(const QString &language = "C");

/// Whether anyone can see the application's windows.
bool hasScreen();
/// Runs `open`. An Error from it is also shown in a box, since a program started from the desktop has no terminal.
void showingErrors(const std::function<void()> &open, bool isSeen = hasScreen());

Option themeOption();
/// Empty for the machine's own. Throws Error if there is no such theme.
std::string chosenTheme(const Package &package, const Arguments &arguments);
/// A package that may be played, with its warnings about missing or broken art printed. Throws Error.
Package playablePackage(const QString &machine, const Arguments &arguments);

} // namespace rw
