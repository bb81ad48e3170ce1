#pragma once

#include "core/theme/motion_schemas.h"
#include "editor/widgets/form.h"

// The settings of the things that have clips. `look` is a flattened theme.
namespace rw {

QString subjectTitle(const Document &document, const ClipOwner &owner);
/// Empty if there is no such thing.
Properties propertiesOf(const Theme &look, const ClipOwner &owner);
/// A layer or a tier must exist in `look`.
Properties &editProperties(Theme &theme, const Theme &look, const ClipOwner &owner);
/// For Document::subject().
void addSubjectFields(Form &form, Document &document, const ClipOwner &subject);
/// The time and the sound that go with the part "anticipation-glow".
void addAnticipationFields(Form &form, Document &document);

} // namespace rw
