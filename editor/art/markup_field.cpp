#include "editor/art/markup_field.h"

#include "core/theme/markup.h"
#include "editor/widgets/appearance.h"
#include "editor/widgets/form.h"
#include "editor/widgets/symbol_picker.h"
#include "qml/art/words.h"

#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace rw {

MarkupField::MarkupField(const Document &document, Binding<std::string> binding)
    : m_document(document)
    , m_binding(std::move(binding))
    , m_text(new QPlainTextEdit)
    , m_warnings(hintLabel())
{
    QWidget *symbols = insertButton("insertSymbol", tr("Symbol"), [this](QMenu &menu) {
        addSymbolActions(menu, m_document, [this](const std::string &id) { insert(qs(symbolToken(id)) + ' '); });
    });
    QWidget *pays = insertButton("insertPay", tr("Live pay"), [this](QMenu &menu) { fillPayMenu(menu); });
    QWidget *layout = insertButton("insertLayout", tr("Layout"), [this](QMenu &menu) {
        menu.addAction(tr("A gap as wide as a symbol"), [this] { insert("@X "); });
        menu.addAction(tr("Start the second column"), [this] { insert("\n@wrap\n"); });
        menu.addAction(tr("A picture of pay lines"), [this] {
            insert(QString("\n@1 %1\n").arg(std::clamp<size_t>(m_document.machine().lines.size(), 1, 5)));
        });
    });
    m_text->setObjectName("markupText");
    m_text->setPlaceholderText(tr("Three @cherry pay @pay(0,3)"));
    m_text->setUndoRedoEnabled(false);
    m_text->setFixedHeight(200);
    m_text->installEventFilter(this);
    followDocumentUndo(m_text);
    setFocusProxy(m_text);
    m_warnings->setObjectName("markupWarnings");

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(sideBySide({symbols, pays, layout}));
    column->addWidget(m_text);
    column->addWidget(m_warnings);
    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { m_binding.set(m_text->toPlainText().toStdString(), {tr("Edit a help page"), m_gesture}); });
}

QWidget *MarkupField::insertButton(const QString &name, const QString &text, const std::function<void(QMenu &)> &fill)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tr("Insert at the cursor"));
    button->setMenu(new QMenu(button));
    connect(button->menu(), &QMenu::aboutToShow, this, [menu = button->menu(), fill] {
        menu->clear();
        fill(*menu);
    });
    return button;
}

void MarkupField::fillPayMenu(QMenu &menu)
{
    const std::vector<Rule> &rules = m_document.machine().spin.pays;
    for (size_t index = 0; index < rules.size(); ++index) {
        const Rule &rule = rules[index];
        const QIcon picture(symbolRow(m_document, {rule.pattern.empty() ? rule.symbols : rule.pattern[0]}, 24));
        if (rule.traits().byPosition)
            menu.addAction(picture, tr("Rule %1").arg(index),
                           [this, index] { insert(QString("@pay(%1)").arg(index)); });
        for (const CountRow &row : rule.pays)
            menu.addAction(picture, tr("Rule %1, %2×").arg(index).arg(row.count),
                           [this, index, row] { insert(QString("@pay(%1,%2)").arg(index).arg(row.count)); });
    }
}

void MarkupField::insert(const QString &token)
{
    m_text->insertPlainText(token);
    m_text->setFocus();
}

bool MarkupField::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        m_gesture = newGesture();
    return false;
}

void MarkupField::refresh()
{
    if (const QSignalBlocker quiet(m_text); m_text->toPlainText() != qs(m_binding.get()))
        m_text->setPlainText(qs(m_binding.get()));
    m_warnings->setText(qs(joined(markupWarnings(m_binding.get(), m_document.machine()), "\n")));
    m_warnings->setVisible(!m_warnings->text().isEmpty());
    setTextColour(*m_warnings, warningColour());
}

} // namespace rw
