#include "app/export_forms.h"

namespace rw {
namespace {

std::multimap<int, ExportForm (*)()> &formRegistry()
{
    static std::multimap<int, ExportForm (*)()> forms;
    return forms;
}

} // namespace

ExportFormRegistration::ExportFormRegistration(int order, ExportForm (*describe)())
{
    formRegistry().emplace(order, describe);
}

std::vector<ExportForm> allExportForms()
{
    std::vector<ExportForm> forms;
    for (const auto &[order, describe] : formRegistry())
        forms.push_back(describe());
    return forms;
}

} // namespace rw
