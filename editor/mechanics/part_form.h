#pragma once

#include "editor/mechanics/parts.h"
#include "editor/widgets/part_fields.h"

namespace rw {

/// The settings of one part.
class PartForm : public Form
{
    Q_OBJECT

public:
    explicit PartForm(Document &document);
    /// With nothing, it shows a hint.
    void showPart(const std::optional<MechanicPart> &part);

signals:
    /// The user wants the panels to edit this spin.
    void spinWanted(const rw::SpinId &spin);

private:
    template <typename Value>
    Binding<Value> spinKey(Value SpinDesign::*member);
    void build(const MechanicPart &part);
    void addVariant(int index);
    void addModifier(const Binding<Replacement> &binding);
    void addModifier(const Binding<Placement> &binding);
    void addModifier(const Binding<Spreading> &binding);
    QWidget *addOffsets(const Binding<Spreading> &binding);
    void addBoost(const Binding<Boost> &binding);
    void addMeter(const Binding<RoundMeter> &binding);
    void addMode(int index);
    void addSpinKeys(const SpinId &id);

    Document &m_document;
    PartFields m_fields;
    /// What the fields were built for: the part, the scope, and a number that tells which fields the part has.
    std::optional<std::tuple<std::optional<MechanicPart>, SpinId, size_t>> m_shape;
};

} // namespace rw
