#pragma once

#include "editor/document/document.h"
#include "editor/exchange/luanti/luanti_export.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace rw {

enum class LuantiForm { Mod, Game };

/// Says how the Minislots engine would play the machine, and exports it in the theme that is being edited.
class LuantiDialog : public QDialog
{
    Q_OBJECT

public:
    /// Judges the machine and shows the dialog; a machine with errors gets a message instead.
    static void run(QWidget *parent, Document &document, LuantiForm form);

private:
    LuantiDialog(QWidget *parent, Document &document, LuantiForm form, LuantiVerdict verdict);

    void addVerdict();
    /// `chosen` turns the folder that the user browsed to into the field's text.
    QLineEdit *addFolderField(QFormLayout &fields, const QString &name, const QString &label, const QString &text,
                              const std::function<QString(const QString &)> &chosen);
    void refresh();
    void write();

    Document &m_document;
    /// The machine that was judged, whatever happens to its files meanwhile.
    const Document::Snapshot m_package;
    const LuantiVerdict m_verdict;
    QLineEdit *m_folder = nullptr;
    /// Null for a mod.
    QLineEdit *m_engine = nullptr;
    /// Null for a machine that exports faithfully.
    QCheckBox *m_approximate = nullptr;
    QLabel *m_failure;
    QPushButton *m_export = nullptr;
};

} // namespace rw
