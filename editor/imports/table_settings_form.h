#pragma once

#include "core/interchange/tables/table_file.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace rw {

/// The fields of the table dialog. Each shows what was guessed until the user says otherwise, and has its setting's key
/// as its object name.
class TableSettingsForm : public QWidget
{
    Q_OBJECT

public:
    TableSettingsForm(const TableFile &file, const Machine &machine, TableKind kind, const SpinId &spin);

    /// Throws TableError for a field that cannot be used.
    TableOptions options() const;
    /// `wanted` is the key of the setting that would settle a failure.
    void showGuesses(const std::map<std::string, QString> &guesses, const std::string &wanted);
    /// Fills in the remedy's field.
    void take(const Remedy &remedy);
    /// The field and its value, as the form shows them.
    QString describe(const Remedy &remedy) const;

signals:
    void changed();

private:
    QComboBox *addChoice(const std::string &key, const QString &label);
    QLineEdit *addText(const std::string &key, const QString &label);
    void addField(const std::string &key, const QString &label, QWidget *field);
    bool applies(const std::string &key) const;
    QString valueOf(const std::string &key) const;
    void chooseCodes();

    const TableFile &m_file;
    const std::vector<TableSetting> m_settings = tableSettings();
    QFormLayout *m_layout;
    std::map<std::string, QWidget *> m_fields;
    QComboBox *m_kind = nullptr;
    QComboBox *m_feature = nullptr;
    /// The entries of `m_feature`.
    std::vector<SpinId> m_spins;
    QLineEdit *m_codes = nullptr;
    QCheckBox *m_reshape;
};

/// Empty if the user cancels.
QString chooseTableFile(QWidget *parent, const QString &title);

} // namespace rw
