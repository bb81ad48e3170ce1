#pragma once

#include "qml/play/preferences.h"

#include "core/base/job.h"
#include "qml/art/asset_check.h"

#include <QMessageBox>

class QDialog;

namespace rw {

/// Shows plain text, never markup, and returns the button that was pressed.
QMessageBox::StandardButton ask(QWidget *parent, QMessageBox::Icon icon, const QString &title, const QString &text,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Runs `work` on another thread while the window stays alive but takes no input, with progress and Cancel if it lasts.
/// False if it was cancelled, or failed with an Error, which has then been shown.
bool runWithProgress(QWidget *parent, const QString &title, const std::function<void(Job &)> &work);

/// Empty if the user cancels.
QStringList chooseFiles(QWidget *parent, AssetKind kind, bool several = false, const QStringList &moreEndings = {});
/// Adds OK and Cancel at the bottom of the dialog's layout.
void addDialogButtons(QDialog &dialog);

/// For the player in the editor, which saves vouchers.
FileChooser saveFileChooser(QWidget *parent);

} // namespace rw
