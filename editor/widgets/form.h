#pragma once

#include "editor/document/document.h"

#include <QLineEdit>
#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace rw {

/// Marks a text widget that writes to the document as it is typed in, so that Undo goes to the document instead.
void followDocumentUndo(QWidget *widget);
/// Shows or clears the red border of text that cannot be used.
void markInvalid(QWidget *widget, bool invalid);
/// A wrapping label for plain text in the quiet colour.
QLabel *hintLabel(const QString &text = {});

/// Labelled fields that are bound to the document. What is typed takes effect at once, and one stay in a field is
/// one undo step. Each field's `key` is its object name: the key in the file, where there is one.
class Form : public QScrollArea
{
    Q_OBJECT

public:
    explicit Form(QWidget *parent = nullptr);

    void clear();
    /// Brings every field up to date.
    void refresh();
    void onRefresh(std::function<void()> update) { m_updates.push_back(std::move(update)); }
    /// Scrolls to the field and focuses it; false if there is none.
    bool focusField(const std::string &key);
    /// The field, with its label, is shown only while `visible` holds.
    void showWhile(QWidget *field, std::function<bool()> visible);

    QWidget *addHeading(const QString &text);
    /// With no label, the widget takes the whole width.
    QWidget *addRow(const QString &key, const QString &label, QWidget *widget);
    QWidget *addFlag(const QString &key, const QString &label, const Binding<bool> &binding);
    QWidget *addWhole(const QString &key, const QString &label, const Binding<int> &binding, int least, int most);
    QWidget *addChoice(const QString &key, const QString &label, const Binding<int> &binding,
                       const std::function<QStringList()> &choices);
    QLineEdit *addText(const QString &key, const QString &label, const Binding<std::string> &binding);
    QLineEdit *addDecimal(const QString &key, const QString &label, const Binding<Decimal> &binding);

    template <typename Enum>
    QWidget *addEnum(const QString &key, const QString &label, const Binding<Enum> &binding, const QStringList &choices)
    {
        return addChoice(key, label,
                         {[binding] { return int(binding.get()); },
                          [binding](int index, const EditTag &tag) { binding.set(Enum(index), tag); }},
                         [choices] { return choices; });
    }

    /// Text that `parse` cannot read is marked and changes nothing. Unless `live`, it waits for Enter.
    template <typename Value>
    QLineEdit *addParsed(const QString &key, const QString &label, const Binding<Value> &binding,
                         const std::type_identity_t<std::function<QString(const Value &)>> &format,
                         const std::type_identity_t<std::function<std::optional<Value>(const QString &)>> &parse,
                         bool live = true)
    {
        return addLine(
            key, label,
            {[binding, format] { return format(binding.get()); },
             [binding, parse](const QString &text, const EditTag &tag) { binding.set(*parse(text), tag); }},
            [parse, format](const QString &text) {
                const std::optional<Value> value = parse(text);
                return value ? std::optional(format(*value)) : std::nullopt;
            },
            live);
    }

private:
    /// `normalise` gives the text as the binding would show it, or nothing if it cannot be used.
    QLineEdit *addLine(const QString &key, const QString &label, const Binding<QString> &binding,
                       const std::function<std::optional<QString>(const QString &)> &normalise, bool live);

    QFormLayout *m_layout = nullptr;
    std::vector<std::function<void()>> m_updates;
};

/// "Change Name", for the undo history.
QString changeLabel(const QString &label);
/// A widget that holds the others side by side; the first takes the spare room.
QWidget *sideBySide(const QList<QWidget *> &widgets);

} // namespace rw
