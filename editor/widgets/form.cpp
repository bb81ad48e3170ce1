#include "editor/widgets/form.h"

#include "editor/widgets/number_text.h"
#include "qml/art/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSpinBox>
#include <QStyle>

namespace rw {
namespace {

/// Keeps a field from taking Undo and Redo for itself, and from changing when the form is scrolled over it.
class FieldManners : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const bool stepsOnWheel = qobject_cast<QComboBox *>(watched) || qobject_cast<QAbstractSpinBox *>(watched);
        const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        const bool passOn =
            (key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            || (event->type() == QEvent::Wheel && stepsOnWheel && !static_cast<QWidget *>(watched)->hasFocus());
        if (passOn)
            event->ignore();
        return passOn;
    }
};

} // namespace

void followDocumentUndo(QWidget *widget)
{
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new FieldManners(widget));
}

void markInvalid(QWidget *widget, bool invalid)
{
    if (widget->property("invalid").toBool() == invalid)
        return;
    widget->setProperty("invalid", invalid);
    widget->style()->polish(widget);
}

QLabel *hintLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString changeLabel(const QString &label)
{
    return Form::tr("Change “%1”").arg(label);
}

QWidget *sideBySide(const QList<QWidget *> &widgets)
{
    auto *holder = new QWidget;
    auto *layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, widget == widgets.first() ? 1 : 0);
    holder->setFocusProxy(widgets.first());
    return holder;
}

Form::Form(QWidget *parent)
    : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    clear();
}

void Form::clear()
{
    m_updates.clear();
    // A field may be clearing the form from inside its own signal, and must say no more on its way out.
    if (QWidget *old = widget()) {
        for (QWidget *field : old->findChildren<QWidget *>())
            field->blockSignals(true);
        // Otherwise the focus would move on to a view that has not yet heard of the change.
        if (old->isAncestorOf(window()->focusWidget()))
            setFocus();
        takeWidget()->deleteLater();
    }
    setWidget(new QWidget);
    auto *column = new QVBoxLayout(widget());
    m_layout = new QFormLayout;
    column->addLayout(m_layout);
    column->addStretch(1);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setVerticalSpacing(5);
    widget()->show();
}

void Form::refresh()
{
    for (const auto &update : m_updates)
        update();
}

bool Form::focusField(const std::string &key)
{
    auto *field = key.empty() ? nullptr : widget()->findChild<QWidget *>(qs(key));
    if (field) {
        ensureWidgetVisible(field);
        field->setFocus();
    }
    return field != nullptr;
}

void Form::showWhile(QWidget *field, std::function<bool()> visible)
{
    onRefresh([this, field, visible = std::move(visible)] { m_layout->setRowVisible(field, visible()); });
}

QWidget *Form::addHeading(const QString &text)
{
    auto *label = new QLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::Link);
    label->setContentsMargins(0, m_layout->rowCount() ? 8 : 0, 0, 0);
    m_layout->addRow(label);
    return label;
}

QWidget *Form::addRow(const QString &key, const QString &label, QWidget *widget)
{
    widget->setObjectName(key);
    widget->setAccessibleName(label);
    if (label.isEmpty())
        m_layout->addRow(widget);
    else
        m_layout->addRow(label, widget);
    return widget;
}

QWidget *Form::addFlag(const QString &key, const QString &label, const Binding<bool> &binding)
{
    auto *box = new QCheckBox(label);
    connect(box, &QCheckBox::clicked, this, [binding, label](bool on) { binding.set(on, changeLabel(label)); });
    onRefresh([box, binding] { box->setChecked(binding.get()); });
    return addRow(key, {}, box);
}

QWidget *Form::addWhole(const QString &key, const QString &label, const Binding<int> &binding, int least, int most)
{
    auto *box = new QSpinBox;
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    followDocumentUndo(box);
    connect(box, &QSpinBox::valueChanged, this,
            [binding, label](int value) { binding.set(value, changeLabel(label)); });
    onRefresh([box, binding] {
        const QSignalBlocker quiet(box);
        box->setValue(binding.get());
    });
    return addRow(key, label, box);
}

QWidget *Form::addChoice(const QString &key, const QString &label, const Binding<int> &binding,
                         const std::function<QStringList()> &choices)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    followDocumentUndo(box);
    connect(box, &QComboBox::activated, this, [binding, label](int index) { binding.set(index, changeLabel(label)); });
    onRefresh([box, binding, choices, shown = QStringList()]() mutable {
        if (const QStringList now = choices(); std::exchange(shown, now) != now) {
            box->clear();
            box->addItems(now);
        }
        box->setCurrentIndex(binding.get());
    });
    return addRow(key, label, box);
}

QLineEdit *Form::addText(const QString &key, const QString &label, const Binding<std::string> &binding)
{
    return addParsed(key, label, binding, qs, [](const QString &text) { return text.toStdString(); });
}

QLineEdit *Form::addDecimal(const QString &key, const QString &label, const Binding<Decimal> &binding)
{
    return addParsed(key, label, binding, decimalText, typedDecimal);
}

QLineEdit *Form::addLine(const QString &key, const QString &label, const Binding<QString> &binding,
                         const std::function<std::optional<QString>(const QString &)> &normalise, bool live)
{
    auto *line = new QLineEdit;
    followDocumentUndo(line);
    const auto gesture = std::make_shared<int>(newGesture());
    const auto showValue = [line, binding] {
        line->setText(binding.get());
        markInvalid(line, false);
    };
    connect(line, &QLineEdit::textEdited, this, [=](const QString &text) {
        markInvalid(line, !normalise(text));
        if (live && normalise(text))
            binding.set(text, {changeLabel(label), *gesture});
    });
    connect(line, &QLineEdit::editingFinished, this, [=] {
        if (!live && line->isModified() && normalise(line->text()))
            binding.set(line->text(), changeLabel(label));
        *gesture = newGesture();
        // The edit may have replaced this field.
        if (!line->signalsBlocked())
            showValue();
    });
    onRefresh([=] {
        // "1." on the way to "1.5" must stay as it is typed.
        if (!line->hasFocus() || normalise(line->text()) != binding.get())
            showValue();
    });
    addRow(key, label, line);
    return line;
}

} // namespace rw
