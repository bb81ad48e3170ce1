#include "editor/imports/table_settings_form.h"

#include "core/io/file_source.h"
#include "editor/exchange/report/part_words.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/form.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace rw {

TableSettingsForm::TableSettingsForm(const TableFile &file, const Machine &machine, TableKind kind, const SpinId &spin)
    : m_file(file)
    , m_layout(new QFormLayout(this))
    , m_reshape(new QCheckBox(tr("Change the reels and rows to fit")))
{
    m_layout->setContentsMargins({});
    m_kind = addChoice("as", tr("The table holds"));
    for (const QString &label : {tr("Strips"), tr("Pays"), tr("Lines"), tr("Symbol counts")})
        m_kind->addItem(label, qs(tableKindKeywords()[size_t(m_kind->count())]));
    m_kind->setCurrentIndex(int(kind));
    m_feature = addChoice("feature", tr("For"));
    m_spins = machine.storedSpins();
    for (const SpinId &id : m_spins) {
        m_feature->addItem(qs(spinTitle(machine, id)));
        if (id == spin)
            m_feature->setCurrentIndex(m_feature->count() - 1);
    }
    QComboBox *sheets = addChoice("sheet", tr("Sheet"));
    sheets->addItem({});
    for (const QString &name : file.sheetNames())
        sheets->addItem(name, name);

    for (const TableSetting &setting : m_settings) {
        if (setting.choices.empty()) {
            addText(setting.key, qs(setting.label));
        } else {
            QComboBox *box = addChoice(setting.key, qs(setting.label));
            box->addItem({});
            for (const auto &[keyword, label] : setting.choices)
                box->addItem(qs(label), qs(keyword));
        }
        m_fields[setting.key]->setToolTip(qs(setting.help));
    }
    m_codes = addText("codes", tr("Names for codes"));
    QAction *browse = m_codes->addAction(icon("open"), QLineEdit::TrailingPosition);
    browse->setObjectName("chooseCodes");
    browse->setToolTip(tr("Take them from a table with the columns Code and Symbol"));
    connect(browse, &QAction::triggered, this, &TableSettingsForm::chooseCodes);
    addField("reshape", {}, m_reshape);
    connect(m_reshape, &QCheckBox::toggled, this, &TableSettingsForm::changed);
}

void TableSettingsForm::addField(const std::string &key, const QString &label, QWidget *field)
{
    field->setObjectName(qs(key));
    m_fields[key] = field;
    if (label.isEmpty())
        m_layout->addRow(field);
    else
        m_layout->addRow(label, field);
}

QComboBox *TableSettingsForm::addChoice(const std::string &key, const QString &label)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(22);
    addField(key, label, box);
    connect(box, &QComboBox::currentIndexChanged, this, &TableSettingsForm::changed);
    return box;
}

QLineEdit *TableSettingsForm::addText(const std::string &key, const QString &label)
{
    auto *line = new QLineEdit;
    addField(key, label, line);
    connect(line, &QLineEdit::textChanged, this, &TableSettingsForm::changed);
    return line;
}

bool TableSettingsForm::applies(const std::string &key) const
{
    const auto kind = TableKind(m_kind->currentIndex());
    if (key == "feature" || key == "codes")
        return kind != TableKind::Lines && (key == "codes" || m_feature->count() > 1);
    if (key == "sheet" || key == "hidden" || key == "separator" || key == "encoding")
        return m_file.isWorkbook() == (key == "sheet" || key == "hidden");
    const auto setting = std::ranges::find(m_settings, key, &TableSetting::key);
    return setting == m_settings.end() || setting->goesWith(kind);
}

QString TableSettingsForm::valueOf(const std::string &key) const
{
    if (!applies(key))
        return {};
    const auto *box = qobject_cast<QComboBox *>(m_fields.at(key));
    return box ? box->currentData().toString() : static_cast<QLineEdit *>(m_fields.at(key))->text().trimmed();
}

TableOptions TableSettingsForm::options() const
{
    TableOptions options{.kind = TableKind(m_kind->currentIndex()),
                         .sheet = valueOf("sheet"),
                         .spin = applies("feature") ? m_spins[size_t(m_feature->currentIndex())] : SpinId(),
                         .reshape = m_reshape->isChecked()};
    const auto refusal = [](const std::string &key, const QString &typed, const std::string &example) {
        return TableError(tr("“%1” is not of the form %2").arg(typed, qs(example)).toStdString(), {{key}});
    };
    for (const TableSetting &setting : m_settings) {
        const QString value = valueOf(setting.key);
        if (value.isEmpty())
            continue;
        if (!setting.accepts(value))
            throw refusal(setting.key, value, setting.example);
        options.settings[setting.key] = value;
    }
    const auto codes = parseCodes(valueOf("codes"));
    if (!codes)
        throw refusal("codes", valueOf("codes"), "0=wild, 1=seven");
    options.codes = *codes;
    return options;
}

void TableSettingsForm::showGuesses(const std::map<std::string, QString> &guesses, const std::string &wanted)
{
    for (const auto &[key, field] : m_fields) {
        m_layout->setRowVisible(field, applies(key));
        if (auto *label = qobject_cast<QLabel *>(m_layout->labelForField(field)))
            setTextColour(*label, key == wanted ? errorColour() : palette().color(QPalette::WindowText));
        auto *box = qobject_cast<QComboBox *>(field);
        QString guess = guesses.contains(key) && field != m_kind ? guesses.at(key) : QString();
        if (box)
            guess = box->currentIndex() == 0 && !guess.isEmpty() ? box->itemText(box->findData(guess)) : QString();
        const QString automatic = guess.isEmpty() ? tr("Automatic") : tr("Automatic: %1").arg(guess);
        if (box && box != m_kind && box != m_feature)
            box->setItemText(0, automatic);
        if (auto *line = qobject_cast<QLineEdit *>(field)) {
            line->setPlaceholderText(line == m_codes                  ? "0=wild, 1=seven"
                                     : key == "range"                 ? tr("All")
                                     : key == "skip" || key == "keep" ? tr("Rows or columns, as 7,9:11,F")
                                     : key == "blank"                 ? tr("Not allowed")
                                                                      : automatic);
            markInvalid(line, key == wanted);
            line->update();
        }
    }
    QFont font = m_reshape->font();
    font.setBold(wanted == "reshape");
    m_reshape->setFont(font);
}

void TableSettingsForm::take(const Remedy &remedy)
{
    QWidget *field = m_fields.at(remedy.key);
    if (auto *box = qobject_cast<QComboBox *>(field))
        box->setCurrentIndex(box->findData(qs(remedy.value)));
    else if (auto *line = qobject_cast<QLineEdit *>(field))
        line->setText((line == m_codes && !line->text().isEmpty() ? line->text() + ", " : QString())
                      + qs(remedy.value));
    else
        m_reshape->setChecked(true);
}

QString TableSettingsForm::describe(const Remedy &remedy) const
{
    QWidget *field = m_fields.at(remedy.key);
    if (field == m_reshape)
        return m_reshape->text();
    const auto *box = qobject_cast<QComboBox *>(field);
    return tr("%1: %2").arg(static_cast<QLabel *>(m_layout->labelForField(field))->text(),
                            box ? box->itemText(box->findData(qs(remedy.value))) : qs(remedy.value));
}

void TableSettingsForm::chooseCodes()
{
    const QString path = chooseTableFile(this, tr("A table of codes and names"));
    QStringList pairs;
    if (!path.isEmpty() && runWithProgress(this, tr("Reading the table"), [&](Job & /*job*/) {
            for (const auto &[code, name] : TableFile(path, readFile(path, largestTableBytes)).codes())
                pairs << code + '=' + name;
        }))
        m_codes->setText(pairs.join(", "));
}

QString chooseTableFile(QWidget *parent, const QString &title)
{
    QSettings settings;
    const QString path =
        QFileDialog::getOpenFileName(parent, title, settings.value("session/tableFolder").toString(),
                                     TableSettingsForm::tr("Tables (%1)").arg("*.csv *.tsv *.txt *.md *.xlsx *.xlsm")
                                         + ";;" + TableSettingsForm::tr("All files (*)"));
    if (!path.isEmpty())
        settings.setValue("session/tableFolder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace rw
