#pragma once

#include "editor/widgets/form.h"

namespace rw {

/// "Run", "Pattern" and so on, in the order of RuleKind.
QStringList ruleKindNames();
/// Sets the value for `count`, keeping a rising table rising; no value removes the count.
void setCountValue(CountTable &table, std::int64_t count, const std::optional<Decimal> &value);

/// All the settings of one pay rule.
class RuleForm : public Form
{
    Q_OBJECT

public:
    explicit RuleForm(Document &document);
    /// Shows rule `index` of the spin in scope; any other number shows a hint.
    void showRule(int index);

private:
    const Rule &rule() const { return m_document.spin().pays[size_t(m_index)]; }
    template <typename Value>
    Binding<Value> member(Value Rule::*pointer);
    void build();
    void addPattern();
    void addTrigger();
    void addCountedFields();

    Document &m_document;
    int m_index = -2;
    /// What the fields were built for: the kind and the number of positions.
    std::pair<RuleKind, size_t> m_shape;
};

} // namespace rw
