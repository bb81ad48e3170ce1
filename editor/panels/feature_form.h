#pragma once

#include "editor/document/analyst.h"
#include "editor/widgets/form.h"

namespace rw {

/// The settings of one feature, and what it is worth.
class FeatureForm : public Form
{
    Q_OBJECT

public:
    FeatureForm(Document &document, const Analyst &analyst);
    /// Any number that is not a feature's shows a hint.
    void showFeature(int index);

signals:
    /// The user wants to see this place, in the paid spin (-1) or a free spin.
    void placeWanted(int feature, const std::vector<std::string> &steps);

private:
    const Feature &feature() const { return m_document.machine().features[size_t(m_index)]; }
    template <typename Kind, typename Value>
    Binding<Value> member(Value Kind::*pointer);
    void addCommonFields();
    void addFreeSpinFields();
    void addWheelFields();
    void addPickFields();
    QString summary() const;

    Document &m_document;
    const Analyst &m_analyst;
    int m_index = -2;
    size_t m_kind = 0;
};

} // namespace rw
