#pragma once

#include "editor/document/document.h"
#include "editor/exchange/art_import.h"

#include <QDialog>

class QComboBox;
class QTreeWidget;

namespace rw {

/// Lists dropped files, those without a place first, and lets the user say what each is for.
class PairingDialog : public QDialog
{
    Q_OBJECT

public:
    PairingDialog(QWidget *parent, const Document &document, const std::vector<LooseFile> &files,
                  const std::vector<ArtSlot> &guesses);
    /// One for each file.
    const std::vector<ArtSlot> &targets() const { return m_targets; }

private:
    std::vector<ArtSlot> m_targets;
};

/// A list with a picture, a name and a choice on each row.
QTreeWidget *choiceList(const QStringList &titles);
void addChoiceRow(QTreeWidget &list, const QIcon &picture, const QString &name, QComboBox *choice);

} // namespace rw
