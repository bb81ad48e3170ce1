#pragma once

#include "editor/document/document.h"

#include <QDialog>

class QComboBox;
class QTreeWidget;

namespace rw {

/// Chooses a theme of another machine, and for each symbol here the one there whose look it takes.
class MappingDialog : public QDialog
{
    Q_OBJECT

public:
    MappingDialog(QWidget *parent, const Document &document, const Package &donor);
    /// Whole in itself, and fitted to this machine's symbols and reels.
    Theme mappedTheme() const;

private:
    Theme chosenLook() const;
    void guessMapping();
    void fillList();

    const Document &m_document;
    const Package &m_donor;
    QComboBox *m_themes;
    QTreeWidget *m_list;
    std::map<std::string, std::string> m_mapping;
};

} // namespace rw
