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

    // For the editors of the BonusKinds. Each is of the feature that is shown.
    Document &document() const { return m_document; }
    const Analyst &analyst() const { return m_analyst; }
    int featureIndex() const { return m_index; }
    template <typename Kind>
    Binding<Kind> bonusDesign()
    {
        return {[this] { return *m_document.machine().bonus(m_index)->template as<Kind>(); },
                [this](const Kind &design, const EditTag &tag) {
                    m_document.editMachine(
                        tag, [&](Machine &machine) { machine.features[size_t(m_index)].kind = Bonus(design); });
                }};
    }
    template <typename Kind, typename Value>
    Binding<Value> bonusMember(Value Kind::*pointer)
    {
        const Binding<Kind> whole = bonusDesign<Kind>();
        return {[whole, pointer] { return whole.get().*pointer; },
                [whole, pointer](const Value &value, const EditTag &tag) {
                    Kind design = whole.get();
                    design.*pointer = value;
                    whole.set(design, tag);
                }};
    }
    void addPer(const Binding<Per> &binding);
    void addWedgeTable(const QString &key, const Binding<std::vector<Wedge>> &binding);

signals:
    /// The user wants to see this place in that spin.
    void placeWanted(const rw::SpinId &spin, const std::vector<std::string> &steps);

private:
    const Feature &feature() const { return m_document.machine().features[size_t(m_index)]; }
    void addCommonFields();
    void addFreeSpinFields();
    void showTrigger();
    QString summary() const;

    Document &m_document;
    const Analyst &m_analyst;
    int m_index = -2;
    /// Its place among the BonusKinds, or -1.
    int m_kind = -1;
};

} // namespace rw
