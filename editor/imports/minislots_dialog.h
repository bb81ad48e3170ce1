#pragma once

#include "editor/exchange/minislots_import/minislots_import.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace rw {

class Document;
class Grid;
class Storage;

/// Shows what a Minislots mod would become, and lets the user choose its machine and its rules.
class MinislotsDialog : public QDialog
{
    Q_OBJECT

public:
    explicit MinislotsDialog(QWidget *parent);

    /// Asks for a mod and reads it; false if the user gave up.
    bool chooseMod();
    /// Once the dialog has been accepted.
    Package package() const;

private:
    minislots::PayRules rules() const;
    void addRulesChoice();
    void setUpReturns();
    /// Reads the mod on another thread; false if that was cancelled. An empty name takes its first machine.
    bool read(const QString &source, const std::string &machine);
    void showResult(const QString &failure);

    std::vector<minislots::RegisteredMachine> m_registered;
    std::optional<minislots::ImportedMod> m_mod;
    QFormLayout *m_form;
    QLineEdit *m_source;
    QComboBox *m_machines;
    QComboBox *m_rules;
    QLabel *m_forkHint = nullptr;
    Grid *m_returns;
    QLabel *m_notesHeading;
    QPlainTextEdit *m_notes;
    QPushButton *m_import = nullptr;
};

/// File > Import a Minislots mod: the result takes the place of the open machine, as unsaved work.
void importMinislotsMod(QWidget *parent, const std::function<bool()> &confirmDiscard, Storage &storage,
                        Document &document);

} // namespace rw
