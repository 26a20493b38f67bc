#pragma once

#include <string>

#include "server/hub.hpp"

namespace ochi::server {

/// In Prometheus's text format. `load` is the share of the last second in which the server was working.
std::string write_metrics(const Hub::Figures& figures, double load);

}  // namespace ochi::server
