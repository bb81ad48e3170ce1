#include "editor/bonuses/script/script_form.h"

#include "editor/widgets/appearance.h"
#include "editor/widgets/typing.h"
#include "qml/art/words.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace rw {

void ExpressionField::mark(const Mistake *mistake)
{
    m_column = mistake ? mistake->column : 0;
    markInvalid(this, mistake != nullptr);
    setAccessibleDescription(mistake ? qs(mistake->text()) : QString());
    update();
}

void ExpressionField::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    if (m_column == 0)
        return;
    const std::u32string letters = text().toStdU32String() + U' ';
    const auto isInWord = [&](size_t at) { return letters[at] < 128 && isNameCharacter(char(letters[at])); };
    const size_t begin = std::min(size_t(m_column), letters.size()) - 1;
    size_t end = begin + 1;
    while (isInWord(begin) && isInWord(end))
        ++end;
    const QFontMetricsF metrics(font());
    const double origin = cursorRect().center().x() + 1 - metrics.horizontalAdvance(text().left(cursorPosition()));
    const auto xOf = [&](size_t at) {
        return origin + metrics.horizontalAdvance(QString::fromStdU32String(letters.substr(0, at)));
    };
    const QRectF box(xOf(begin), 3, std::max(xOf(end) - xOf(begin), 7.0), height() - 6);
    QPainter painter(this);
    QColor tint = errorColour();
    painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), tint);
    tint.setAlpha(70);
    painter.fillRect(box, tint);
}

ScriptForm::ScriptForm(ScriptHandle &handle)
    : m_handle(handle)
{
}

void ScriptForm::sync(const QString &shape, const std::function<void()> &build)
{
    if (const QString whole = qs(m_handle.path()) + '\n' + shape; std::exchange(m_shape, whole) != whole) {
        clear();
        build();
    }
    refresh();
}

QWidget *ScriptForm::expression(const QString &key, const QString &label, const std::string &place,
                                const Binding<std::string> &binding, const QString &placeholder)
{
    auto *field = new ExpressionField;
    field->setObjectName(key);
    field->setAccessibleName(label);
    field->setPlaceholderText(placeholder);
    followDocumentUndo(field);
    const auto gesture = std::make_shared<int>(newGesture());
    connect(field, &QLineEdit::textEdited, this,
            [=](const QString &text) { binding.set(text.toStdString(), {changeLabel(label), *gesture}); });
    connect(field, &QLineEdit::editingFinished, this, [gesture] { *gesture = newGesture(); });
    onRefresh([this, field, binding, place] {
        if (field->text() != qs(binding.get())) {
            field->setText(qs(binding.get()));
            field->setCursorPosition(field->hasFocus() ? field->cursorPosition() : 0);
        }
        field->mark(m_handle.mistakeIn(place));
    });
    return field;
}

QWidget *ScriptForm::nameChoice(const QString &key, const QString &label, const Binding<std::string> &binding,
                                const Names &names, const QString &none)
{
    auto *box = new QComboBox;
    box->setObjectName(key);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    followDocumentUndo(box);
    connect(box, &QComboBox::activated, this,
            [=](int index) { binding.set(box->itemData(index).toString().toStdString(), changeLabel(label)); });
    onRefresh([=, shown = std::optional<std::vector<std::string>>()]() mutable {
        if (std::exchange(shown, names()) != names()) {
            box->clear();
            if (!none.isEmpty())
                box->addItem(none, QString(""));
            for (const std::string &name : *shown)
                box->addItem(qs(name), qs(name));
        }
        box->setCurrentIndex(box->findData(qs(binding.get())));
    });
    return box;
}

QWidget *ScriptForm::nameField(const QString &key, const QString &label, const Binding<std::string> &binding,
                               const std::function<bool(const std::string &)> &usable)
{
    auto *field = new QLineEdit;
    field->setObjectName(key);
    field->setAccessibleName(label);
    followDocumentUndo(field);
    const auto typed = [field] { return field->text().trimmed().toStdString(); };
    const auto showName = [field, binding] {
        field->setText(qs(binding.get()));
        markInvalid(field, false);
    };
    connect(field, &QLineEdit::textEdited, this,
            [=] { markInvalid(field, typed() != binding.get() && !usable(typed())); });
    connect(field, &QLineEdit::editingFinished, this, [=] {
        if (usable(typed()))
            binding.set(typed(), changeLabel(label));
        else
            showName();
    });
    onRefresh(showName);
    return field;
}

void ScriptForm::editOnClick(QAbstractButton *button, const QString &label,
                             const std::function<void(Scripted &)> &change)
{
    connect(button, &QAbstractButton::clicked, this, [this, label, change] {
        finishTyping();
        m_handle.edit(label, change);
    });
}

QWidget *ScriptForm::removeButton(const QString &key, const QString &label,
                                  const std::function<void(Scripted &)> &change)
{
    auto *button = new QToolButton;
    button->setObjectName(key);
    button->setIcon(icon("remove"));
    button->setAutoRaise(true);
    button->setToolTip(label);
    button->setAccessibleName(label);
    editOnClick(button, label, change);
    return button;
}

void ScriptForm::addFields(const QString &label, const std::string &place, const QList<QWidget *> &fields)
{
    QWidget *row = sideBySide(fields);
    for (QWidget *field : fields)
        static_cast<QHBoxLayout *>(row->layout())->setStretchFactor(field, qobject_cast<QToolButton *>(field) ? 0 : 1);
    addRow({}, label, row);
    if (place.empty())
        return;
    QLabel *message = hintLabel();
    setTextColour(*message, errorColour());
    addRow(fields.first()->objectName() + "Mistake", {}, message);
    showWhile(message, [this, message, place] {
        const Mistake *mistake = m_handle.mistakeIn(place);
        message->setText(mistake ? qs(mistake->text()) : QString());
        return mistake != nullptr;
    });
}

void ScriptForm::addExpression(const QString &key, const QString &label, const std::string &place,
                               const Binding<std::string> &binding, const QString &placeholder)
{
    addFields(label, place, {expression(key, label, place, binding, placeholder)});
}

void ScriptForm::addButton(const QString &key, const QString &label, bool enabled,
                           const std::function<void(Scripted &)> &change)
{
    auto *button = new QPushButton(icon("add"), label);
    button->setEnabled(enabled);
    editOnClick(button, label, change);
    addRow(key, {}, button);
}

} // namespace rw
