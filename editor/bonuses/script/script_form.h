#pragma once

#include "editor/bonuses/script/script_handle.h"
#include "editor/widgets/form.h"

class QAbstractButton;

namespace rw {

/// A line for an expression, or a text with expressions in it, that underlines a mistake at its column.
class ExpressionField : public QLineEdit
{
    Q_OBJECT

public:
    /// From 1; 0 for none.
    int markedColumn() const { return m_column; }
    void mark(const Mistake *mistake);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_column = 0;
};

/// Fields for a part of a script. They are built afresh whenever the part's shape changes.
class ScriptForm : public Form
{
    Q_OBJECT

public:
    using Names = std::function<std::vector<std::string>()>;

    /// Builds the fields if `shape` differs from the last, and brings them up to date.
    void sync(const QString &shape, const std::function<void()> &build);

protected:
    explicit ScriptForm(ScriptHandle &handle);
    ScriptHandle &handle() const { return m_handle; }

    // Each makes a field for addFields(). `place` is its path in the file.
    QWidget *expression(const QString &key, const QString &label, const std::string &place,
                        const Binding<std::string> &binding, const QString &placeholder = {});
    /// With `none`, an empty name is offered first under that label.
    QWidget *nameChoice(const QString &key, const QString &label, const Binding<std::string> &binding,
                        const Names &names, const QString &none = {});
    /// A name that takes effect on Enter, if it is `usable`.
    QWidget *nameField(const QString &key, const QString &label, const Binding<std::string> &binding,
                       const std::function<bool(const std::string &)> &usable);
    QWidget *removeButton(const QString &key, const QString &label, const std::function<void(Scripted &)> &change);

    /// A row of fields, and under it the first mistake at or under `place`.
    void addFields(const QString &label, const std::string &place, const QList<QWidget *> &fields);
    void addExpression(const QString &key, const QString &label, const std::string &place,
                       const Binding<std::string> &binding, const QString &placeholder = {});
    void addButton(const QString &key, const QString &label, bool enabled,
                   const std::function<void(Scripted &)> &change);

private:
    void editOnClick(QAbstractButton *button, const QString &label, const std::function<void(Scripted &)> &change);

    ScriptHandle &m_handle;
    QString m_shape;
};

} // namespace rw
