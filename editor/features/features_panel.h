#pragma once

#include "editor/features/feature_form.h"
#include "editor/shared/panel.h"

namespace rw {

class Grid;

/// The machine's bonus rounds.
class FeaturesPanel : public Panel
{
    Q_OBJECT

public:
    FeaturesPanel(Document &document, const Analyst &analyst);
    bool reveal(const Place &place) override;

signals:
    void placeWanted(const rw::Place &place);

private:
    void refresh();
    void addFeature(Feature feature, int times, int triggerCount = 3);

    Grid *m_list;
    FeatureForm *m_form;
};

} // namespace rw
